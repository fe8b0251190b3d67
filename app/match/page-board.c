#include "app/match/page-private.h"

#include "app/match/guide.h"
#include "app/match/highlights.h"
#include "app/match/prompt.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/token-search.h"
#include "ui/render/pieces.h"
#include "ui/settings/settings.h"

#define REFUSAL_MS 4000
#define PROMPT_INSET 44 /* the board keeps clear of the prompt, whatever that says */
#define BATCH_OF_FIVE 5

static gboolean is_laying(OcMatchPage *self)
{
    return !oc_match_page_is_replaying(self) && self->play->phase == OC_PHASE_LAY &&
           oc_play_awaits_person(self->play);
}

static gboolean is_watching(OcMatchPage *self)
{
    return oc_match_page_is_replaying(self) || self->play->stage == OC_STAGE_COMPUTER ||
           self->play->stage == OC_STAGE_OVER;
}

static gboolean shows_odds(OcMatchPage *self)
{
    return g_settings_get_boolean(self->settings, OC_SETTING_SHOW_ODDS);
}

static OcPrompt find_prompt(OcMatchPage *self)
{
    if (self->refusal)
        return (OcPrompt){g_strdup(self->refusal)};
    if (self->has_hint)
        return oc_prompt_of_advice(&self->hint, self->shown);
    if (self->hinting)
        return (OcPrompt){g_strdup(_("Thinking…"))};
    if (oc_match_page_is_replaying(self))
        return oc_prompt_of_last_action(self->shown);
    return oc_prompt_of_play(self->play, &self->laying, shows_odds(self));
}

static void announce_prompt(OcMatchPage *self)
{
    g_auto(OcPrompt) prompt = find_prompt(self);

    oc_announcer_say(self->announcer, prompt.line);
    if (prompt.detail)
        oc_announcer_say(self->announcer, prompt.detail);
}

/* Whose line it is: the player who has just acted for someone watching, or else the one on turn. */
static void draw_badge(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    OcMatchPage *self = data;
    const OcPlayer player = is_watching(self) && !self->has_hint ? oc_prompt_subject(self->shown)
                                                                 : oc_game_get_player(self->shown);

    oc_paint_badge(cr, width / 2.0, height / 2.0, height,
                   oc_player_colour(oc_game_get_setup(self->shown), player));
}

static void show_prompt(OcMatchPage *self)
{
    g_auto(OcPrompt) prompt = find_prompt(self);
    const char *classes[] = {"horizontal", "match-prompt", NULL, NULL};

    if (self->refusal || (prompt.detail && is_laying(self) && !self->has_hint))
        classes[2] = "refusal";
    else if (self->has_hint)
        classes[2] = "hint";
    gtk_widget_set_css_classes(self->prompt, classes);
    /* The tooltip of the button just pressed would cover the hint. */
    gtk_widget_set_has_tooltip(self->hint_button, !self->has_hint && !self->hinting);
    gtk_widget_queue_draw(GTK_WIDGET(self->badge));
    gtk_label_set_label(self->prompt_line, prompt.line);
    gtk_label_set_label(self->prompt_detail, prompt.detail ? prompt.detail : "");
    gtk_widget_set_visible(GTK_WIDGET(self->prompt_detail), prompt.detail != NULL);
    gtk_widget_set_visible(self->prompt, !adw_bin_get_child(self->result));
}

static OcMarks *find_choices(OcMatchPage *self)
{
    if (is_watching(self))
        return self->has_hint || oc_autoplay_get_skipping(self->autoplay)
                   ? NULL
                   : oc_highlights_of_last_action(self->shown);
    if (is_laying(self))
        return oc_highlights_of_laying(&self->laying, self->game);
    if (oc_play_awaits_person(self->play))
        return oc_highlights_of_play(self->play, shows_odds(self));
    return NULL;
}

static OcMarks *find_pointers(OcMatchPage *self)
{
    if (self->has_hint)
        return oc_highlights_of_advice(&self->hint, self->shown);
    if (!self->guided)
        return NULL;

    const OcSet places =
        oc_lesson_places(oc_guide_lesson(self->play, self->lessons_read), self->game);

    return oc_highlights_of_places(&places);
}

