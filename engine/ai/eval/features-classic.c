/* The classic game's features. Each player has a row, whose one pool is their own territories. An
 * objective counts only where the position shows it. */
#include "engine/ai/common/objective-targets.h"
#include "engine/ai/eval/features.h"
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

/* A table holds what all the rows of a position have in common. */
typedef struct {
    const OcSurvey *survey;
    const OcRules *rules;
    const OcState *state;
    guint n_words;
    float scale;          /* The board is this many times the size of the world. */
    float alive;          /* This many players are still in the game. */
    float armies, income; /* These are the totals of all the players. */
    float scores[OC_MAX_PLAYERS];
    float lateness; /* In a game for points, this grows to 1 as the end comes near. */
    gboolean has_targets[OC_MAX_PLAYERS];
    OcSet targets[OC_MAX_PLAYERS];
    OcSet whole_continents;
    guint16 counts[OC_MAX_CONTINENTS]
                  [OC_SIMD_LANES];   /* Each player holds this much of a continent. */
    float risks[OC_MAX_TERRITORIES]; /* A rival takes each with about this chance. */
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
    const OcInfluenceMap *influence = &table->survey->influence;
    const OcRules *rules = table->rules;
    const OcState *state = table->state;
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
        bonus |= foreign & table->whole_continents.words[w];
        objective |= foreign & table->targets[player].words[w];
    }
    return (TerritoryInputs){
        .armies = (gint16)(influence->forces[t][player] + OC_PARTS),
        .cost = influence->costs[t],
        .danger = (gint16)oc_simd_top(forces + holder->rival_reinforcements),
        .danger_at_once = (gint16)oc_simd_top(forces),
        .depth = influence->forces[t][OC_LANE_DEPTH],
        .foreign_neighbours = (gint16)n_foreign,
        .bonus = (gint16)(oc_set_has(&table->whole_continents, t) * continent->bonus),
        .continent_share = (gint16)(16U * table->counts[c][player] / continent->size),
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
    const OcSimd rivals = (table->survey->reinforcements >= 0) & ~oc_simd_only(player);
    Holder holder = {player, wait, rivals, table->survey->reinforcements & rivals};
    guint n_territories = 0;

    for (guint p = 0; p < table->rules->setup.n_players; p++)
        for (guint w = 0; (OcPlayer)p != player && w < n_words; w++)
            holder.rival_targets.words[w] |= table->targets[p].words[w];
    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, table->state->players[player].held.words[w]) {
            TerritoryInputs *territory = (TerritoryInputs *)inputs[n_territories++];

            *territory = describe_territory(table, &holder, t, n_words);
            table->risks[t] =
                (float)CLAMP(territory->danger + 4 * OC_PARTS, 0, 8 * OC_PARTS) / (8 * OC_PARTS);
        }
    }
    return n_territories;
}

/* Returns about the chance that a player keeps all that they hold of some territories. */
static float safety_of(const Table *table, OcPlayer player, const OcSet *territories)
{
    float safety = 1;

    for (guint w = 0; w < table->n_words; w++)
        OC_WORD_FOREACH (t, w, territories->words[w] & table->state->players[player].held.words[w])
            safety *= 1 - 0.7F * table->risks[t];
    return safety;
}

/* Returns the armies with which a player could set out for a goal in their next turn. */
static float power_for(const OcGoalEstimate *goal, const OcPlayerTotals *totals)
{
    return MAX(goal->entry, goal->garrison) + totals->income + totals->cards;
}

static void describe_forces(const Table *table, OcPlayer player, OcRowWriter *row)
{
    const OcPlayerTotals *own = &table->survey->totals[player];
    const guint held = table->state->players[player].n_held;
    const float scale = table->scale;
    float rival_armies = 0, rival_stack = 0;

    for (guint p = 0; p < table->rules->setup.n_players; p++) {
        const OcPlayerTotals *rival = &table->survey->totals[p];

        if ((OcPlayer)p != player && !table->state->players[p].out) {
            rival_armies = MAX(rival_armies, rival->armies);
            rival_stack = MAX(rival_stack, rival->first + rival->income + rival->cards);
        }
    }
    oc_row_put(row, own->armies * table->alive - table->armies, table->armies / 2 + 1);
    oc_row_put(row, own->armies, 40 * scale);
    oc_row_put(row, own->armies - rival_armies, 20 * scale);
    oc_row_put(row, (float)held, 16 * scale);
    oc_row_put(row, (float)held - 4, 2);
    oc_row_put(row, (float)(held % 3), 2 * scale);
    oc_row_put(row, own->income, 7 * scale);
    oc_row_put(row, own->income * table->alive - table->income, table->income / 2 + 1);
    oc_row_put(row, own->fronts, 12 * scale);
    oc_row_put(row, own->gains, 16 * scale);
    oc_row_put(row, own->cheap_gains, 10 * scale);
    oc_row_put(row, own->cost, 60 * scale);
    oc_row_put(row, own->first, 10);
    oc_row_put(row, own->second, 6);
    oc_row_put(row, own->active, 20 * scale);
    oc_row_put(row, rival_stack - own->cost, 8);
}

