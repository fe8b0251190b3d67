/* The classic game's features. Each player has a row, whose one pool is their own territories. An
 * objective counts only where the position shows it. */
#include "engine/ai/common/objective-targets.h"
#include "engine/ai/eval/standings.h"
#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"

/* A hidden objective is guessed from at most this many of the map's objectives. */
#define SUSPECTED_OBJECTIVES 12

/* These are the inputs of one territory. Armies and forces are in parts. */
typedef struct __attribute__((may_alias)) {
    gint16 armies, cost;
    gint16 danger;         /* This is the best rival's force, with their reinforcements. */
    gint16 danger_at_once; /* This is the best rival's force without them. */
    gint16 depth;
    gint16 foreign_neighbours;
    gint16 bonus;           /* This is its continent's, if its holder has the whole of that. */
    gint16 continent_share; /* Its holder has this many sixteenths of its continent. */
    gint16 borders_lacking; /* It reaches a part of its continent that its holder lacks. */
    gint16 borders_bonus;   /* It reaches a continent that a rival holds whole. */
    gint16 port;            /* This is 1 for a port in play, and 3 for an upgraded one. */
    gint16 in_objective;    /* It counts towards its holder's objective, or is worth points. */
    gint16 borders_objective;
    gint16 wanted_by_rival;
    gint16 needs_garrison;
    gint16 wait; /* This many rivals move before its holder does. */
} TerritoryInputs;

G_STATIC_ASSERT(sizeof(TerritoryInputs) == OC_TERRITORY_INPUTS * sizeof(gint16));

static const float territory_scales[OC_TERRITORY_INPUTS] = {
    3 * OC_PARTS,
    16 * OC_PARTS,
    6 * OC_PARTS,
    4 * OC_PARTS,
    2 * OC_PARTS,
    3,
    4,
    24,
    1,
    1,
    2,
    4,
    1,
    1,
    1,
    3,
};

/* A table adds the objectives that the position shows to its standings. */
typedef struct {
    OcStandings standings;
    float scores[OC_MAX_PLAYERS];
    gboolean has_targets[OC_MAX_PLAYERS];
    OcSet targets[OC_MAX_PLAYERS];
} Table;

/* A holder has what the territories of one player have in common. */
typedef struct {
    OcPlayer player;
    guint wait;
    OcSimd rivals; /* This is a mask of the lanes of the other players in the game. */
    OcSimd rival_reinforcements;
    OcSet rival_targets;
} Holder;

static TerritoryInputs describe_territory(const Table *table, const Holder *holder, guint t,
                                          guint n_words)
{
    const OcInfluenceMap *influence = &table->standings.survey->influence;
    const OcRules *rules = table->standings.rules;
    const OcState *state = table->standings.state;
    const OcPlayer player = holder->player;
    const guint c = rules->board->territories[t].continent;
    const OcBoardContinent *continent = &rules->board->continents[c];
    const OcSimd forces =
        oc_simd_choose(holder->rivals, influence->forces[t], oc_simd_all(OC_LEAST_FORCE));
    const gboolean counts =
        oc_set_has(&table->targets[player], t) | (rules->setup.goal == OC_GOAL_POINTS);
    guint64 lacking = 0, bonus = 0, objective = 0;
    guint n_foreign = 0;

    OC_WORD_FOREACH (w, 0, oc_bot_context_neighbour_words(influence->context, t, n_words)) {
        const guint64 foreign =
            oc_rules_reach_word(rules, state, t, w) & ~state->players[player].held.words[w];

        n_foreign += oc_word_count(foreign);
        lacking |= foreign & continent->territories.words[w];
        bonus |= foreign & table->standings.whole_continents.words[w];
        objective |= foreign & table->targets[player].words[w];
    }
    return (TerritoryInputs){
        .armies = (gint16)(influence->forces[t][player] + OC_PARTS),
        .cost = influence->costs[t],
        .danger = (gint16)oc_simd_top(forces + holder->rival_reinforcements),
        .danger_at_once = (gint16)oc_simd_top(forces),
        .depth = influence->forces[t][OC_LANE_DEPTH],
        .foreign_neighbours = (gint16)n_foreign,
        .bonus = (gint16)(oc_set_has(&table->standings.whole_continents, t) * continent->bonus),
        .continent_share = (gint16)(16U * table->standings.counts[c][player] / continent->size),
        .borders_lacking = lacking != 0,
        .borders_bonus = bonus != 0,
        .port = (gint16)(rules->setup.ports ? oc_set_has(&rules->board->port_territories, t) +
                                                  2 * state->territories[t].upgraded
                                            : 0),
        .in_objective = (gint16)(counts * (oc_rules_has_scores(rules) ? rules->points[t] : 4)),
        .borders_objective = objective != 0,
        .wanted_by_rival = (gint16)oc_set_has(&holder->rival_targets, t),
        .needs_garrison = state->players[player].objective.armies > 1,
        .wait = (gint16)holder->wait,
    };
}

/* Writes the inputs of a player's territories, and notes their risks. Returns how many there are.
 */
