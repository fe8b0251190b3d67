/* In the duel `easy` marches on the nearest token that it lacks, and turns on the opponent's home
 * once it holds a part of it. */
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/heuristic/heuristics.h"

#define PATIENCE 20    /* After this many rounds it starts to accept worse odds. */
#define MOST_SURPLUS 6 /* More spare attackers than this make an attack no better. */

/* What `easy` notes about a position before it decides. */
typedef struct {
    const OcBotContext *context;
    const OcRules *rules;
    const OcState *state;
    guint n_words;
    const OcSet *held;
    OcSet foreign;
    const OcDistances *to_tokens; /* These lead to the tokens that the player lacks. */
    const OcSet *enemy_home;
    gboolean invading; /* The player holds a part of `enemy_home`. */
} Duel;

static void study(Duel *duel, const OcBotContext *context, const OcState *state, guint n_words)
{
    const OcBoard *board = context->rules->board;
    guint lacking = 0;

    duel->context = context;
    duel->rules = context->rules;
    duel->state = state;
    duel->n_words = n_words;
    duel->held = &state->players[state->player].held;
    for (guint i = 0; i < OC_TOKENS; i++)
        lacking |= (guint)(state->territories[context->tokens[i]].owner != state->player) << i;
    duel->to_tokens = &context->to_tokens[lacking];
    duel->enemy_home = &board->homes[1 - state->player];
    duel->invading = FALSE;
    for (guint w = 0; w < duel->n_words; w++) {
        duel->foreign.words[w] = board->all.words[w] & ~duel->held->words[w];
        duel->invading |= (duel->enemy_home->words[w] & duel->held->words[w]) != 0;
    }
}

static int steps_to_token(const Duel *duel, guint t)
{
    return oc_distances_get(duel->to_tokens, duel->rules->board, duel->state, t);
}

/* Returns whether taking a hex would continue an invasion of the opponent's home. */
static gboolean continues_invasion(const Duel *duel, guint t)
{
    return duel->invading & oc_set_has(duel->enemy_home, t);
}

static gboolean is_front(const Duel *duel, guint t)
{
    return oc_heuristic_reaches(duel->context, duel->state, t, &duel->foreign, duel->n_words);
}

/* Finds where armies are of most use: facing something to attack, near a token and on a stack. */
static OcCandidate find_best_site(const Duel *duel, const OcSet *among)
{
    OcCandidate best = 0;

    for (guint w = 0; w < duel->n_words; w++) {
        OC_WORD_FOREACH (t, w, among->words[w]) {
            const int score = (int)MIN(duel->state->territories[t].armies, 8) -
                              3 * steps_to_token(duel, t) + 1000 * is_front(duel, t);

            oc_candidate_offer(&best, score, duel->context->ranks[t], 0, t);
        }
    }
    return best;
}

static OcOrder place(const Duel *duel)
{
    return oc_order(OC_ACTION_PLACE, 0, oc_candidate_to(find_best_site(duel, duel->held)),
                    duel->state->reserve);
}

/* A ship with three armies or more sails if that brings it nearer to a token. */
static OcOrder sail(const Duel *duel)
{
    const OcState *state = duel->state;
    OcCandidate best = 0;

    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        const int armies = (int)state->territories[ship].armies;

        if (!oc_set_has(duel->held, ship) || armies < 3)
            continue;

        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths = oc_rules_destinations(duel->rules, state, ship, berths);

        for (guint i = 0; i < n_berths; i++) {
            const int steps = duel->to_tokens->berths[berths[i]];
            const guint8 rank =
                duel->context->ranks[ship] ^ (guint8)(duel->context->rng.state >> berths[i] % 57);

            if (steps < steps_to_token(duel, ship))
                oc_candidate_offer(&best, armies - 2 * steps, rank, ship, berths[i]);
        }
    }
    return best ? oc_order(OC_ACTION_SAIL, oc_candidate_from(best), oc_candidate_to(best), 0)
                : oc_order_pass();
}

