#include "engine/ai/search/survey.h"

/* A conquest goes from unlikely to likely over this many parts of an army. */
#define RAMP (8 * OC_PARTS)

static void count_income(OcSurvey *survey, OcPlayer player)
{
    static const float hands[] = {0, 0, 0, 4, 7.5F, 9.5F, 12, 15, 18};
    const OcState *state = &survey->sketch->state;
    const OcIncome income = oc_rules_income(survey->field.rules, state, player);
    const guint n_cards =
        state->players[player].n_cards + (survey->field.rules->board->mode == OC_MODE_CLASSIC &&
                                          player == state->player && state->conquered);

    survey->forces[player] = (OcForces){
        .armies = (float)(state->players[player].to_deploy + income.on_ports + income.on_tokens),
        .income = (float)income.to_place,
        .bonus = (float)income.from_continents,
        .cards = (n_cards < G_N_ELEMENTS(hands) ? hands[n_cards] : 2.5F * (float)n_cards) +
                 (float)state->players[player].to_deploy / 2,
    };
}

static void count_holdings(OcSurvey *survey, OcPlayer player, OcLanes incomes)
{
    const OcField *field = &survey->field;
    const OcSet *held = &survey->sketch->state.players[player].held;
    const OcLanes offsets =
        oc_lanes_choose(oc_lanes_only(player), oc_lanes_all(-OC_FIELD_CEILING - RAMP), incomes);
    gint64 armies = 0, active = 0, idle = 0, exposed = 0;
    int fronts = 0, first = 0, second = 0, at_risk = 0, cost = 0;

    for (guint w = 0; w < field->rules->board->n_words; w++) {
        OC_WORD_FOREACH (t, w, held->words[w]) {
            const int here = oc_sketch_parts(survey->sketch, t);
            const int depth = MIN(-field->forces[t][OC_LANE_DEPTH] / OC_PARTS, 6);
            const int ready = depth == 0 ? here - OC_PARTS : 0;
            const int danger = oc_lanes_top(field->forces[t] + offsets);
            const int risk = CLAMP(danger + RAMP / 2, 0, RAMP);

            armies += here;
            fronts += depth == 0;
            active += ready;
            idle += (gint64)(here - OC_PARTS) * depth;
            second = MAX(second, MIN(first, ready));
            first = MAX(first, ready);
            at_risk += risk;
            exposed += (gint64)risk * here;
            cost += field->costs[t];
            survey->risks[t] = (float)risk / RAMP;
        }
    }

    OcForces *forces = &survey->forces[player];
    forces->armies += (float)armies / OC_PARTS;
    forces->fronts = (float)fronts;
    forces->active = (float)active / OC_PARTS;
    forces->idle = (float)idle / OC_PARTS;
    forces->first = (float)first / OC_PARTS;
    forces->second = (float)second / OC_PARTS;
    forces->at_risk = (float)at_risk / RAMP;
    forces->exposed = (float)exposed / (RAMP * OC_PARTS);
    forces->cost = (float)cost / OC_PARTS;
}

void oc_survey_take(OcSurvey *survey, const OcSketch *sketch)
{
    const OcField *field = &survey->field;
    const guint n_players = field->rules->setup.n_players;
    OcLanes incomes = oc_lanes_all(-OC_FIELD_CEILING - RAMP);
    OcLanes gains = {0};
    OcLanes bargains = {0};

    survey->sketch = sketch;
    oc_field_measure(&survey->field, sketch);
    for (guint p = 0; p < n_players; p++) {
        count_income(survey, (OcPlayer)p);
        if (!sketch->state.players[p].out)
            incomes[p] =
                (gint16)(MIN(survey->forces[p].income + survey->forces[p].cards, 90) * OC_PARTS);
    }

    /* Chances are halved so that those of the largest board still add up within a lane. */
    for (guint t = 0; t < sketch->state.n_territories; t++) {
        const OcLanes margin = field->forces[t] + incomes + RAMP / 2;
        const OcLanes chances =
            (oc_lanes_min(oc_lanes_max(margin, (OcLanes){0}), oc_lanes_all(RAMP)) >> 1) &
            ~oc_lanes_only(sketch->state.territories[t].owner);

        gains += chances;
        bargains += chances & oc_lanes_all(-(sketch->state.territories[t].armies <= 1));
    }
    for (guint p = 0; p < n_players; p++) {
        count_holdings(survey, (OcPlayer)p, incomes);
        survey->forces[p].gains = (float)gains[p] * 2 / RAMP;
        survey->forces[p].bargains = (float)bargains[p] * 2 / RAMP;
    }
}

OcQuest oc_survey_quest(const OcSurvey *survey, OcPlayer player, const OcSet *territories)
{
    const OcField *field = &survey->field;
    const OcSet *held = &survey->sketch->state.players[player].held;
    int lacking = 0, kept = 0, cost = 0, shortfall = 0, garrison = 0;
    int entry = OC_FIELD_FLOOR;
    int worst = OC_FIELD_CEILING;
    float safety = 1;
    float exposure = 0;

    for (guint w = 0; w < field->rules->board->n_words; w++) {
        OC_WORD_FOREACH (t, w, territories->words[w] & ~held->words[w]) {
            const int force = field->forces[t][player];

            lacking++;
            cost += field->costs[t];
            entry = MAX(entry, force + field->costs[t]);
            worst = MIN(worst, force);
            shortfall += MAX(-force, 0);
        }
        OC_WORD_FOREACH (t, w, territories->words[w] & held->words[w]) {
            kept++;
            garrison += field->forces[t][OC_LANE_DEPTH] == 0 ? field->forces[t][player] : 0;
            safety *= 1 - 0.7F * survey->risks[t];
            exposure += survey->risks[t];
        }
    }
    return (OcQuest){
        .size = (float)(lacking + kept),
        .lacking = (float)lacking,
        .cost = (float)cost / OC_PARTS,
        .entry = (float)entry / OC_PARTS,
        .worst = (float)worst / OC_PARTS,
        .shortfall = (float)shortfall / OC_PARTS,
        .garrison = (float)garrison / OC_PARTS,
        .safety = safety,
        .exposure = exposure,
    };
}