/* `deficits` receives the armies that each continent would take beyond those already at it. */
static void describe_continents(const Table *table, OcPlayer player, float *deficits,
                                OcRowWriter *row)
{
    const OcBoard *board = table->rules->board;
    const OcPlayerTotals *own = &table->survey->totals[player];
    float safe = 0, ready = 0, near = 0, best = 0;

    for (guint c = 0; c < board->n_continents; c++) {
        const OcBoardContinent *continent = &board->continents[c];
        const guint count = table->counts[c][player];

        deficits[c] = count == continent->size ? 0 : 3.5F * (float)(continent->size - count);
        if (count == continent->size)
            safe += (float)continent->bonus * safety_of(table, player, &continent->territories);
        if (count == continent->size || 5 * count < continent->size)
            continue;

        const OcGoalEstimate goal =
            oc_survey_estimate_goal(table->survey, player, &continent->territories);
        const float power = MAX(power_for(&goal, own), 0);
        const float odds = power / (power + 1.5F * goal.cost + 0.5F);
        const float share = (float)count / goal.size;

        deficits[c] = MAX(goal.cost - MAX(goal.entry, goal.garrison), 0);
        ready += (float)continent->bonus * odds * odds * odds;
        near += (float)continent->bonus * share * share * share;
        best = MAX(best, odds * share);
    }
    oc_row_put(row, own->bonus, 5 * table->scale);
    oc_row_put(row, safe, 4 * table->scale);
    oc_row_put(row, ready, 2 * table->scale);
    oc_row_put(row, near, 3 * table->scale);
    oc_row_put(row, best, 0.5F);
}

/* Describes how near the player is to the objectives that they might have, if theirs is hidden. */
static void describe_suspicion(const Table *table, OcPlayer player, const float *deficits,
                               OcRowWriter *row)
{
    const OcBoard *board = table->rules->board;
    const OcPlayerTotals *own = &table->survey->totals[player];
    const guint end = row->n_written + 6;

    if (table->rules->setup.goal == OC_GOAL_OBJECTIVES &&
        table->state->players[player].objective.kind == OC_OBJECTIVE_NONE) {
        const float income = own->income + own->cards;
        const float power = income + 0.7F * own->active;
        const float held = table->state->players[player].n_held;
        float least = 100, next = 100, weakest = 1000;

        for (guint o = 0; o < MIN(board->n_objectives, SUSPECTED_OBJECTIVES); o++) {
            const OcBoardObjective *card = &board->objectives[o];
            float deficit = 5.0F * (float)card->others;

            for (guint i = 0; i < card->n_continents; i++)
                deficit += deficits[card->continents[i]];
            next = MIN(next, MAX(least, deficit));
            least = MIN(least, deficit);
        }
        for (guint p = 0; p < table->rules->setup.n_players; p++)
            if ((OcPlayer)p != player && !table->state->players[p].out)
                weakest = MIN(weakest, table->survey->totals[p].cost);
        oc_row_put(row, income - least, 4);
        oc_row_put(row, 2 * income - least, 14);
        oc_row_put(row, income - next, 8);
        oc_row_put(row, power - 2.2F * (24 * table->scale - held), 6);
        oc_row_put(row,
                   own->armies + income - 36 * table->scale - 2 * MAX(18 * table->scale - held, 0),
                   6);
        oc_row_put(row, power - 1.3F * weakest, 6);
    }
    oc_row_pad(row, end);
}

static void describe_ports(const Table *table, OcPlayer player, OcRowWriter *row)
{
    const guint end = row->n_written + 4;

    if (table->rules->setup.ports) {
        const OcPlayerTotals *own = &table->survey->totals[player];
        const OcGoalEstimate ports =
            oc_survey_estimate_goal(table->survey, player, &table->rules->board->port_territories);
        const float share = 1 - ports.lacking / ports.size;
        const float income = own->income + own->cards;

        oc_row_put_flag(row, TRUE);
        oc_row_put(row, share * share, 0.5F);
        oc_row_put(row, income - ports.shortfall - ports.lacking, 5);
        oc_row_put(row, income + own->active - 2 * ports.cost, 12);
    }
    oc_row_pad(row, end);
}

