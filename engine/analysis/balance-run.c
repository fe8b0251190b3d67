#include "engine/analysis/balance-run.h"

#include "engine/base/i18n.h"

/* A batch of fewer games than this, between players that do not search, is not worth a thread. */
#define SMALL_BATCH 300

static const struct {
    OcLevel level;
    OcPlayStyle style;
    const char *style_name;
} lineups[OC_N_LINEUPS] = {
    [OC_LINEUP_EASY] = {OC_LEVEL_EASY},
    [OC_LINEUP_RUSH] = {OC_LEVEL_EASY, OC_PLAY_STYLE_RUSH, NC_("playing style", "Rush")},
    [OC_LINEUP_RAIDER] = {OC_LEVEL_EASY, OC_PLAY_STYLE_RAIDER, NC_("playing style", "Raider")},
    [OC_LINEUP_TURTLE] = {OC_LEVEL_EASY, OC_PLAY_STYLE_TURTLE, NC_("playing style", "Turtle")},
    [OC_LINEUP_CONTINENTS] = {OC_LEVEL_EASY, OC_PLAY_STYLE_CONTINENTS,
                              NC_("playing style", "Continents")},
    [OC_LINEUP_NORMAL] = {OC_LEVEL_NORMAL},
    [OC_LINEUP_HARD] = {OC_LEVEL_HARD},
};

typedef struct {
    OcObjective objective;
    guint games;
} ObjectiveCount;

struct OcBalanceRun {
    OcRules *rules;
    OcLineup lineup;
    guint64 seed;
    OcTally tally;
    OcResults results;        /* The counts that a tally lacks grow here as each game ends. */
    GArray *quick_objectives; /* ObjectiveCount */
};

gboolean oc_lineup_is_style(OcLineup lineup)
{
    return lineups[lineup].style != OC_PLAY_STYLE_NONE;
}

const char *oc_lineup_keyword(OcLineup lineup)
{
    return oc_lineup_is_style(lineup) ? oc_play_style_keyword(lineups[lineup].style)
                                      : oc_level_keyword(lineups[lineup].level);
}

const char *oc_lineup_name(OcLineup lineup)
{
    return oc_lineup_is_style(lineup)
               ? g_dpgettext2(GETTEXT_PACKAGE, "playing style", lineups[lineup].style_name)
               : oc_level_name(lineups[lineup].level);
}

gboolean oc_lineup_plays(OcLineup lineup, OcMode mode)
{
    return !oc_lineup_is_style(lineup) || oc_play_style_mode(lineups[lineup].style) == mode;
}

OcEstimate oc_results_share(const OcResults *results, guint count)
{
    const double value = results->games > 0 ? (double)count / results->games : 0;
    const OcInterval interval = oc_share_interval(count, results->games);

    return (OcEstimate){value, MAX(interval.high - value, value - interval.low)};
}

OcBalanceRun *oc_balance_run_new(const OcRules *rules, OcLineup lineup, guint64 seed)
{
    OcBalanceRun *run = g_new0(OcBalanceRun, 1);

    run->rules = oc_rules_ref(rules);
    run->lineup = lineup;
    run->seed = seed;
    run->quick_objectives = g_array_new(FALSE, FALSE, sizeof(ObjectiveCount));
    return run;
}

void oc_balance_run_free(OcBalanceRun *run)
{
    oc_rules_unref(run->rules);
    g_array_unref(run->quick_objectives);
    g_free(run);
}

const OcTally *oc_balance_run_get_tally(const OcBalanceRun *run)
{
    return &run->tally;
}

static int compare_objectives(const OcObjective *a, const OcObjective *b)
{
    return memcmp(a, b, sizeof *a);
}

static void count_objective(OcBalanceRun *run, const OcObjective *objective)
{
    for (guint i = 0; i < run->quick_objectives->len; i++) {
        ObjectiveCount *count = &g_array_index(run->quick_objectives, ObjectiveCount, i);

        if (compare_objectives(&count->objective, objective) == 0) {
            count->games++;
            return;
        }
    }
    g_array_append_val(run->quick_objectives, ((ObjectiveCount){*objective, 1}));
}

