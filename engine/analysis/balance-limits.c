#include "engine/analysis/balance-limits.h"

#include <math.h>

/* The limits are meant for shares that are known within this margin. */
#define FIRM_MARGIN 0.05

/* A share is a close call if it lies within this many standard errors of a limit. */
#define CLOSE_CALL_ERRORS 1.3

#define BIT(lineup) (1U << (lineup))
#define STRONG BIT(OC_LINEUP_HARD)
#define WEAK (BIT(OC_LINEUP_EASY) | BIT(OC_LINEUP_NORMAL))
#define EVERYONE (BIT(OC_N_LINEUPS) - 1)

static const struct {
    gboolean required;
    guint lineups; /* This has a bit for each line-up that must keep to the limit. */
    /* For each OcMode, a share may lie this far from its ideal. 0 means that there is no limit. */
    double most[2];
} limits[OC_N_LIMITS] = {
    [OC_LIMIT_COLOURS] = {TRUE, STRONG, {0.07, 0}},
    [OC_LIMIT_WEAK_COLOURS] = {TRUE, WEAK, {0.15, 0}},
    [OC_LIMIT_STARTER] = {TRUE, STRONG, {0.10, 0}},
    [OC_LIMIT_QUICK] = {TRUE, EVERYONE, {0.0999, 0.333}},
    [OC_LIMIT_FIRST_ROUND] = {TRUE, EVERYONE, {0, 0.0499}},
    [OC_LIMIT_CLASSIC_STARTER] = {FALSE, STRONG | WEAK, {0, 0.15}},
    [OC_LIMIT_ENDLESS] = {FALSE, STRONG | WEAK, {0.02, 0.02}},
    [OC_LIMIT_PORTS] = {FALSE, STRONG | WEAK, {0, 0.35}},
};

OcSide oc_results_stronger_side(const OcResults *results)
{
    return results->wins[OC_SIDE_A] >= results->wins[OC_SIDE_B] ? OC_SIDE_A : OC_SIDE_B;
}

/* Returns the share of the games that a limit is about. `even` receives its ideal value. */
static OcEstimate share_of(const OcBalance *balance, OcLimit limit, OcLineup lineup, double *even)
{
    const OcResults *results = &balance->by[lineup];

    *even = 0;
    switch (limit) {
    case OC_LIMIT_COLOURS:
    case OC_LIMIT_WEAK_COLOURS:
        *even = 0.5;
        return oc_results_share(results, results->wins[!oc_results_stronger_side(results)]);
    case OC_LIMIT_STARTER:
    case OC_LIMIT_CLASSIC_STARTER:
        *even = (1 - oc_results_share(results, results->unfinished).value) / balance->n_players;
        return oc_results_share(results, results->first_player_wins);
    case OC_LIMIT_QUICK:
        return oc_results_share(results, results->quick_games);
    case OC_LIMIT_FIRST_ROUND:
        return oc_results_share(results, results->first_round_games);
    case OC_LIMIT_ENDLESS:
        return oc_results_share(results, results->unfinished);
    case OC_LIMIT_PORTS:
    case OC_N_LIMITS:
        break;
    }
    return oc_results_share(results, results->victories[OC_VICTORY_PORTS]);
}

static gboolean applies(const OcBalance *balance, OcLimit limit, OcLineup lineup)
{
    return limits[limit].most[balance->mode] > 0 && (limits[limit].lineups & BIT(lineup)) != 0 &&
           balance->by[lineup].games > 0;
}

/* Returns by how much a line-up's share lies beyond a limit. It is negative within the limit. */
static double excess(const OcBalance *balance, OcLimit limit, OcLineup lineup)
{
    double even;
    const OcEstimate share = share_of(balance, limit, lineup, &even);

    return fabs(share.value - even) - limits[limit].most[balance->mode] -
           MAX(share.margin - FIRM_MARGIN, 0);
}

gboolean oc_balance_fails(const OcBalance *balance, OcLimit limit, OcLineup *worst)
{
    double largest = 1e-9; /* A share that lies on the limit keeps to it, in spite of rounding. */
    gboolean fails = FALSE;

    for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++) {
        if (!applies(balance, limit, lineup) || excess(balance, limit, lineup) <= largest)
            continue;
        largest = excess(balance, limit, lineup);
        fails = TRUE;
        if (worst != NULL)
            *worst = lineup;
    }
    return fails;
}

gboolean oc_balance_passes(const OcBalance *balance)
{
    for (OcLimit limit = 0; limit < OC_N_LIMITS; limit++)
        if (limits[limit].required && oc_balance_fails(balance, limit, NULL))
            return FALSE;
    return TRUE;
}

gboolean oc_balance_is_close_call(const OcBalance *balance)
{
    gboolean close = FALSE;

    for (OcLimit limit = 0; limit < OC_N_LIMITS; limit++) {
        for (OcLineup lineup = 0; lineup < OC_N_LINEUPS; lineup++) {
            if (!limits[limit].required || !applies(balance, limit, lineup))
                continue;

            double even;
            const double share = share_of(balance, limit, lineup, &even).value;
            const double error = sqrt(share * (1 - share) / balance->by[lineup].games);
            const double doubt = lineup == OC_LINEUP_HARD ? CLOSE_CALL_ERRORS * error : 0;

            if (excess(balance, limit, lineup) > doubt)
                return FALSE;
            close |= excess(balance, limit, lineup) > -doubt;
        }
    }
    return close;
}

gboolean oc_balance_is_firm(const OcBalance *balance)
{
    const OcResults *strong = &balance->by[OC_LINEUP_HARD];

    return balance->progress == 1 &&
           (balance->mode != OC_MODE_DUEL ||
            oc_results_share(strong, strong->games / 2).margin <= FIRM_MARGIN);
}
