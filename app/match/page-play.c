#include "app/match/page-private.h"

#include "app/match/position.h"
#include "app/match/prompt.h"
#include "engine/base/i18n.h"
#include "engine/rules/cards.h"

static void set_batch(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->batches[oc_game_get_player(self->game)] = g_variant_get_uint32(value);
    g_simple_action_set_state(action, value);
}

static void set_dice(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_play_set_dice(self->play, g_variant_get_uint32(value));
    oc_match_page_choice_changed(self);
}

static void set_armies(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_play_set_armies(self->play, g_variant_get_uint32(value));
    oc_match_page_choice_changed(self);
}

static void step_armies(GSimpleAction *action, GVariant *step, gpointer user_data)
{
    OcMatchPage *self = user_data;
    g_autoptr(GVariant) value = g_variant_ref_sink(
        g_variant_new_uint32(self->play->armies.value + g_variant_get_int32(step)));

    set_armies(action, value, self);

    g_autofree char *count = oc_format_count(self->play->armies.value);

    oc_announcer_say(self->announcer, count);
}

static void roll(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_play_roll(OC_MATCH_PAGE(user_data)->play);
}

static void fight(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    if (self->play->fighting)
        oc_play_cancel(self->play);
    else
        oc_play_fight(self->play);
    oc_match_page_choice_changed(self);
}

static void move(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_play_move(OC_MATCH_PAGE(user_data)->play);
}

static void pass(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->laying.has_token = FALSE;
    oc_match_page_act(self, &(OcAction){.kind = OC_ACTION_PASS});
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->laying.has_token = FALSE;
    if (!self->has_hint)
        oc_play_cancel(self->play);
    oc_match_page_choice_changed(self);
}

static void delegate(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_play_delegate(self->play);
    oc_autoplay_set_skipping(self->autoplay, TRUE);
}

static void skip(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_autoplay_set_skipping(OC_MATCH_PAGE(user_data)->autoplay, TRUE);
}

/* One person trades their best set at once. Several must first uncover their cards. */
static void use_cards(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const OcState *state = oc_game_get_state(self->game);
    OcAction trade = {.kind = OC_ACTION_TRADE};

    if (oc_position_count_people(self->game, NULL) > 1) {
        graphene_rect_t bounds;

        gtk_widget_show(self->sidebar);
        oc_secrets_panel_toggle(self->secrets);
        if (gtk_widget_compute_bounds(GTK_WIDGET(self->secrets), self->panels, &bounds))
            gtk_adjustment_clamp_page(
                gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y,
                bounds.origin.y + gtk_widget_get_height(GTK_WIDGET(self->scroller)));
    } else if (oc_cards_best_set(oc_game_get_rules(self->game), state, state->player,
                                 trade.cards)) {
        oc_match_page_act(self, &trade);
    } else {
        oc_match_page_refuse(self, _("Your cards make no set."));
    }
}

static void offer_upgrades(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const OcSet upgrades = oc_position_upgrades(self->game);

    if (oc_set_count(&upgrades, OC_SET_WORDS) > 0)
        oc_controls_offer_upgrades(self->controls);
    else
        oc_match_page_refuse(self, _("None of your ports can be upgraded now."));
}

static void upgrade(GSimpleAction *action, GVariant *territory, gpointer user_data)
{
    oc_match_page_act(
        user_data, &(OcAction){.kind = OC_ACTION_UPGRADE, .to = g_variant_get_uint32(territory)});
}

static void turn_tile(GSimpleAction *action, GVariant *sixths, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_laying_turn(&self->laying, self->game, g_variant_get_int32(sixths));
    oc_match_page_choice_changed(self);
}

static void next_tile(GSimpleAction *action, GVariant *step, gpointer user_data)
{
    oc_tray_panel_pick_next(OC_MATCH_PAGE(user_data)->tray, g_variant_get_int32(step));
}

static void try_out_tokens(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_match_page_try_out_tokens(user_data);
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_match_page_ask_hint(user_data);
}

static void follow_hint(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const OcAction advised = self->hint.action;

    if (advised.kind == OC_ACTION_ATTACK)
        oc_play_aim(self->play, advised.from, advised.to);
    oc_match_page_act(self, &advised);
}

static const char *why_no_undo(OcMatchPage *self)
{
    if (oc_match_page_is_replaying(self))
        return _("A replay has nothing to undo: step back instead.");
    if (self->play->stage == OC_STAGE_COMPUTER)
        return _("The computer’s moves cannot be undone.");
    return oc_game_why_no_undo(self->game);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const char *reason = why_no_undo(self);

    if (reason)
        oc_match_page_refuse(self, reason);
    else
        oc_game_undo(self->game);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_game_redo(OC_MATCH_PAGE(user_data)->game);
}

