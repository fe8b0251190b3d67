#include "engine/ai/search/features.h"

#include "engine/ai/common/objective-targets.h"
#include "engine/rules/objectives.h"

#define SUSPECTED_OBJECTIVES 12
#define USUAL_SIZE 42.0F

/* What a row is measured against. */
typedef struct {
    const OcSurvey *survey;
    const OcRules *rules;
    const OcState *state;
    float size, scale;
    float alive;
    float armies, income; /* of all the players */
    float points[OC_MAX_PLAYERS];
    float lateness; /* from 0 to 1 in a game for points */
} Table;

static float power_for(const OcQuest *quest, const OcForces *forces)
{
    return MAX(quest->entry, quest->garrison) + forces->income + forces->cards;
}

static float *describe_forces(const Table *table, OcPlayer player, float *row)
{
    const OcForces *own = &table->survey->forces[player];
    const float held = table->state->players[player].n_held;
    const float scale = table->scale;

    *row++ = own->armies / table->armies * table->alive - 1;
    *row++ = oc_squash(own->armies, 40 * scale);
    *row++ = 2 * held / table->size;
    *row++ = 1 / MAX(held, 1);
    *row++ = oc_squash(own->income, 6 * scale);
    *row++ = (own->income + 1) / (table->income + table->alive) * table->alive - 1;
    *row++ = 2 * own->fronts / table->size;
    *row++ = 2 * own->at_risk / table->size;
    *row++ = own->exposed / MAX(own->armies, 1);
    *row++ = 2 * own->gains / table->size;
    *row++ = 2 * own->bargains / table->size;
    *row++ = oc_squash(own->cost, 60 * scale);
    *row++ = oc_squash(own->first, 10);
    *row++ = oc_squash(own->second, 6);
    *row++ = oc_squash(own->active, 20 * scale);
    *row++ = oc_squash(own->idle, 10 * scale);
    return row;
}

static float *describe_rivals(const Table *table, OcPlayer player, float *row)
{
    const OcForces *own = &table->survey->forces[player];
    float armies = 0;
    float stack = 0;
    float points = 0;

    for (guint p = 0; p < table->rules->setup.n_players; p++) {
        const OcForces *rival = &table->survey->forces[p];

        if ((OcPlayer)p != player && !table->state->players[p].out) {
            armies = MAX(armies, rival->armies);
            stack = MAX(stack, rival->first + rival->income + rival->cards);
            points = MAX(points, table->points[p]);
        }
    }

    const float lead = oc_squash(table->points[player] - points, 12 * table->scale);

    *row++ = (own->armies - armies) / (own->armies + armies);
    *row++ = oc_squash(stack - own->cost, 8);
    *row++ = lead;
    *row++ = lead * table->lateness * table->lateness;
    return row;
}

/* The spare armies that could attack into some territories at once. */
static float count_besiegers(const Table *table, OcPlayer player, const OcSet *territories)
{
    const OcSet *held = &table->state->players[player].held;
    const guint n_words = table->rules->board->n_words;
    int parts = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, held->words[w]) {
            guint64 reached = 0;

            for (guint v = 0; v < n_words; v++)
                reached |=
                    table->rules->links[t].words[v] & territories->words[v] & ~held->words[v];
            parts += reached ? table->survey->field.forces[t][player] : 0;
        }
    }
    return (float)parts / OC_PARTS;
}

/* `deficits` receives the armies that each continent would take beyond those already at it. */
static float *describe_continents(const Table *table, OcPlayer player, float *deficits, float *row)
{
    const OcBoard *board = table->rules->board;
    const OcForces *own = &table->survey->forces[player];
    float safe = 0;
    float ready = 0;
    float near = 0;
    float home = 0;

    for (guint c = 0; c < board->n_continents; c++) {
        const OcBoardContinent *continent = &board->continents[c];
        guint64 foothold = 0;

        for (guint w = 0; w < board->n_words; w++)
            foothold |=
                continent->territories.words[w] & table->state->players[player].held.words[w];
        deficits[c] = 3.5F * continent->size;
        if (!foothold)
            continue;

        const OcQuest quest = oc_survey_quest(table->survey, player, &continent->territories);
        const float power = MAX(power_for(&quest, own), 0);
        const float odds = power / (power + 1.5F * quest.cost + 0.5F);
        const float share = 1 - quest.lacking / quest.size;

        deficits[c] = MAX(quest.cost - MAX(quest.entry, quest.garrison), 0);
        if (quest.lacking == 0) {
            safe += continent->bonus * quest.safety;
        } else {
            ready += continent->bonus * odds * odds * odds;
            near += continent->bonus * share * share * share;
            home = MAX(home, odds * share);
        }
    }
    *row++ = oc_squash(own->bonus, 5 * table->scale);
    *row++ = oc_squash(safe, 4 * table->scale);
    *row++ = oc_squash(ready, 2 * table->scale);
    *row++ = oc_squash(near, 3 * table->scale);
    *row++ = home;
    return row;
}

