#include "engine/ai/graph/graph-features.h"

#include "engine/ai/graph/objective-features.h"
#include "engine/rules/cards.h"
#include "engine/rules/scoring.h"

/* A larger hand nearly always holds a good set, and takes long to look through. */
#define LARGEST_HAND_READ 6

/* These are the inputs of one territory. Armies and forces are in parts. */
typedef struct __attribute__((may_alias)) {
    gint16 armies, cost;
    gint16 lone;           /* It has a single army. */
    gint16 danger;         /* This is the best rival's force, with their reinforcements. */
    gint16 danger_at_once; /* This is the best rival's force without them. */
    gint16 danger_first;   /* This is the danger from the rivals who move before its holder. */
    gint16 depth;
    gint16 hostile_neighbours;
    gint16 bonus;           /* This is its continent's, if its holder has the whole of that. */
    gint16 continent_share; /* Its holder has this many sixteenths of its continent. */
    gint16 continent_worth; /* Its continent's bonus has this many sixteenths for each territory. */
    gint16 port;            /* This is 1 for a port in play, and 3 for an upgraded one. */
    gint16 points;          /* This is 0 unless the game is for points. */
    gint16 wait;            /* This many rivals move before its holder does. */
    gint16 reinforcements;  /* These are its holder's. */
    gint16 two_dice;
} TerritoryInputs;

G_STATIC_ASSERT(sizeof(TerritoryInputs) == OC_TERRITORY_INPUTS * sizeof(gint16));

static const float territory_scales[OC_TERRITORY_INPUTS] = {
    3 * OC_PARTS,
    16 * OC_PARTS,
    1,
    6 * OC_PARTS,
    4 * OC_PARTS,
    6 * OC_PARTS,
    2 * OC_PARTS,
    3,
    4,
    24,
    10,
    2,
    4,
    3,
    12 * OC_PARTS,
    1,
};

/* These are the inputs of one territory as the target of a player who does not hold it. */
typedef struct __attribute__((may_alias)) {
    gint16 force, reinforced_force;
    gint16 adjacent;  /* The player can attack it from where they are. */
    gint16 attackers; /* This many of their armies could do so. */
    gint16 continent_share;
    gint16 prize; /* This is its continent's bonus in parts, divided by what the player lacks. */
    gint16 holder_cost; /* It takes this many whole armies to eliminate its holder. */
    gint16 moves_first; /* The player moves before its holder. */
} TargetInputs;

G_STATIC_ASSERT(sizeof(TargetInputs) == OC_GRAPH_TARGET_INPUTS * sizeof(gint16));

#define TARGET_SCALES 4 * OC_PARTS, 6 * OC_PARTS, 1, 8 * OC_PARTS, 12, 2 * OC_PARTS, 24, 1

static const float target_scales[OC_NETWORK_BLOCK] = {TARGET_SCALES, TARGET_SCALES};

/* These are masks of the lanes of a seat's rivals, and of those among them who move first. */
typedef struct {
    OcSimd all, earlier;
} Rivals;

/* Sets a territory's neighbours, and returns how many of them are hostile. */
static guint find_neighbours(OcGraphFeatures *features, guint t, guint n_words)
{
    const OcState *state = features->standings.state;
    const OcSet *held = &state->players[MAX(state->territories[t].owner, 0)].held;
    OcGraphNeighbours *neighbours = &features->inputs.neighbours[t];
    guint n_all = 0, n_hostile = 0;

    for (guint w = 0; w < n_words; w++) {
        const guint64 reach = oc_rules_reach_word(features->standings.rules, state, t, w);

        features->reaches[t].words[w] = reach;
        neighbours->friendly.words[w] = reach & held->words[w];
        neighbours->hostile.words[w] = reach & ~held->words[w];
        n_all += oc_word_count(reach);
        n_hostile += oc_word_count(neighbours->hostile.words[w]);
    }
    neighbours->weight = 2 / (float)MAX(n_all, 6);
    return n_hostile;
}

