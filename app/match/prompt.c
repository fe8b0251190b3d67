#include "app/match/prompt.h"

#include "app/match/position.h"
#include "engine/analysis/balance-report.h"
#include "engine/base/i18n.h"
#include "engine/rules/events.h"
#include "ui/panels/sentences.h"

void oc_prompt_clear(OcPrompt *prompt)
{
    g_clear_pointer(&prompt->line, g_free);
    g_clear_pointer(&prompt->detail, g_free);
}

static OcPrompt say(const char *line)
{
    return (OcPrompt){g_strdup(line)};
}

static char *name_of(const OcPlay *play, OcTerritory territory)
{
    return oc_board_name(oc_game_get_board(play->game), territory);
}

/* The last action; for a roll, the battle so far, which can still be read when rolls come fast. */
static char *tell_last_actions(OcGame *game)
{
    const guint end = oc_game_count_actions(game);
    guint first = end - 1;

    while (
        first > 0 && oc_game_get_report(game, first)->action.kind == OC_ACTION_ATTACK &&
        oc_sentence_gathers(oc_game_get_report(game, first - 1), oc_game_get_report(game, first)))
        first--;
    return oc_sentence_actions(game, first, end - first);
}

/* The dice panel may be out of sight, so the prompt tells how a battle has gone; or NULL. */
static char *tell_battle(const OcPlay *play)
{
    const OcReport *report = oc_position_last_report(play->game);

    if (!report || report->action.kind != OC_ACTION_ATTACK ||
        (play->to != OC_NO_TERRITORY && report->action.to != play->to) ||
        (play->from != OC_NO_TERRITORY && report->action.from != play->from))
        return NULL;
    return tell_last_actions(play->game);
}

static char *describe_event(OcGame *game, guint token)
{
    const OcEvent *event =
        oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), token);
    g_autofree char *effect = oc_event_describe(event);

    return g_strdup_printf("%s · %s", oc_text_get(&event->name), effect);
}

/* The token that the latest battle turned over, until the player goes on to something else; or -1.
 */
static int find_fresh_event(OcGame *game)
{
    OcTerritory target = OC_NO_TERRITORY;

    for (guint i = oc_game_count_actions(game); i > 0; i--) {
        const OcReport *report = oc_game_get_report(game, i - 1);

        if (report->action.kind == OC_ACTION_OCCUPY)
            continue;
        if (report->action.kind != OC_ACTION_ATTACK ||
            (target != OC_NO_TERRITORY && report->action.to != target))
            break;
        if (report->revealed >= 0)
            return report->revealed;
        target = report->action.to;
    }
    return -1;
}

static OcPrompt idle_prompt(const OcPlay *play)
{
    switch (play->phase) {
    case OC_PHASE_LAY:
        return say(_("None of your tiles fits: the turn passes."));
    case OC_PHASE_SAIL:
        return say(_("No ship can sail: on to the attack."));
    case OC_PHASE_ATTACK:
        return (OcPrompt){g_strdup(_("No attack is possible: on to the strategic move.")),
                          tell_battle(play)};
    default:
        return say(_("No army can move: the turn ends."));
    }
}

static OcPrompt tokens_prompt(const OcPlay *play, const OcLaying *laying)
{
    const char *const names[] = {oc_game_get_name(play->game, 0), oc_game_get_name(play->game, 1)};

    if (laying->has_token)
        return say(_("Choose a grey hex for this token."));
    return (OcPrompt){g_strdup(_("Move the tokens if you wish, then start the match.")),
                      oc_balance_warn_laid(oc_game_get_map(play->game), names)};
}

static OcPrompt place_prompt(const OcPlay *play)
{
    const guint32 reserve = oc_game_get_state(play->game)->reserve;

    return (OcPrompt){g_strdup_printf(oc_ngettext("Place %u army on one of your territories.",
                                                  "Place %u armies on your territories.", reserve),
                                      reserve)};
}

