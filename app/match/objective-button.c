#include "app/match/objective-button.h"

#include "app/match/highlights.h"
#include "app/match/queries.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "engine/game/nouns.h"
#include "ui/panels/objective-panel.h"
#include "ui/panels/parts.h"

struct _OcObjectiveButton {
    AdwBin parent_instance;

    OcMatchSession *session;
    OcBoardView *board;
    GtkMenuButton *button;
    GtkWidget *popover, *keep_on_board;
    OcObjectivePanel *panel;
    OcPlayer opened_for; /* It is OC_NOBODY while the popover is closed. */
    gboolean has_marks;
};

G_DEFINE_FINAL_TYPE(OcObjectiveButton, oc_objective_button, ADW_TYPE_BIN)

/* Returns the person who may look at their objective now, or OC_NOBODY. */
static OcPlayer find_viewer(OcObjectiveButton *self)
{
    OcGame *game = oc_match_session_get_game(self->session);

    if (oc_match_session_is_replaying(self->session))
        return OC_NOBODY;
    if (!oc_game_is_shared(game))
        return oc_query_acting_person(game);
    return oc_match_session_awaits_person(self->session) ? oc_game_get_player(game) : OC_NOBODY;
}

static void update(OcObjectiveButton *self)
{
    OcGame *game = oc_match_session_get_game(self->session);
    const gboolean applies = oc_query_has_secret_objectives(game);
    const gboolean shared = oc_game_is_shared(game);
    const OcPlayer viewer = applies ? find_viewer(self) : OC_NOBODY;

    gtk_widget_set_visible(GTK_WIDGET(self), applies);
    gtk_widget_set_visible(self->keep_on_board, !shared);
    if (self->opened_for != OC_NOBODY && self->opened_for != viewer) {
        self->opened_for = OC_NOBODY;
        gtk_menu_button_popdown(self->button);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->button), viewer != OC_NOBODY);
    oc_objective_panel_set_player(self->panel, self->opened_for);

    const gboolean kept =
        !shared && gtk_check_button_get_active(GTK_CHECK_BUTTON(self->keep_on_board));
    const OcPlayer on_board = kept ? viewer : self->opened_for;

    if (on_board != OC_NOBODY || self->has_marks)
        oc_canvas_set_marks(oc_board_view_get_canvas(self->board), OC_LAYER_OBJECTIVE,
                            on_board != OC_NOBODY ? oc_highlights_of_objective(game, on_board)
                                                  : NULL);
    self->has_marks = on_board != OC_NOBODY;
}

static void on_opening(GtkMenuButton *button, gpointer user_data)
{
    OcObjectiveButton *self = user_data;
    OcGame *game = oc_match_session_get_game(self->session);

    self->opened_for = find_viewer(self);

    g_autofree char *title = oc_sentence(_("%s’s objective"), oc_game_noun(game, self->opened_for));

    g_object_set(self->panel, "game", game, "title", title, NULL);
    update(self);
}

static void on_closed(OcObjectiveButton *self)
{
    self->opened_for = OC_NOBODY;
    oc_match_session_queue_changed(self->session);
}

void oc_objective_button_open(OcObjectiveButton *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)) && find_viewer(self) != OC_NOBODY)
        gtk_menu_button_popup(self->button);
}

OcObjectiveButton *oc_objective_button_new(OcBoardView *board)
{
    OcObjectiveButton *self = g_object_new(OC_TYPE_OBJECTIVE_BUTTON, NULL);

    self->session = g_object_ref(oc_board_view_get_session(board));
    self->board = board;
    oc_listen(self, self->session, "changed", update);
    oc_listen(self, self->keep_on_board, "toggled", update);
    oc_listen(self, self->popover, "closed", on_closed);
    return self;
}

static void oc_objective_button_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_objective_button_parent_class)->dispose(object);
    g_clear_object(&OC_OBJECTIVE_BUTTON(object)->session);
}

static void oc_objective_button_class_init(OcObjectiveButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_objective_button_dispose;
}

static void oc_objective_button_init(OcObjectiveButton *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    /* The label may be cut short, so that a header bar with a clock fits a narrow window. */
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", C_("button", "Objective"), "ellipsize",
                                    PANGO_ELLIPSIZE_END, "width-chars", 4, NULL);

    self->opened_for = OC_NOBODY;
    self->panel = g_object_new(OC_TYPE_OBJECTIVE_PANEL, NULL);
    self->keep_on_board = gtk_check_button_new_with_label(_("Keep it on the board"));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->panel));
    gtk_box_append(GTK_BOX(box), self->keep_on_board);
    gtk_widget_add_css_class(box, "match-objective");
    /* The popover opens towards the side bar, so that it covers little of the board. */
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, "halign",
                                 GTK_ALIGN_START, NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "popover", self->popover,
                                "has-frame", FALSE, "focus-on-click", FALSE, "tooltip-text",
                                _("Show your secret objective (O)"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->button), "match-objective-button");
    oc_part_name(GTK_WIDGET(self->button), C_("button", "Objective"));
    gtk_menu_button_set_create_popup_func(self->button, on_opening, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
