#include "app/match/board-view.h"

#include "app/match/board-overlay.h"
#include "app/match/highlights.h"
#include "app/match/prompt-bar.h"
#include "app/match/queries.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "ui/panels/announcer.h"
#include "ui/panels/parts.h"
#include "ui/settings/settings.h"
#include "ui/sound/sound.h"

/* The fitted board leaves room for a prompt of two lines, and for this many pixels of padding. */
#define PROMPT_PADDING 20
#define BATCH_OF_FIVE 5

struct _OcBoardView {
    AdwBin parent_instance;

    OcMatchSession *session;
    OcCanvas *canvas;
    OcPromptBar *prompt_bar;
    OcBoardOverlay *overlay;
    AdwBin *scrim;
    OcAnnouncer *announcer;
    OcSound *sound;
    OcSet pointers;
    gboolean has_losses;   /* Lost territories are marked on the board. */
    gboolean told_waiting; /* The attack that waits for its defender has been announced. */
};

G_DEFINE_FINAL_TYPE(OcBoardView, oc_board_view, ADW_TYPE_BIN)

static gboolean is_laying(OcBoardView *self)
{
    return oc_match_session_awaits_person(self->session) &&
           oc_match_session_get_input(self->session)->phase == OC_PHASE_LAY;
}

static gboolean shows_odds(void)
{
    return g_settings_get_boolean(oc_settings_get(), OC_SETTING_SHOW_ODDS);
}

static void announce_prompt(OcBoardView *self)
{
    g_auto(OcPrompt) prompt = oc_prompt_of_session(self->session, shows_odds());

    oc_announcer_say(self->announcer, prompt.line);
    if (prompt.detail)
        oc_announcer_say(self->announcer, prompt.detail);
}

static void show_prompt(OcBoardView *self)
{
    g_auto(OcPrompt) prompt = oc_prompt_of_session(self->session, shows_odds());
    const OcSetup *setup = oc_game_get_setup(oc_match_session_get_game(self->session));

    oc_prompt_bar_show(self->prompt_bar, &prompt,
                       oc_player_colour(setup, oc_prompt_subject(self->session)));
    gtk_widget_set_visible(GTK_WIDGET(self->prompt_bar),
                           !oc_board_view_get_card(self) &&
                               (!oc_match_session_get_notice(self->session) ||
                                oc_match_session_get_refusal(self->session)));
}

/* The territories that a person has lost since their last turn stay marked until they act. */
static void show_losses(OcBoardView *self)
{
    OcGame *game = oc_match_session_get_game(self->session);
    const OcNotice *notice = oc_match_session_get_notice(self->session);
    const gboolean wanted =
        notice ? notice->kind == OC_NOTICE_TURN_BEGINS
               : oc_match_session_awaits_person(self->session) && oc_query_turn_is_fresh(game);

    if (wanted || self->has_losses)
        oc_canvas_set_marks(self->canvas, OC_LAYER_NEWS,
                            wanted ? oc_highlights_of_losses(game) : NULL);
    self->has_losses = wanted;
}

static void announce_waiting(OcBoardView *self)
{
    const gboolean waiting = oc_match_session_get_waiting_attack(self->session) != NULL;

    if (waiting && !self->told_waiting)
        announce_prompt(self);
    self->told_waiting = waiting;
}

static void on_notice_shown(OcBoardView *self, const char *text)
{
    oc_announcer_say(self->announcer, text);
}

static OcMarks *find_choices(OcBoardView *self)
{
    const OcTurnInput *input = oc_match_session_get_input(self->session);

    if (oc_match_session_get_waiting_attack(self->session))
        return oc_highlights_of_attack(oc_match_session_get_waiting_attack(self->session));
    if (oc_match_session_get_notice(self->session))
        return NULL;
    if (is_laying(self))
        return oc_highlights_of_laying(oc_match_session_get_laying(self->session), input->game);
    if (oc_match_session_awaits_person(self->session))
        return oc_highlights_of_input(input, shows_odds());
    if (oc_match_session_get_hint(self->session) || oc_match_session_get_skipping(self->session))
        return NULL;
    return oc_highlights_of_last_action(oc_match_session_get_shown(self->session));
}