/* The rolls so far, the face-up events that shape a battle, and a warning of a face-down one. */
static char *describe_battle(const OcPlay *play)
{
    const OcRules *rules = oc_game_get_rules(play->game);
    const OcState *state = oc_game_get_state(play->game);
    const OcEventMask events = oc_rules_combat_modifiers(rules, state, play->from, play->to).events;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *battle = tell_battle(play);
    const int told = battle ? find_fresh_event(play->game) : -1;

    if (battle)
        g_strv_builder_add(builder, battle);

    for (guint token = 0; token < state->n_events; token++) {
        if (events >> token & 1 && (int)token != told) {
            g_autofree char *line = describe_event(play->game, token);

            g_strv_builder_add(builder, line);
        }
    }
    if (oc_position_hides_event(play->game, play->to))
        g_strv_builder_add(builder, _("A face-down event lies there, and may change the odds."));

    g_auto(GStrv) lines = g_strv_builder_end(builder);

    return lines[0] ? g_strjoinv("\n", lines) : NULL;
}

static OcPrompt battle_prompt(const OcPlay *play, gboolean odds)
{
    g_autofree char *from = name_of(play, play->from);
    g_autofree char *to = name_of(play, play->to);
    OcPrompt prompt = {.detail = describe_battle(play)};

    if (oc_play_aims_at_empty(play)) {
        prompt.line = g_strdup_printf(_("%s is empty: it falls without dice."), to);
    } else if (odds) {
        g_autofree char *chance = oc_format_percent(
            oc_position_odds(play->game, play->from, play->to, play->dice, play->armies.value), 0);

        /* Translators: two territories, then a percentage. */
        prompt.line =
            g_strdup_printf(_("%s against %s. Chance of conquest: %s."), from, to, chance);
    } else {
        prompt.line = g_strdup_printf(_("%s against %s."), from, to);
    }
    if (!prompt.detail && !play->fighting)
        prompt.detail =
            g_strdup(oc_play_aims_at_empty(play) ? _("Choose it again to occupy it.")
                                                 : _("Choose the target again to fight on."));
    return prompt;
}

static OcPrompt move_prompt(const OcPlay *play)
{
    const guint32 armies = play->armies.value;
    g_autofree char *from = name_of(play, play->from);
    g_autofree char *to = name_of(play, play->to);

    if (oc_play_move_is_forced(play))
        return (OcPrompt){g_strdup_printf(_("%s falls."), to)};
    if (play->stage == OC_STAGE_OCCUPY)
        return (OcPrompt){g_strdup_printf(_("%s falls. How many armies move in?"), to),
                          g_strdup(_("Choose it again, or the next target, to confirm."))};
    return (OcPrompt){g_strdup_printf(oc_ngettext("Move %u army from %s to %s?",
                                                  "Move %u armies from %s to %s?", armies),
                                      armies, from, to),
                      g_strdup(_("Choose the destination again to confirm."))};
}

static OcPrompt choice_prompt(const OcPlay *play)
{
    const gboolean chosen = play->from != OC_NO_TERRITORY;
    const OcSet sources = oc_position_sources(play->game);

    if (oc_set_count(&sources, OC_SET_WORDS) == 0)
        return say(_("You can still upgrade a port, or go on."));
    if (play->stage == OC_STAGE_SAIL)
        return say(chosen ? _("Choose a berth for the ship.")
                          : _("Choose a ship to sail, or go on."));
    if (play->stage == OC_STAGE_ATTACK)
        return (OcPrompt){
            g_strdup(chosen ? _("Choose a target.") : _("Choose a territory to attack from.")),
            tell_battle(play)};
    return say(chosen ? _("Choose where to move.")
                      : _("Choose a territory to move from, or end your turn."));
}

