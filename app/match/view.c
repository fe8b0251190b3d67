#include "app/match/view.h"

#include "app/match/gesture-tracker.h"
#include "app/match/highlights.h"
#include "app/match/signals.h"
#include "app/match/turn-actions.h"
#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"
#include "ui/panels/parts.h"
#include "ui/settings/settings.h"

struct _OcMatchView {
    AdwBin parent_instance;

    OcMatchSession *session;
    OcTurnActions *actions;
    OcBoardView *board;
    OcSideBar *side_bar;
    OcControlBar *control_bar;
    GtkStack *bars;
    OcStage stage_shown;
};

G_DEFINE_FINAL_TYPE(OcMatchView, oc_match_view, ADW_TYPE_BIN)

/* The controls come and go with the stage, so the keyboard focus then goes back to the board. */
static void keep_focus(OcMatchView *self)
{
    const OcStage stage = oc_match_session_get_input(self->session)->stage;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (stage != self->stage_shown && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (!focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->control_bar))))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    self->stage_shown = stage;
}

static void update(OcMatchView *self)
{
    keep_focus(self);
    oc_control_bar_show(self->control_bar, self->session);
}

static void follow_settings(OcMatchView *self)
{
    const double pace = oc_settings_get_pace();

    oc_match_session_set_speed(self->session, pace > 0 ? 1 / pace : 0);
    oc_match_session_set_defender_rolls(
        self->session, g_settings_get_boolean(oc_settings_get(), OC_SETTING_DEFENDER_ROLLS));
}

static void on_places_pointed(OcMatchView *self, const OcSet *places)
{
    oc_canvas_set_marks(oc_board_view_get_canvas(self->board), OC_LAYER_FAULTS,
                        places ? oc_highlights_of_places(places) : NULL);
}

static void on_failed(OcMatchView *self, const char *description)
{
    g_autofree char *body = g_strconcat(
        _("This is a bug in Oceano: please report it with a copy of the match. To play on, give "
          "that seat to another level or to a person in the Match menu."),
        "\n\n", description, NULL);

    oc_show_error(GTK_WIDGET(self), _("The Computer Cannot Move"), body);
}

OcMatchView *oc_match_view_new(OcMatchSession *session, GtkWidget *page)
{
    OcMatchView *self = g_object_new(OC_TYPE_MATCH_VIEW, "vexpand", TRUE, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *row = oc_part_box(column, GTK_ORIENTATION_HORIZONTAL, 0);

    self->session = g_object_ref(session);
    self->board = oc_board_view_new(session);
    self->side_bar = oc_side_bar_new(session);
    self->control_bar = g_object_new(OC_TYPE_CONTROL_BAR, NULL);
    self->bars = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);

    GtkWidget *bottom = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                     GTK_POLICY_NEVER, "child", self->bars, NULL);

    gtk_widget_add_css_class(bottom, "match-bar");
    gtk_stack_add_child(self->bars, GTK_WIDGET(self->control_bar));
    gtk_widget_set_vexpand(row, TRUE);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->board));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->side_bar));
    gtk_box_append(GTK_BOX(column), bottom);
    adw_bin_set_child(ADW_BIN(self), column);

    self->actions = oc_turn_actions_new(session, self->board, self->side_bar, self->control_bar);
    oc_turn_actions_install(self->actions, page);
    gtk_widget_add_controller(page, oc_gesture_tracker_new(session));

    oc_listen(self, session, "changed", update);
    oc_listen(self, session, "failed", on_failed);
    oc_listen(self, self->side_bar, "places-pointed", on_places_pointed);
    oc_listen(self, oc_settings_get(), "changed", follow_settings);
    follow_settings(self);
    return self;
}

OcBoardView *oc_match_view_get_board(OcMatchView *self)
{
    return self->board;
}

OcSideBar *oc_match_view_get_side_bar(OcMatchView *self)
{
    return self->side_bar;
}

void oc_match_view_add_bar(OcMatchView *self, GtkWidget *bar)
{
    gtk_stack_add_child(self->bars, bar);
}

void oc_match_view_show_bar(OcMatchView *self, GtkWidget *bar)
{
    gtk_stack_set_visible_child(self->bars, bar ? bar : GTK_WIDGET(self->control_bar));
}

static gboolean oc_match_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OC_MATCH_VIEW(widget)->board));
}

static void oc_match_view_map(GtkWidget *widget)
{
    OcMatchView *self = OC_MATCH_VIEW(widget);

    /* With this class, the style sheet keeps the window's own toasts off the bars. */
    gtk_widget_add_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), "shows-match");
    oc_match_session_emit_changed(self->session);
    GTK_WIDGET_CLASS(oc_match_view_parent_class)->map(widget);
    oc_match_session_set_paused(self->session, OC_PAUSE_HIDDEN, FALSE);
    gtk_widget_grab_focus(widget);
}

static void oc_match_view_unmap(GtkWidget *widget)
{
    gtk_widget_remove_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), "shows-match");
    GTK_WIDGET_CLASS(oc_match_view_parent_class)->unmap(widget);
    oc_match_session_set_paused(OC_MATCH_VIEW(widget)->session, OC_PAUSE_HIDDEN, TRUE);
}

static void oc_match_view_dispose(GObject *object)
{
    OcMatchView *self = OC_MATCH_VIEW(object);

    if (self->actions)
        g_signal_handlers_disconnect_by_data(self->side_bar, self);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(oc_match_view_parent_class)->dispose(object);
    g_clear_object(&self->session);
}

static void oc_match_view_class_init(OcMatchViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_match_view_dispose;
    widget_class->map = oc_match_view_map;
    widget_class->unmap = oc_match_view_unmap;
    widget_class->grab_focus = oc_match_view_grab_focus;
}

static void oc_match_view_init(OcMatchView *self)
{
    oc_parts_load_style("/games/oceano/Oceano/match/match.css");
}
