/* The deck chooser, the deck editor and the library behind them, driven as a person would. */
#include <glib/gstdio.h>

#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
#include "engine/storage/deck-library.h"
#include "tests/window/driver.h"
#include "ui/decks/deck-chooser.h"

#define ODD_NAME "Inverno <b>&%s"

typedef struct {
    OcDeckChooser *chooser;
    GtkWindow *window;
    guint changes;
} Fixture;

static void count_change(Fixture *f)
{
    f->changes++;
}

static void set_up(Fixture *f, gconstpointer unused)
{
    GtkWidget *list = gtk_list_box_new();

    f->chooser = g_object_new(OC_TYPE_DECK_CHOOSER, NULL);
    g_signal_connect_swapped(f->chooser, "changed", G_CALLBACK(count_change), f);
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(f->chooser));
    f->window = oc_driver_host(list, 1000, 700);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    g_autoptr(GPtrArray) decks = oc_deck_library_list();

    oc_driver_close(f->window);
    for (guint i = 0; i < decks->len; i++)
        g_assert_cmpint(g_remove(((OcDeckEntry *)decks->pdata[i])->path), ==, 0);
}

static guint count_decks(void)
{
    g_autoptr(GPtrArray) decks = oc_deck_library_list();

    return decks->len;
}

static GtkWindow *open_editor(Fixture *f)
{
    GtkWindow *editor;

    gtk_widget_activate_action(GTK_WIDGET(f->chooser), "decks.edit", NULL);
    editor = GTK_WINDOW(oc_driver_find(NULL, "@OcDeckEditor"));
    oc_driver_present(editor);
    return editor;
}

static void save(Fixture *f)
{
    const guint before = f->changes;

    oc_driver_press(NULL, "Save");
    OC_WAIT_UNTIL(f->changes > before);
}

static void test_editing(Fixture *f, gconstpointer unused)
{
    GtkWindow *editor = open_editor(f);
    const OcDeck *deck;
    const OcEvent *event;

    gtk_editable_set_text(GTK_EDITABLE(oc_driver_find(editor, "#deck_name")), ODD_NAME);
    gtk_editable_set_text(GTK_EDITABLE(oc_driver_find(editor, "#name")), "Walls");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(oc_driver_find(editor, "#amount")), 3);
    oc_driver_press(editor, "Add an Event");
    oc_driver_type("Frost");
    adw_combo_row_set_selected(ADW_COMBO_ROW(oc_driver_find(editor, "#effect")), 8);
    oc_driver_find(editor, "Everyone gets 1 army fewer to place.");
    oc_driver_press(oc_driver_find(editor, "#emblems"), "Storm");
    oc_driver_screenshot(editor, "deck-editor");
    save(f);

    deck = oc_deck_chooser_get_deck(f->chooser);
    g_assert_cmpuint(deck->events->len, ==, 13);
    event = oc_deck_event(deck, 0);
    g_assert_cmpstr(event->name.en, ==, "Walls");
    g_assert_null(oc_text_in(&event->name, "it"));
    g_assert_cmpint(event->amount, ==, 3);
    event = oc_deck_event(deck, 12);
    g_assert_cmpstr(event->name.en, ==, "Frost");
    g_assert_cmpstr(event->emblem, ==, "storm");
    g_assert_true(event->global && event->effect == OC_EFFECT_REINFORCEMENTS &&
                  event->amount == -1);
    oc_driver_find(f->window, ODD_NAME);

    /* A deck of the library is changed in place, and looking at its events changes none. */
    g_autoptr(OcDeck) before = oc_deck_copy(deck);
    open_editor(f);
    for (guint i = 0; i < 12; i++)
        oc_driver_key("Down");
    save(f);
    g_assert_true(oc_deck_equal(before, oc_deck_chooser_get_deck(f->chooser)));
    g_assert_cmpuint(count_decks(), ==, 1);
}

static void test_removing(Fixture *f, gconstpointer unused)
{
    GtkWindow *editor = open_editor(f);

    for (guint i = 0; i < 8; i++)
        gtk_widget_activate_action(GTK_WIDGET(editor), "deck.remove", NULL);
    oc_driver_find(editor, "A deck needs at least five events.");
    g_assert_false(gtk_widget_is_sensitive(oc_driver_find(editor, "#accept")));
    oc_driver_press(editor, "Undo");
    oc_driver_find(editor, "5 events");
    oc_driver_press(editor, "Cancel");
    oc_driver_press(NULL, "Discard");
    OC_WAIT_UNTIL(oc_driver_lookup(NULL, "@OcDeckEditor") == NULL);
    g_assert_cmpuint(count_decks(), ==, 0);
    g_assert_cmpuint(f->changes, ==, 0);
}

