#include "engine/analysis/simulate.h"

#include <math.h>

#include "engine/ai/bot.h"
#include "engine/analysis/roll-luck-private.h"

#define PROGRESS_PERIOD (G_USEC_PER_SEC / 10)

/* Threads take games in runs that last about this long, so that they seldom meet at the lock and
 * still finish together. */
#define RUN_PERIOD (G_USEC_PER_SEC / 2000)

typedef struct {
    const OcSimulation *simulation;
    GCancellable *cancellable;
    GMutex lock;
    guint64 taken, done; /* These count games. */
} Batch;

typedef struct {
    Batch *batch;
    GThread *thread; /* This is NULL for the caller's own. */
    OcBotContext context;
    OcTally tally;
} Worker;

void oc_tally_count(OcTally *tally, const OcState *state)
{
    tally->games++;
    tally->lengths[MIN(state->turn, OC_SIMULATION_TURNS)]++;
    if (state->phase == OC_PHASE_OVER) {
        tally->wins[state->winner]++;
        tally->first_player_wins += state->winner == state->first;
        tally->victories[state->victory]++;
    } else {
        tally->unfinished++;
    }
}

/* Returns the order of the player on turn. */
static OcOrder decide(Worker *worker, const OcState *state)
{
    const OcSimulation *simulation = worker->batch->simulation;
    const OcPlayStyle style = simulation->styles[state->player];

    if (style != OC_PLAY_STYLE_NONE)
        return oc_play_style_decide(&worker->context, state, style);
    if (simulation->varied_turns > 0 && state->turn <= simulation->varied_turns)
        return oc_bot_decide_varied(&worker->context, state, simulation->levels[state->player]);
    return oc_bot_decide(&worker->context, state, simulation->levels[state->player]);
}

static void count_estimate(OcTally *tally, OcAppraiser *appraiser, const OcRules *rules,
                           const OcState *last, const OcChances *luck)
{
    const OcChances result = oc_chances_of_position(appraiser, rules, last);

    for (guint p = 0; p < rules->setup.n_players; p++) {
        const gint64 wins = (gint64)((result.of[p] - luck->of[p]) / OC_ESTIMATE_UNIT);

        tally->estimated_wins[p] += wins;
        if ((OcPlayer)p == last->first)
            tally->estimated_first_player_wins += wins;
    }
}

static void play_game(Worker *worker, guint64 number)
{
    const OcSimulation *simulation = worker->batch->simulation;
    const OcRules *rules = simulation->rules;
    const OcSetup *setup = &rules->setup;
    const guint max_turns = simulation->max_turns > 0 ? simulation->max_turns : OC_SIMULATION_TURNS;
    OcTally *tally = &worker->tally;
    g_autoptr(OcAppraiser) appraiser =
        simulation->estimate ? oc_appraiser_new(rules, OC_LEVEL_HARD) : NULL;
    OcChances luck = {0};
    OcState state;

    oc_rules_start(rules, &state, oc_rng_new(simulation->seed, 2 * number).state,
                   setup->first == OC_NOBODY ? (OcPlayer)(number % setup->n_players)
                                             : setup->first);
    oc_bot_context_seed(&worker->context, oc_rng_new(simulation->seed, 2 * number + 1));

    while (state.phase != OC_PHASE_OVER && state.turn <= max_turns) {
        if (simulation->levels[state.player] > OC_LEVEL_EASY &&
            g_cancellable_is_cancelled(worker->batch->cancellable))
            return;

        const OcOrder order = decide(worker, &state);
        const guint rolls = appraiser != NULL ? oc_order_apply_counting_luck(appraiser, rules,
                                                                             &state, &order, &luck)
                                              : oc_order_apply(rules, &state, &order);

        if (rolls > 0) {
            tally->rolls += rolls;
            tally->heat[order.action.to] += rolls;
        }
    }
    oc_tally_count(tally, &state);
    if (appraiser != NULL)
        count_estimate(tally, appraiser, rules, &state, &luck);
    if (simulation->game_ended != NULL) {
        g_mutex_lock(&worker->batch->lock);
        simulation->game_ended(&state, simulation->user_data);
        g_mutex_unlock(&worker->batch->lock);
    }
}

