/* In the duel `easy` marches on the nearest token that it lacks, and turns on the opponent's home
 * once it has a foothold there. */
#include "engine/ai/easy.h"
#include "engine/ai/thumb.h"

#define PATIENCE 20    /* rounds */
#define MOST_SURPLUS 6 /* more attackers than this to spare make an attack no better */

typedef struct {
    const OcMind *mind;
    const OcRules *rules;
    const OcState *state;
    const OcSet *held;
    const guint8 *steps; /* to a token that the player lacks */
    OcSet stacks;        /* that may have an attack; only find_stacks() sets it */
    OcSet foreign;
    OcSet prey; /* the rest of the opponent's home, once the player holds part of it */
} Duel;

OC_INLINE void look(Duel *duel, const OcMind *mind, const OcState *state, guint n_words)
{
    const OcBoard *board = mind->rules->board;
    const OcSet *home = &board->homes[1 - state->player];
    guint lacking = 0;
    guint64 foothold = 0;

    duel->mind = mind;
    duel->rules = mind->rules;
    duel->state = state;
    duel->held = &state->players[state->player].held;
    for (guint i = 0; i < OC_TOKENS; i++)
        lacking |= (guint)(state->territories[mind->tokens[i]].owner != state->player) << i;
    duel->steps = mind->steps[lacking];
    for (guint w = 0; w < n_words; w++)
        foothold |= home->words[w] & duel->held->words[w];
    for (guint w = 0; w < n_words; w++) {
        duel->foreign.words[w] = board->all.words[w] & ~duel->held->words[w];
        duel->prey.words[w] = foothold ? home->words[w] & duel->foreign.words[w] : 0;
    }
}

OC_INLINE int steps_from_berth(const Duel *duel, OcBerth berth)
{
    return duel->steps[OC_MAX_TERRITORIES + berth];
}

OC_INLINE int steps_from(const Duel *duel, guint64 t)
{
    const guint64 afloat = -(guint64)(t < OC_SHIPS);
    const guint64 berth = OC_MAX_TERRITORIES + duel->state->berths[t % OC_SHIPS];

    return duel->steps[(berth & afloat) | (t & ~afloat)];
}

OC_INLINE gboolean is_front(const Duel *duel, guint64 t, guint n_words)
{
    guint64 foreign = 0;

    OC_WORD_FOREACH (w, 0, oc_thumb_words(duel->mind, t, n_words))
        foreign |= oc_rules_reach_word(duel->rules, duel->state, (OcTerritory)t, (guint)w) &
                   duel->foreign.words[w];
    return foreign != 0;
}

OC_INLINE void find_stacks(Duel *duel, guint n_words)
{
    for (guint w = 0; w < n_words; w++) {
        guint64 stacks = 0;

        /* On a large board most stacks are too far away to matter, and are not worth a look. */
        OC_WORD_FOREACH (t, w, duel->held->words[w])
            stacks |= (guint64)((duel->state->territories[t].armies > 1) &
                                (n_words > 1 || is_front(duel, t, 1)))
                      << t % 64;
        duel->stacks.words[w] = stacks;
    }
}

/* Where armies are of most use: near a token, on a stack, and facing something to attack. */
OC_INLINE OcPick find_spearhead(const Duel *duel, const OcSet *among, guint n_words)
{
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, among->words[w]) {
            const int score = (int)MIN(duel->state->territories[t].armies, 8) -
                              3 * steps_from(duel, t) + 1000 * is_front(duel, t, n_words);
            best = oc_pick_better(best, oc_pick(score, duel->mind->ranks[t], 0, t));
        }
    }
    return best;
}

OC_INLINE OcOrder place(const Duel *duel, guint n_words)
{
    return oc_order(OC_ACTION_PLACE, 0, oc_pick_to(find_spearhead(duel, duel->held, n_words)),
                    duel->state->reserve);
}