static void describe_territory(OcGraphFeatures *features, const Rivals *rivals, guint t,
                               guint n_words)
{
    OcStandings *standings = &features->standings;
    const OcSurvey *survey = standings->survey;
    const OcInfluenceMap *influence = &survey->influence;
    const OcRules *rules = standings->rules;
    const OcTerritoryState *territory = &standings->state->territories[t];
    const OcPlayer holder = territory->owner;
    const guint lane = (guint)holder % OC_SIMD_LANES;
    const guint c = rules->board->territories[t].continent;
    const OcBoardContinent *continent = &rules->board->continents[c];
    const OcSimd nothing = oc_simd_all(OC_LEAST_FORCE);
    const OcSimd reinforced = influence->forces[t] + survey->reinforcements;
    TerritoryInputs *inputs = (TerritoryInputs *)features->inputs.territories[t];

    *inputs = (TerritoryInputs){
        .armies = (gint16)MIN(oc_expected_parts(survey->expected, t), OC_MOST_FORCE),
        .cost = influence->costs[t],
        .lone = territory->armies <= 1,
        .danger = (gint16)oc_simd_top(oc_simd_choose(rivals[lane].all, reinforced, nothing)),
        .danger_at_once =
            (gint16)oc_simd_top(oc_simd_choose(rivals[lane].all, influence->forces[t], nothing)),
        .danger_first =
            (gint16)oc_simd_top(oc_simd_choose(rivals[lane].earlier, reinforced, nothing)),
        .depth = influence->forces[t][OC_LANE_DEPTH],
        .hostile_neighbours = (gint16)find_neighbours(features, t, n_words),
        .bonus = (gint16)(oc_set_has(&standings->whole_continents, t) * continent->bonus),
        .continent_share = (gint16)(16U * standings->counts[c][lane] / continent->size),
        .continent_worth = (gint16)(16U * continent->bonus / continent->size),
        .port = (gint16)(rules->setup.ports ? oc_set_has(&rules->board->port_territories, t) +
                                                  2 * territory->upgraded
                                            : 0),
        .points = (gint16)(oc_rules_has_scores(rules) ? rules->points[t] : 0),
        .wait = (gint16)(holder == OC_NOBODY ? 0 : features->waits[holder]),
        .reinforcements = (gint16)MAX(survey->reinforcements[lane], 0),
        .two_dice = rules->setup.defence_dice < OC_MAX_DICE,
    };
    oc_standings_note_danger(standings, t, inputs->danger);
}

/* Describes a territory as the target of each player who is in the game and does not hold it. */
static void describe_targets(OcGraphFeatures *features, const Rivals *rivals, guint t,
                             guint n_words)
{
    const OcStandings *standings = &features->standings;
    const OcSurvey *survey = standings->survey;
    const OcBoard *board = standings->rules->board;
    const OcPlayer holder = standings->state->territories[t].owner;
    const guint c = board->territories[t].continent;
    const OcBoardContinent *continent = &board->continents[c];
    const float holder_cost = holder == OC_NOBODY ? 1000 : MIN(survey->totals[holder].cost, 1000);
    OcSimd adjacent = {0}, attackers = {0};

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (from, w, standings->rules->incoming[t].words[w]) {
            const OcSimd spare = survey->influence.standing[from];

            adjacent |= spare > OC_LEAST_FORCE;
            attackers = oc_simd_min(attackers + oc_simd_max(spare, (OcSimd){0}),
                                    oc_simd_all(OC_MOST_FORCE));
        }
    }
    for (guint i = 0; i < standings->n_players; i++) {
        const OcPlayer p = standings->players[i];
        const guint count = standings->counts[c][p];

        if (p == holder)
            continue;
        *(TargetInputs *)features->inputs.targets[p][t] = (TargetInputs){
            .force = survey->influence.forces[t][p],
            .reinforced_force =
                (gint16)(survey->influence.forces[t][p] + survey->reinforcements[p]),
            .adjacent = adjacent[p] != 0,
            .attackers = attackers[p],
            .continent_share = (gint16)(16 * count / continent->size),
            .prize = (gint16)(OC_PARTS * continent->bonus / (continent->size - count)),
            .holder_cost = (gint16)holder_cost,
            .moves_first = rivals[(guint)holder % OC_SIMD_LANES].earlier[p] != 0,
        };
    }
}

/* A hand counts only if the position shows all of it. */
static void describe_hand(const OcStandings *standings, OcPlayer player, OcRowWriter *row)
{
    const OcPlayerState *seat = &standings->state->players[player];
    OcCard set[OC_SET_CARDS];
    const gboolean shown = seat->n_cards >= OC_SET_CARDS && seat->n_cards <= LARGEST_HAND_READ &&
                           oc_set_count(&seat->cards, OC_SET_WORDS) == seat->n_cards;
    const guint worth =
        shown ? oc_cards_best_set(standings->rules, standings->state, player, set) : 0;

    oc_row_put_flag(row, shown && worth == 0);
    oc_row_put(row, (float)worth, 14);
}