static gpointer work(gpointer user_data)
{
    Worker *worker = user_data;
    Batch *batch = worker->batch;
    const OcSimulation *simulation = batch->simulation;
    gint64 reported = g_get_monotonic_time();
    guint64 run = 1;
    guint64 n_games = 0;

    do {
        g_mutex_lock(&batch->lock);
        const guint64 done = batch->done += n_games;
        const guint64 first = batch->taken;
        n_games = MIN(run, simulation->n_games - first);
        batch->taken += n_games;
        g_mutex_unlock(&batch->lock);

        const gint64 start = g_get_monotonic_time();
        if (!worker->thread && simulation->progress && start - reported >= PROGRESS_PERIOD) {
            simulation->progress(done, simulation->n_games, simulation->user_data);
            reported = start;
        }
        for (guint64 i = 0; i < n_games; i++)
            play_game(worker, simulation->first_game + first + i);
        run = g_get_monotonic_time() - start < RUN_PERIOD ? run + 1 : (run + 1) / 2;
    } while (n_games > 0 && !g_cancellable_is_cancelled(batch->cancellable));
    return NULL;
}

static void add_counts(guint64 *sums, const guint64 *counts, gsize n_counts)
{
    for (gsize i = 0; i < n_counts; i++)
        sums[i] += counts[i];
}

static void add_tally(OcTally *sum, const OcTally *part)
{
    sum->games += part->games;
    sum->unfinished += part->unfinished;
    sum->first_player_wins += part->first_player_wins;
    sum->rolls += part->rolls;
    add_counts(sum->wins, part->wins, G_N_ELEMENTS(sum->wins));
    add_counts(sum->victories, part->victories, G_N_ELEMENTS(sum->victories));
    add_counts(sum->lengths, part->lengths, G_N_ELEMENTS(sum->lengths));
    add_counts(sum->heat, part->heat, G_N_ELEMENTS(sum->heat));
    sum->estimated_first_player_wins += part->estimated_first_player_wins;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        sum->estimated_wins[p] += part->estimated_wins[p];
}

gboolean oc_simulate(const OcSimulation *simulation, OcTally *tally, GCancellable *cancellable)
{
    const guint wanted = simulation->n_threads > 0 ? simulation->n_threads : g_get_num_processors();
    const guint n_workers = (guint)CLAMP(simulation->n_games, 1, wanted);
    g_autofree Worker *workers = g_new0(Worker, n_workers);
    Batch batch = {.simulation = simulation, .cancellable = cancellable};

    g_mutex_init(&batch.lock);
    for (guint i = 0; i < n_workers; i++) {
        workers[i].batch = &batch;
        oc_bot_context_init(&workers[i].context, simulation->rules);
    }

    /* The lock keeps the threads waiting until `thread` is set in each worker. Where the system
     * refuses a thread, the others play its games. */
    g_mutex_lock(&batch.lock);
    for (guint i = 1; i < n_workers; i++)
        workers[i].thread = g_thread_try_new("simulate", work, &workers[i], NULL);
    g_mutex_unlock(&batch.lock);

    work(&workers[0]);
    for (guint i = 1; i < n_workers; i++)
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
    g_mutex_clear(&batch.lock);

    if (g_cancellable_is_cancelled(cancellable))
        return FALSE;
    for (guint i = 0; i < n_workers; i++)
        add_tally(tally, &workers[i].tally);
    return TRUE;
}

guint oc_tally_median_turns(const OcTally *tally)
{
    guint turns = 0;

    for (guint64 games = tally->lengths[0]; 2 * games < tally->games;)
        games += tally->lengths[++turns];
    return turns;
}

guint64 oc_tally_ended_within(const OcTally *tally, guint turns)
{
    guint64 games = 0;

    if (turns >= OC_SIMULATION_TURNS)
        return tally->games - tally->unfinished;
    for (guint turn = 0; turn <= turns; turn++)
        games += tally->lengths[turn];
    return games;
}

OcInterval oc_share_interval(guint64 successes, guint64 trials)
{
    const double z = 1.959964;
    const double n = (double)trials;
    const double k = (double)successes;

    if (trials == 0)
        return (OcInterval){0, 1};

    const double centre = (k + z * z / 2) / (n + z * z);
    const double margin = z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);

    return (OcInterval){MAX(centre - margin, 0), MIN(centre + margin, 1)};
}
