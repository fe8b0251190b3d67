/* Works out the modifiers of an attack, rolls its dice and takes the losses. */
#include "engine/rules/events.h"
#include "engine/rules/rules-private.h"

/* Every roll draws one number below 216 × 216: three faces for each side, as its digits in base 6.
 * A side that rolls fewer dice uses the first of its faces. */
#define THROWS 216

/* This holds the sorted faces of each throw of 1, 2 and 3 dice, the highest in the lowest byte. */
static guint32 sorted_faces[OC_MAX_DICE][THROWS];

static void read_faces(guint cast, guint n_dice, guint8 faces[OC_MAX_DICE])
{
    for (guint i = 0; i < n_dice; i++, cast /= 6)
        faces[i] = (guint8)(cast % 6 + 1);
}

static gpointer sort_all_throws(gpointer unused)
{
    for (guint n = 1; n <= OC_MAX_DICE; n++) {
        for (guint cast = 0; cast < THROWS; cast++) {
            guint8 faces[OC_MAX_DICE];
            guint32 packed = 0;

            read_faces(cast, n, faces);
            for (guint8 face = 1; face <= 6; face++)
                for (guint i = 0; i < n; i++)
                    if (faces[i] == face)
                        packed = packed << 8 | face;
            sorted_faces[n - 1][cast] = packed;
        }
    }
    return NULL;
}

void oc_combat_prepare(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, sort_all_throws, NULL);
}

/* Returns how many pairs the attacker wins. All are compared at once: a byte keeps its top bit only
 * where the attacker's face is the higher. */
static inline guint count_wins(guint32 roll, guint n_attack, guint n_defence,
                               OcCombatModifiers modifiers)
{
    const guint32 attack = sorted_faces[n_attack - 1][roll / THROWS] + modifiers.attack_bonus;
    const guint32 defence = sorted_faces[n_defence - 1][roll % THROWS] + modifiers.defence_bonus;
    const guint32 pairs = 0x010101U >> 8 * (OC_MAX_DICE - MIN(n_attack, n_defence));
    const guint32 higher = ((attack | 0x808080U) - defence - 0x010101U) >> 7 & pairs;

    return (higher * 0x010101U) >> 16 & 0xff;
}

static void limit_dice(const OcRules *rules, const OcState *state, OcEffect effect,
                       OcTerritory territory, guint8 *dice, OcEventMask *events)
{
    OcEventMask tokens = 0;
    const int limit = oc_events_amount(rules, state, effect, territory, &tokens);

    if (limit > 0 && limit < *dice) {
        *dice = (guint8)limit;
        *events |= tokens;
    }
}

static OcCombatModifiers no_modifiers(const OcRules *rules)
{
    return (OcCombatModifiers){.attack_dice = OC_MAX_DICE,
                               .defence_dice = (guint8)rules->setup.defence_dice,
                               .match_dice = (guint8)rules->setup.match_dice};
}

OcCombatModifiers oc_rules_combat_modifiers(const OcRules *rules, const OcState *state,
                                            OcTerritory from, OcTerritory to)
{
    OcCombatModifiers modifiers = no_modifiers(rules);

    if (!state->effects)
        return modifiers;

    modifiers.attack_bonus =
        (guint8)oc_events_amount(rules, state, OC_EFFECT_ATTACK_BONUS, from, &modifiers.events);
    modifiers.defence_bonus =
        (guint8)oc_events_amount(rules, state, OC_EFFECT_DEFENCE_BONUS, to, &modifiers.events);
    limit_dice(rules, state, OC_EFFECT_ATTACK_DICE_LIMIT, to, &modifiers.attack_dice,
               &modifiers.events);
    limit_dice(rules, state, OC_EFFECT_DEFENCE_DICE_LIMIT, to, &modifiers.defence_dice,
               &modifiers.events);
    if (!oc_set_has(&rules->board->land_borders[from], to))
        limit_dice(rules, state, OC_EFFECT_SEA_DICE_LIMIT, OC_NO_TERRITORY, &modifiers.attack_dice,
                   &modifiers.events);
    return modifiers;
}