/* How near the player is to the objectives that they might have, for a viewer who cannot know. */
static float *describe_menace(const Table *table, OcPlayer player, const float *deficits,
                              float *row)
{
    const OcBoard *board = table->rules->board;
    const OcForces *own = &table->survey->forces[player];
    const float income = own->income + own->cards;
    const float power = income + 0.7F * own->active;
    const float held = table->state->players[player].n_held;
    const guint n_objectives = MIN(board->n_objectives, SUSPECTED_OBJECTIVES);
    float weakest = G_MAXFLOAT;

    if (table->rules->setup.goal != OC_GOAL_OBJECTIVES ||
        table->state->players[player].objective.kind != OC_OBJECTIVE_NONE)
        return row + 6;
    for (guint o = 0; o < n_objectives; o++) {
        const OcBoardObjective *card = &board->objectives[o];
        float deficit = 3.0F * card->others;

        for (guint i = 0; i < card->n_continents; i++)
            deficit += deficits[card->continents[i]];

        const float now = 1 + oc_squash(income - deficit, 3);
        row[0] += now / (float)n_objectives;
        row[1] += (1 + oc_squash(2 * income - deficit, 12)) / (float)n_objectives;
        row[2] = MAX(row[2], now);
    }
    for (guint p = 0; p < table->rules->setup.n_players; p++)
        if ((OcPlayer)p != player && !table->state->players[p].out)
            weakest = MIN(weakest, table->survey->forces[p].cost);
    row[3] = 1 + oc_squash(power - 2.2F * (24 * table->scale - held), 5);
    row[4] =
        1 + oc_squash(
                own->armies + income - 36 * table->scale - MAX(18 * table->scale - held, 0) * 2, 5);
    row[5] = 1 + oc_squash(power - 1.3F * weakest, 5);
    return row + 6;
}

static float *describe_ports(const Table *table, OcPlayer player, float *row)
{
    const OcBoard *board = table->rules->board;
    const OcForces *own = &table->survey->forces[player];

    if (table->rules->setup.ports) {
        const OcQuest quest = oc_survey_quest(table->survey, player, &board->port_territories);
        const float share = 1 - quest.lacking / quest.size;
        const float income = own->income + own->cards;
        float upgraded = 0;

        for (const OcBoardPort *port = board->ports; port < board->ports + board->n_ports; port++) {
            const OcTerritoryState *territory_state = &table->state->territories[port->territory];

            if (territory_state->upgraded && territory_state->owner == player)
                upgraded += 1 - 0.5F * table->survey->risks[port->territory];
        }
        row[0] = share * share;
        row[1] = share * (1 + oc_squash(income - quest.shortfall - quest.lacking, 4));
        row[2] = share * (1 + oc_squash(income + own->active - 2 * quest.cost, 12));
        row[3] = oc_squash(upgraded, 3 * table->scale);
    }
    return row + 4;
}

/* An objective that names no place is costed at the board's going rate. */
static OcQuest quest_for_territories(const Table *table, OcPlayer player, guint need, guint have)
{
    const OcForces *own = &table->survey->forces[player];
    const float held = table->state->players[player].n_held;
    const float lacking = (float)(need - MIN(have, need));
    const float conquests = MAX((float)need - held, 0);
    const float rate = 1.6F + 2 * conquests / (conquests + own->bargains + 1);
    const float cost =
        conquests * rate + (table->state->players[player].objective.armies > 1) * lacking;

    return (OcQuest){
        .size = (float)need,
        .lacking = lacking,
        .cost = cost,
        .entry = own->active * 0.7F,
        .worst = MIN(own->gains - conquests, 0) * 3,
        .safety = 1 - own->at_risk / MAX(held, 1),
        .exposure = own->at_risk,
    };
}

