#include "engine/analysis/balance.h"

#include "engine/analysis/task-progress.h"

#define CLASSIC_PLAYERS 4

/* Boards with more territories than these get fewer strong games, but never fewer than the least.
 */
#define LARGE_DUEL 200
#define LARGE_CLASSIC 64
#define LEAST_STRONG_GAMES 24

/* A style plays this many games for each game of `hard`. */
#define STYLE_GAMES_FACTOR 4

/* `hard` plays at most this many times its planned games to settle a close call. */
#define CLOSE_CALL_FACTOR 2

/* Each line-up plays its games in this many batches, and the figures are reported after each. */
#define BATCHES 10

typedef struct {
    const OcRules *rules;
    OcBalanceOptions options;
    OcBalance *balance;
    GCancellable *cancellable;
    OcBalanceFunc progress;
    gpointer user_data;
} Check;

guint oc_balance_strong_games(const OcBoard *board)
{
    const gboolean duel = board->mode == OC_MODE_DUEL;
    const double usual = duel ? OC_BALANCE_STRONG_GAMES : OC_BALANCE_STRONG_GAMES / 2;
    const double ratio = MIN(1, (double)(duel ? LARGE_DUEL : LARGE_CLASSIC) / board->n_territories);

    return MAX((guint)(usual * ratio * ratio * ratio / 2) * 2, LEAST_STRONG_GAMES);
}

guint oc_balance_default_players(const OcBoard *board)
{
    for (guint n = board->mode == OC_MODE_DUEL ? 2 : CLASSIC_PLAYERS; n > 2; n--) {
        const OcSetup setup = oc_setup_default(n);

        if (oc_setup_check(&setup, board, NULL))
            return n;
    }
    return 2;
}

OcMap *oc_balance_map_with_ports(const OcMap *map)
{
    if (map->ports->len == 0 || oc_dict_get(map->rules, "ports") != NULL)
        return oc_map_ref(map);

    OcMap *copy = oc_map_copy(map);
    oc_dict_set(&copy->rules, "ports", "true");
    return copy;
}

/* Playing the line-ups */

static guint planned_games(const Check *check, OcLineup lineup)
{
    const guint strong = check->options.strong_games;

    if (!oc_lineup_plays(lineup, check->rules->board->mode))
        return 0;
    if (oc_lineup_is_style(lineup))
        return STYLE_GAMES_FACTOR * strong;
    if (lineup == OC_LINEUP_EASY)
        return check->options.easy_games;
    if (lineup == OC_LINEUP_HARD)
        return strong;
    /* `normal` needs more classic games than duels, to notice those that end in round 1. */
    return MAX(strong / (check->rules->board->mode == OC_MODE_DUEL ? 4 : 2), 2);
}

/* Estimates the part of the time that has passed. `hard` takes most of it, and some is kept back
 * for a close call. */
static double measure_progress(const Check *check)
{
    static const double weights[OC_N_LINEUPS] = {
        [OC_LINEUP_EASY] = 0.05, [OC_LINEUP_NORMAL] = 0.1, [OC_LINEUP_HARD] = 0.7};
    const double strong_played =
        (double)check->balance->by[OC_LINEUP_HARD].games / check->options.strong_games;
    double done = 0.14 * MAX(strong_played - 1, 0) / (CLOSE_CALL_FACTOR - 1);

    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++)
        done += weights[lineup] * MIN(1, (double)check->balance->by[lineup].games /
                                             MAX(planned_games(check, lineup), 1));
    return MIN(done, 0.99);
}

/* Ships have no place of their own on a heat map, so they do not set its scale. */
static void scale_heat(const OcBoard *board, const OcTally *tally, guint16 *heat)
{
    guint64 hottest = 1;

    for (guint t = board->n_ships; t < board->n_territories; t++)
        hottest = MAX(hottest, tally->heat[t]);
    for (guint t = board->n_ships; t < board->n_territories; t++)
        heat[t] = (guint16)(tally->heat[t] * OC_MAX_HEAT / hottest);
}

static gboolean stops_early(const Check *check)
{
    return check->options.stop_at_failure && !oc_balance_passes(check->balance) &&
           !oc_balance_is_close_call(check->balance);
}

static gboolean needs_more_games(const Check *check, OcLineup lineup)
{
    const guint played = check->balance->by[lineup].games;
    const guint planned = planned_games(check, lineup);

    return played < planned || (lineup == OC_LINEUP_HARD && played < CLOSE_CALL_FACTOR * planned &&
                                oc_balance_is_close_call(check->balance));
}

static gboolean play_lineup(const Check *check, OcLineup lineup, GError **error)
{
    g_autoptr(OcBalanceRun) run = oc_balance_run_new(check->rules, lineup, check->options.seed);
    OcResults *results = &check->balance->by[lineup];
    const guint planned = planned_games(check, lineup);
    const guint batch = MAX(planned / BATCHES, 2);

    while (needs_more_games(check, lineup) && !stops_early(check)) {
        const guint goal = results->games < planned ? MIN(results->games + batch, planned)
                                                    : results->games + batch;

        if (!oc_balance_run_play(run, goal, results, check->cancellable, error))
            return FALSE;
        if (lineup == OC_LINEUP_EASY)
            scale_heat(check->rules->board, oc_balance_run_get_tally(run), check->balance->heat);
        check->balance->progress = measure_progress(check);
        if (check->progress != NULL)
            check->progress(check->balance, check->user_data);
    }
    return TRUE;
}

