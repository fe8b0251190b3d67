#include "app/start/start-page.h"

#include "app/start/focus-scroll.h"
#include "app/start/gallery.h"
#include "app/start/match-list.h"
#include "app/start/match-row.h"
#include "app/start/setup-panel.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "ui/dialogs/message.h"

/* Continue is offered only for one of this many latest matches, so that few files are read. */
#define MAX_MATCHES_FOR_CONTINUE 50

struct _OcStartPage {
    AdwBin parent_instance;
    GtkMenuButton *menu_button, *new_map_button;
    GMenuModel *new_map_menu;
    AdwViewStack *views;
    GtkWidget *guide_offer, *spinner, *no_matches, *match_lists;
    GtkListBox *latest_match;
    OcGallery *gallery;
    OcSetupPanel *setup;
    OcMatchList *unfinished, *finished;
    GtkScrolledWindow *gallery_scroller;
    GSimpleAction *section_action; /* Its state is the OcSection on show. */
    GCancellable *listing;         /* This cancels the listing of the saved matches. */
};

static guint play_signal, guide_declined_signal;

G_DEFINE_FINAL_TYPE(OcStartPage, oc_start_page, ADW_TYPE_BIN)

/* Chooses a map for the next match, and returns its section of the gallery. */
static OcSection choose(OcStartPage *self, const OcMapItem *item)
{
    oc_setup_panel_set_item(self->setup, item);
    return oc_gallery_choose(self->gallery, item);
}

/* Chooses the card with this key, or a duel map if that card has gone. */
static OcSection choose_card(OcStartPage *self, const char *key)
{
    const OcMapItem *item = oc_gallery_find(self->gallery, key);

    if (!item && g_path_is_absolute(key))
        item = oc_gallery_suggest(self->gallery, OC_SECTION_OWN);
    return choose(self, item ? item : oc_gallery_suggest(self->gallery, OC_SECTION_DUEL));
}

static void show_section(OcStartPage *self, OcSection section)
{
    g_simple_action_set_state(self->section_action, g_variant_new_uint32(section));
    oc_gallery_show_section(self->gallery, section);
}

/* A section brings one of its maps with it, so that Play starts the game that is on show. */
static void on_section(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    OcStartPage *self = page;
    const OcSection section = g_variant_get_uint32(parameter) % OC_N_SECTIONS;
    const OcMapItem *item = oc_gallery_suggest(self->gallery, section);

    show_section(self, section);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->gallery_scroller), 0);
    if (item)
        choose(self, item);
}

static void on_choose(GSimpleAction *action, GVariant *key, gpointer self)
{
    choose_card(self, g_variant_get_bytestring(key));
}

static void on_listed(OcStartPage *self)
{
    const char *key = oc_setup_panel_get_map_key(self->setup);

    if (g_path_is_absolute(key))
        choose_card(self, key);
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) game = oc_setup_panel_create_game(OC_START_PAGE(widget)->setup, &error);

    if (game)
        g_signal_emit(widget, play_signal, 0, game);
    else
        oc_show_error(widget, _("Cannot Start the Match"), error->message);
}

static void on_guide_declined(OcStartPage *self)
{
    oc_start_page_offer_guide(self, FALSE);
    oc_show_toast(GTK_WIDGET(self), _("The guided matches are always in the main menu"));
    g_signal_emit(self, guide_declined_signal, 0);
}

static void show_matches(OcStartPage *self, GPtrArray *matches)
{
    const OcStoredMatch *latest = NULL;

    if (oc_start_page_is_on_matches(self)) {
        oc_match_list_show(self->unfinished, matches, FALSE);
        oc_match_list_show(self->finished, matches, TRUE);
        gtk_widget_hide(self->spinner);
        gtk_widget_set_visible(self->match_lists, matches->len > 0);
        gtk_widget_set_visible(self->no_matches, matches->len == 0);
        return;
    }

    for (guint i = 0; i < matches->len && !latest; i++)
        if (!((OcStoredMatch *)matches->pdata[i])->finished)
            latest = matches->pdata[i];
    oc_match_rows_clear(self->latest_match);
    if (latest)
        gtk_list_box_append(self->latest_match, oc_match_row_new(latest, TRUE));
    gtk_widget_set_visible(GTK_WIDGET(self->latest_match), latest != NULL);
}

/* Lists every saved match if `all` is set, and otherwise stops at the latest unfinished one. */
static void list_matches(GTask *task, gpointer source, gpointer all, GCancellable *cancellable)
{
    GPtrArray *matches = oc_matches_list_unread();
    guint n_read = 0;

    while (n_read < matches->len && !g_cancellable_is_cancelled(cancellable)) {
        OcStoredMatch *match = matches->pdata[n_read++];

        oc_stored_match_read(match);
        if (!all && (!match->finished || n_read == MAX_MATCHES_FOR_CONTINUE))
            break;
    }
    g_ptr_array_set_size(matches, (int)n_read);
    g_task_return_pointer(task, matches, (GDestroyNotify)g_ptr_array_unref);
}

static void on_matches_listed(GObject *none, GAsyncResult *result, gpointer self)
{
    g_autoptr(GPtrArray) matches = g_task_propagate_pointer(G_TASK(result), NULL);

    if (matches)
        show_matches(self, matches);
}