static void show_pointers(OcBoardView *self)
{
    const OcAdvice *hint = oc_match_session_get_hint(self->session);

    oc_canvas_set_marks(
        self->canvas, OC_LAYER_HINT,
        hint ? oc_highlights_of_advice(hint, oc_match_session_get_shown(self->session))
             : oc_highlights_of_places(&self->pointers));
}

static void show_ghost(OcBoardView *self)
{
    OcMarks *ghost = NULL;

    if (is_laying(self) && !oc_match_session_get_hint(self->session))
        ghost = oc_highlights_of_ghost(oc_match_session_get_laying(self->session),
                                       oc_match_session_get_game(self->session));
    oc_canvas_set_marks(self->canvas, OC_LAYER_POINTER, ghost);
}

static void update(OcBoardView *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_CHOICES, find_choices(self));
    show_pointers(self);
    show_ghost(self);
    show_losses(self);
    show_prompt(self);
    announce_waiting(self);
}

/* Moves that are skipped are not animated, heard or announced. */
static void follow_shown_game(OcBoardView *self)
{
    OcGame *shown = oc_match_session_get_shown(self->session);
    const gboolean skipping = oc_match_session_get_skipping(self->session);

    oc_canvas_set_speed(self->canvas, skipping ? 0 : oc_match_session_get_speed(self->session));
    oc_canvas_set_game(self->canvas, shown);
    oc_sound_set_game(self->sound, skipping ? NULL : shown);
    oc_announcer_set_game(self->announcer, skipping ? NULL : shown);
}

static void on_hint_shown(OcBoardView *self, const OcAdvice *hint)
{
    const OcActionKind kind = hint->action.kind;

    if (kind == OC_ACTION_PLACE || kind == OC_ACTION_ATTACK || kind == OC_ACTION_MOVE)
        oc_canvas_show_territory(self->canvas, hint->action.to);
    announce_prompt(self);
}

static guint batch_of(const OcTurnInput *input, const OcCanvasEvent *event)
{
    if (event->modifiers & GDK_CONTROL_MASK)
        return OC_PLACE_ALL;
    if (event->modifiers & GDK_SHIFT_MASK || event->button == GDK_BUTTON_SECONDARY)
        return BATCH_OF_FIVE;
    return oc_turn_input_get_batch(input);
}

static void click_to_lay(OcBoardView *self, const OcCanvasEvent *event)
{
    OcLaying *laying = oc_match_session_get_laying(self->session);
    OcGame *game = oc_match_session_get_game(self->session);
    const char *refusal = NULL;

    if (oc_gesture_is_spent(oc_match_session_get_gesture(self->session)))
        return;
    if (event->keyboard)
        oc_laying_hover(laying, event->cell);
    if (event->button == GDK_BUTTON_SECONDARY)
        oc_laying_turn(laying, game, 1);
    else
        refusal = oc_laying_click(laying, game, event->cell);
    oc_match_session_input_changed(self->session);
    oc_match_session_refuse(self->session, refusal);
}

static void on_clicked(OcBoardView *self, const OcCanvasEvent *event)
{
    OcTurnInput *input = oc_match_session_get_input(self->session);
    const guint n_actions = oc_game_count_actions(input->game);

    if (oc_match_session_is_replaying(self->session)) {
        oc_match_session_refuse(self->session,
                                _("This is a replay. To play from this position, press Carry On."));
    } else if (is_laying(self)) {
        click_to_lay(self, event);
    } else if (event->button == GDK_BUTTON_SECONDARY && input->stage != OC_STAGE_PLACE) {
        oc_turn_input_cancel(input);
        oc_match_session_input_changed(self->session);
    } else {
        oc_match_session_click(self->session, event->territory, event->cell,
                               batch_of(input, event));
    }

    /* An action and a refusal announce themselves, but a mere choice does not. */
    if (event->keyboard && n_actions == oc_game_count_actions(input->game) &&
        !oc_match_session_get_refusal(self->session))
        announce_prompt(self);
}

/* The preview stays where the pointer left the board, so that the bar's buttons can turn it. */
static void on_hovered(OcBoardView *self, const OcCanvasEvent *event)
{
    if (!event || oc_match_session_get_input(self->session)->phase != OC_PHASE_LAY)
        return;
    oc_laying_hover(oc_match_session_get_laying(self->session), event->cell);
    show_ghost(self);
}