static void count_game(const OcState *last, gpointer user_data)
{
    OcBalanceRun *run = user_data;
    const OcBoard *board = run->rules->board;
    OcResults *results = &run->results;

    if (last->phase != OC_PHASE_OVER)
        return;
    for (guint i = 0; i < OC_TOKENS && board->mode == OC_MODE_DUEL; i++) {
        const OcTerritory token = oc_board_territory_at(board, oc_map_token(board->map, i));

        if (last->territories[token].owner != OC_NOBODY)
            results->token_holders[i][last->territories[token].owner]++;
    }
    results->first_round_games += last->round <= 1;
    if ((board->mode == OC_MODE_DUEL ? last->turn : last->round) > OC_QUICK_TURNS)
        return;
    results->quick_games++;
    results->quick_victories[last->victory]++;
    if (last->victory == OC_VICTORY_OBJECTIVE)
        count_objective(run, &last->players[last->winner].objective);
}

/* Returns the length in turns that some tenths of the games do not exceed. */
static guint length_at(const OcTally *tally, guint tenths)
{
    guint64 games = 0;

    for (guint turns = 0; turns < OC_SIMULATION_TURNS; turns++) {
        games += tally->lengths[turns];
        if (games * 10 >= tally->games * tenths)
            return turns;
    }
    return OC_SIMULATION_TURNS;
}

/* Threads finish their games in any order, so a tie is settled by the objectives themselves. */
static void find_quick_objective(const OcBalanceRun *run, OcResults *results)
{
    for (guint i = 0; i < run->quick_objectives->len; i++) {
        const ObjectiveCount *count = &g_array_index(run->quick_objectives, ObjectiveCount, i);

        if (count->games > results->quick_objective_games ||
            (count->games == results->quick_objective_games &&
             compare_objectives(&count->objective, &results->quick_objective) < 0)) {
            results->quick_objective = count->objective;
            results->quick_objective_games = count->games;
        }
    }
}

void oc_results_take_tally(OcResults *results, const OcTally *tally)
{
    results->games = (guint)tally->games;
    results->unfinished = (guint)tally->unfinished;
    results->first_player_wins = (guint)tally->first_player_wins;
    results->short_turns = length_at(tally, 1);
    results->median_turns = oc_tally_median_turns(tally);
    results->long_turns = length_at(tally, 9);
    for (guint seat = 0; seat < OC_MAX_PLAYERS; seat++)
        results->wins[seat] = (guint)tally->wins[seat];
    for (guint victory = 0; victory < OC_N_VICTORIES; victory++)
        results->victories[victory] = (guint)tally->victories[victory];
}

gboolean oc_balance_run_play(OcBalanceRun *run, guint games, OcResults *results,
                             GCancellable *cancellable, GError **error)
{
    OcSimulation simulation = {
        .rules = run->rules,
        .varied_turns = run->rules->setup.n_players, /* Everyone varies their first turn. */
        .seed = run->seed,
        .first_game = run->tally.games,
        .n_games = games - run->tally.games,
        .game_ended = count_game,
        .user_data = run,
    };

    if (oc_lineup_is_style(run->lineup))
        simulation.max_turns =
            OC_QUICK_TURNS *
            (run->rules->board->mode == OC_MODE_DUEL ? 1 : run->rules->setup.n_players);
    if (lineups[run->lineup].level == OC_LEVEL_EASY && simulation.n_games < SMALL_BATCH)
        simulation.n_threads = 1;
    for (guint seat = 0; seat < OC_MAX_PLAYERS; seat++) {
        simulation.levels[seat] = lineups[run->lineup].level;
        simulation.styles[seat] = lineups[run->lineup].style;
    }
    oc_simulate(&simulation, &run->tally, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return FALSE;
    *results = run->results;
    oc_results_take_tally(results, &run->tally);
    find_quick_objective(run, results);
    return TRUE;
}
