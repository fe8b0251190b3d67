/* The heuristics that `easy` and the playing styles share: how they compare candidate moves, and
 * how many armies they want for an attack. */
#pragma once

#include "engine/ai/common/bot-context.h"
#include "engine/ai/common/order.h"

/* A candidate move is packed into one number, so that the better of two is the larger. From the top
 * it holds a score, a rank that settles ties, and two territories. 0 stands for no candidate. */
typedef guint64 OcCandidate;

#define OC_CANDIDATE_BITS 12
#define OC_CANDIDATE_MASK ((1U << OC_CANDIDATE_BITS) - 1)

/* Replaces `best` with the candidate described, if that one is better. */
static inline void oc_candidate_offer(OcCandidate *best, int score, guint8 rank, guint64 from,
                                      guint64 to)
{
    const OcCandidate candidate = (guint64)(score + (1 << 30)) << 32 |
                                  (guint64)rank << 2 * OC_CANDIDATE_BITS |
                                  from << OC_CANDIDATE_BITS | to;

    *best = MAX(*best, candidate);
}

/* Does the same if `wanted` is TRUE. It has no branch, which the processor would often guess wrong.
 */
static inline void oc_candidate_offer_if(OcCandidate *best, gboolean wanted, int score, guint8 rank,
                                         guint64 from, guint64 to)
{
    OcCandidate candidate = 0;

    oc_candidate_offer(&candidate, score, rank, from, to);
    *best = MAX(*best, candidate * (guint64)wanted);
}

static inline OcTerritory oc_candidate_from(OcCandidate candidate)
{
    return candidate >> OC_CANDIDATE_BITS & OC_CANDIDATE_MASK;
}

static inline OcTerritory oc_candidate_to(OcCandidate candidate)
{
    return candidate & OC_CANDIDATE_MASK;
}

/* Returns whether territory `t` can reach any member of a set now. */
static inline gboolean oc_heuristic_reaches(const OcBotContext *context, const OcState *state,
                                            guint t, const OcSet *set, guint n_words)
{
    guint64 reached = 0;

    OC_WORD_FOREACH (w, 0, oc_bot_context_neighbour_words(context, t, n_words))
        reached |=
            oc_rules_reach_word(context->rules, state, (OcTerritory)t, (guint)w) & set->words[w];
    return reached != 0;
}

/* Returns the territories in word `w` of the player on turn that have `least` armies or more. */
static inline guint64 oc_heuristic_stacks(const OcState *state, guint w, guint32 least)
{
    guint64 stacks = 0;

    OC_WORD_FOREACH (t, w, state->players[state->player].held.words[w])
        stacks |= (guint64)(state->territories[t].armies >= least) << t % 64;
    return stacks;
}

/* Returns the attackers wanted for each 16 defenders. That is enough for even odds during the first
 * `patience` rounds, and one fewer for each round after them, so that a long game ends. */
static inline int oc_heuristic_attack_ratio(const OcRules *rules, const OcState *state,
                                            guint32 patience)
{
    const int even = rules->setup.defence_dice == OC_MAX_DICE ? 27 : 17;

    return state->round <= patience ? even : MAX(even - (int)(state->round - patience), 8);
}

/* Returns the attacking armies beyond the number that `ratio` asks for, after allowing for events.
 * It is negative if the attack should not be made. */
static inline int oc_heuristic_surplus(const OcRules *rules, const OcState *state, guint from,
                                       guint to, int ratio)
{
    const guint32 defenders = state->territories[to].armies;

    if (G_UNLIKELY(state->effects)) {
        const OcCombatModifiers modifiers =
            oc_rules_combat_modifiers(rules, state, (OcTerritory)from, (OcTerritory)to);

        ratio +=
            6 * (OC_MAX_DICE - modifiers.attack_dice + modifiers.defence_bonus -
                 modifiers.attack_bonus + modifiers.defence_dice - (int)rules->setup.defence_dice);
        ratio = MAX(ratio, 8);
    }
    return (int)state->territories[from].armies - 1 -
           (int)MAX((defenders * (guint)ratio + 9) / 16, 1);
}

/* Returns whether a stack may attack a foreign territory that it reaches. The rules need asking
 * only under the options that can forbid it. */
static inline gboolean oc_heuristic_may_attack(const OcRules *rules, const OcState *state,
                                               guint from, guint to)
{
    return !oc_rules_attacks_are_restricted(rules, state) ||
           oc_rules_can_attack(rules, state, (OcTerritory)from, (OcTerritory)to);
}

/* Returns the order that moves in as near to `count` armies as the rules allow. */
static inline OcOrder oc_heuristic_move_in(const OcRules *rules, const OcState *state,
                                           guint32 count)
{
    const guint32 most = oc_rules_max_move_in(rules, state);

    return oc_order(OC_ACTION_OCCUPY, 0, 0, CLAMP(count, state->conquest.least, most));
}

/* Returns the order for a candidate attack, or a pass if there is none. Against three dice the
 * battle stops when the attacker can no longer roll three. */
static inline OcOrder oc_heuristic_attack(const OcRules *rules, const OcState *state,
                                          OcCandidate attack)
{
    if (!attack)
        return oc_order_pass();

    const OcTerritory to = oc_candidate_to(attack);

    return oc_order_attack(rules, state, oc_candidate_from(attack), to,
                           state->territories[to].armies >= OC_MAX_DICE ? OC_MAX_DICE : 1);
}
