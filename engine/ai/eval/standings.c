#include "engine/ai/eval/standings.h"

float oc_standings_safety(const OcStandings *standings, OcPlayer player, const OcSet *territories)
{
    float safety = 1;

    for (guint w = 0; w < standings->n_words; w++)
        OC_WORD_FOREACH (t, w,
                         territories->words[w] & standings->state->players[player].held.words[w])
            safety *= 1 - 0.7F * standings->risks[t];
    return safety;
}

void oc_standings_describe_forces(const OcStandings *standings, OcPlayer player, OcRowWriter *row)
{
    const OcPlayerTotals *own = &standings->survey->totals[player];
    const guint held = standings->state->players[player].n_held;
    const float scale = standings->scale;
    float rival_armies = 0, rival_stack = 0;

    for (guint p = 0; p < standings->rules->setup.n_players; p++) {
        const OcPlayerTotals *rival = &standings->survey->totals[p];

        if ((OcPlayer)p != player && !standings->state->players[p].out) {
            rival_armies = MAX(rival_armies, rival->armies);
            rival_stack = MAX(rival_stack, rival->first + rival->income + rival->cards);
        }
    }
    oc_row_put(row, own->armies * standings->alive - standings->armies, standings->armies / 2 + 1);
    oc_row_put(row, own->armies, 40 * scale);
    oc_row_put(row, own->armies - rival_armies, 20 * scale);
    oc_row_put(row, (float)held, 16 * scale);
    oc_row_put(row, (float)held - 4, 2);
    oc_row_put(row, (float)(held % 3), 2 * scale);
    oc_row_put(row, own->income, 7 * scale);
    oc_row_put(row, own->income * standings->alive - standings->income, standings->income / 2 + 1);
    oc_row_put(row, own->fronts, 12 * scale);
    oc_row_put(row, own->gains, 16 * scale);
    oc_row_put(row, own->cheap_gains, 10 * scale);
    oc_row_put(row, own->cost, 60 * scale);
    oc_row_put(row, own->first, 10);
    oc_row_put(row, own->second, 6);
    oc_row_put(row, own->active, 20 * scale);
    oc_row_put(row, rival_stack - own->cost, 8);
}

void oc_standings_describe_continents(const OcStandings *standings, OcPlayer player,
                                      float *deficits, OcRowWriter *row)
{
    const OcBoard *board = standings->rules->board;
    const OcPlayerTotals *own = &standings->survey->totals[player];
    float safe = 0, ready = 0, near = 0, best = 0;

    for (guint c = 0; c < board->n_continents; c++) {
        const OcBoardContinent *continent = &board->continents[c];
        const guint count = standings->counts[c][player];

        deficits[c] = count == continent->size ? 0 : 3.5F * (float)(continent->size - count);
        if (count == continent->size)
            safe += (float)continent->bonus *
                    oc_standings_safety(standings, player, &continent->territories);
        if (count == continent->size || 5 * count < continent->size)
            continue;

        const OcGoalEstimate goal =
            oc_survey_estimate_goal(standings->survey, player, &continent->territories);
        const float power = MAX(oc_goal_power(&goal, own), 0);
        const float odds = power / (power + 1.5F * goal.cost + 0.5F);
        const float share = (float)count / goal.size;

        deficits[c] = MAX(goal.cost - MAX(goal.entry, goal.garrison), 0);
        ready += (float)continent->bonus * odds * odds * odds;
        near += (float)continent->bonus * share * share * share;
        best = MAX(best, odds * share);
    }
    oc_row_put(row, own->bonus, 5 * standings->scale);
    oc_row_put(row, safe, 4 * standings->scale);
    oc_row_put(row, ready, 2 * standings->scale);
    oc_row_put(row, near, 3 * standings->scale);
    oc_row_put(row, best, 0.5F);
}

void oc_standings_describe_ports(const OcStandings *standings, OcPlayer player, OcRowWriter *row)
{
    const guint end = row->n_written + 4;

    if (standings->rules->setup.ports) {
        const OcPlayerTotals *own = &standings->survey->totals[player];
        const OcGoalEstimate ports = oc_survey_estimate_goal(
            standings->survey, player, &standings->rules->board->port_territories);
        const float share = 1 - ports.lacking / ports.size;
        const float income = own->income + own->cards;

        oc_row_put_flag(row, TRUE);
        oc_row_put(row, share * share, 0.5F);
        oc_row_put(row, income - ports.shortfall - ports.lacking, 5);
        oc_row_put(row, income + own->active - 2 * ports.cost, 12);
    }
    oc_row_pad(row, end);
}

