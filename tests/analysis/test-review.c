/* The review of a match: its sum, its luck, the mistakes that it finds, and its calibration. */
#include <math.h>

#include "engine/ai/bot.h"
#include "engine/analysis/review.h"
#include "engine/formats/builtin.h"
#include "tests/support/design-maps.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

#define BANDS 5
#define MAX_SAMPLES 200

/* A band counts the positions whose rating fell in one range, and how many of them were won. */
typedef struct {
    double positions, rated, won;
} Band;

/* Plays a game of `hard`, and rates a sample of its positions as the review does. */
static void rate_game(const OcRules *rules, guint64 seed, Band bands[BANDS])
{
    g_autoptr(OcAppraiser) appraiser = oc_appraiser_new(rules, OC_LEVEL_HARD);
    OcChances chances[MAX_SAMPLES];
    guint n_samples = 0;
    OcRng rng = oc_rng_new(seed, 1);
    OcBotContext context;
    OcState state;

    oc_bot_context_init(&context, rules);
    oc_rules_start(rules, &state, seed, OC_NOBODY);
    while (state.phase != OC_PHASE_OVER && n_samples < MAX_SAMPLES) {
        const OcOrder order = oc_bot_decide(&context, &state, OC_LEVEL_HARD);

        if (state.phase == OC_PHASE_ATTACK && oc_rng_below(&rng, 6) == 0)
            chances[n_samples++] = oc_chances_of_position(appraiser, rules, &state);
        oc_order_apply(rules, &state, &order);
    }
    for (guint i = 0; i < n_samples && state.phase == OC_PHASE_OVER; i++) {
        for (guint p = 0; p < rules->setup.n_players; p++) {
            Band *band = &bands[MIN((guint)(chances[i].of[p] * BANDS), BANDS - 1)];

            band->positions++;
            band->rated += chances[i].of[p];
            band->won += (OcPlayer)p == state.winner;
        }
    }
}

/* The bands are centred on 10%, 30%, 50%, 70% and 90%. With `-m thorough` it plays four times as
 * many games and allows half the error. */
static void test_calibration(gconstpointer data)
{
    static const char *const duels[] = {"crossing-2", "skerry", "frontier-2", "horseshoe",
                                        "trident-2"};
    const gboolean duel = GPOINTER_TO_INT(data) == OC_MODE_DUEL;
    const OcSetup setup = oc_setup_default(duel ? 2 : 4);
    const guint n_games = (duel ? 200 : 80) * (g_test_thorough() ? 4 : 1);
    Band bands[BANDS] = {0};

    for (guint game = 0; game < n_games; game++) {
        g_autoptr(TestTable) table = test_table_new(
            test_map_builtin(duel ? duels[game % G_N_ELEMENTS(duels)] : "world"), &setup);

        rate_game(table->rules, game, bands);
    }
    for (const Band *band = bands; band < bands + BANDS; band++)
        g_test_message("rated %.3f, won %.3f, of %.0f", band->rated / band->positions,
                       band->won / band->positions, band->positions);
    for (const Band *band = bands; band < bands + BANDS; band++) {
        g_assert_cmpfloat(band->positions, >=, 30);
        g_assert_cmpfloat_with_epsilon(band->won / band->positions, band->rated / band->positions,
                                       (duel ? 0.12 : 0.2) / (g_test_thorough() ? 2 : 1));
    }
}

/* Whole matches */

/* Seat 0 plays at one level and the others at another, for at most `turns` turns. */
static void play(OcGame *game, OcLevel first, OcLevel others, guint32 turns)
{
    while (oc_game_get_phase(game) != OC_PHASE_OVER &&
           (!oc_game_get_state(game) || oc_game_get_state(game)->turn <= turns)) {
        const OcAdvice advice = oc_player_advise(game, oc_game_get_player(game) ? others : first);

        g_assert_cmpint(oc_game_act(game, &advice.action), ==, OC_ALLOWED);
    }
}

static OcGame *new_game(const char *map, guint n_players, guint64 seed)
{
    OcSetup setup = oc_setup_default(n_players);

    setup.seed = seed;
    return oc_game_new(oc_builtin_map(map), &setup, NULL);
}

static void check_moment(OcGame *game, const OcMoment *moment)
{
    double total = 0;

    g_assert_cmpuint(moment->first, <=, moment->last);
    g_assert_cmpuint(moment->last, <, oc_game_count_actions(game));
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        total += moment->change.of[p];
    g_assert_cmpfloat_with_epsilon(total, 0, 1e-9);
    if (moment->kind != OC_MOMENT_DECISION)
        return;

    g_autoptr(OcGame) then = oc_game_fork(game, moment->first);
    g_assert_cmpfloat(oc_moment_swing(moment), <, 0);
    g_assert_cmpint(oc_game_check(then, &moment->played), ==, OC_ALLOWED);
    if (moment->played.kind != OC_ACTION_RESIGN) {
        g_assert_cmpint(oc_game_get_player(then), ==, moment->player);
        g_assert_cmpint(oc_game_check(then, &moment->better.action), ==, OC_ALLOWED);
    }
}

