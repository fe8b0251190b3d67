#include "app/match/timeline.h"

#include "app/match/autoplay.h"
#include "app/match/queries.h"
#include "engine/base/i18n.h"

#define TOP_SPEED 10

struct _OcTimeline {
    AdwBin parent_instance;

    GtkAdjustment *position;
    GtkButton *play;
    GtkLabel *turn;

    OcGame *match, *fork;
    double speed;
    guint timer;
    gboolean moving; /* The adjustment is being set here, and not dragged by the player. */
};

G_DEFINE_FINAL_TYPE(OcTimeline, oc_timeline, ADW_TYPE_BIN)

static guint get_position(OcTimeline *self)
{
    return oc_game_count_actions(self->fork);
}

static gboolean is_at_end(OcTimeline *self)
{
    return get_position(self) == oc_game_count_actions(self->match);
}

static void show_position(OcTimeline *self)
{
    const OcState *state = oc_game_get_state(self->fork);
    g_autofree char *turn = state && state->turn > 0 ? g_strdup_printf(_("Turn %u"), state->turn)
                                                     : g_strdup(C_("replay", "Set-up"));

    gtk_label_set_label(self->turn, turn);
    self->moving = TRUE;
    gtk_adjustment_configure(self->position, get_position(self), 0,
                             oc_game_count_actions(self->match), 1, 20, 0);
    self->moving = FALSE;
}

static void show_playing(OcTimeline *self, gboolean playing)
{
    const char *name = playing ? C_("replay", "Pause") : C_("replay", "Play");

    gtk_button_set_icon_name(self->play, playing ? "media-playback-pause-symbolic"
                                                 : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
}

static void stop(OcTimeline *self)
{
    if (self->timer)
        show_playing(self, FALSE);
    g_clear_handle_id(&self->timer, g_source_remove);
}

/* Acting, unlike seeking, rolls the dice and sails the ships on the screen. */
static void act_next(OcTimeline *self)
{
    const OcReport *next = oc_game_get_report(self->match, get_position(self));

    if (next->automatic)
        oc_game_pass_automatically(self->fork);
    else
        oc_game_act(self->fork, &next->action);
}

static gboolean play_on(gpointer user_data)
{
    OcTimeline *self = user_data;

    self->timer = 0;
    act_next(self);
    show_position(self);
    if (is_at_end(self)) {
        show_playing(self, FALSE);
    } else {
        const guint pause =
            oc_autoplay_pause_ms(oc_query_last_report(self->fork),
                                 &oc_game_get_report(self->match, get_position(self))->action);

        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)(pause / self->speed),
                                         play_on, self, NULL);
    }
    return G_SOURCE_REMOVE;
}

void oc_timeline_seek(OcTimeline *self, guint n_actions)
{
    stop(self);
    oc_game_seek(self->fork, self->match, MIN(n_actions, oc_game_count_actions(self->match)));
    show_position(self);
}

static gboolean is_pass(OcTimeline *self, guint index)
{
    return oc_game_get_report(self->match, index)->action.kind == OC_ACTION_PASS;
}

void oc_timeline_step(OcTimeline *self, gboolean forwards)
{
    guint position = get_position(self);

    stop(self);
    if (forwards) {
        while (!is_at_end(self)) {
            act_next(self);
            if (!is_pass(self, position++))
                break;
        }
        show_position(self);
    } else if (position > 0) {
        do
            position--;
        while (position > 0 && is_pass(self, position - 1));
        oc_timeline_seek(self, position);
    }
}

void oc_timeline_toggle_playing(OcTimeline *self)
{
    if (self->timer) {
        stop(self);
        return;
    }
    if (is_at_end(self))
        oc_timeline_seek(self, 0);
    if (!is_at_end(self)) {
        show_playing(self, TRUE);
        play_on(self);
    }
}

void oc_timeline_set_speed(OcTimeline *self, double speed)
{
    self->speed = speed > 0 ? speed : TOP_SPEED;
}

static void dragged(OcTimeline *self)
{
    if (!self->moving && self->fork)
        oc_timeline_seek(self, (guint)(gtk_adjustment_get_value(self->position) + 0.5));
}

OcGame *oc_timeline_open(OcTimeline *self, OcGame *match)
{
    oc_timeline_close(self);
    self->match = g_object_ref(match);
    self->fork = oc_game_fork(match, 0);
    show_playing(self, FALSE);
    show_position(self);
    return self->fork;
}

void oc_timeline_close(OcTimeline *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->fork);
    g_clear_object(&self->match);
}

static void oc_timeline_unmap(GtkWidget *widget)
{
    stop(OC_TIMELINE(widget));
    GTK_WIDGET_CLASS(oc_timeline_parent_class)->unmap(widget);
}

static void oc_timeline_dispose(GObject *object)
{
    oc_timeline_close(OC_TIMELINE(object));
    G_OBJECT_CLASS(oc_timeline_parent_class)->dispose(object);
}

static void oc_timeline_class_init(OcTimelineClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_timeline_dispose;
    widget_class->unmap = oc_timeline_unmap;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/match/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, OcTimeline, position);
    gtk_widget_class_bind_template_child(widget_class, OcTimeline, play);
    gtk_widget_class_bind_template_child(widget_class, OcTimeline, turn);
    gtk_widget_class_bind_template_callback(widget_class, dragged);
}

static void oc_timeline_init(OcTimeline *self)
{
    self->speed = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
}
