/* The three playing styles of the duel. */
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/heuristic/heuristics.h"
#include "engine/ai/heuristic/styles-private.h"

typedef struct {
    const OcBotContext *context;
    const OcRules *rules;
    const OcState *state;
    OcPlayStyle style;
    const OcSet *held;
    OcDistances to_goal; /* These lead to the goals that the player lacks. */
} Duel;

static int steps_from(const Duel *duel, OcTerritory t)
{
    return oc_distances_get(&duel->to_goal, duel->rules->board, duel->state, t);
}

static gboolean is_front(const Duel *duel, OcTerritory t)
{
    const OcSet reach = oc_rules_reach(duel->rules, duel->state, t);

    return !oc_set_covers(duel->held, &reach, duel->rules->board->n_words);
}

/* The turtle turns to the attack once it has hoarded enough. */
static OcOrder place(const Duel *duel)
{
    const OcState *state = duel->state;
    OcCandidate best = 0;

    OC_SET_FOREACH (t, duel->held, duel->rules->board->n_words) {
        const int armies = (int)state->territories[t].armies;
        int score = 100 * is_front(duel, t) - 3 * steps_from(duel, t) + MIN(armies, 8);

        if (duel->style == OC_PLAY_STYLE_TURTLE && oc_set_has(&duel->rules->board->tokens, t))
            score += armies < 10 + (int)state->round ? 200 - armies : 0;
        if (duel->style == OC_PLAY_STYLE_RAIDER && t < OC_SHIPS)
            score += state->round <= 6 ? 200 : 0;
        oc_candidate_offer(&best, score, duel->context->ranks[t], 0, t);
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_candidate_to(best), state->reserve);
}

static OcOrder sail(const Duel *duel)
{
    OcCandidate best = 0;

    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths = oc_rules_destinations(duel->rules, duel->state, ship, berths);
        const int here = steps_from(duel, ship);

        for (guint i = 0; oc_set_has(duel->held, ship) && here > 1 && i < n_berths; i++) {
            const int there = duel->to_goal.berths[berths[i]];
            const int score = (int)duel->state->territories[ship].armies - 2 * there;

            if (there < here + (duel->style == OC_PLAY_STYLE_RAIDER))
                oc_candidate_offer(&best, score, 0, ship, berths[i]);
        }
    }
    return best ? oc_order(OC_ACTION_SAIL, oc_candidate_from(best), oc_candidate_to(best), 0)
                : oc_order_pass();
}

static gboolean wants_attack(const Duel *duel, OcTerritory from, OcTerritory to)
{
    const OcBoard *board = duel->rules->board;
    const guint32 attackers = duel->state->territories[from].armies - 1;
    const guint32 defenders = duel->state->territories[to].armies;
    const gboolean onward = steps_from(duel, to) < steps_from(duel, from);

    if (duel->style == OC_PLAY_STYLE_RUSH)
        return onward && attackers >= MIN(defenders, OC_MAX_DICE);
    if (duel->style == OC_PLAY_STYLE_RAIDER)
        return (onward && attackers > defenders &&
                (from >= OC_SHIPS || duel->to_goal.territories[to] <= 1)) ||
               (from >= OC_SHIPS && attackers > 2 * defenders);
    if (oc_rules_count_held(duel->rules, duel->state, duel->state->player, &board->tokens) == 0)
        return onward && attackers > defenders * 3 / 2;
    return attackers >= 3 * defenders;
}

static OcOrder attack(const Duel *duel)
{
    const guint n_words = duel->rules->board->n_words;
    OcCandidate best = 0;

    OC_SET_FOREACH (from, duel->held, n_words) {
        const OcSet targets = oc_rules_attack_targets(duel->rules, duel->state, from);

        OC_SET_FOREACH (to, &targets, n_words) {
            const int score = -4 * steps_from(duel, to) - (int)duel->state->territories[to].armies;

            if (wants_attack(duel, from, to))
                oc_candidate_offer(&best, score, duel->context->ranks[to], from, to);
        }
    }
    if (!best)
        return oc_order_pass();
    return oc_order_attack(duel->rules, duel->state, oc_candidate_from(best), oc_candidate_to(best),
                           1);
}

static OcOrder occupy(const Duel *duel)
{
    const OcState *state = duel->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    const gboolean stay =
        (duel->style == OC_PLAY_STYLE_TURTLE && oc_set_has(&duel->rules->board->tokens, from)) ||
        (duel->to_goal.territories[to] > 0 && steps_from(duel, to) > steps_from(duel, from));

    return oc_heuristic_move_in(duel->rules, state, stay ? 1 : state->territories[from].armies - 1);
}

OcOrder oc_duel_style_decide(const OcBotContext *context, const OcState *state, OcPlayStyle style)
{
    const OcBoard *board = context->rules->board;
    Duel duel = {context, context->rules, state, style, &state->players[state->player].held};
    OcSet goals = style == OC_PLAY_STYLE_RAIDER ? board->homes[1 - state->player] : board->tokens;

    for (guint w = 0; w < board->n_words; w++)
        goals.words[w] &= ~duel.held->words[w];
    oc_distances_measure(&duel.to_goal, board, &goals);

    switch (state->phase) {
    case OC_PHASE_REINFORCE:
        return place(&duel);
    case OC_PHASE_SAIL:
        return sail(&duel);
    case OC_PHASE_ATTACK:
        return attack(&duel);
    case OC_PHASE_OCCUPY:
        return occupy(&duel);
    default:
        return oc_easy_decide(context, state);
    }
}