/* Reviews a game, and checks that the review adds up and charges no action twice. */
static OcReview *review_and_check(OcGame *game)
{
    OcReview *review = oc_review_game(game, NULL, NULL, NULL, NULL);
    const OcState *state = oc_game_get_state(game);
    OcChances by_moments = review->start, by_totals = review->start;
    guint uncharged = 0;

    for (guint i = 0; i < review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(review, i);

        check_moment(game, moment);
        oc_chances_add(&by_moments, &moment->change, 1);
        if (moment->kind == OC_MOMENT_DECISION) {
            g_assert_cmpuint(moment->first, >=, uncharged);
            uncharged = moment->last + 1;
        }
    }
    oc_chances_add(&by_totals, &review->luck, 1);
    oc_chances_add(&by_totals, &review->remainder, 1);
    for (guint p = 0; p < review->n_players; p++)
        oc_chances_add(&by_totals, &review->decisions[p], 1);
    for (guint p = 0; p < review->n_players; p++) {
        g_assert_cmpfloat_with_epsilon(by_moments.of[p], review->end.of[p], 1e-9);
        g_assert_cmpfloat_with_epsilon(by_totals.of[p], review->end.of[p], 1e-9);
    }
    for (guint i = 1; i < review->points->len; i++)
        g_assert_cmpuint(oc_review_point(review, i - 1)->n_actions, <,
                         oc_review_point(review, i)->n_actions);
    if (state->phase == OC_PHASE_OVER && state->winner != OC_NOBODY)
        g_assert_cmpfloat(review->end.of[state->winner], ==, 1);
    return review;
}

static void test_adds_up(void)
{
    OcSetup duel = oc_setup_default(2), classic = oc_setup_default(3);

    duel.deck = classic.deck = oc_builtin_deck();
    classic.ports = TRUE;

    OcGame *games[] = {oc_game_new_laying(OC_TILE_SET_SMALL, &duel, NULL),
                       oc_game_new(oc_builtin_map("italy"), &classic, NULL)};
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(OcGame) game = games[i];

        play(game, OC_LEVEL_RANDOM, OC_LEVEL_EASY, 6);
        oc_review_free(review_and_check(game));
    }
}

/* `hard` plays against `easy`. With `-m thorough` this measures the figures of docs/review.md. */
static void test_blame(gconstpointer map)
{
    const gboolean duel = oc_builtin_map(map)->mode == OC_MODE_DUEL;
    const guint n_games = !g_test_thorough() ? 4 : duel ? 30 : 12;
    const guint n_players = duel ? 2 : 4;
    double blame[2] = {0}, luck = 0, luck_squares = 0, remainder = 0;

    for (guint seed = 0; seed < n_games; seed++) {
        g_autoptr(OcGame) game = new_game(map, n_players, seed);

        play(game, OC_LEVEL_HARD, OC_LEVEL_EASY, 60);

        g_autoptr(OcReview) review = review_and_check(game);
        for (guint p = 0; p < 2; p++)
            blame[p] -= review->decisions[p].of[p] / n_games;
        luck += review->luck.of[0] / n_games;
        luck_squares += review->luck.of[0] * review->luck.of[0] / n_games;
        remainder += fabs(review->remainder.of[0]) / n_games;
    }
    g_test_message("decisions cost %.3f and %.3f; luck %.3f ± %.3f; size of the remainder %.3f",
                   blame[0], blame[1], luck, 2 * sqrt(luck_squares / n_games), remainder);
    /* Among four players, `easy` soon has little chance left to lose. */
    g_assert_cmpfloat(blame[1], >, (duel ? 2 : 1) * blame[0]);
    g_assert_cmpfloat(fabs(luck), <, 3.5 * sqrt(luck_squares / n_games));
    g_assert_cmpfloat(remainder, <, blame[1]);
}

static void test_same_every_time(void)
{
    g_autoptr(OcGame) game = new_game("skerry", 2, 1);
    g_autoptr(GAsyncResult) result = NULL;

    play(game, OC_LEVEL_EASY, OC_LEVEL_EASY, 3);
    oc_review_async(game, NULL, NULL, oc_fixture_keep_result, &result);

    g_autoptr(OcReview) first = review_and_check(game);
    while (!result)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(OcReview) second = oc_review_finish(result, NULL);
    g_assert_cmpuint(first->moments->len, ==, second->moments->len);
    g_assert_cmpmem(&first->remainder, sizeof(OcChances), &second->remainder, sizeof(OcChances));
}

static void test_short_and_cancelled(void)
{
    const OcSetup setup = oc_setup_default(2);
    const OcAction resign = {.kind = OC_ACTION_RESIGN, .count = 1};
    g_autoptr(OcGame) resigned = new_game("skerry", 2, 0);
    g_autoptr(OcGame) unlaid = oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    oc_review_free(review_and_check(resigned));
    oc_game_act(resigned, &resign);

    g_autoptr(OcReview) brief = review_and_check(resigned);
    g_assert_cmpfloat(brief->decisions[1].of[1], ==, -brief->start.of[1]);

    g_autoptr(OcReview) empty = oc_review_game(unlaid, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(empty->points->len, ==, 0);

    g_cancellable_cancel(cancellable);
    g_assert_null(oc_review_game(resigned, cancellable, NULL, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/adds-up", test_adds_up);
    g_test_add_data_func("/review/blame/duel", "crossing-2", test_blame);
    if (g_test_thorough())
        g_test_add_data_func("/review/blame/classic", "world", test_blame);
    g_test_add_func("/review/same-every-time", test_same_every_time);
    g_test_add_func("/review/short-and-cancelled", test_short_and_cancelled);
    g_test_add_data_func("/review/calibration/duel", GINT_TO_POINTER(OC_MODE_DUEL),
                         test_calibration);
    g_test_add_data_func("/review/calibration/classic", GINT_TO_POINTER(OC_MODE_CLASSIC),
                         test_calibration);
    return g_test_run();
}
