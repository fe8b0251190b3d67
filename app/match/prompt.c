#include "app/match/prompt.h"

#include "app/match/queries.h"
#include "app/match/recap.h"
#include "engine/base/i18n.h"
#include "engine/rules/events.h"
#include "engine/story/sentences.h"

void oc_prompt_clear(OcPrompt *prompt)
{
    g_clear_pointer(&prompt->line, g_free);
    g_clear_pointer(&prompt->detail, g_free);
}

static OcPrompt say(const char *line)
{
    return (OcPrompt){g_strdup(line)};
}

static const char *noun_of(const OcTurnInput *input, OcTerritory territory)
{
    return oc_board_noun(oc_game_get_board(input->game), territory);
}

/* Tells the last action. For a roll it tells the battle so far, which stays readable in a fight. */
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

/* Tells how the chosen battle has gone so far. Returns NULL if it has not begun. */
static char *tell_battle(const OcTurnInput *input)
{
    const OcReport *report = oc_query_last_report(input->game);

    if (!report || report->action.kind != OC_ACTION_ATTACK ||
        (input->to != OC_NO_TERRITORY && report->action.to != input->to) ||
        (input->from != OC_NO_TERRITORY && report->action.from != input->from))
        return NULL;
    return tell_last_actions(input->game);
}

static char *describe_event(OcGame *game, guint token)
{
    const OcEvent *event =
        oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), token);
    g_autofree char *effect = oc_event_describe(event);

    return oc_sentence("%s · %s", oc_text_get(&event->name), effect);
}

/* Returns the token that the last battle revealed, or -1 if the player has since gone on. */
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

static OcPrompt idle_prompt(const OcTurnInput *input)
{
    switch (input->phase) {
    case OC_PHASE_LAY:
        return say(_("None of your tiles fits: the turn passes."));
    case OC_PHASE_SAIL:
        return say(_("No ship can sail: on to the attack."));
    case OC_PHASE_ATTACK:
        if (oc_rules_is_peace(oc_game_get_rules(input->game), oc_game_get_state(input->game)))
            return say(oc_refusal_message(OC_REFUSED_PEACE));
        return (OcPrompt){g_strdup(_("No attack is possible: on to the strategic move.")),
                          tell_battle(input)};
    default:
        return say(_("No army can move: the turn ends."));
    }
}

/* Until a person acts, the prompt tells what has happened since their last turn. At a shared screen
 * the notice that began the turn has already told it. */
static char *tell_recap(OcGame *game)
{
    if (oc_query_count_people(game, NULL) > 1 || !oc_query_turn_is_fresh(game))
        return NULL;

    g_auto(OcRecap) recap = oc_recap_of_turn(game);

    return recap.lines[0] ? g_strjoinv(" ", recap.lines) : NULL;
}

static OcPrompt place_prompt(const OcTurnInput *input)
{
    const guint32 reserve = oc_game_get_state(input->game)->reserve;

    return (OcPrompt){oc_sentence(oc_ngettext("Place %u army on one of your territories.",
                                              "Place %u armies on your territories.", reserve),
                                  reserve)};
}

/* Tells the rolls so far and the face-up events that affect a battle, and warns of a hidden one. */
static char *describe_battle(const OcTurnInput *input)
{
    const OcRules *rules = oc_game_get_rules(input->game);
    const OcState *state = oc_game_get_state(input->game);
    const OcEventMask events =
        oc_rules_combat_modifiers(rules, state, input->from, input->to).events;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *battle = tell_battle(input);
    const int told = battle ? find_fresh_event(input->game) : -1;

    if (battle)
        g_strv_builder_add(builder, battle);

    for (guint token = 0; token < state->n_events; token++) {
        if (events >> token & 1 && (int)token != told) {
            g_autofree char *line = describe_event(input->game, token);

            g_strv_builder_add(builder, line);
        }
    }
    if (oc_query_hides_event(input->game, input->to))
        g_strv_builder_add(builder, _("A face-down event lies there, and may change the odds."));

    g_auto(GStrv) lines = g_strv_builder_end(builder);

    return lines[0] ? g_strjoinv("\n", lines) : NULL;
}

static OcPrompt battle_prompt(const OcTurnInput *input, gboolean odds)
{
    const char *from = noun_of(input, input->from);
    const char *to = noun_of(input, input->to);
    OcPrompt prompt = {.detail = describe_battle(input)};

    if (oc_turn_input_aims_at_empty(input)) {
        prompt.line = oc_sentence(_("%s is empty: it falls without dice."), to);
    } else if (odds) {
        g_autofree char *chance = oc_format_percent(
            oc_query_odds(input->game, input->from, input->to, input->dice, input->armies.value),
            0);

        /* Translators: two territories, then a percentage. */
        prompt.line = oc_sentence(_("%s against %s. Chance of conquest: %s."), from, to, chance);
    } else {
        prompt.line = oc_sentence(_("%s against %s."), from, to);
    }
    if (!prompt.detail && !input->fighting)
        prompt.detail = g_strdup(oc_turn_input_aims_at_empty(input)
                                     ? _("Choose it again to occupy it.")
                                     : _("Choose the target again to fight on."));
    return prompt;
}