static guint describe_territories(Table *table, OcPlayer player, guint wait, guint n_words,
                                  gint16 (*restrict inputs)[OC_TERRITORY_INPUTS])
{
    const OcSimd rivals = (table->standings.survey->reinforcements >= 0) & ~oc_simd_only(player);
    Holder holder = {player, wait, rivals, table->standings.survey->reinforcements & rivals};
    guint n_territories = 0;

    for (guint p = 0; p < table->standings.rules->setup.n_players; p++)
        for (guint w = 0; (OcPlayer)p != player && w < n_words; w++)
            holder.rival_targets.words[w] |= table->targets[p].words[w];
    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, table->standings.state->players[player].held.words[w]) {
            TerritoryInputs *territory = (TerritoryInputs *)inputs[n_territories++];

            *territory = describe_territory(table, &holder, t, n_words);
            oc_standings_note_danger(&table->standings, t, territory->danger);
        }
    }
    return n_territories;
}

/* Describes how near the player is to the objectives that they might have, if theirs is hidden. */
static void describe_suspicion(const Table *table, OcPlayer player, const float *deficits,
                               OcRowWriter *row)
{
    const OcBoard *board = table->standings.rules->board;
    const OcPlayerTotals *own = &table->standings.survey->totals[player];
    const guint end = row->n_written + 6;

    if (table->standings.rules->setup.goal == OC_GOAL_OBJECTIVES &&
        table->standings.state->players[player].objective.kind == OC_OBJECTIVE_NONE) {
        const float income = own->income + own->cards;
        const float power = income + 0.7F * own->active;
        const float held = table->standings.state->players[player].n_held;
        float least = 100, next = 100, weakest = 1000;

        for (guint o = 0; o < MIN(board->n_objectives, SUSPECTED_OBJECTIVES); o++) {
            const OcBoardObjective *card = &board->objectives[o];
            float deficit = 5.0F * (float)card->others;

            for (guint i = 0; i < card->n_continents; i++)
                deficit += deficits[card->continents[i]];
            next = MIN(next, MAX(least, deficit));
            least = MIN(least, deficit);
        }
        for (guint p = 0; p < table->standings.rules->setup.n_players; p++)
            if ((OcPlayer)p != player && !table->standings.state->players[p].out)
                weakest = MIN(weakest, table->standings.survey->totals[p].cost);
        oc_row_put(row, income - least, 4);
        oc_row_put(row, 2 * income - least, 14);
        oc_row_put(row, income - next, 8);
        oc_row_put(row, power - 2.2F * (24 * table->standings.scale - held), 6);
        oc_row_put(row,
                   own->armies + income - 36 * table->standings.scale -
                       2 * MAX(18 * table->standings.scale - held, 0),
                   6);
        oc_row_put(row, power - 1.3F * weakest, 6);
    }
    oc_row_pad(row, end);
}

/* An objective that names no place is costed at a usual price for each territory. */
static OcGoalEstimate estimate_any_territories(const Table *table, OcPlayer player)
{
    const OcPlayerState *seat = &table->standings.state->players[player];
    const OcPlayerTotals *own = &table->standings.survey->totals[player];
    const OcObjectiveProgress progress = oc_objective_progress(
        table->standings.rules, table->standings.state, player, &seat->objective);
    const float lacking = (float)(progress.need - MIN(progress.have, progress.need));
    const float conquests = MAX((float)progress.need - (float)seat->n_held, 0);
    const float price = 1.6F + 2 * conquests / (conquests + own->cheap_gains + 1);

    return (OcGoalEstimate){
        .size = (float)progress.need,
        .lacking = lacking,
        .cost = conquests * price + (seat->objective.armies > 1 ? lacking : 0),
        .entry = own->active * 0.7F,
        .worst = MIN(own->gains - conquests, 0) * 3,
    };
}

/* Returns the armies that could attack into a player's lacking targets at once. */
static float count_attackers(const Table *table, OcPlayer player)
{
    const OcSet *held = &table->standings.state->players[player].held;
    int parts = 0;

    for (guint w = 0; w < table->standings.n_words; w++) {
        OC_WORD_FOREACH (t, w, held->words[w]) {
            guint64 reached = 0;

            for (guint v = 0; v < table->standings.n_words; v++)
                reached |= table->standings.rules->links[t].words[v] &
                           table->targets[player].words[v] & ~held->words[v];
            parts += reached ? table->standings.survey->influence.forces[t][player] : 0;
        }
    }
    return (float)parts / OC_PARTS;
}