static void describe_player(OcGraphFeatures *features, OcPlayer player, gboolean expert)
{
    const OcStandings *standings = &features->standings;
    const OcRules *rules = standings->rules;
    OcRowWriter row = {&features->players[player], OC_GRAPH_EXPERT_INPUT};
    float deficits[OC_MAX_CONTINENTS];

    oc_row_put_flag(&row, expert);
    oc_standings_describe_forces(standings, player, &row);
    oc_standings_describe_continents(standings, player, deficits, &row);
    oc_standings_describe_ports(standings, player, &row);
    oc_standings_describe_circumstances(standings, player, features->waits[player], &row);
    describe_hand(standings, player, &row);
    oc_row_put_flag(&row, oc_rules_has_scores(rules));
    oc_row_put(&row, oc_rules_has_scores(rules) ? standings->lateness : 0, 0.5F);
    g_assert(row.n_written == OC_GRAPH_PLAYER_INPUTS);

    features->scores[player] =
        oc_rules_has_scores(rules)
            ? (float)oc_rules_points(rules, standings->state, player) *
                  (rules->setup.goal == OC_GOAL_TOURNAMENT ? OC_USUAL_OBJECTIVE_SHARE : 1)
            : 0;
}

/* Sets the waits, and the rivals of each lane. The lane of unheld territories has them all. */
static void find_rivals(OcGraphFeatures *features, Rivals rivals[OC_SIMD_LANES])
{
    const OcStandings *standings = &features->standings;
    const OcSimd playing = standings->survey->reinforcements >= 0;
    OcSimd earlier = {0};

    memset(features->waits, 0, sizeof features->waits);
    for (int lane = 0; lane < OC_SIMD_LANES; lane++)
        rivals[lane] = (Rivals){playing & ~oc_simd_only(lane), playing};
    for (guint wait = 0; wait < standings->n_players; wait++) {
        const OcPlayer player = standings->players[wait];

        features->waits[player] = (guint8)wait;
        rivals[player].earlier = earlier;
        earlier |= oc_simd_only(player);
    }
}

static void describe_board(OcGraphFeatures *features, guint n_words)
{
    Rivals rivals[OC_SIMD_LANES];

    find_rivals(features, rivals);
    for (guint t = 0; t < features->inputs.n_territories; t++) {
        describe_territory(features, rivals, t, n_words);
        describe_targets(features, rivals, t, n_words);
    }
}

OC_INLINES_CALLEES void oc_graph_features_describe(OcGraphFeatures *features,
                                                   const OcSurvey *survey, guint experts)
{
    const OcStandings *standings = &features->standings;
    OcGraphInputs *inputs = &features->inputs;

    oc_standings_init(&features->standings, survey);
    inputs->n_territories = standings->state->n_territories;
    inputs->n_words = standings->n_words;
    inputs->n_seats = standings->rules->setup.n_players;
    inputs->n_rows = 0;
    inputs->territory_scales = territory_scales;
    inputs->target_scales = target_scales;
    inputs->pool_weights[OC_POOL_HELD] = 0.125F / standings->scale;
    inputs->pool_weights[OC_POOL_FOREIGN] = 0.05F / standings->scale;
    inputs->pool_weights[OC_POOL_OBJECTIVE_HELD] = 0.15F / standings->scale;
    inputs->pool_weights[OC_POOL_OBJECTIVE_LACKING] = 0.15F / standings->scale;
    if (inputs->n_words == 1)
        describe_board(features, 1);
    else
        describe_board(features, inputs->n_words);

    for (OcPlayer player = 0; player < (OcPlayer)inputs->n_seats; player++) {
        const OcPlayerState *seat = &standings->state->players[player];

        for (guint w = 0; w < inputs->n_words; w++)
            inputs->foreign[player].words[w] =
                seat->out ? 0 : standings->rules->board->all.words[w] & ~seat->held.words[w];
        features->scores[player] = 0;
        if (!seat->out)
            describe_player(features, player, (experts >> player & 1) != 0);
    }
}

void oc_graph_features_add_row(OcGraphFeatures *features, OcPlayer player,
                               const OcObjective *objective)
{
    const OcSet *held = &features->standings.state->players[player].held;
    OcGraphInputs *inputs = &features->inputs;
    OcGraphRow *row = &inputs->rows[inputs->n_rows++];
    OcRowWriter writer = {&row->inputs, OC_GRAPH_PLAYER_INPUTS};

    row->player = player;
    memcpy(row->inputs.values, features->players[player].values,
           OC_GRAPH_PLAYER_INPUTS * sizeof(float));
    memcpy(row->inputs.scales, features->players[player].scales,
           OC_GRAPH_PLAYER_INPUTS * sizeof(float));

    const OcSet wanted = oc_objective_features_describe(features, player, objective, &writer);

    oc_row_pad(&writer, OC_GRAPH_ROW_INPUTS);
    for (guint w = 0; w < inputs->n_words; w++) {
        row->pools[OC_POOL_HELD].words[w] = held->words[w];
        row->pools[OC_POOL_FOREIGN].words[w] = inputs->foreign[player].words[w];
        row->pools[OC_POOL_OBJECTIVE_HELD].words[w] = wanted.words[w] & held->words[w];
        row->pools[OC_POOL_OBJECTIVE_LACKING].words[w] = wanted.words[w] & ~held->words[w];
    }
}
