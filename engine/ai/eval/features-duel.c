/* The duel's features. The row describes the player who moves next and then the other. Its three
 * pools are their two sets of territories and the neutral hexes. */
#include "engine/ai/eval/features.h"

#define SIDE_INPUTS 38
#define USUAL_SIZE 40.0F

/* These are the inputs of one territory. The first eight follow the influence map's lanes, with the
 * player who moves next in the first of each pair. */
typedef struct __attribute__((may_alias)) {
    OcSimd forces;
    gint16 cost;
    gint16 is_token;
    gint16 is_home[2];
    gint16 is_ship;
    gint16 steps_to_token; /* This counts to the nearest token that its holder lacks. */
    gint16 steps_to_home[2];
} TerritoryInputs;

G_STATIC_ASSERT(sizeof(TerritoryInputs) == OC_TERRITORY_INPUTS * sizeof(gint16));

/* This spare lane of TerritoryInputs.forces holds the armies. */
#define LANE_ARMIES 6

static const float territory_scales[OC_TERRITORY_INPUTS] = {
    6 * OC_PARTS,
    6 * OC_PARTS,
    6 * OC_PARTS,
    6 * OC_PARTS,
    5 * OC_PARTS,
    5 * OC_PARTS,
    3 * OC_PARTS,
    2 * OC_PARTS,
    16 * OC_PARTS,
    1,
    1,
    1,
    1,
    3,
    4,
    4,
};

/* This is how a player stands in the race for the tokens, in armies. */
typedef struct {
    guint n_lacking;
    float margins[OC_TOKENS]; /* These are the forces at the lacking tokens, in rising order. */
    float shortfall;          /* They lack this many, if their largest stack can go for all. */
    float divided;            /* They lack this many, if it can go for only one. */
    float routes;             /* This is the sum of the cheapest ways to the lacking tokens. */
    float guards;             /* This many armies could leave the tokens that they hold. */
} Race;

static Race study_race(const OcSurvey *survey, OcPlayer player)
{
    Race race = {0};
    float relief = 0;

    for (guint token = 0; token < OC_TOKENS; token++) {
        const OcTerritory t = survey->influence.context->tokens[token];
        const OcSimd *force = &survey->influence.forces[t];
        const float margin = (float)(*force)[player] / OC_PARTS;

        if (survey->expected->state.territories[t].owner == player) {
            race.guards += margin;
            continue;
        }

        const float with_largest = MAX(-margin, 0);
        const float without = (float)MAX(-(*force)[OC_LANE_SECOND + player], 0) / OC_PARTS;
        guint i = race.n_lacking++;

        for (; i > 0 && race.margins[i - 1] > margin; i--)
            race.margins[i] = race.margins[i - 1];
        race.margins[i] = margin;
        race.shortfall += with_largest;
        race.divided += without;
        race.routes -= (float)(*force)[OC_LANE_ROUTE + player] / OC_PARTS;
        relief = MAX(relief, without - with_largest);
    }
    race.divided -= relief;
    return race;
}

/* Returns the armies that one stack would have left after taking every lacking token in a row. */
static float margin_in_a_row(const OcSurvey *survey, OcPlayer player)
{
    /* A neutral hex on the way costs about this many parts. */
    const int step_cost = 26;
    const OcInfluenceMap *influence = &survey->influence;
    const OcBotContext *context = influence->context;
    guint lacking[OC_TOKENS];
    guint n_lacking = 0;
    int best = OC_LEAST_FORCE;

    for (guint i = 0; i < OC_TOKENS; i++)
        if (survey->expected->state.territories[context->tokens[i]].owner != player)
            lacking[n_lacking++] = i;
    for (guint first = 0; first < n_lacking; first++) {
        for (guint turn = 1; turn < MAX(n_lacking, 2); turn++) {
            guint at = first;
            int force = influence->forces[context->tokens[lacking[at]]][player];

            for (guint i = 1; i < n_lacking; i++) {
                const OcDistances *distances = &context->to_tokens[1U << lacking[at]];

                at = at + turn < n_lacking ? at + turn : at + turn - n_lacking;

                const OcTerritory t = context->tokens[lacking[at]];

                force -= step_cost * (distances->territories[t] - 1) + influence->costs[t];
            }
            best = MAX(best, force);
        }
    }
    return (float)best / OC_PARTS;
}

