#include "engine/import/playtest.h"

#include <math.h>

#include "engine/ai/bot.h"
#include "engine/analysis/simulate.h"
#include "engine/base/i18n.h"
#include "engine/import/propose.h"

#define SEATS 4
#define LEAST_TERRITORIES_PER_SEAT 3
#define MAX_GAMES 600

/* A series of games stops once its decisions, each weighted by the map's territories, reach this.
 */
#define WORK_PER_SERIES 12000000

#define KEPT_OBJECTIVES 6
#define TERRITORIES_PER_PORT 6
#define MOST_PORTS 26 /* There is one port for each letter. */
#define PORT_ATTEMPTS 3

/* Ports are left out if they end more than this share of the games. The world's end 28%. */
#define MOST_PORT_VICTORIES 0.45

/* A bonus is lowered if the first to hold the continent surely wins more often than this. */
#define MOST_HOLDER_WINS 0.55

/* An objective is left out if it is surely won more than twice, or less than half, as often as a
 * fair one. */
#define OBJECTIVE_TOLERANCE 2.0

typedef struct {
    guint trials, wins;
} Record;

typedef struct {
    OcTally tally;
    guint seats;
    /* These count the games of the players who were dealt each objective. */
    Record objectives[OC_MAX_OBJECTIVES];
    /* These count the games of the first player to start a turn with each continent. */
    Record continents[OC_MAX_CONTINENTS];
} Series;

static void note_first_holders(const OcBoard *board, const OcState *state, OcPlayer *holders)
{
    for (guint c = 0; c < board->n_continents; c++)
        if (holders[c] == OC_NOBODY &&
            oc_set_covers(&state->players[state->player].held, &board->continents[c].territories,
                          board->n_words))
            holders[c] = state->player;
}

static void count_trial(Record *record, gboolean won)
{
    record->trials++;
    record->wins += won;
}

/* Plays one game into the series, and returns how many decisions it took. */
static guint play_game(const OcRules *rules, OcBotContext *context, Series *series)
{
    const guint64 number = series->tally.games;
    OcPlayer holders[OC_MAX_CONTINENTS];
    OcPlayer winner;
    OcState state;
    guint decisions = 0;

    memset(holders, OC_NOBODY, sizeof holders);
    oc_rules_start(rules, &state, oc_rng_new(0, 2 * number).state,
                   (OcPlayer)(number % series->seats));
    oc_bot_context_seed(context, oc_rng_new(0, 2 * number + 1));
    for (guint32 turn = 0; state.phase != OC_PHASE_OVER && state.turn <= OC_SIMULATION_TURNS;
         decisions++) {
        const OcOrder order = oc_bot_decide(context, &state, OC_LEVEL_EASY);

        if (state.turn != turn)
            note_first_holders(rules->board, &state, holders);
        turn = state.turn;
        oc_order_apply(rules, &state, &order);
    }
    oc_tally_count(&series->tally, &state);
    winner = state.phase == OC_PHASE_OVER ? state.winner : OC_NOBODY;
    for (guint p = 0; p < series->seats; p++)
        if (state.players[p].objective.kind == OC_OBJECTIVE_CONTINENTS)
            count_trial(&series->objectives[state.players[p].objective.index], winner == (int)p);
    for (guint c = 0; c < rules->board->n_continents; c++)
        if (holders[c] != OC_NOBODY)
            count_trial(&series->continents[c], holders[c] == winner);
    return decisions;
}

/* Returns a series without games if the map is too small to play. */
static Series *play_series(const OcMap *map, GCancellable *cancellable)
{
    const guint n = map->territories->len;
    g_autoptr(OcMap) copy = oc_map_copy(map);
    g_autoptr(OcBoard) board = oc_board_new(copy, NULL);
    g_autoptr(OcRules) rules = NULL;
    Series *series = g_new0(Series, 1);
    OcBotContext context;
    OcSetup setup;

    series->seats = CLAMP(n / LEAST_TERRITORIES_PER_SEAT, 2, SEATS);
    setup = oc_setup_default(series->seats);
    setup.ports = map->ports->len > 0;
    rules = board != NULL ? oc_rules_new(board, &setup, NULL) : NULL;
    if (rules == NULL)
        return series;
    oc_bot_context_init(&context, rules);
    for (guint64 work = 0; work < WORK_PER_SERIES && series->tally.games < MAX_GAMES &&
                           !g_cancellable_is_cancelled(cancellable);)
        work += (guint64)n * play_game(rules, &context, series);
    return series;
}

