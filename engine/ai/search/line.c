#include "engine/ai/search/line.h"

#include <math.h>

/* A defeat that is less likely than this is not worth an evaluation. */
#define NEGLIGIBLE 0.015F

void oc_line_start(OcLine *line, OcEvaluator *evaluator, const OcState *state)
{
    line->plan = (OcPlan){.wins = state->phase == OC_PHASE_OVER};
    line->chance = 1;
    line->from_defeats = 0;
    line->lead = OC_NO_TERRITORY;
    line->variance = 0;
    oc_expected_state_init(&line->expected, state);
    if (state->phase != OC_PHASE_OVER)
        line->expected.state.phase = OC_PHASE_ATTACK;
    oc_line_evaluate(line, evaluator);
}

void oc_line_copy(OcLine *to, const OcLine *from)
{
    memcpy(to, from, offsetof(OcLine, expected));
    oc_expected_state_copy(&to->expected, &from->expected);
}

/* Returns the outcome of a battle that is equally likely to be either of two. */
static OcBattle blend(OcBattle weak, OcBattle strong)
{
    const float chance = (weak.chance + strong.chance) / 2;
    const float won = strong.chance / MAX(2 * chance, 1e-9F);
    const float lost = (1 - strong.chance) / MAX(2 - 2 * chance, 1e-9F);
    const float gap = strong.survivors - weak.survivors;

    return (OcBattle){
        .chance = chance,
        .survivors = weak.survivors + won * gap,
        .variance = weak.variance + won * (strong.variance - weak.variance + (1 - won) * gap * gap),
        .retreating = weak.retreating + lost * (strong.retreating - weak.retreating),
        .standing = weak.standing + lost * (strong.standing - weak.standing),
    };
}

OcNextBattle oc_line_foresee(const OcLine *line, const OcRules *rules, OcTerritory from,
                             OcTerritory to, OcRetreatPolicy retreat)
{
    const OcState *state = &line->expected.state;
    const OcBattleTable *table =
        oc_battle_table(oc_rules_combat_modifiers(rules, state, from, to), retreat);
    const float attackers = oc_expected_armies(&line->expected, from) - 1;
    const guint32 defenders = state->territories[to].armies;

    if (from != line->lead || line->variance < 0.1F)
        return (OcNextBattle){from, to, oc_battle(table, attackers, defenders)};

    const float spread = MIN(sqrtf(line->variance), attackers);

    return (OcNextBattle){from, to,
                          blend(oc_battle(table, attackers - spread, defenders),
                                oc_battle(table, attackers + spread, defenders))};
}

float oc_line_evaluate_defeat(const OcLine *line, OcEvaluator *evaluator,
                              const OcNextBattle *battle)
{
    OcExpectedState expected;

    if (line->chance * (1 - battle->outcome.chance) < NEGLIGIBLE)
        return line->worth - fabsf(line->worth) / 5;
    oc_expected_state_copy(&expected, &line->expected);
    oc_expected_set_armies(&expected, battle->from, battle->outcome.retreating + 1);
    oc_expected_set_armies(&expected, battle->to, battle->outcome.standing);
    return oc_evaluate(evaluator, &expected);
}

void oc_line_conquer(OcLine *line, const OcRules *rules, const OcNextBattle *battle, float defeat,
                     guint32 count)
{
    OcExpectedState *expected = &line->expected;
    OcState *state = &expected->state;
    const OcTerritory from = battle->from;
    const OcTerritory to = battle->to;
    OcPlan *plan = &line->plan;

    oc_expected_set_armies(expected, from, battle->outcome.survivors + 1);

    const guint32 survivors = state->territories[from].armies - 1;

    oc_rules_suppose_conquest(rules, state, from, to, MIN(survivors, OC_MAX_DICE));

    const OcAction occupy = {
        .kind = OC_ACTION_OCCUPY,
        .count = CLAMP(count, state->conquest.least, oc_rules_max_move_in(rules, state))};

    oc_rules_apply(rules, state, &occupy, NULL);

    /* The fraction of an army goes with the larger part of the stack. */
    expected->parts[to] = 0;
    line->lead = from;
    if (2 * occupy.count > survivors) {
        expected->parts[to] = expected->parts[from];
        expected->parts[from] = 0;
        line->lead = to;
    }
    line->variance = battle->outcome.variance;
    line->from_defeats += line->chance * (1 - battle->outcome.chance) * defeat;
    line->chance *= battle->outcome.chance;
    plan->wins = state->phase == OC_PHASE_OVER;
    plan->risk = 1 - line->chance;
    if (plan->n_attacks < OC_MAX_PLAN_ATTACKS)
        plan->attacks[plan->n_attacks++] = (OcPlannedAttack){from, to};
}

void oc_line_evaluate(OcLine *line, OcEvaluator *evaluator)
{
    line->worth = oc_evaluate(evaluator, &line->expected);
    line->plan.value = line->from_defeats + line->chance * line->worth;
}