void oc_match_page_add_play_commands(OcMatchPage *self)
{
    static const GActionEntry commands[] = {
        {"batch", NULL, "u", "uint32 1", set_batch},
        {"dice", NULL, "u", "uint32 3", set_dice},
        {"armies", set_armies, "u"},
        {"step-armies", step_armies, "i"},
        {"roll", roll},
        {"fight", fight},
        {"move", move},
        {"pass", pass},
        {"cancel", cancel},
        {"delegate", delegate},
        {"skip", skip},
        {"cards", use_cards},
        {"offer-upgrades", offer_upgrades},
        {"upgrade", upgrade, "u"},
        {"turn-tile", turn_tile, "i"},
        {"next-tile", next_tile, "i"},
        {"try-out-tokens", try_out_tokens},
        {"hint", hint},
        {"follow-hint", follow_hint},
        {"undo", undo},
        {"redo", redo},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), commands, G_N_ELEMENTS(commands),
                                    self);
}

/* Undo only looks off: a finger has no tooltip, so pressing it must be able to say why. */
static void show_undo(OcMatchPage *self)
{
    const char *reason = why_no_undo(self);
    const char *tooltip = reason ? reason : _("Undo");

    /* Setting a tooltip, even to the same text, asks the display where the pointer is. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->undo), tooltip) == 0)
        return;
    gtk_widget_set_tooltip_text(self->undo, tooltip);
    gtk_widget_set_opacity(self->undo, reason ? 0.35 : 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->undo), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   reason ? reason : "", -1);
}

void oc_match_page_enable_play_commands(OcMatchPage *self)
{
    const OcPlay *play = self->play;
    const gboolean live = !oc_match_page_is_replaying(self);
    const OcStage stage = live ? play->stage : OC_STAGE_OVER;
    const gboolean deciding = live && oc_play_awaits_person(play);
    const gboolean battle = stage == OC_STAGE_BATTLE;
    const gboolean moving = stage == OC_STAGE_OCCUPY || stage == OC_STAGE_MOVE_ARMIES;
    const gboolean classic = deciding && oc_game_get_map(self->game)->mode == OC_MODE_CLASSIC;
    /* A hint in the replay of an unfinished match could show the others' cards. */
    const gboolean studying =
        !live && play->stage == OC_STAGE_OVER && oc_game_get_phase(self->shown) != OC_PHASE_OVER;

    oc_match_page_enable(self, "batch", stage == OC_STAGE_PLACE);
    oc_match_page_enable(self, "dice", battle);
    oc_match_page_enable(self, "armies", battle || moving);
    oc_match_page_enable(self, "step-armies", battle || moving);
    oc_match_page_enable(self, "roll", battle);
    oc_match_page_enable(self, "fight", battle);
    oc_match_page_enable(self, "move", moving);
    oc_match_page_enable(self, "pass", deciding && oc_prompt_pass_label(play));
    oc_match_page_enable(self, "cancel", deciding);
    oc_match_page_enable(self, "delegate", deciding && play->phase == OC_PHASE_DEPLOY);
    oc_match_page_enable(self, "skip",
                         stage == OC_STAGE_COMPUTER && !oc_autoplay_get_skipping(self->autoplay));
    oc_match_page_enable(self, "cards", classic);
    oc_match_page_enable(self, "offer-upgrades", classic && oc_game_get_setup(self->game)->ports);
    oc_match_page_enable(self, "upgrade", classic);
    oc_match_page_enable(self, "turn-tile", stage == OC_STAGE_LAY_TILE);
    oc_match_page_enable(self, "next-tile", stage == OC_STAGE_LAY_TILE);
    oc_match_page_enable(self, "try-out-tokens", stage == OC_STAGE_LAY_TOKENS);
    oc_match_page_enable(self, "hint", deciding || studying);
    oc_match_page_enable(self, "follow-hint", deciding && self->has_hint);
    oc_match_page_enable(self, "redo", deciding && oc_game_can_redo(self->game));
    if (stage == OC_STAGE_PLACE)
        g_simple_action_set_state(
            oc_match_page_command(self, "batch"),
            g_variant_new_uint32(self->batches[oc_game_get_player(self->game)]));
    if (battle)
        g_simple_action_set_state(oc_match_page_command(self, "dice"),
                                  g_variant_new_uint32(oc_play_count_dice(play)));
    show_undo(self);
}