static OcPrompt move_prompt(const OcTurnInput *input)
{
    const guint32 armies = input->armies.value;
    const char *from = noun_of(input, input->from);
    const char *to = noun_of(input, input->to);

    if (oc_turn_input_move_is_forced(input))
        return (OcPrompt){oc_sentence(_("%s falls."), to)};
    if (input->stage == OC_STAGE_OCCUPY)
        return (OcPrompt){oc_sentence(_("%s falls. How many armies move in?"), to),
                          g_strdup(_("Choose it again, or the next target, to confirm."))};
    return (OcPrompt){oc_sentence(oc_ngettext("Move %u army from %s to %s?",
                                              "Move %u armies from %s to %s?", armies),
                                  armies, from, to),
                      g_strdup(_("Choose the destination again to confirm."))};
}

static OcPrompt choice_prompt(const OcTurnInput *input)
{
    const gboolean chosen = input->from != OC_NO_TERRITORY;
    const OcSet sources = oc_query_sources(input->game);

    if (oc_set_count(&sources, OC_SET_WORDS) == 0)
        return say(_("You can still upgrade a port, or go on."));
    if (input->stage == OC_STAGE_SAIL)
        return say(chosen ? _("Choose a berth for the ship.")
                          : _("Choose a ship to sail, or go on."));
    if (input->stage == OC_STAGE_ATTACK)
        return (OcPrompt){
            g_strdup(chosen ? _("Choose a target.") : _("Choose a territory to attack from.")),
            tell_battle(input)};
    return say(chosen ? _("Choose where to move.")
                      : _("Choose a territory to move from, or end your turn."));
}

static gboolean tells_last_action(OcGame *game)
{
    const OcReport *report = oc_query_last_report(game);

    return report && oc_sentence_tells(report) && oc_game_get_phase(game) != OC_PHASE_OVER;
}

/* Says whose turn it is, or what they have just done, to someone who is watching. */
static OcPrompt last_action_prompt(OcGame *game)
{
    OcPrompt prompt = {tells_last_action(game) ? tell_last_actions(game) : oc_sentence_phase(game)};
    char *rest = strchr(prompt.line, '\n');

    /* The outcome goes in the smaller type, which leaves more of the board in sight. */
    if (rest) {
        *rest = '\0';
        prompt.detail = g_strdup(rest + 1);
    }
    return prompt;
}

static OcPrompt stage_prompt(const OcTurnInput *input, const OcLaying *laying, gboolean odds)
{
    switch (input->stage) {
    case OC_STAGE_IDLE:
        return idle_prompt(input);
    case OC_STAGE_CLAIM:
        return say(_("Choose a free territory."));
    case OC_STAGE_LAY_TILE:
        return say(_("Lay a tile on the lit cells."));
    case OC_STAGE_LAY_SHIP:
        return say(_("Put a ship on a lit berth."));
    case OC_STAGE_LAY_TOKENS:
        return say(laying->has_token ? _("Choose a grey hex for this token.")
                                     : _("Move the tokens if you wish, then start the match."));
    case OC_STAGE_PLACE:
        return place_prompt(input);
    case OC_STAGE_TRADE:
        return say(_("You have no armies to place: trade a set of cards, or go on."));
    case OC_STAGE_SAIL:
    case OC_STAGE_ATTACK:
    case OC_STAGE_MOVE:
        return choice_prompt(input);
    case OC_STAGE_BATTLE:
        return battle_prompt(input, odds);
    case OC_STAGE_OCCUPY:
    case OC_STAGE_MOVE_ARMIES:
        return move_prompt(input);
    default:
        return last_action_prompt(input->game);
    }
}

OcPrompt oc_prompt_of_input(const OcTurnInput *input, const OcLaying *laying, gboolean odds)
{
    OcPrompt prompt = stage_prompt(input, laying, odds);
    const int token = find_fresh_event(input->game);
    const OcReport *last = oc_query_last_report(input->game);

    if (!prompt.detail && oc_turn_input_awaits_person(input))
        prompt.detail = tell_recap(input->game);
    if (token >= 0 && last->revealed >= 0 && input->stage != OC_STAGE_OVER) {
        /* An event that has just been revealed takes the main line. */
        g_autofree char *event = describe_event(input->game, (guint)token);

        g_free(prompt.detail);
        prompt.detail = prompt.line;
        /* Translators: %s is an event's name and its effect. */
        prompt.line = oc_sentence(_("Event! %s"), event);
    } else if (token >= 0 && input->stage != OC_STAGE_BATTLE &&
               !(input->stage == OC_STAGE_COMPUTER && last->action.kind == OC_ACTION_ATTACK)) {
        /* A battle's own prompt, and the account of the computer's rolls, already tell of it. */
        g_free(prompt.detail);
        prompt.detail = describe_event(input->game, (guint)token);
    }
    if (oc_turn_input_awaits_person(input) && oc_turn_input_would_forfeit(input)) {
        g_free(prompt.detail);
        prompt.detail = g_strdup(_("One more conquest in this turn forfeits your closing roll."));
        prompt.tone = OC_TONE_WARNING;
    }
    return prompt;
}