static OcPrompt stage_prompt(const OcPlay *play, const OcLaying *laying, gboolean odds)
{
    switch (play->stage) {
    case OC_STAGE_IDLE:
        return idle_prompt(play);
    case OC_STAGE_STANDSTILL:
        return (OcPrompt){
            g_strdup(_("Stalemate: nobody can win this match any more.")),
            g_strdup(_("Every territory is down to one army, and nobody will get more."))};
    case OC_STAGE_LAY_TILE:
        return say(_("Lay a tile on the lit cells."));
    case OC_STAGE_LAY_SHIP:
        return say(_("Put a ship on a lit berth."));
    case OC_STAGE_LAY_TOKENS:
        return tokens_prompt(play, laying);
    case OC_STAGE_PLACE:
        return place_prompt(play);
    case OC_STAGE_TRADE:
        return say(_("You have no armies to place: trade a set of cards, or go on."));
    case OC_STAGE_SAIL:
    case OC_STAGE_ATTACK:
    case OC_STAGE_MOVE:
        return choice_prompt(play);
    case OC_STAGE_BATTLE:
        return battle_prompt(play, odds);
    case OC_STAGE_OCCUPY:
    case OC_STAGE_MOVE_ARMIES:
        return move_prompt(play);
    default:
        return oc_prompt_of_last_action(play->game);
    }
}

OcPrompt oc_prompt_of_play(const OcPlay *play, const OcLaying *laying, gboolean odds)
{
    OcPrompt prompt = stage_prompt(play, laying, odds);
    const int token = find_fresh_event(play->game);
    const OcReport *last = oc_position_last_report(play->game);

    if (token >= 0 && last->revealed >= 0 && play->stage != OC_STAGE_OVER) {
        /* Just turned over, it is the news. */
        g_autofree char *event = describe_event(play->game, (guint)token);

        g_free(prompt.detail);
        prompt.detail = prompt.line;
        /* Translators: %s is an event's name and its effect. */
        prompt.line = g_strdup_printf(_("Event! %s"), event);
    } else if (token >= 0 && play->stage != OC_STAGE_BATTLE &&
               !(play->stage == OC_STAGE_COMPUTER && last->action.kind == OC_ACTION_ATTACK)) {
        /* A battle's own prompt, and the account of the computer's rolls, already tell of it. */
        g_free(prompt.detail);
        prompt.detail = describe_event(play->game, (guint)token);
    }
    return prompt;
}

static gboolean tells_last_action(OcGame *game)
{
    const OcReport *report = oc_position_last_report(game);

    return report && oc_sentence_tells(report) && oc_game_get_phase(game) != OC_PHASE_OVER;
}

OcPrompt oc_prompt_of_last_action(OcGame *game)
{
    OcPrompt prompt = {tells_last_action(game) ? tell_last_actions(game) : oc_sentence_phase(game)};
    char *rest = strchr(prompt.line, '\n');

    /* What came of it goes in the small print, which leaves more of the board in sight. */
    if (rest) {
        *rest = '\0';
        prompt.detail = g_strdup(rest + 1);
    }
    return prompt;
}

OcPlayer oc_prompt_subject(OcGame *game)
{
    if (oc_game_get_phase(game) == OC_PHASE_OVER)
        return oc_game_get_state(game)->winner;
    return tells_last_action(game) ? oc_position_last_report(game)->player
                                   : oc_game_get_player(game);
}

OcPrompt oc_prompt_of_advice(const OcAdvice *advice, OcGame *game)
{
    return (OcPrompt){
        oc_sentence_advice(oc_game_get_board(game), oc_game_get_phase(game), &advice->action),
        oc_advice_explain(advice)};
}

const char *oc_prompt_pass_label(const OcPlay *play)
{
    switch (play->phase) {
    case OC_PHASE_LAY:
        return play->stage == OC_STAGE_LAY_TOKENS ? _("Start the Match") : NULL;
    case OC_PHASE_REINFORCE:
        return play->stage == OC_STAGE_TRADE ? _("Keep the Cards") : NULL;
    case OC_PHASE_SAIL:
        return _("Do Not Sail");
    case OC_PHASE_ATTACK:
        return _("End Attacks");
    case OC_PHASE_FORTIFY:
        return _("End Turn");
    default:
        return NULL;
    }
}
