#include "engine/analysis/balance-run.h"

#define CLASSIC_PLAYERS 4

struct OcBalanceRun {
    OcRules *rules;
    guint64 seed;
    OcTally tally;
};

static OcSetup choose_setup(const OcBoard *board)
{
    OcSetup setup;

    for (guint n = board->mode == OC_MODE_DUEL ? 2 : CLASSIC_PLAYERS; n >= 2; n--) {
        setup = oc_setup_default(n);
        setup.ports = board->n_ports > 0;
        if (oc_setup_check(&setup, board, NULL))
            break;
    }
    return setup;
}

OcBalanceRun *oc_balance_run_new(const OcBoard *board, guint64 seed, GError **error)
{
    const OcSetup setup = choose_setup(board);
    OcRules *rules = oc_rules_new(board, &setup, error);
    if (rules == NULL)
        return NULL;

    OcBalanceRun *trial = g_new0(OcBalanceRun, 1);
    trial->rules = rules;
    trial->seed = seed;
    return trial;
}

void oc_balance_run_free(OcBalanceRun *trial)
{
    oc_rules_unref(trial->rules);
    g_free(trial);
}

/* The length that some tenths of the games do not exceed. */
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

static void summarise(const OcBalanceRun *trial, OcBalance *balance)
{
    const OcTally *tally = &trial->tally;
    const OcBoard *board = trial->rules->board;
    const OcSetup *setup = &trial->rules->setup;
    const guint quick_turns = OC_QUICK_TURNS * (board->mode == OC_MODE_DUEL ? 1 : setup->n_players);

    *balance = (OcBalance){
        .mode = board->mode,
        .n_players = setup->n_players,
        .ports = setup->ports,
        .games = (guint)tally->games,
        .unfinished = (guint)tally->unfinished,
        .first_player_wins = (guint)tally->first_player_wins,
        .quick_games = (guint)oc_tally_ended_within(tally, quick_turns),
        .short_turns = length_at(tally, 1),
        .median_turns = oc_tally_median_turns(tally),
        .long_turns = length_at(tally, 9),
    };
    for (guint seat = 0; seat < OC_MAX_PLAYERS; seat++)
        balance->wins[seat] = (guint)tally->wins[seat];
    for (guint victory = 0; victory < OC_N_VICTORIES; victory++)
        balance->victories[victory] = (guint)tally->victories[victory];

    /* Ships have no place of their own to show it, so they do not set the scale. */
    guint64 hottest = 1;
    for (guint t = board->n_ships; t < board->n_territories; t++)
        hottest = MAX(hottest, tally->heat[t]);
    for (guint t = board->n_ships; t < board->n_territories; t++)
        balance->heat[t] = (guint16)(tally->heat[t] * OC_MAX_HEAT / hottest);
}

gboolean oc_balance_run_play(OcBalanceRun *trial, guint games, guint n_threads, OcBalance *balance,
                             GCancellable *cancellable, GError **error)
{
    OcSimulation simulation = {
        .rules = trial->rules,
        .seed = trial->seed,
        .first_game = trial->tally.games,
        .n_games = games - trial->tally.games,
        .n_threads = n_threads,
    };

    for (guint seat = 0; seat < OC_MAX_PLAYERS; seat++)
        simulation.levels[seat] = OC_LEVEL_EASY;
    oc_simulate(&simulation, &trial->tally, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return FALSE;
    summarise(trial, balance);
    return TRUE;
}