/* An objective that names no place is costed at a usual price for each territory. */
static OcGoalEstimate estimate_any_territories(const Table *table, OcPlayer player)
{
    const OcPlayerState *seat = &table->state->players[player];
    const OcPlayerTotals *own = &table->survey->totals[player];
    const OcObjectiveProgress progress =
        oc_objective_progress(table->rules, table->state, player, &seat->objective);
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
    const OcSet *held = &table->state->players[player].held;
    int parts = 0;

    for (guint w = 0; w < table->n_words; w++) {
        OC_WORD_FOREACH (t, w, held->words[w]) {
            guint64 reached = 0;

            for (guint v = 0; v < table->n_words; v++)
                reached |= table->rules->links[t].words[v] & table->targets[player].words[v] &
                           ~held->words[v];
            parts += reached ? table->survey->influence.forces[t][player] : 0;
        }
    }
    return (float)parts / OC_PARTS;
}

static void describe_objective(const Table *table, OcPlayer player, OcRowWriter *row)
{
    const OcObjectiveKind kind = table->state->players[player].objective.kind;
    const guint end = row->n_written + 15;

    if (kind != OC_OBJECTIVE_NONE) {
        const OcPlayerTotals *own = &table->survey->totals[player];
        const gboolean placed = table->has_targets[player];
        const OcGoalEstimate goal =
            placed ? oc_survey_estimate_goal(table->survey, player, &table->targets[player])
                   : estimate_any_territories(table, player);
        const float income = own->income + own->cards;
        const float surplus = power_for(&goal, own) - goal.cost;
        const float margin =
            (placed ? count_attackers(table, player) : own->active) + income - goal.cost;
        const float reach = MIN(goal.worst, 10) + income;

        oc_row_put_flag(row, TRUE);
        oc_row_put_flag(row, kind == OC_OBJECTIVE_DESTROY);
        oc_row_put_flag(row, kind == OC_OBJECTIVE_TERRITORIES);
        oc_row_put(row, goal.lacking, 5 * table->scale);
        oc_row_put(row, goal.size - goal.lacking, goal.size + 1);
        oc_row_put(row, goal.cost, 20 * table->scale);
        oc_row_put(row, surplus, 5);
        oc_row_put(row, surplus + 2 * own->income, 20);
        oc_row_put(row, reach, 6);
        oc_row_put(row, placed ? safety_of(table, player, &table->targets[player]) : 0, 0.5F);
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

    if (oc_rules_has_scores(table->rules)) {
        float rival = 0;

        for (guint p = 0; p < table->rules->setup.n_players; p++)
            if ((OcPlayer)p != player)
                rival = MAX(rival, table->scores[p]);

        const float lead = table->scores[player] - rival;

        oc_row_put_flag(row, table->rules->setup.goal == OC_GOAL_TOURNAMENT);
        oc_row_put(row, table->scores[player], 40 * table->scale);
        oc_row_put(row, lead, 14 * table->scale);
        oc_row_put(row, lead * table->lateness * table->lateness, 8 * table->scale);
        oc_row_put(row, table->lateness, 0.5F);
    }
    oc_row_pad(row, end);
}

/* Describes the player's cards, their place in the turn order, and the rules in force. */
static void describe_circumstances(const Table *table, OcPlayer player, guint wait,
                                   OcRowWriter *row)
{
    const OcState *state = table->state;
    const OcSetup *setup = &table->rules->setup;
    const OcPlayerTotals *own = &table->survey->totals[player];
    const gboolean on_turn = player == state->player;
    const guint n_cards = state->players[player].n_cards + (on_turn && state->conquered);

    oc_row_put(row, (float)n_cards, 5 * table->scale);
    oc_row_put(row, own->cards, 12 * table->scale);
    oc_row_put(row, state->players[player].to_deploy, 10 * table->scale);
    oc_row_put_flag(row, wait == 0);
    oc_row_put(row, (float)wait, table->alive);
    oc_row_put_flag(row, on_turn && state->phase == OC_PHASE_ATTACK);
    oc_row_put(row, table->alive - 2, 2);
    oc_row_put(row, (float)state->round, 10);
    oc_row_put(row, table->armies, 160 * table->scale);
    oc_row_put(row, table->scale - 1, 1);
    oc_row_put_flag(row, state->phase == OC_PHASE_DEPLOY);
    oc_row_put_flag(row, state->round < OC_PROTECTED_ROUNDS);
    oc_row_put_flag(row, setup->goal == OC_GOAL_WORLD);
    oc_row_put_flag(row, setup->defence_dice < OC_MAX_DICE);
    oc_row_put_flag(row, setup->match_dice);
    oc_row_put_flag(row, setup->garrison > 1);
    oc_row_put_flag(row, setup->strategic_move == OC_MOVE_CHAIN);
    oc_row_put(row, setup->army_cap ? own->armies / (float)setup->army_cap : 0, 1);
}

float oc_features_estimate_score(const OcRules *rules, const OcState *state, OcPlayer player)
{
    /* About this share of a tournament player's points lies inside their objective. */
    const float usual_share = 0.7F;

    if (rules->setup.goal == OC_GOAL_TOURNAMENT &&
        state->players[player].objective.kind == OC_OBJECTIVE_NONE)
        return usual_share * (float)oc_rules_points(rules, state, player);
    return (float)oc_rules_score(rules, state, player);
}

/* A tournament against the clock is taken to have ten rounds left until the time runs out. */
static float measure_lateness(const OcRules *rules, const OcState *state)
{
    const gboolean tournament = rules->setup.goal == OC_GOAL_TOURNAMENT;
    const guint32 last = tournament ? state->closing.last_round : rules->setup.rounds;
    const float left = last == 0 ? 10 : (float)last - (float)MIN(state->round, last + 1);

    return 3 / (4 + left + (float)tournament);
}

static void count_continents(Table *table)
{
    const OcBoard *board = table->rules->board;

    memset(table->counts, 0, board->n_continents * sizeof *table->counts);
    table->whole_continents = (OcSet){0};
    for (guint t = 0; t < board->n_territories; t++) {
        const OcBoardContinent *continent = &board->continents[board->territories[t].continent];
        const guint owner = (guint)table->state->territories[t].owner % OC_SIMD_LANES;

        if (++table->counts[board->territories[t].continent][owner] == continent->size &&
            owner < OC_MAX_PLAYERS)
            for (guint w = 0; w < table->n_words; w++)
                table->whole_continents.words[w] |= continent->territories.words[w];
    }
}

static void table_init(Table *table, const OcSurvey *survey, OcFeatures *features)
{
    const OcRules *rules = survey->influence.context->rules;
    const OcState *state = &survey->expected->state;
    const guint n_players = rules->setup.n_players;
    guint seat = state->phase == OC_PHASE_DEPLOY ? (guint)state->first : (guint)state->player + 1;

    table->survey = survey;
    table->rules = rules;
    table->state = state;
    table->n_words = rules->board->n_words;
    table->scale = (float)rules->board->n_territories / OC_WORLD_TERRITORIES;
    table->armies = table->income = 0;
    table->lateness = measure_lateness(rules, state);
    count_continents(table);

    features->n_players = 0;
    for (guint i = 0; i < n_players; i++, seat++) {
        const OcPlayer player = (OcPlayer)(seat < n_players ? seat : seat - n_players);
        const gboolean playing = !state->players[player].out;

        table->targets[player] = (OcSet){0};
        table->has_targets[player] =
            playing && oc_objective_targets(rules, state, player, &table->targets[player]);
        table->scores[player] =
            oc_rules_has_scores(rules) ? oc_features_estimate_score(rules, state, player) : 0;
        if (playing) {
            features->players[features->n_players++] = player;
            table->armies += survey->totals[player].armies;
            table->income += survey->totals[player].income;
        }
    }
    table->alive = (float)features->n_players;
}

static void describe(const OcSurvey *survey, OcFeatures *features, guint n_words)
{
    OcNetworkInputs *inputs = &features->inputs;
    float deficits[OC_MAX_CONTINENTS];
    guint n_territories = 0;
    Table table;

    table_init(&table, survey, features);
    inputs->n_rows = features->n_players;
    inputs->territory_scales = territory_scales;
    inputs->pool_weight = 0.125F / table.scale;
    for (guint wait = 0; wait < features->n_players; wait++) {
        const OcPlayer player = features->players[wait];
        OcRowWriter row = {&inputs->rows[wait]};

        row.row->pool_sizes[0] = (guint16)describe_territories(&table, player, wait, n_words,
                                                               &inputs->territories[n_territories]);
        n_territories += row.row->pool_sizes[0];
        describe_forces(&table, player, &row);
        describe_continents(&table, player, deficits, &row);
        describe_suspicion(&table, player, deficits, &row);
        describe_ports(&table, player, &row);
        describe_objective(&table, player, &row);
        describe_score(&table, player, &row);
        describe_circumstances(&table, player, wait, &row);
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