OC_INLINE OcOrder sail(const Duel *duel, guint n_words)
{
    const OcState *state = duel->state;
    OcPick best = 0;

    OC_WORD_FOREACH (ship, 0, duel->held->words[0] & ((1U << OC_SHIPS) - 1)) {
        if (state->territories[ship].armies < 3)
            continue;

        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths = oc_rules_destinations(duel->rules, state, (OcTerritory)ship, berths);
        const int steps = steps_from_berth(duel, state->berths[ship]);

        for (guint i = 0; i < n_berths; i++) {
            const int then = steps_from_berth(duel, berths[i]);
            const guint8 rank =
                duel->mind->ranks[ship] ^ (guint8)(duel->mind->rng.state >> berths[i] % 57);
            const OcPick pick =
                oc_pick((int)state->territories[ship].armies - 2 * then, rank, ship, berths[i]);

            best = oc_pick_better(best, oc_pick_if(then < steps, pick));
        }
    }
    return best ? oc_order(OC_ACTION_SAIL, oc_pick_from(best), oc_pick_to(best), 0)
                : oc_order_pass();
}

/* `steps` are those from the target to a goal. */
OC_INLINE int score_attack(int onward, int surplus, int steps, guint32 defenders)
{
    return 64 * onward + MIN(surplus, MOST_SURPLUS) - 4 * MIN(steps, 8) - (int)MIN(defenders, 8);
}

/* It also drops stacks that have no attack. On a large board it passes over those that cannot beat
 * the best so far. */
OC_INLINE OcPick find_attack(Duel *duel, gboolean events, guint n_words)
{
    const OcState *state = duel->state;
    const guint8 *ranks = duel->mind->ranks;
    const int ratio = oc_thumb_ratio(duel->rules, state, PATIENCE);
    const int prey_steps = n_words > 1 && oc_set_count(&duel->prey, n_words) > 0 ? 1 : OC_FAR;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (from, w, duel->stacks.words[w]) {
            const int steps = steps_from(duel, from);
            OcPick own = 0;

            if (n_words > 1 && oc_pick_score(best) >
                                   score_attack(TRUE, MOST_SURPLUS, MIN(steps - 1, prey_steps), 0))
                continue;
            OC_WORD_FOREACH (v, 0, oc_thumb_words(duel->mind, from, n_words)) {
                const guint64 reach = oc_rules_reach_word(duel->rules, state, (OcTerritory)from, v);

                OC_WORD_FOREACH (to, v, reach & duel->foreign.words[v]) {
                    const int prey = (int)(duel->prey.words[v] >> to % 64 & 1);
                    const int onward = (duel->steps[to] < steps) | prey;
                    const int surplus =
                        oc_thumb_surplus(duel->rules, state, from, to, ratio, events);
                    const int score =
                        score_attack(onward, surplus, prey + (1 - prey) * duel->steps[to],
                                     state->territories[to].armies);
                    const OcPick pick = oc_pick(score, ranks[from] ^ ranks[to], from, to);

                    own = oc_pick_better(own, oc_pick_if(surplus + onward > 0, pick));
                }
            }
            duel->stacks.words[w] ^= (guint64)(own == 0) << from % 64;
            best = oc_pick_better(best, own);
        }
    }
    return best;
}

/* The stack moves on unless that takes it away from the tokens. A token keeps a guard. */
OC_INLINE OcOrder occupy(const Duel *duel, guint n_words)
{
    const OcState *state = duel->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    guint32 count = state->territories[from].armies - 1;

    if (steps_from(duel, to) > steps_from(duel, from) && !oc_set_has(&duel->prey, to))
        count = 1;
    else if (oc_set_has(&duel->rules->board->tokens, from))
        count -= count / 3;
    return oc_order(OC_ACTION_OCCUPY, 0, 0, MAX(count, state->conquest.least));
}

