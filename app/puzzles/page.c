#include "app/puzzles/page.h"

#include "app/match/signals.h"
#include "app/match/view.h"
#include "app/puzzles/feedback-bar.h"
#include "app/puzzles/list.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/puzzles.h"
#include "engine/storage/record-keeper.h"
#include "ui/panels/parts.h"

struct _OcPuzzlePage {
    AdwBin parent_instance;

    GMenuModel *menu;
    GtkMenuButton *menu_button; /* It belongs to the header bar on show. */
    GtkWidget *focus;           /* This is the list or the board, whichever is on show. */

    /* These three are NULL while the list is on show. `id` is also NULL for a person's own map. */
    OcMap *map;
    const char *id;
    OcPuzzleAttempt *attempt;
};

G_DEFINE_FINAL_TYPE(OcPuzzlePage, oc_puzzle_page, ADW_TYPE_BIN)

static guint back_signal;

static GtkWidget *new_button(GType type, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "focus-on-click", FALSE, NULL);

    oc_part_explain(button, name);
    if (action)
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

/* Returns a column that holds a header bar, to which the caller adds its own buttons. */
static GtkWidget *new_column(OcPuzzlePage *self, const char *title, const char *subtitle)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    AdwHeaderBar *header = ADW_HEADER_BAR(adw_header_bar_new());
    GtkWidget *menu = new_button(GTK_TYPE_MENU_BUTTON, "open-menu-symbolic", _("Main Menu"), NULL);

    adw_header_bar_set_title_widget(header, adw_window_title_new(title, subtitle));
    adw_header_bar_pack_start(
        header, new_button(GTK_TYPE_BUTTON, "go-previous-symbolic", _("Back"), "puzzle.back"));
    adw_header_bar_pack_end(header, menu);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(header));
    self->menu_button = GTK_MENU_BUTTON(menu);
    gtk_menu_button_set_primary(self->menu_button, TRUE);
    oc_puzzle_page_set_primary_menu(self, self->menu);
    return column;
}

static void show_column(OcPuzzlePage *self, GtkWidget *column, GtkWidget *focus)
{
    self->focus = focus;
    adw_bin_set_child(ADW_BIN(self), column);
    if (gtk_widget_get_root(focus))
        gtk_widget_grab_focus(focus);
}

static void on_attempt_changed(OcPuzzlePage *self, OcPuzzleAttempt *attempt)
{
    const OcAttemptProgress *progress = oc_puzzle_attempt_get_progress(attempt);

    if (attempt == self->attempt && self->id && !progress->helped &&
        (progress->status == OC_ATTEMPT_WON || progress->status == OC_ATTEMPT_UNLUCKY))
        oc_record_keeper_add_puzzle(oc_record_keeper_get(), self->id);
}

/* Returns the id of the built-in puzzle after this one, or NULL. */
static const char *find_next(const char *id)
{
    for (const char *const *each = oc_puzzle_ids(); id && *each; each++)
        if (g_str_equal(*each, id))
            return each[1];
    return NULL;
}

static const char *find_id(const OcMap *map)
{
    for (const char *const *id = oc_puzzle_ids(); *id; id++)
        if (oc_map_equal(oc_builtin_map(*id), map))
            return *id;
    return NULL;
}

static const char *find_subtitle(const OcMap *map, const char *id)
{
    for (OcPuzzleIdea idea = 0; id && idea < OC_N_IDEAS; idea++)
        if (oc_puzzle_has_idea(id, idea))
            return oc_puzzle_idea_explanation(idea);
    return oc_text_get(&map->description);
}