static gboolean on_scrolled(OcBoardView *self, const OcCanvasEvent *event, int notches)
{
    const OcTurnInput *input = oc_match_session_get_input(self->session);

    if (!is_laying(self) || input->stage != OC_STAGE_LAY_TILE)
        return FALSE;
    oc_laying_turn(oc_match_session_get_laying(self->session), input->game, notches);
    show_ghost(self);
    return TRUE;
}

OcMatchSession *oc_board_view_get_session(OcBoardView *self)
{
    return self->session;
}

OcCanvas *oc_board_view_get_canvas(OcBoardView *self)
{
    return self->canvas;
}

void oc_board_view_set_card(OcBoardView *self, GtkWidget *card)
{
    if (!card && oc_board_view_get_card(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    adw_bin_set_child(self->scrim, card);
    gtk_widget_set_visible(GTK_WIDGET(self->scrim), card != NULL);
    show_prompt(self);
    if (card)
        gtk_widget_grab_focus(card);
}

GtkWidget *oc_board_view_get_card(OcBoardView *self)
{
    return adw_bin_get_child(self->scrim);
}

void oc_board_view_set_pointers(OcBoardView *self, const OcSet *places)
{
    self->pointers = places ? *places : (OcSet){0};
    show_pointers(self);
}

void oc_board_view_announce(OcBoardView *self, const char *text)
{
    oc_announcer_say(self->announcer, text);
}

static void add_widgets(OcBoardView *self)
{
    self->canvas = OC_CANVAS(oc_canvas_new());
    self->prompt_bar = g_object_new(OC_TYPE_PROMPT_BAR, NULL);
    self->overlay = oc_board_overlay_new(self->session, self->canvas, GTK_WIDGET(self->prompt_bar));
    self->scrim = g_object_new(ADW_TYPE_BIN, "visible", FALSE, NULL);
    self->announcer =
        g_object_new(OC_TYPE_ANNOUNCER, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    oc_canvas_set_insets(self->canvas, PROMPT_PADDING + 2 * oc_part_line_height(GTK_WIDGET(self)),
                         0, 0, 0);
    gtk_widget_add_css_class(GTK_WIDGET(self->scrim), "match-scrim");

    GtkOverlay *layers = g_object_new(GTK_TYPE_OVERLAY, "child", self->overlay, NULL);

    gtk_overlay_add_overlay(layers, GTK_WIDGET(self->scrim));
    gtk_overlay_add_overlay(layers, GTK_WIDGET(self->announcer));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(layers));
}

OcBoardView *oc_board_view_new(OcMatchSession *session)
{
    OcBoardView *self = g_object_new(OC_TYPE_BOARD_VIEW, NULL);

    self->session = g_object_ref(session);
    add_widgets(self);
    oc_listen(self, self->overlay, "notice-shown", on_notice_shown);
    g_settings_bind(oc_settings_get(), OC_SETTING_SOUND, self->sound, "enabled",
                    G_SETTINGS_BIND_GET);
    oc_listen(self, oc_settings_get(), "changed::" OC_SETTING_SHOW_ODDS, update);
    oc_listen(self, session, "changed", update);
    oc_listen(self, session, "shown-changed", follow_shown_game);
    oc_listen(self, session, "hint-shown", on_hint_shown);
    oc_listen(self, session, "refused", announce_prompt);
    oc_listen(self, self->canvas, "clicked", on_clicked);
    oc_listen(self, self->canvas, "hovered", on_hovered);
    oc_listen(self, self->canvas, "scrolled", on_scrolled);
    follow_shown_game(self);
    return self;
}

static gboolean oc_board_view_grab_focus(GtkWidget *widget)
{
    OcBoardView *self = OC_BOARD_VIEW(widget);
    GtkWidget *card = oc_board_view_get_card(self);

    if (!card)
        card = oc_board_overlay_get_notice(self->overlay);
    return gtk_widget_grab_focus(card ? card : GTK_WIDGET(self->canvas));
}

static void oc_board_view_dispose(GObject *object)
{
    OcBoardView *self = OC_BOARD_VIEW(object);

    G_OBJECT_CLASS(oc_board_view_parent_class)->dispose(object);
    g_clear_object(&self->sound);
    g_clear_object(&self->session);
}

static void oc_board_view_class_init(OcBoardViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_board_view_dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = oc_board_view_grab_focus;
}

static void oc_board_view_init(OcBoardView *self)
{
    self->sound = oc_sound_new();
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}
