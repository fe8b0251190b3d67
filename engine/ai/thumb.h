/* The rules of thumb that `easy` follows in both games. Its functions take the number of words in
 * a set and are always inlined, so that the usual boards, of one word, get code without loops. */
#pragma once

#include "engine/ai/mind.h"
#include "engine/analysis/simulate.h"

#define OC_INLINE static inline __attribute__((always_inline))

/* A candidate as one number, so that the best is the largest: a score, a rank and two places. */
typedef guint64 OcPick;

#define OC_PICK_BITS 12
#define OC_PICK_MASK ((1U << OC_PICK_BITS) - 1)

OC_INLINE OcPick oc_pick(int score, guint8 rank, guint64 from, guint64 to)
{
    return (guint64)(score + (1 << 30)) << 32 | (guint64)rank << 2 * OC_PICK_BITS |
           from << OC_PICK_BITS | to;
}

OC_INLINE OcPick oc_pick_better(OcPick a, OcPick b)
{
    return a > b ? a : b;
}

/* No pick unless the condition holds. It takes no branch, as the conditions are unpredictable. */
OC_INLINE OcPick oc_pick_if(gboolean condition, OcPick pick)
{
    return pick & -(OcPick)(condition != 0);
}

/* Of no pick, less than any other's. */
OC_INLINE int oc_pick_score(OcPick pick)
{
    return (int)(pick >> 32) - (1 << 30);
}

OC_INLINE OcTerritory oc_pick_from(OcPick pick)
{
    return pick >> OC_PICK_BITS & OC_PICK_MASK;
}

OC_INLINE OcTerritory oc_pick_to(OcPick pick)
{
    return pick & OC_PICK_MASK;
}

/* A bit for each word of a set in which `t` may ever reach a territory. */
OC_INLINE guint64 oc_thumb_words(const OcMind *mind, guint64 t, guint n_words)
{
    return n_words == 1 ? 1 : mind->words[t];
}

/* The territories in word `w` of the player on turn that have `least` armies or more. */
OC_INLINE guint64 oc_thumb_stacks(const OcState *state, guint w, guint32 least)
{
    guint64 stacks = 0;

    OC_WORD_FOREACH (t, w, state->players[state->player].held.words[w])
        stacks |= (guint64)(state->territories[t].armies >= least) << t % 64;
    return stacks;
}

/* Keeps a set of stacks true after the armies of a territory have changed. */
OC_INLINE void oc_thumb_restack(OcSet *stacks, const OcState *state, guint t, guint32 least,
                                guint n_words)
{
    guint64 *word = &stacks->words[n_words == 1 ? 0 : t / 64];

    *word = (*word & ~((guint64)1 << t % 64)) | (guint64)(state->territories[t].armies >= least)
                                                    << t % 64;
}

/* The action is built afresh, as reading a copy of one that has just been written is slow. */
OC_INLINE void oc_thumb_apply(const OcRules *rules, OcState *state, OcOrder order)
{
    const OcAction action = {.kind = order.action.kind,
                             .count = order.action.count,
                             .from = order.action.from,
                             .to = order.action.to};

    oc_rules_apply(rules, state, &action, NULL);
}

/* The attackers needed for each 16 defenders: enough for even odds, until a game drags on. */
OC_INLINE int oc_thumb_ratio(const OcRules *rules, const OcState *state, guint32 patience)
{
    const int even = rules->setup.defence_dice == OC_MAX_DICE ? 27 : 17;

    return state->round <= patience ? even : MAX(even - (int)(state->round - patience), 8);
}

#define OC_COMBAT_EFFECTS                                                                          \
    (1U << OC_EFFECT_DEFENCE_BONUS | 1U << OC_EFFECT_ATTACK_BONUS |                                \
     1U << OC_EFFECT_ATTACK_DICE_LIMIT | 1U << OC_EFFECT_DEFENCE_DICE_LIMIT |                      \
     1U << OC_EFFECT_SEA_DICE_LIMIT)

/* The attackers beyond those that an attack needs; below 0 if it should not be made. */
OC_INLINE int oc_thumb_surplus(const OcRules *rules, const OcState *state, guint64 from, guint64 to,
                               int ratio, gboolean events)
{
    const guint32 defenders = state->territories[to].armies;

    if (events && state->effects & OC_COMBAT_EFFECTS) {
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

/* Against three dice it stops when it can no longer roll three itself. */
OC_INLINE guint32 oc_thumb_stop(const OcState *state, OcPick pick)
{
    return state->territories[oc_pick_to(pick)].armies >= OC_MAX_DICE ? OC_MAX_DICE : 1;
}

/* No pick is a pass. */
OC_INLINE OcOrder oc_thumb_attack(const OcRules *rules, const OcState *state, OcPick pick)
{
    if (!pick)
        return oc_order_pass();
    return oc_order_attack(rules, state, oc_pick_from(pick), oc_pick_to(pick),
                           oc_thumb_stop(state, pick));
}

OC_INLINE void oc_thumb_fight(const OcRules *rules, OcState *state, OcPick pick, OcTally *tally)
{
    const guint rolls = oc_rules_assault(rules, state, oc_pick_from(pick), oc_pick_to(pick),
                                         oc_thumb_stop(state, pick));

    tally->rolls += rolls;
    tally->heat[oc_pick_to(pick)] += rolls;
}