static void lower_decisive_bonuses(OcMap *map, const Series *series, OcSourceMap *source)
{
    for (guint c = 0; c < map->continents->len; c++) {
        const Record *record = &series->continents[c];
        OcMapContinent *continent = oc_map_continent(map, c);

        /* A continent that is seldom held is held by those who are winning anyway. */
        if (continent->bonus < 2 || record->trials * 2 < series->tally.games ||
            oc_share_interval(record->wins, record->trials).low <= MOST_HOLDER_WINS)
            continue;
        continent->bonus -= MAX(1, continent->bonus / 4);
        oc_source_map_note(source,
                           _("The bonus of “%s” was lowered to %u, because its first holder won "
                             "most test games."),
                           oc_map_continent_name(continent), continent->bonus);
    }
}

/* Returns how far an objective's share of wins is from a fair one, as the logarithm of a ratio.
 * One that is surely unfair is infinitely far. */
static double unfairness(const Record *record, guint seats)
{
    const OcInterval interval = oc_share_interval(record->wins, record->trials);
    const double fair = 1.0 / seats;

    if (interval.low > fair * OBJECTIVE_TOLERANCE || interval.high < fair / OBJECTIVE_TOLERANCE)
        return INFINITY;
    return fabs(log((record->wins + 1.0) / (record->trials + seats) / fair));
}

static void keep_fairest_objectives(OcMap *map, const Series *series)
{
    const guint n = map->objectives->len;

    for (guint i = n; i-- > 0;) {
        const double own = unfairness(&series->objectives[i], series->seats);
        guint fairer = 0;

        for (guint j = 0; j < n; j++) {
            const double other = unfairness(&series->objectives[j], series->seats);

            fairer += other < own || (other == own && j < i);
        }
        if (isinf(own) || fairer >= KEPT_OBJECTIVES)
            g_array_remove_index(map->objectives, i);
    }
}

/* Adds ports, and more of them while holding them all ends too many games. Returns the number of
 * games played. */
static guint add_ports(OcMap *map, OcSourceMap *source, GCancellable *cancellable)
{
    g_autoptr(OcMap) copy = oc_map_copy(map);
    g_autoptr(OcBoard) board = oc_board_new(copy, NULL);
    guint wanted = CLAMP(map->territories->len / TERRITORIES_PER_PORT, 6, MOST_PORTS);
    guint games = 0;

    for (guint attempt = 0; attempt < PORT_ATTEMPTS; attempt++) {
        g_autofree Series *series = NULL;

        oc_propose_ports(map, board, wanted / 2 * 2);
        series = play_series(map, cancellable);
        games += (guint)series->tally.games;
        if (series->tally.victories[OC_VICTORY_PORTS] <= MOST_PORT_VICTORIES * series->tally.games)
            return games;
        if (wanted == MOST_PORTS)
            break;
        wanted = MIN(wanted * 3 / 2, MOST_PORTS);
    }
    g_array_set_size(map->ports, 0);
    oc_source_map_note(source, _("The map has no ports, because they ended too many test games."));
    return games;
}

void oc_playtest_and_adjust(OcMap *map, OcSourceMap *source, GCancellable *cancellable)
{
    g_autofree Series *plain = play_series(map, cancellable);
    guint games = (guint)plain->tally.games, rounds;

    if (games == 0)
        return;
    lower_decisive_bonuses(map, plain, source);
    keep_fairest_objectives(map, plain);
    games += add_ports(map, source, cancellable);
    rounds = (oc_tally_median_turns(&plain->tally) + plain->seats - 1) / plain->seats;
    oc_source_map_note(
        source,
        oc_ngettext(
            "Bonuses, objectives and ports were proposed, and checked in %u computer game.",
            "Bonuses, objectives and ports were proposed, and checked in %u computer games.",
            games),
        games);
    oc_source_map_note(source,
                       oc_ngettext("With %u players, a test game usually lasted %u round.",
                                   "With %u players, a test game usually lasted %u rounds.",
                                   rounds),
                       plain->seats, rounds);
}
