#include "engine/ai/search/line.h"

void oc_line_start(OcLine *line, const OcState *state)
{
    line->plan = (OcPlan){.wins = state->phase == OC_PHASE_OVER};
    line->chance = 1;
    line->banked = 0;
    line->worth = 0;
    line->lead = OC_NO_TERRITORY;
    line->variance = 0;
    oc_sketch_init(&line->sketch, state);
    if (state->phase != OC_PHASE_OVER)
        line->sketch.state.phase = OC_PHASE_ATTACK;
}

void oc_line_copy(OcLine *to, const OcLine *from)
{
    memcpy(to, from, offsetof(OcLine, sketch));
    oc_sketch_copy(&to->sketch, &from->sketch);
}

/* The battle that is either of two, equally likely. */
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

OcClash oc_line_foresee(const OcLine *line, const OcRules *rules, OcTerritory from, OcTerritory to,
                        OcNerve nerve)
{
    const OcState *state = &line->sketch.state;
    const OcCombatModifiers modifiers = oc_rules_combat_modifiers(rules, state, from, to);
    const float attackers = oc_sketch_armies(&line->sketch, from) - 1;
    const guint32 defenders = state->territories[to].armies;

    if (from != line->lead || line->variance < 0.1F)
        return (OcClash){from, to, oc_battle(modifiers, nerve, attackers, defenders)};

    const float spread = MIN(sqrtf(line->variance), attackers);
    return (OcClash){from, to,
                     blend(oc_battle(modifiers, nerve, attackers - spread, defenders),
                           oc_battle(modifiers, nerve, attackers + spread, defenders))};
}

float oc_line_judge_defeat(const OcLine *line, OcJudge *judge, const OcClash *clash)
{
    OcSketch sketch;

    if (clash->battle.chance > 0.99F)
        return line->worth - fabsf(line->worth) / 4;
    oc_sketch_copy(&sketch, &line->sketch);
    oc_sketch_set_armies(&sketch, clash->from, clash->battle.retreating + 1);
    oc_sketch_set_armies(&sketch, clash->to, clash->battle.standing);
    return oc_judge_worth(judge, &sketch);
}

void oc_line_await_occupation(const OcRules *rules, OcState *state, OcTerritory from,
                              OcTerritory to, guint dice)
{
    state->territories[to].armies = 0;
    state->phase = OC_PHASE_OCCUPY;
    state->conquest.from = from;
    state->conquest.to = to;
    state->conquest.least = rules->board->mode == OC_MODE_DUEL ? 1 : dice;
}

void oc_line_conquer(OcLine *line, const OcRules *rules, const OcClash *clash, float defeat,
                     guint32 count)
{
    OcSketch *sketch = &line->sketch;
    OcState *state = &sketch->state;
    const OcTerritory from = clash->from;
    const OcTerritory to = clash->to;
    OcPlan *plan = &line->plan;

    oc_sketch_set_armies(sketch, from, clash->battle.survivors + 1);

    const guint32 most = state->territories[from].armies - 1;

    oc_line_await_occupation(rules, state, from, to, MIN(most, OC_MAX_DICE));

    const OcAction occupy = {.kind = OC_ACTION_OCCUPY,
                             .count = CLAMP(count, state->conquest.least, most)};

    oc_rules_apply(rules, state, &occupy, NULL);

    sketch->parts[to] = 0;
    line->lead = from;
    if (2 * occupy.count > most) {
        sketch->parts[to] = sketch->parts[from];
        sketch->parts[from] = 0;
        line->lead = to;
    }
    line->variance = clash->battle.variance;
    line->banked += line->chance * (1 - clash->battle.chance) * defeat;
    line->chance *= clash->battle.chance;
    plan->wins = state->phase == OC_PHASE_OVER;
    plan->risk = 1 - line->chance;
    if (plan->n_attacks < OC_MAX_PLAN_ATTACKS)
        plan->attacks[plan->n_attacks++] = (OcPlannedAttack){from, to};
}

void oc_line_judge(OcLine *line, OcJudge *judge)
{
    line->worth = oc_judge_worth(judge, &line->sketch);
    line->plan.value = line->banked + line->chance * line->worth;
}