guint oc_rules_min_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to)
{
    if (!rules->setup.match_dice)
        return 1;
    return oc_combat_least_dice(oc_rules_combat_modifiers(rules, state, from, to),
                                state->territories[to].armies);
}

guint oc_rules_max_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to)
{
    const guint limit = state->effects
                            ? oc_rules_combat_modifiers(rules, state, from, to).attack_dice
                            : OC_MAX_DICE;

    return MIN(limit, MAX(state->territories[from].armies, 1) - 1);
}

guint32 oc_rules_least_move_in(const OcRules *rules, guint dice)
{
    return rules->mode->dice_move_in ? MAX(dice, 1) : 1;
}

void oc_rules_suppose_conquest(const OcRules *rules, OcState *state, OcTerritory from,
                               OcTerritory to, guint dice)
{
    state->territories[to].armies = 0;
    state->phase = OC_PHASE_OCCUPY;
    state->conquest.from = from;
    state->conquest.to = to;
    state->conquest.least = oc_rules_least_move_in(rules, dice);
}

void oc_combat_attack(const OcRules *rules, OcState *state, const OcAction *action,
                      OcReport *report)
{
    const int revealed = oc_events_reveal(rules, state, action->to);
    OcTerritoryState *attacker = &state->territories[action->from],
                     *defender = &state->territories[action->to];
    OcRoll roll = {
        .modifiers = oc_rules_combat_modifiers(rules, state, action->from, action->to),
        .attackers = attacker->armies,
        .defenders = defender->armies,
    };

    if (defender->armies > 0) {
        const guint32 drawn = oc_rng_below(&state->rng, THROWS * THROWS);
        roll.n_attack = (guint8)MIN(action->count, roll.modifiers.attack_dice);
        roll.n_defence = (guint8)MIN(defender->armies, roll.modifiers.defence_dice);
        roll.defender_losses =
            (guint8)count_wins(drawn, roll.n_attack, roll.n_defence, roll.modifiers);
        roll.attacker_losses = MIN(roll.n_attack, roll.n_defence) - roll.defender_losses;
        attacker->armies -= roll.attacker_losses;
        defender->armies -= roll.defender_losses;
        if (report) {
            read_faces(drawn / THROWS, roll.n_attack, roll.attack);
            read_faces(drawn % THROWS, roll.n_defence, roll.defence);
        }
    }
    if (defender->armies == 0)
        oc_rules_suppose_conquest(rules, state, action->from, action->to, roll.n_attack);

    if (report) {
        report->roll = roll;
        report->defender = defender->owner;
        report->revealed = (gint8)revealed;
        report->conquered = defender->armies == 0;
    }
}

guint oc_rules_assault(const OcRules *rules, OcState *state, OcTerritory from, OcTerritory to,
                       guint32 stop)
{
    guint32 attackers = state->territories[from].armies, defenders = state->territories[to].armies;
    guint rolls = 0, n_attack = 0;

    if (state->n_events > 0)
        oc_events_reveal(rules, state, to);
    const OcCombatModifiers modifiers =
        state->effects ? oc_rules_combat_modifiers(rules, state, from, to) : no_modifiers(rules);
    OcRng rng = state->rng;
    for (gboolean more = defenders > 0; more; rolls++) {
        const guint n_defence = MIN(defenders, modifiers.defence_dice);
        n_attack = MIN(attackers - 1, modifiers.attack_dice);
        if (modifiers.match_dice && n_attack < oc_combat_least_dice(modifiers, defenders))
            break;
        const guint wins =
            count_wins(oc_rng_below(&rng, THROWS * THROWS), n_attack, n_defence, modifiers);
        attackers -= MIN(n_attack, n_defence) - wins;
        defenders -= wins;
        more = (attackers > stop) & (defenders > 0);
    }
    state->rng = rng;
    state->territories[from].armies = attackers;
    state->territories[to].armies = defenders;
    if (defenders == 0)
        oc_rules_suppose_conquest(rules, state, from, to, n_attack);
    return rolls;
}