void oc_match_page_show_ghost(OcMatchPage *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_POINTER,
                        is_laying(self) && !self->has_hint
                            ? oc_highlights_of_ghost(&self->laying, self->game)
                            : NULL);
}

void oc_match_page_show_board(OcMatchPage *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_CHOICES, find_choices(self));
    oc_canvas_set_marks(self->canvas, OC_LAYER_HINT, find_pointers(self));
    oc_match_page_show_ghost(self);
    show_prompt(self);
}

void oc_match_page_clear_notes(OcMatchPage *self)
{
    g_cancellable_cancel(self->hinting);
    g_clear_object(&self->hinting);
    self->has_hint = FALSE;
    g_clear_handle_id(&self->refusal_source, g_source_remove);
    self->refusal = NULL;
}

static void refusal_expired(gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->refusal_source = 0;
    self->refusal = NULL;
    oc_match_page_refresh(self);
}

void oc_match_page_refuse(OcMatchPage *self, const char *reason)
{
    if (!reason)
        return;
    oc_match_page_clear_notes(self);
    self->refusal = reason;
    self->refusal_source = g_timeout_add_once(REFUSAL_MS, refusal_expired, self);
    announce_prompt(self);
    oc_match_page_refresh(self);
}

void oc_match_page_act(OcMatchPage *self, const OcAction *action)
{
    const OcRefusal refusal = oc_game_act(self->game, action);

    if (refusal != OC_ALLOWED)
        oc_match_page_refuse(self, oc_refusal_message(refusal));
}

static void pick_tile(OcMatchPage *self, const OcAction *lay)
{
    const guint n_kinds = 2 * OC_MAX_TILE_HEXES; /* one's own and the grey ones */

    for (guint i = 0;
         i < n_kinds && (self->laying.side != lay->side || self->laying.n_hexes != lay->count); i++)
        oc_tray_panel_pick_next(self->tray, 1);
}

static void show_hint(OcMatchPage *self, const OcAdvice *advice)
{
    const OcActionKind kind = advice->action.kind;

    oc_match_page_clear_notes(self);
    self->hint = *advice;
    self->has_hint = TRUE;
    /* The hint takes the place of whatever the player had chosen. */
    while (oc_play_cancel(self->play))
        continue;
    if (kind == OC_ACTION_OCCUPY && !oc_match_page_is_replaying(self))
        oc_play_set_armies(self->play, advice->action.count);
    if (kind == OC_ACTION_LAY && is_laying(self))
        pick_tile(self, &advice->action);
    if (kind == OC_ACTION_PLACE || kind == OC_ACTION_ATTACK || kind == OC_ACTION_MOVE)
        oc_canvas_show_territory(self->canvas, advice->action.to);
    announce_prompt(self);
    oc_match_page_refresh(self);
}

static void hint_found(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcAdvice advice;

    /* Once cancelled, the page may be gone. */
    if (oc_player_advise_finish(result, &advice, NULL))
        show_hint(user_data, &advice);
}

void oc_match_page_ask_hint(OcMatchPage *self)
{
    oc_match_page_clear_notes(self);
    self->hinting = g_cancellable_new();
    oc_player_advise_async(self->shown, OC_LEVEL_HARD, self->hinting, hint_found, self);
    oc_match_page_refresh(self);
}

static void places_found(GObject *source, GAsyncResult *result, gpointer user_data)
{
    OcMatchPage *self = user_data;
    OcCell places[OC_TOKENS];

    /* Once cancelled, the page may be gone. */
    if (oc_tokens_try_out_finish(result, places, NULL) &&
        oc_laying_move_tokens(self->game, places) == 0)
        oc_match_page_refuse(self, _("No fairer places were found."));
}

void oc_match_page_try_out_tokens(OcMatchPage *self)
{
    oc_match_page_clear_notes(self);
    self->laying.has_token = FALSE;
    self->hinting = g_cancellable_new();
    oc_tokens_try_out_async(oc_game_get_map(self->game), self->hinting, places_found, self);
    oc_match_page_refresh(self);
}