static gboolean show_puzzle(OcPuzzlePage *self, const OcMap *map, GError **error)
{
    g_autoptr(OcGame) game = oc_puzzle_game_new(map, oc_setup_random_seed(), error);

    if (!game)
        return FALSE;

    /* The old map lives until the end of this function, because `map` may be the same one. */
    g_autoptr(OcMap) old_map G_GNUC_UNUSED = self->map;

    self->map = oc_map_ref(map);
    self->id = find_id(map);
    g_clear_object(&self->attempt);
    self->attempt = oc_puzzle_attempt_new(game);
    oc_listen(self, self->attempt, "changed", on_attempt_changed);

    GtkWidget *column = new_column(self, oc_text_get(&map->name), find_subtitle(map, self->id));
    AdwHeaderBar *header = ADW_HEADER_BAR(gtk_widget_get_first_child(column));
    OcMatchView *view = oc_match_view_new(oc_puzzle_attempt_get_session(self->attempt), column);
    const char *next = find_next(self->id) ? _("Next Puzzle") : C_("puzzle", "Done");

    adw_header_bar_pack_start(
        header, new_button(GTK_TYPE_BUTTON, "edit-undo-symbolic", _("Undo"), "turn.undo"));
    adw_header_bar_pack_start(header, new_button(GTK_TYPE_BUTTON, "view-refresh-symbolic",
                                                 C_("puzzle", "Start Again"), "puzzle.restart"));
    adw_header_bar_pack_end(header,
                            new_button(GTK_TYPE_TOGGLE_BUTTON, "sidebar-show-right-symbolic",
                                       _("Side Panel"), "turn.sidebar"));
    gtk_box_append(GTK_BOX(column),
                   oc_feedback_bar_new(self->attempt, oc_match_view_get_board(view), next));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(view));
    show_column(self, column, GTK_WIDGET(view));
    return TRUE;
}

static void on_chosen(OcPuzzlePage *self, const char *id)
{
    show_puzzle(self, oc_builtin_map(id), NULL);
}

static void show_list(OcPuzzlePage *self)
{
    GtkWidget *column =
        new_column(self, _("Puzzles"), _("Find the best chance to win in one turn"));
    OcPuzzleList *list = oc_puzzle_list_new();

    oc_puzzle_list_set_current(list, g_steal_pointer(&self->id));
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_object(&self->attempt);
    oc_listen(self, list, "chosen", on_chosen);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(list));
    show_column(self, column, GTK_WIDGET(list));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcPuzzlePage *self = OC_PUZZLE_PAGE(widget);

    if (self->id)
        show_list(self);
    else
        g_signal_emit(self, back_signal, 0);
}

static void go_on(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcPuzzlePage *self = OC_PUZZLE_PAGE(widget);

    if (find_next(self->id))
        on_chosen(self, find_next(self->id));
    else
        go_back(widget, action, parameter);
}

static void restart(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcPuzzlePage *self = OC_PUZZLE_PAGE(widget);

    if (self->map)
        show_puzzle(self, self->map, NULL);
}

OcPuzzlePage *oc_puzzle_page_new(void)
{
    OcPuzzlePage *self = g_object_new(OC_TYPE_PUZZLE_PAGE, NULL);

    show_list(self);
    return self;
}

OcPuzzlePage *oc_puzzle_page_new_for_map(const OcMap *map, GError **error)
{
    OcPuzzlePage *self = g_object_new(OC_TYPE_PUZZLE_PAGE, NULL);

    if (show_puzzle(self, map, error))
        return self;
    g_object_unref(g_object_ref_sink(self));
    return NULL;
}

OcPuzzlePage *oc_puzzle_page_renew(OcPuzzlePage *old)
{
    return old->map ? oc_puzzle_page_new_for_map(old->map, NULL) : oc_puzzle_page_new();
}

void oc_puzzle_page_set_primary_menu(OcPuzzlePage *self, GMenuModel *menu)
{
    g_set_object(&self->menu, menu);
    gtk_menu_button_set_menu_model(self->menu_button, menu);
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), menu != NULL);
}

OcPuzzleAttempt *oc_puzzle_page_get_attempt(OcPuzzlePage *self)
{
    return self->attempt;
}

static gboolean oc_puzzle_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OC_PUZZLE_PAGE(widget)->focus);
}

static void oc_puzzle_page_dispose(GObject *object)
{
    OcPuzzlePage *self = OC_PUZZLE_PAGE(object);

    G_OBJECT_CLASS(oc_puzzle_page_parent_class)->dispose(object);
    g_clear_object(&self->attempt);
    g_clear_object(&self->menu);
    g_clear_pointer(&self->map, oc_map_unref);
}

static void oc_puzzle_page_class_init(OcPuzzlePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_puzzle_page_dispose;
    widget_class->grab_focus = oc_puzzle_page_grab_focus;
    back_signal = oc_signal_new("back", OC_TYPE_PUZZLE_PAGE, G_TYPE_NONE);
    gtk_widget_class_install_action(widget_class, "puzzle.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "puzzle.next", NULL, go_on);
    gtk_widget_class_install_action(widget_class, "puzzle.restart", NULL, restart);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "puzzle.back",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F5, 0, "puzzle.restart", NULL);
}

static void oc_puzzle_page_init(OcPuzzlePage *self)
{
    oc_parts_load_style("/games/oceano/Oceano/puzzles/puzzles.css");
}