/* The idle stack that is furthest from the tokens sends what it may to the spearhead. */
OC_INLINE OcOrder fortify(const Duel *duel, guint n_words)
{
    const OcState *state = duel->state;
    OcPick idlest = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w,
                         oc_thumb_stacks(state, w, 2) & ~duel->rules->board->tokens.words[w]) {
            const int score = steps_from(duel, t) - 8 * is_front(duel, t, n_words);
            idlest = oc_pick_better(idlest, oc_pick(score, duel->mind->ranks[t], t, 0));
        }
    }
    if (!idlest)
        return oc_order_pass();

    const OcTerritory from = oc_pick_from(idlest);
    const OcSet targets = oc_rules_move_targets(duel->rules, state, from);
    const OcPick best = find_spearhead(duel, &targets, n_words);

    if (!best || steps_from(duel, oc_pick_to(best)) >= steps_from(duel, from))
        return oc_order_pass();
    return oc_order(OC_ACTION_MOVE, from, oc_pick_to(best),
                    oc_rules_move_limit(duel->rules, state, from));
}

OC_INLINE OcOrder decide(const OcMind *mind, const OcState *state, guint n_words)
{
    Duel duel;

    look(&duel, mind, state, n_words);
    switch (state->phase) {
    case OC_PHASE_REINFORCE:
        return place(&duel, n_words);
    case OC_PHASE_SAIL:
        return sail(&duel, n_words);
    case OC_PHASE_ATTACK:
        find_stacks(&duel, n_words);
        return oc_thumb_attack(mind->rules, state, find_attack(&duel, TRUE, n_words));
    case OC_PHASE_OCCUPY:
        return occupy(&duel, n_words);
    default:
        return fortify(&duel, n_words);
    }
}

OcOrder oc_easy_decide_duel(const OcMind *mind, const OcState *state)
{
    const guint n_words = mind->rules->board->n_words;

    return n_words == 1 ? decide(mind, state, 1) : decide(mind, state, n_words);
}

OC_INLINE void play(const OcMind *mind, OcState *state, OcTally *tally, gboolean events,
                    guint n_words)
{
    const OcRules *rules = mind->rules;
    Duel duel;

    look(&duel, mind, state, n_words);
    if (state->phase == OC_PHASE_REINFORCE)
        oc_thumb_apply(rules, state, place(&duel, n_words));
    if (state->phase == OC_PHASE_SAIL)
        oc_thumb_apply(rules, state, sail(&duel, n_words));
    find_stacks(&duel, n_words);
    while (state->phase == OC_PHASE_ATTACK) {
        const OcPick pick = find_attack(&duel, events, n_words);

        if (!pick) {
            oc_thumb_apply(rules, state, oc_order_pass());
            break;
        }
        oc_thumb_fight(rules, state, pick, tally);

        /* A dropped stack may find an attack after a failed battle, a new goal or an event. */
        const OcTerritory to = oc_pick_to(pick);
        const gboolean conquered = state->phase == OC_PHASE_OCCUPY;

        if (conquered)
            oc_thumb_apply(rules, state, occupy(&duel, n_words));
        if (state->effects ||
            (conquered && (oc_set_has(&rules->board->tokens, to) ||
                           oc_set_has(&rules->board->homes[1 - state->player], to)))) {
            look(&duel, mind, state, n_words);
            find_stacks(&duel, n_words);
        } else if (!conquered) {
            OC_WORD_FOREACH (w, 0, oc_thumb_words(mind, to, n_words))
                OC_WORD_FOREACH (
                    t, w, oc_rules_reach_word(rules, state, to, (guint)w) & duel.held->words[w])
                    oc_thumb_restack(&duel.stacks, state, (guint)t, 2, n_words);
        } else {
            oc_set_remove(&duel.foreign, to);
            oc_thumb_restack(&duel.stacks, state, to, 2, n_words);
            oc_thumb_restack(&duel.stacks, state, oc_pick_from(pick), 2, n_words);
        }
    }
    if (state->phase == OC_PHASE_FORTIFY)
        oc_thumb_apply(rules, state, fortify(&duel, n_words));
}

void oc_easy_play_duel(const OcMind *mind, OcState *state, OcTally *tally)
{
    if (mind->rules->board->n_words == 1 && state->n_events == 0)
        play(mind, state, tally, FALSE, 1);
    else
        play(mind, state, tally, TRUE, mind->rules->board->n_words);
}