void oc_standings_describe_circumstances(const OcStandings *standings, OcPlayer player, guint wait,
                                         OcRowWriter *row)
{
    const OcState *state = standings->state;
    const OcSetup *setup = &standings->rules->setup;
    const OcPlayerTotals *own = &standings->survey->totals[player];
    const gboolean on_turn = player == state->player;
    const guint n_cards = state->players[player].n_cards + (on_turn && state->conquered);

    oc_row_put(row, (float)n_cards, 5 * standings->scale);
    oc_row_put(row, own->cards, 12 * standings->scale);
    oc_row_put(row, state->players[player].to_deploy, 10 * standings->scale);
    oc_row_put_flag(row, wait == 0);
    oc_row_put(row, (float)wait, standings->alive);
    oc_row_put_flag(row, on_turn && state->phase == OC_PHASE_ATTACK);
    oc_row_put(row, standings->alive - 2, 2);
    oc_row_put(row, (float)state->round, 10);
    oc_row_put(row, standings->armies, 160 * standings->scale);
    oc_row_put(row, standings->scale - 1, 1);
    oc_row_put_flag(row, state->phase == OC_PHASE_DEPLOY);
    oc_row_put_flag(row, state->round < OC_PROTECTED_ROUNDS);
    oc_row_put_flag(row, setup->goal == OC_GOAL_WORLD);
    oc_row_put_flag(row, setup->defence_dice < OC_MAX_DICE);
    oc_row_put_flag(row, setup->match_dice);
    oc_row_put_flag(row, setup->garrison > 1);
    oc_row_put_flag(row, setup->strategic_move == OC_MOVE_CHAIN);
    oc_row_put(row, setup->army_cap ? own->armies / (float)setup->army_cap : 0, 1);
}

/* A tournament against the clock is taken to have ten rounds left until the time runs out. */
static float measure_lateness(const OcRules *rules, const OcState *state)
{
    const gboolean tournament = rules->setup.goal == OC_GOAL_TOURNAMENT;
    const guint32 last = tournament ? state->closing.last_round : rules->setup.rounds;
    const float left = last == 0 ? 10 : (float)last - (float)MIN(state->round, last + 1);

    return 3 / (4 + left + (float)tournament);
}

static void count_continents(OcStandings *standings)
{
    const OcBoard *board = standings->rules->board;

    memset(standings->counts, 0, board->n_continents * sizeof *standings->counts);
    standings->whole_continents = (OcSet){0};
    for (guint t = 0; t < board->n_territories; t++) {
        const OcBoardContinent *continent = &board->continents[board->territories[t].continent];
        const guint owner = (guint)standings->state->territories[t].owner % OC_SIMD_LANES;

        if (++standings->counts[board->territories[t].continent][owner] == continent->size &&
            owner < OC_MAX_PLAYERS)
            for (guint w = 0; w < standings->n_words; w++)
                standings->whole_continents.words[w] |= continent->territories.words[w];
    }
}

void oc_standings_init(OcStandings *standings, const OcSurvey *survey)
{
    const OcRules *rules = survey->influence.context->rules;
    const OcState *state = &survey->expected->state;
    const guint n_seats = rules->setup.n_players;
    guint seat = state->phase == OC_PHASE_DEPLOY ? (guint)state->first : (guint)state->player + 1;

    standings->survey = survey;
    standings->rules = rules;
    standings->state = state;
    standings->n_words = rules->board->n_words;
    standings->scale = (float)rules->board->n_territories / OC_WORLD_TERRITORIES;
    standings->armies = standings->income = 0;
    standings->lateness = measure_lateness(rules, state);
    count_continents(standings);

    standings->n_players = 0;
    memset(standings->players, 0, sizeof standings->players);
    for (guint i = 0; i < n_seats; i++, seat++) {
        const OcPlayer player = (OcPlayer)(seat < n_seats ? seat : seat - n_seats);

        if (!state->players[player].out) {
            standings->players[standings->n_players++] = player;
            standings->armies += survey->totals[player].armies;
            standings->income += survey->totals[player].income;
        }
    }
    standings->alive = (float)standings->n_players;
}