/* Looking for a continent whose bonus ends games early */

/* Returns the continent with the largest bonus for its size, or -1 if none gives over half an army
 * for each territory. */
static int find_richest_continent(const OcBoard *board)
{
    double most = 0.5;
    int richest = -1;

    for (guint c = 0; c < board->n_continents; c++) {
        const double richness = (double)board->continents[c].bonus / board->continents[c].size;

        if (richness > most) {
            most = richness;
            richest = (int)c;
        }
    }
    return richest;
}

/* Replays the line-up that ended games too early, with a lower bonus for the richest continent. The
 * continent is blamed if a quarter of the early endings disappear. */
static gboolean test_continent(const Check *check, GError **error)
{
    const OcBoard *board = check->rules->board;
    const int continent = find_richest_continent(board);
    const gboolean first_round = oc_balance_fails(check->balance, OC_LIMIT_FIRST_ROUND, NULL);
    OcLineup lineup;

    if (continent < 0 ||
        !oc_balance_fails(check->balance, first_round ? OC_LIMIT_FIRST_ROUND : OC_LIMIT_QUICK,
                          &lineup))
        return TRUE;

    g_autoptr(OcMap) map = oc_map_copy(board->map);
    oc_map_continent(map, continent)->bonus = board->continents[continent].size / 3;

    g_autoptr(OcBoard) poorer = oc_board_new(map, NULL);
    g_autoptr(OcRules) rules = oc_rules_new(poorer, &check->rules->setup, NULL);
    if (rules == NULL)
        return TRUE;

    g_autoptr(OcBalanceRun) run = oc_balance_run_new(rules, lineup, check->options.seed);
    const OcResults *before = &check->balance->by[lineup];
    OcResults after;

    if (!oc_balance_run_play(run, before->games, &after, check->cancellable, error))
        return FALSE;
    if (first_round ? 4 * after.first_round_games <= 3 * before->first_round_games
                    : 4 * after.quick_games <= 3 * before->quick_games)
        check->balance->costly_continent = continent;
    return TRUE;
}

gboolean oc_balance_measure(const OcRules *rules, const OcBalanceOptions *options,
                            OcBalance *balance, GCancellable *cancellable, OcBalanceFunc progress,
                            gpointer user_data, GError **error)
{
    Check check = {rules, *options, balance, cancellable, progress, user_data};

    if (options->easy_games == 0)
        check.options.easy_games = OC_BALANCE_EASY_GAMES;
    if (options->strong_games == 0)
        check.options.strong_games = oc_balance_strong_games(rules->board);
    *balance = (OcBalance){
        .mode = rules->board->mode, .n_players = rules->setup.n_players, .costly_continent = -1};
    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++)
        if (!play_lineup(&check, lineup, error))
            return FALSE;
    if (stops_early(&check))
        return TRUE;
    if (!test_continent(&check, error))
        return FALSE;
    balance->progress = 1;
    return TRUE;
}

/* The same in the background */

typedef struct {
    OcRules *rules;
    OcBalanceOptions options;
    OcBalanceFunc progress;
    gpointer user_data;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;

    oc_rules_unref(job->rules);
    g_free(job);
}

static void receive_figures(GTask *task, gconstpointer so_far)
{
    const Job *job = g_task_get_task_data(task);

    job->progress(so_far, job->user_data);
}

static void send_figures(const OcBalance *so_far, gpointer task)
{
    oc_task_report(task, receive_figures, so_far, sizeof *so_far);
}

static void measure_in_thread(GTask *task, gpointer source, gpointer data,
                              GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    OcBalance balance;

    if (oc_balance_measure(job->rules, &job->options, &balance, cancellable,
                           job->progress != NULL ? send_figures : NULL, task, &error))
        g_task_return_pointer(task, g_memdup2(&balance, sizeof balance), g_free);
    else
        g_task_return_error(task, error);
}

void oc_balance_measure_async(const OcRules *rules, const OcBalanceOptions *options,
                              GCancellable *cancellable, OcBalanceFunc progress,
                              GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Job *job = g_new(Job, 1);

    *job = (Job){oc_rules_ref(rules), *options, progress, user_data};
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, measure_in_thread);
}

gboolean oc_balance_measure_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    g_autofree OcBalance *measured = g_task_propagate_pointer(G_TASK(result), error);

    if (measured != NULL)
        *balance = *measured;
    return measured != NULL;
}

OcCellTable *oc_balance_heat_map(const OcBalance *balance, const OcBoard *board)
{
    OcCellTable *heat = oc_cell_table_new();
    g_autoptr(GArray) cells = oc_cell_table_cells(board->by_cell);

    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        oc_cell_table_set(heat, cell, balance->heat[oc_board_territory_at(board, cell)]);
    }
    return heat;
}