static void stop_listing(OcStartPage *self)
{
    g_cancellable_cancel(self->listing);
    g_clear_object(&self->listing);
}

const OcMapItem *oc_start_page_find_map(OcStartPage *self, const char *key)
{
    return oc_gallery_find(self->gallery, key);
}

void oc_start_page_refresh(OcStartPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    oc_gallery_refresh(self->gallery);
    stop_listing(self);
    self->listing = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->listing, on_matches_listed, self);
    g_task_set_task_data(task, GINT_TO_POINTER(oc_start_page_is_on_matches(self)), NULL);
    g_task_run_in_thread(task, list_matches);
}

void oc_start_page_select(OcStartPage *self, const OcMapItem *item)
{
    show_section(self, choose(self, item));
    adw_view_stack_set_visible_child_name(self->views, "new");
    oc_start_page_refresh(self);
    oc_gallery_reveal_chosen(self->gallery);
    oc_setup_panel_focus_play(self->setup);
}

void oc_start_page_offer_guide(OcStartPage *self, gboolean offer)
{
    gtk_widget_set_visible(self->guide_offer, offer);
}

gboolean oc_start_page_is_on_matches(OcStartPage *self)
{
    return g_strcmp0(adw_view_stack_get_visible_child_name(self->views), "matches") == 0;
}

void oc_start_page_show_matches(OcStartPage *self)
{
    adw_view_stack_set_visible_child_name(self->views, "matches");
}

static void refresh_record(gpointer unused)
{
    oc_record_keeper_refresh(oc_record_keeper_get());
}

/* The record is read only after the first frame, so that a long one cannot delay it. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    g_idle_add_once(refresh_record, NULL);
    return G_SOURCE_REMOVE;
}

static void oc_start_page_dispose(GObject *object)
{
    stop_listing(OC_START_PAGE(object));
    G_OBJECT_CLASS(oc_start_page_parent_class)->dispose(object);
}

static void oc_start_page_map(GtkWidget *widget)
{
    OcStartPage *self = OC_START_PAGE(widget);

    GTK_WIDGET_CLASS(oc_start_page_parent_class)->map(widget);
    oc_start_page_refresh(self);
    gtk_widget_add_tick_callback(widget, on_first_frame, NULL, NULL);
    if (!oc_start_page_is_on_matches(self))
        oc_setup_panel_focus_play(self->setup);
}

static void oc_start_page_class_init(OcStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_start_page_dispose;
    widget_class->map = oc_start_page_map;
    play_signal = g_signal_new("play", OC_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, OC_TYPE_GAME);
    guide_declined_signal = g_signal_new("guide-declined", OC_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(OC_TYPE_GALLERY);
    g_type_ensure(OC_TYPE_SETUP_PANEL);
    g_type_ensure(OC_TYPE_MATCH_LIST);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, new_map_button);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, new_map_menu);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, views);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, guide_offer);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, no_matches);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, spinner);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, match_lists);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, latest_match);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, gallery);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, gallery_scroller);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, setup);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, unfinished);
    gtk_widget_class_bind_template_child(widget_class, OcStartPage, finished);
    gtk_widget_class_bind_template_callback(widget_class, on_listed);
    gtk_widget_class_bind_template_callback(widget_class, on_guide_declined);
    gtk_widget_class_bind_template_callback(widget_class, oc_start_page_refresh);
}

/* GTK 4.8 gives a button with a mnemonic two names, and a screen reader says both: "_Play Play". */
static void drop_mnemonic_names(GtkWidget *widget)
{
    if (GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget)) &&
        gtk_button_get_label(GTK_BUTTON(widget)))
        gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        drop_mnemonic_names(child);
}

static void oc_start_page_init(OcStartPage *self)
{
    static const GActionEntry entries[] = {
        {"section", NULL, "u", "uint32 0", on_section},
        {"choose", on_choose, "ay"},
        {"play", on_play},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "start", G_ACTION_GROUP(actions));
    self->section_action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "section"));
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A spinner that turns on a hidden page would still wake the program for every frame. */
    g_signal_connect(self->spinner, "map", G_CALLBACK(gtk_spinner_start), NULL);
    g_signal_connect(self->spinner, "unmap", G_CALLBACK(gtk_spinner_stop), NULL);
    drop_mnemonic_names(GTK_WIDGET(self));
    oc_scroll_to_focus(GTK_WIDGET(self->gallery));

    const char *key = oc_setup_panel_get_map_key(self->setup);
    if (g_path_is_absolute(key) && g_file_test(key, G_FILE_TEST_IS_REGULAR)) {
        g_autoptr(OcMapItem) item = oc_map_item_new(key);
        show_section(self, choose(self, item));
    } else {
        show_section(self, choose_card(self, key));
    }
}

static void create_popup(GtkMenuButton *button, gpointer menu)
{
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, menu);
}

static void set_menu_lazily(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, create_popup, g_object_ref(menu), g_object_unref);
}

OcStartPage *oc_start_page_new(GMenuModel *primary_menu)
{
    OcStartPage *self = g_object_new(OC_TYPE_START_PAGE, NULL);

    set_menu_lazily(self->menu_button, primary_menu);
    set_menu_lazily(self->new_map_button, self->new_map_menu);
    return self;
}