/* Describes the armies that the player would have to spare in winning with their next turn. */
static void describe_threats(const OcSurvey *survey, OcPlayer player, const Race *race,
                             const OcGoalEstimate *home, OcRowWriter *row)
{
    const OcPlayerTotals *own = &survey->totals[player];
    const float in_a_row = margin_in_a_row(survey, player) + own->income;
    const float hardest = race->margins[0] + own->income;
    const float for_tokens =
        MIN(hardest, MAX(in_a_row, own->income - race->divided - (float)race->n_lacking + 1));
    const float for_home = MIN(home->worst, home->entry - home->cost) + own->income;
    float crews = 0;

    for (guint ship = 0; ship < OC_SHIPS; ship++)
        if (survey->expected->state.territories[ship].owner == player)
            crews += oc_expected_armies(survey->expected, ship);
    oc_row_put(row, in_a_row, 3);
    oc_row_put(row, in_a_row, 12);
    oc_row_put(row, for_tokens, 3);
    oc_row_put(row, for_home, 3);
    oc_row_put(row, MAX(for_tokens, for_home), 2);
    oc_row_put(row, MAX(for_tokens, for_home), 8);
    oc_row_put(row, home->entry + own->second + own->income - home->cost, 8);
    oc_row_put(row, crews, 8);
}

static void describe_side(const OcSurvey *survey, OcPlayer player, OcRowWriter *row)
{
    const OcBoard *board = survey->influence.context->rules->board;
    const OcPlayerTotals *own = &survey->totals[player];
    const OcPlayerTotals *other = &survey->totals[1 - player];
    const guint held = survey->expected->state.players[player].n_held;
    const float scale = (float)board->n_territories / USUAL_SIZE;
    const float income = own->income;
    const Race race = study_race(survey, player);
    const OcGoalEstimate home = oc_survey_estimate_goal(survey, player, &board->homes[1 - player]);

    describe_threats(survey, player, &race, &home, row);
    for (guint i = 0; i < OC_TOKENS; i++) {
        const float margin = i < race.n_lacking ? race.margins[i] + income : 1000;

        oc_row_put(row, margin, 3);
        oc_row_put(row, margin, 14);
    }
    oc_row_put(row, (float)race.n_lacking, 2);
    oc_row_put_flag(row, race.n_lacking == 1);
    oc_row_put(row, income - race.shortfall, 3);
    oc_row_put(row, income - race.divided, 3);
    oc_row_put(row, income + own->first + (race.n_lacking > 1 ? own->second : 0) - race.routes, 6);
    oc_row_put(row, race.routes, 15);
    oc_row_put(row, race.guards, 8);

    oc_row_put(row, home.lacking, 3);
    oc_row_put(row, home.entry + income - home.cost, 4);
    oc_row_put(row, home.entry + income - home.cost, 16);
    oc_row_put(row, home.worst + income, 5);
    oc_row_put(row, income - home.shortfall, 6);
    oc_row_put(row, home.cost, 15);

    oc_row_put(row, own->armies, 40 * scale);
    oc_row_put(row, own->armies - other->armies, 12 * scale);
    oc_row_put(row, (float)held, 20 * scale);
    oc_row_put_flag(row, held % 2);
    oc_row_put(row, income, 8);
    oc_row_put(row, income - other->income, 3 * scale);
    oc_row_put(row, own->first, 8);
    oc_row_put(row, own->second, 5);
    oc_row_put(row, own->active, 14 * scale);
    oc_row_put(row, own->gains, 16 * scale);
    oc_row_put(row, own->cheap_gains, 10 * scale);
}