static void describe_objective(const Table *table, OcPlayer player, OcRowWriter *row)
{
    const OcObjectiveKind kind = table->standings.state->players[player].objective.kind;
    const guint end = row->n_written + 15;

    if (kind != OC_OBJECTIVE_NONE) {
        const OcPlayerTotals *own = &table->standings.survey->totals[player];
        const gboolean placed = table->has_targets[player];
        const OcGoalEstimate goal =
            placed
                ? oc_survey_estimate_goal(table->standings.survey, player, &table->targets[player])
                : estimate_any_territories(table, player);
        const float income = own->income + own->cards;
        const float surplus = oc_goal_power(&goal, own) - goal.cost;
        const float margin =
            (placed ? count_attackers(table, player) : own->active) + income - goal.cost;
        const float reach = MIN(goal.worst, 10) + income;

        oc_row_put_flag(row, TRUE);
        oc_row_put_flag(row, kind == OC_OBJECTIVE_DESTROY);
        oc_row_put_flag(row, kind == OC_OBJECTIVE_TERRITORIES);
        oc_row_put(row, goal.lacking, 5 * table->standings.scale);
        oc_row_put(row, goal.size - goal.lacking, goal.size + 1);
        oc_row_put(row, goal.cost, 20 * table->standings.scale);
        oc_row_put(row, surplus, 5);
        oc_row_put(row, surplus + 2 * own->income, 20);
        oc_row_put(row, reach, 6);
        oc_row_put(row,
                   placed ? oc_standings_safety(&table->standings, player, &table->targets[player])
                          : 0,
                   0.5F);
        oc_row_put(row, goal.garrison, 10);
        oc_row_put(row, margin, 4);
        oc_row_put(row, margin + own->income, 14);
        oc_row_put(row, income - goal.shortfall, 8);
        oc_row_put(row, MIN(reach, margin), 4);
    }
    oc_row_pad(row, end);
}

static void describe_score(const Table *table, OcPlayer player, OcRowWriter *row)
{
    const guint end = row->n_written + 5;

    if (oc_rules_has_scores(table->standings.rules)) {
        float rival = 0;

        for (guint p = 0; p < table->standings.rules->setup.n_players; p++)
            if ((OcPlayer)p != player)
                rival = MAX(rival, table->scores[p]);

        const float lead = table->scores[player] - rival;

        oc_row_put_flag(row, table->standings.rules->setup.goal == OC_GOAL_TOURNAMENT);
        oc_row_put(row, table->scores[player], 40 * table->standings.scale);
        oc_row_put(row, lead, 14 * table->standings.scale);
        oc_row_put(row, lead * table->standings.lateness * table->standings.lateness,
                   8 * table->standings.scale);
        oc_row_put(row, table->standings.lateness, 0.5F);
    }
    oc_row_pad(row, end);
}

float oc_features_estimate_score(const OcRules *rules, const OcState *state, OcPlayer player)
{
    if (rules->setup.goal == OC_GOAL_TOURNAMENT &&
        state->players[player].objective.kind == OC_OBJECTIVE_NONE)
        return OC_USUAL_OBJECTIVE_SHARE * (float)oc_rules_points(rules, state, player);
    return (float)oc_rules_score(rules, state, player);
}

static void table_init(Table *table, const OcSurvey *survey)
{
    const OcRules *rules = survey->influence.context->rules;
    const OcState *state = &survey->expected->state;

    oc_standings_init(&table->standings, survey);
    for (OcPlayer player = 0; player < (OcPlayer)rules->setup.n_players; player++) {
        table->targets[player] = (OcSet){0};
        table->has_targets[player] =
            !state->players[player].out &&
            oc_objective_targets(rules, state, player, &table->targets[player]);
        table->scores[player] =
            oc_rules_has_scores(rules) ? oc_features_estimate_score(rules, state, player) : 0;
    }
}

static void describe(const OcSurvey *survey, OcFeatures *features, guint n_words)
{
    OcNetworkInputs *inputs = &features->inputs;
    float deficits[OC_MAX_CONTINENTS];
    guint n_territories = 0;
    Table table;

    table_init(&table, survey);
    features->n_players = table.standings.n_players;
    memcpy(features->players, table.standings.players, sizeof features->players);
    inputs->n_rows = features->n_players;
    inputs->territory_scales = territory_scales;
    inputs->pool_weight = 0.125F / table.standings.scale;
    for (guint wait = 0; wait < features->n_players; wait++) {
        const OcPlayer player = features->players[wait];
        OcRowWriter row = {&inputs->rows[wait]};

        row.row->pool_sizes[0] = (guint16)describe_territories(&table, player, wait, n_words,
                                                               &inputs->territories[n_territories]);
        n_territories += row.row->pool_sizes[0];
        oc_standings_describe_forces(&table.standings, player, &row);
        oc_standings_describe_continents(&table.standings, player, deficits, &row);
        describe_suspicion(&table, player, deficits, &row);
        oc_standings_describe_ports(&table.standings, player, &row);
        describe_objective(&table, player, &row);
        describe_score(&table, player, &row);
        oc_standings_describe_circumstances(&table.standings, player, wait, &row);
        oc_row_pad(&row, OC_ROW_INPUTS);
    }
}

OC_INLINES_CALLEES void oc_features_classic(const OcSurvey *survey, OcFeatures *features)
{
    const guint n_words = survey->influence.context->rules->board->n_words;

    if (n_words == 1)
        describe(survey, features, 1);
    else
        describe(survey, features, n_words);
}