/* All 0 for an objective that the viewer does not know. */
static float *describe_objective(const Table *table, OcPlayer player, float *row)
{
    const OcObjective *objective = &table->state->players[player].objective;
    const OcForces *own = &table->survey->forces[player];

    if (objective->kind != OC_OBJECTIVE_NONE) {
        OcSet room;
        const OcSet *wanted =
            oc_objective_targets(table->rules, table->state, player, &room) ? &room : NULL;
        OcQuest quest;

        if (wanted) {
            quest = oc_survey_quest(table->survey, player, wanted);
        } else {
            const OcProgress progress =
                oc_objective_progress(table->rules, table->state, player, objective);
            quest = quest_for_territories(table, player, progress.need, progress.have);
        }

        const float income = own->income + own->cards;
        const float power = power_for(&quest, own);

        row[0] = 1;
        row[1] = objective->kind == OC_OBJECTIVE_DESTROY;
        row[2] = objective->kind == OC_OBJECTIVE_TERRITORIES;
        row[3] = 1 - oc_squash(quest.lacking, 5 * table->scale);
        row[4] = 1 - oc_squash(quest.cost, 20 * table->scale);
        row[5] = 1 + oc_squash(power - quest.cost, 5);
        row[6] = 1 + oc_squash(power + 2 * own->income - quest.cost, 20);
        row[7] = 1 + oc_squash(MIN(quest.worst, 10) + income, 6);
        row[8] = quest.safety;
        row[9] = oc_squash(quest.garrison, 10);

        const float besiegers = wanted ? count_besiegers(table, player, wanted) : own->active;
        const float margin = besiegers + income - quest.cost;

        row[10] = 1 + oc_squash(margin, 4);
        row[11] = 1 + oc_squash(margin + own->income, 14);
        row[12] = 1 + oc_squash(income - quest.shortfall, 8);
        row[13] = MIN(row[7], row[10]);
        row[14] = 1 - quest.lacking / MAX(quest.size, 1);
        row[15] = quest.exposure / (quest.exposure + 4 * table->scale);
    }
    return row + 16;
}

static void describe(const Table *table, OcPlayer player, guint wait, float *row)
{
    const OcState *state = table->state;
    const float n_cards = (float)state->players[player].n_cards +
                          (float)(player == state->player && state->conquered);
    float deficits[OC_MAX_CONTINENTS];

    memset(row, 0, OC_NET_INPUTS * sizeof *row);
    row = describe_forces(table, player, row);
    row = describe_rivals(table, player, row);
    row = describe_continents(table, player, deficits, row);
    row = describe_menace(table, player, deficits, row);
    row = describe_ports(table, player, row);
    row = describe_objective(table, player, row);
    *row++ = oc_squash(n_cards, 5) / table->scale;
    *row++ = oc_squash(table->survey->forces[player].cards, 12 * table->scale);
    *row++ = (float)(state->players[player].n_held % 3) / 3 / table->scale;
    *row++ = wait == 0;
    *row++ = (float)wait / (table->alive - 1);
    *row++ = 2 / table->alive;
    *row++ = oc_squash((float)state->round, 10);
    *row++ = oc_squash(table->armies, 4 * table->size);
    *row++ = table->rules->setup.goal == OC_GOAL_WORLD;
    *row++ = table->lateness;
    *row++ = state->phase == OC_PHASE_DEPLOY;
    *row++ = state->round < OC_PROTECTED_ROUNDS;
    *row = table->rules->setup.defence_dice < OC_MAX_DICE;
}

void oc_features_classic(const OcSurvey *survey, OcFeatures *features)
{
    const OcRules *rules = survey->field.rules;
    const OcState *state = &survey->sketch->state;
    const guint n_players = rules->setup.n_players;
    Table table = {.survey = survey, .rules = rules, .state = state};
    const guint next = state->phase == OC_PHASE_DEPLOY ? state->first : state->player + 1;
    guint n_rows = 0;

    for (guint i = 0; i < n_players; i++) {
        const OcPlayer player = (OcPlayer)((next + i) % n_players);

        if (state->players[player].out)
            continue;
        features->players[n_rows++] = player;
        table.armies += survey->forces[player].armies;
        table.income += survey->forces[player].income;
        if (rules->setup.goal == OC_GOAL_POINTS)
            table.points[player] = (float)oc_rules_points(rules, state, player);
    }
    table.alive = (float)n_rows;
    table.size = (float)rules->board->n_territories;
    table.scale = table.size / USUAL_SIZE;
    if (rules->setup.goal == OC_GOAL_POINTS)
        table.lateness =
            2 / (2 + (float)(rules->setup.rounds - MIN(state->round, rules->setup.rounds)));

    features->n_rows = features->n_players = n_rows;
    features->n_inputs = OC_NET_INPUTS;
    for (guint i = 0; i < n_rows; i++)
        describe(&table, features->players[i], i, features->rows[i]);
}