/* Returns the distances to the tokens that `owner` lacks. For the neutral hexes these are all. */
static const OcDistances *distances_to_tokens(const OcSurvey *survey, OcPlayer owner)
{
    const OcBotContext *context = survey->influence.context;
    guint lacking = 0;

    for (guint i = 0; i < OC_TOKENS; i++)
        lacking |= (guint)(owner == OC_NOBODY ||
                           survey->expected->state.territories[context->tokens[i]].owner != owner)
                   << i;
    return &context->to_tokens[lacking];
}

/* Writes the inputs of the territories of one owner, and returns how many there are. */
static guint describe_territories(const OcSurvey *survey, OcPlayer owner, OcPlayer next,
                                  gint16 (*inputs)[OC_TERRITORY_INPUTS])
{
    const OcBotContext *context = survey->influence.context;
    const OcBoard *board = context->rules->board;
    const OcState *state = &survey->expected->state;
    const OcDistances *to_tokens = distances_to_tokens(survey, owner);
    const OcSimd incomes = {survey->reinforcements[0], survey->reinforcements[1]};
    guint n_territories = 0;

    for (guint w = 0; w < board->n_words; w++) {
        const guint64 taken = state->players[0].held.words[w] | state->players[1].held.words[w];

        OC_WORD_FOREACH (t, w,
                         owner == OC_NOBODY ? board->all.words[w] & ~taken
                                            : state->players[owner].held.words[w]) {
            const OcSimd lanes = survey->influence.forces[t] + incomes;
            const int to_next = oc_distances_get(&context->to_homes[next], board, state, t);
            const int to_last = oc_distances_get(&context->to_homes[1 - next], board, state, t);
            TerritoryInputs *territory = (TerritoryInputs *)inputs[n_territories++];
            OcSimd forces =
                next == 0 ? lanes : __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2, 5, 4, 6, 7);

            forces[LANE_ARMIES] =
                (gint16)MIN(oc_expected_parts(survey->expected, t), OC_MOST_FORCE);
            territory->forces = forces;
            territory->cost = survey->influence.costs[t];
            territory->is_token = (gint16)oc_set_has(&board->tokens, t);
            territory->is_home[0] = to_next == 0;
            territory->is_home[1] = to_last == 0;
            territory->is_ship = t < OC_SHIPS;
            territory->steps_to_token = (gint16)oc_distances_get(to_tokens, board, state, t);
            territory->steps_to_home[0] = (gint16)to_next;
            territory->steps_to_home[1] = (gint16)to_last;
        }
    }
    return n_territories;
}

void oc_features_duel(const OcSurvey *survey, OcFeatures *features)
{
    const OcSetup *setup = &survey->influence.context->rules->setup;
    const OcState *state = &survey->expected->state;
    const OcPlayer next = (OcPlayer)(1 - state->player);
    const OcPlayer owners[OC_DUEL_POOLS] = {next, state->player, OC_NOBODY};
    OcNetworkInputs *inputs = &features->inputs;
    OcRowWriter row = {&inputs->rows[0]};
    guint n_territories = 0;

    G_STATIC_ASSERT(2 * SIDE_INPUTS + 4 == OC_ROW_INPUTS);
    features->n_players = 2;
    for (guint i = 0; i < 2; i++) {
        features->players[i] = owners[i];
        describe_side(survey, owners[i], &row);
    }
    oc_row_put_flag(&row, state->phase != OC_PHASE_FORTIFY);
    oc_row_put_flag(&row, setup->strategic_move == OC_MOVE_ANY);
    oc_row_put_flag(&row, setup->defence_dice < OC_MAX_DICE);
    oc_row_put(&row, (float)state->n_territories - USUAL_SIZE, USUAL_SIZE);

    inputs->n_rows = 1;
    inputs->territory_scales = territory_scales;
    inputs->pool_weight = USUAL_SIZE / 8 / MAX((float)state->n_territories, USUAL_SIZE);
    for (guint pool = 0; pool < OC_DUEL_POOLS; pool++) {
        row.row->pool_sizes[pool] = (guint16)describe_territories(
            survey, owners[pool], next, &inputs->territories[n_territories]);
        n_territories += row.row->pool_sizes[pool];
    }
}