static guint batch_of(OcMatchPage *self, const OcCanvasEvent *event)
{
    if (event->modifiers & GDK_CONTROL_MASK)
        return OC_PLACE_ALL;
    if (event->modifiers & GDK_SHIFT_MASK || event->button == GDK_BUTTON_SECONDARY)
        return BATCH_OF_FIVE;
    return self->batches[oc_game_get_player(self->game)];
}

static const char *click_to_lay(OcMatchPage *self, const OcCanvasEvent *event)
{
    if (event->button == GDK_BUTTON_SECONDARY) {
        oc_laying_turn(&self->laying, self->game, 1);
        return NULL;
    }
    if (event->keyboard)
        oc_laying_hover(&self->laying, event->cell);
    return oc_laying_click(&self->laying, self->game, event->cell);
}

static void clicked(OcMatchPage *self, const OcCanvasEvent *event)
{
    const guint n_actions = oc_game_count_actions(self->game);
    const char *refusal = NULL;

    if (oc_match_page_is_replaying(self))
        refusal = _("This is a replay. To play from this position, press Carry On.");
    else if (is_laying(self))
        refusal = click_to_lay(self, event);
    else if (event->button == GDK_BUTTON_SECONDARY && self->play->stage != OC_STAGE_PLACE)
        oc_play_cancel(self->play);
    else
        refusal = oc_play_click(self->play, event->territory, event->cell, batch_of(self, event));

    oc_match_page_choice_changed(self);
    if (refusal)
        oc_match_page_refuse(self, refusal);
    else if (event->keyboard && n_actions == oc_game_count_actions(self->game))
        announce_prompt(self);
}

/* The ghost stays where the pointer left it, so that the bar's buttons can turn it. */
static void hovered(OcMatchPage *self, const OcCanvasEvent *event)
{
    if (!event || self->play->phase != OC_PHASE_LAY)
        return;
    oc_laying_hover(&self->laying, event->cell);
    oc_match_page_show_ghost(self);
}

static gboolean scrolled(OcMatchPage *self, const OcCanvasEvent *event, int notches)
{
    if (!is_laying(self) || self->play->stage != OC_STAGE_LAY_TILE)
        return FALSE;
    oc_laying_turn(&self->laying, self->game, notches);
    oc_match_page_show_ghost(self);
    return TRUE;
}

static void tile_picked(OcMatchPage *self)
{
    OcSide side;
    guint n_hexes;

    if (oc_tray_panel_get_tile(self->tray, &side, &n_hexes))
        oc_laying_hold(&self->laying, side, n_hexes);
    oc_match_page_refresh(self);
}

static void action_requested(OcMatchPage *self, const OcAction *action)
{
    if (!oc_match_page_is_replaying(self) && oc_play_awaits_person(self->play))
        oc_match_page_act(self, action);
}

static void places_pointed(OcMatchPage *self, const OcSet *places)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_FAULTS,
                        places ? oc_highlights_of_places(places) : NULL);
}

static void position_requested(OcMatchPage *self, guint n_actions)
{
    const OcAdvice *better = oc_review_panel_get_better(self->review, n_actions);

    oc_timeline_seek(self->timeline, n_actions);
    if (better)
        show_hint(self, better);
}

static void listen(OcMatchPage *self, gpointer object, const char *signal, GCallback callback)
{
    g_signal_connect_object(object, signal, callback, self, G_CONNECT_SWAPPED);
}

void oc_match_page_connect_board(OcMatchPage *self)
{
    oc_canvas_set_insets(self->canvas, PROMPT_INSET, 0, 0, 0);
    gtk_drawing_area_set_draw_func(self->badge, draw_badge, self, NULL);
    listen(self, self->canvas, "clicked", G_CALLBACK(clicked));
    listen(self, self->canvas, "hovered", G_CALLBACK(hovered));
    listen(self, self->canvas, "scrolled", G_CALLBACK(scrolled));
    listen(self, self->tray, "tile-picked", G_CALLBACK(tile_picked));
    listen(self, self->review, "position-requested", G_CALLBACK(position_requested));
    for (GtkWidget *panel = gtk_widget_get_first_child(self->panels); panel;
         panel = gtk_widget_get_next_sibling(panel)) {
        listen(self, panel, "action-requested", G_CALLBACK(action_requested));
        listen(self, panel, "places-pointed", G_CALLBACK(places_pointed));
    }
}