/* An attack that gets nearer to a goal comes before any other, and needs no army to spare. */
static void offer_attack(const Duel *duel, guint from, guint to, int ratio, OcCandidate *best)
{
    const guint8 *ranks = duel->context->ranks;
    const gboolean invades = continues_invasion(duel, to);
    const int steps = invades ? 1 : duel->to_tokens->territories[to];
    const int onward = invades | (steps < steps_to_token(duel, from));
    const int surplus = oc_heuristic_surplus(duel->rules, duel->state, from, to, ratio);
    const int score = 64 * onward + MIN(surplus, MOST_SURPLUS) - 4 * MIN(steps, 8) -
                      (int)MIN(duel->state->territories[to].armies, 8);

    if (oc_heuristic_may_attack(duel->rules, duel->state, from, to))
        oc_candidate_offer_if(best, surplus + onward > 0, score, ranks[from] ^ ranks[to], from, to);
}

static OcOrder attack(const Duel *duel)
{
    const OcRules *rules = duel->rules;
    const OcState *state = duel->state;
    const int ratio = oc_heuristic_attack_ratio(rules, state, PATIENCE);
    OcCandidate best = 0;

    for (guint w = 0; w < duel->n_words; w++)
        OC_WORD_FOREACH (from, w, oc_heuristic_stacks(state, w, 2))
            OC_WORD_FOREACH (v, 0,
                             oc_bot_context_neighbour_words(duel->context, from, duel->n_words))
                OC_WORD_FOREACH (
                    to, v, oc_rules_reach_word(rules, state, from, v) & duel->foreign.words[v])
                    offer_attack(duel, from, to, ratio, &best);
    return oc_heuristic_attack(rules, state, best);
}

/* The stack moves on unless that takes it away from the tokens. A token keeps a guard. */
static OcOrder occupy(const Duel *duel)
{
    const OcState *state = duel->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    guint32 count = state->territories[from].armies - 1;

    if (steps_to_token(duel, to) > steps_to_token(duel, from) && !continues_invasion(duel, to))
        count = 1;
    else if (oc_set_has(&duel->rules->board->tokens, from))
        count -= count / 3;
    return oc_heuristic_move_in(duel->rules, state, count);
}

/* The idle stack that is furthest from the tokens sends what it may to the best site. */
static OcOrder fortify(const Duel *duel)
{
    const OcState *state = duel->state;
    const OcSet *tokens = &duel->rules->board->tokens;
    OcCandidate idlest = 0;

    for (guint w = 0; w < duel->n_words; w++)
        OC_WORD_FOREACH (t, w, oc_heuristic_stacks(state, w, 2) & ~tokens->words[w])
            oc_candidate_offer(&idlest, steps_to_token(duel, t) - 8 * is_front(duel, t),
                               duel->context->ranks[t], t, 0);
    if (!idlest)
        return oc_order_pass();

    const OcTerritory from = oc_candidate_from(idlest);
    const OcSet targets = oc_rules_move_targets(duel->rules, state, from);
    const OcCandidate best = find_best_site(duel, &targets);

    if (!best || oc_rules_move_limit(duel->rules, state, from) == 0 ||
        steps_to_token(duel, oc_candidate_to(best)) >= steps_to_token(duel, from))
        return oc_order_pass();
    return oc_order(OC_ACTION_MOVE, from, oc_candidate_to(best),
                    oc_rules_move_limit(duel->rules, state, from));
}

static OcOrder decide(const OcBotContext *context, const OcState *state, guint n_words)
{
    Duel duel;

    study(&duel, context, state, n_words);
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
        return fortify(&duel);
    }
}

OC_INLINES_CALLEES OcOrder oc_easy_decide_duel(const OcBotContext *context, const OcState *state)
{
    const guint n_words = context->rules->board->n_words;

    return n_words == 1 ? decide(context, state, 1) : decide(context, state, n_words);
}