static void test_deleting(Fixture *f, gconstpointer unused)
{
    open_editor(f);
    save(f);
    gtk_widget_activate_action(GTK_WIDGET(f->chooser), "decks.delete", NULL);
    OC_WAIT_UNTIL(f->changes == 2);
    g_assert_true(oc_deck_chooser_get_deck(f->chooser) == oc_builtin_deck());
    g_assert_cmpuint(count_decks(), ==, 0);
    oc_driver_press(f->window, "Undo");
    OC_WAIT_UNTIL(f->changes == 3);
    g_assert_cmpstr(oc_deck_chooser_get_deck(f->chooser)->name.en, ==, "My Events");
    g_assert_cmpuint(count_decks(), ==, 1);
}

/* A folder has taken the place of the deck's file, so the second save must fail. */
static void test_failed_save(Fixture *f, gconstpointer unused)
{
    const char *path;

    open_editor(f);
    save(f);
    path = oc_deck_chooser_get_key(f->chooser);
    open_editor(f);
    g_assert_cmpint(g_remove(path), ==, 0);
    g_assert_cmpint(g_mkdir(path, 0700), ==, 0);
    oc_driver_press(NULL, "Save");
    oc_driver_find(NULL, "Cannot Save the Deck");
    oc_driver_press(oc_driver_find(NULL, "@AdwMessageDialog"), "Close");
    g_assert_cmpint(g_rmdir(path), ==, 0);
    save(f);
    g_assert_cmpuint(count_decks(), ==, 1);
}

static void test_editing_a_maps_deck(Fixture *f, gconstpointer unused)
{
    g_autoptr(OcDeck) own = oc_deck_copy(oc_builtin_deck());

    oc_deck_chooser_allow_editing_map_deck(f->chooser);
    oc_deck_chooser_set_map_deck(f->chooser, own);
    oc_deck_chooser_set_deck(f->chooser, OC_DECK_KEY_MAP, NULL);
    gtk_editable_set_text(GTK_EDITABLE(oc_driver_find(open_editor(f), "#name")), "Walls");
    oc_driver_press(NULL, "#accept");
    OC_WAIT_UNTIL(f->changes == 1);
    g_assert_cmpstr(oc_deck_chooser_get_key(f->chooser), ==, OC_DECK_KEY_MAP);
    g_assert_cmpstr(oc_deck_event(oc_deck_chooser_get_deck(f->chooser), 0)->name.en, ==, "Walls");
    g_assert_cmpuint(count_decks(), ==, 0);
}

static void test_unknown_keys_are_reported(Fixture *f, gconstpointer unused)
{
    g_autofree char *path = g_build_filename(g_getenv("OCEANO_TEST_HOME"), "odd.oceano-deck", NULL);
    g_autoptr(GString) text = NULL;
    char *contents = NULL;

    g_assert_true(oc_deck_save(oc_builtin_deck(), path, NULL));
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    text = g_string_new(contents);
    g_free(contents);
    g_string_replace(text, "\"version\"", "\"evnts\": [], \"version\"", 1);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));

    gtk_widget_activate_action(GTK_WIDGET(f->chooser), "decks.open", NULL);
    oc_driver_choose_file(path);
    oc_driver_find(NULL, "*“evnts”*“events”*");
    g_assert_cmpstr(oc_deck_chooser_get_key(f->chooser), ==, path);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add("/decks/editing", Fixture, NULL, set_up, test_editing, tear_down);
    g_test_add("/decks/removing", Fixture, NULL, set_up, test_removing, tear_down);
    g_test_add("/decks/deleting", Fixture, NULL, set_up, test_deleting, tear_down);
    g_test_add("/decks/failed-save", Fixture, NULL, set_up, test_failed_save, tear_down);
    g_test_add("/decks/editing-a-maps-deck", Fixture, NULL, set_up, test_editing_a_maps_deck,
               tear_down);
    g_test_add("/decks/unknown-keys", Fixture, NULL, set_up, test_unknown_keys_are_reported,
               tear_down);
    return g_test_run();
}