OcPlayer oc_prompt_subject(OcMatchSession *session)
{
    OcGame *game = oc_match_session_get_shown(session);
    const gboolean watching = oc_match_session_is_replaying(session) ||
                              oc_match_session_get_input(session)->stage == OC_STAGE_COMPUTER;

    if (oc_match_session_get_waiting_attack(session))
        return oc_game_get_state(game)
            ->territories[oc_match_session_get_waiting_attack(session)->to]
            .owner;
    if (oc_game_get_phase(game) == OC_PHASE_OVER)
        return oc_game_get_state(game)->winner;
    if (watching && !oc_match_session_get_hint(session) && tells_last_action(game))
        return oc_query_last_report(game)->player;
    return oc_game_get_player(game);
}

static OcPrompt hint_prompt(const OcAdvice *advice, OcGame *game)
{
    char *reason = oc_advice_explain(advice);

    if (!reason && oc_game_is_shared(game) && oc_query_has_secret_objectives(game))
        reason = g_strdup(_("The reason is not shown, since it could give away your objective."));
    return (OcPrompt){
        oc_sentence_advice(oc_game_get_board(game), oc_game_get_phase(game), &advice->action),
        reason, OC_TONE_HINT};
}

static OcPrompt defence_prompt(OcGame *game, const OcAction *attack)
{
    const OcBoard *board = oc_game_get_board(game);
    const OcPlayer defender = oc_game_get_state(game)->territories[attack->to].owner;

    return (OcPrompt){
        /* Translators: the attacker, the target, and the territory that the attack comes from. */
        oc_sentence(_("%s attacks %s from %s."), oc_game_noun(game, oc_game_get_player(game)),
                    oc_board_noun(board, attack->to), oc_board_noun(board, attack->from)),
        oc_sentence(_("%s defends: click the board to roll."), oc_game_noun(game, defender))};
}

static OcPrompt search_prompt(OcTokenCheck *token_check)
{
    g_autofree char *done = oc_format_percent(oc_token_check_get_progress(token_check), 0);

    /* Translators: a percentage. */
    return (OcPrompt){g_strdup_printf(_("Looking for fairer places in trial games: %s"), done),
                      g_strdup(_("To stop, press Esc or move a token."))};
}

OcPrompt oc_prompt_of_session(OcMatchSession *session, gboolean odds)
{
    OcGame *shown = oc_match_session_get_shown(session);
    OcTokenCheck *token_check = oc_match_session_get_token_check(session);
    const OcLaying *laying = oc_match_session_get_laying(session);
    const char *refusal = oc_match_session_get_refusal(session);
    const char *warning = oc_token_check_get_warning(token_check);

    if (refusal)
        return (OcPrompt){g_strdup(refusal), .tone = OC_TONE_WARNING};
    if (oc_match_session_get_hint(session))
        return hint_prompt(oc_match_session_get_hint(session), shown);
    if (oc_match_session_get_waiting_attack(session))
        return defence_prompt(shown, oc_match_session_get_waiting_attack(session));
    if (oc_match_session_is_finding_hint(session))
        return say(_("Thinking…"));
    if (oc_match_session_is_replaying(session))
        return last_action_prompt(shown);
    if (oc_token_check_is_searching(token_check))
        return search_prompt(token_check);

    OcPrompt prompt = oc_prompt_of_input(oc_match_session_get_input(session), laying, odds);

    if (warning && !laying->has_token) {
        prompt.detail = g_strdup(warning);
        prompt.tone = OC_TONE_WARNING;
    }
    if (oc_match_session_awaits_person(session) && oc_query_count_people(shown, NULL) > 1 &&
        oc_query_acting_person(shown) != OC_NOBODY) {
        g_autofree char *line = prompt.line;

        prompt.line = g_strdup_printf("%s · %s",
                                      oc_game_get_name(shown, oc_query_acting_person(shown)), line);
    }
    return prompt;
}

const char *oc_prompt_pass_label(const OcTurnInput *input)
{
    switch (input->phase) {
    case OC_PHASE_LAY:
        return input->stage == OC_STAGE_LAY_TOKENS ? _("Start the Match") : NULL;
    case OC_PHASE_REINFORCE:
        return input->stage == OC_STAGE_TRADE ? _("Keep the Cards") : NULL;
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
