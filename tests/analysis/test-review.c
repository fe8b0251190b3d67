#include "engine/ai/appraisal.h"
#include "engine/ai/bot.h"
#include "engine/analysis/review.h"
#include "engine/formats/builtin.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"

#define BANDS 5
#define MAX_SAMPLES 200

/* The positions whose rating fell in one band, and how many of them were won. */
typedef struct {
    double positions, rated, won;
} Band;

static void rate_game(const OcRules *rules, guint64 seed, Band bands[BANDS])
{
    g_autoptr(OcAppraiser) appraiser = oc_appraiser_new(rules, OC_LEVEL_NORMAL);
    float chances[MAX_SAMPLES][OC_MAX_PLAYERS];
    guint n_samples = 0;
    OcRng rng = oc_rng_new(seed, 1);
    OcBotContext context;
    OcState state;

    oc_bot_context_init(&context, rules);
    oc_rules_start(rules, &state, seed, OC_NOBODY);
    while (state.phase != OC_PHASE_OVER && n_samples < MAX_SAMPLES) {
        const OcOrder order = oc_bot_decide(&context, &state, OC_LEVEL_NORMAL);

        if (state.phase == OC_PHASE_ATTACK && oc_rng_below(&rng, 6) == 0)
            oc_appraise_position(appraiser, &state, chances[n_samples++]);
        oc_order_apply(rules, &state, &order);
    }
    for (guint i = 0; i < n_samples && state.phase == OC_PHASE_OVER; i++) {
        for (guint p = 0; p < rules->setup.n_players; p++) {
            Band *band = &bands[MIN((guint)(chances[i][p] * BANDS), BANDS - 1)];

            band->positions++;
            band->rated += chances[i][p];
            band->won += (OcPlayer)p == state.winner;
        }
    }
}

/* The built-in duel maps of the usual sizes, in turn. */
static const char *duel_map(guint game)
{
    const char *const *ids = oc_builtin_map_ids();

    for (guint i = 0;; i = ids[i + 1] ? i + 1 : 0) {
        const OcMap *map = oc_builtin_map(ids[i]);

        if (map->mode == OC_MODE_DUEL && oc_map_count_hexes(map) <= 48 && game-- == 0)
            return ids[i];
    }
}

/* The bands are centred on 10%, 30%, 50%, 70% and 90%. With `-m thorough` it plays ten times as
 * many games and allows half the error. */
static void test_calibration(gconstpointer data)
{
    const gboolean duel = GPOINTER_TO_INT(data) == OC_MODE_DUEL;
    const OcSetup setup = oc_setup_default(duel ? 2 : 4);
    const guint n_games = (duel ? 400 : 100) * (g_test_thorough() ? 10 : 1);
    Band bands[BANDS] = {0};

    for (guint game = 0; game < n_games; game++) {
        g_autoptr(TestTable) table =
            test_table_new(test_map_builtin(duel ? duel_map(game) : "world"), &setup);

        rate_game(table->rules, game, bands);
    }
    for (const Band *band = bands; band < bands + BANDS; band++)
        g_test_message("rated %.3f, won %.3f, of %.0f", band->rated / band->positions,
                       band->won / band->positions, band->positions);
    for (const Band *band = bands; band < bands + BANDS; band++) {
        g_assert_cmpfloat(band->positions, >=, 50);
        g_assert_cmpfloat_with_epsilon(band->won / band->positions, band->rated / band->positions,
                                       g_test_thorough() ? 0.05 : 0.1);
    }
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer user_data)
{
    *(GAsyncResult **)user_data = g_object_ref(result);
}

static OcReview *review_of(OcGame *game, GCancellable *cancellable, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;

    oc_review_async(game, cancellable, keep_result, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return oc_review_finish(result, error);
}

static void check_review(OcGame *game, const OcReview *review)
{
    const OcReviewPoint *last = oc_review_point(review, review->points->len - 1);

    g_assert_cmpuint(last->n_actions, ==, oc_game_count_actions(game));
    g_assert_cmpfloat(last->chances[oc_game_get_state(game)->winner], ==, 1);
    for (const OcReviewPoint *point = oc_review_point(review, 0); point < last; point++) {
        float sum = 0;

        for (guint p = 0; p < review->n_players; p++)
            sum += point->chances[p];
        g_assert_cmpfloat_with_epsilon(sum, 1, 1e-4);
        g_assert_cmpuint(point[0].n_actions, <, point[1].n_actions);
    }
    for (guint i = 0; i < review->moments->len; i++) {
        const OcMoment *moment = oc_review_moment(review, i);
        g_autoptr(OcGame) then =
            oc_game_fork(game, oc_review_point(review, moment->point)->n_actions);

        g_assert_cmpint(oc_game_get_player(then), ==, moment->player);
        g_assert_cmpint(oc_game_check(then, &moment->played), ==, OC_ALLOWED);
        if (moment->kind == OC_MOMENT_DECISION) {
            g_assert_cmpfloat(moment->swing, <, 0);
            g_assert_cmpint(oc_game_check(then, &moment->better.action), ==, OC_ALLOWED);
        }
    }
}

static void test_start_handed_over(void)
{
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;

    g_autoptr(OcGame) game = oc_game_new(oc_builtin_map("crossing"), &setup, NULL);
    for (guint i = 0; i < 3; i++)
        g_assert_true(oc_game_act_text(game, "pass", NULL));

    g_autoptr(OcReview) review = review_of(game, NULL, NULL);
    g_assert_cmpuint(review->moments->len, ==, 0);
    g_assert_cmpfloat(review->by_decisions[0], ==, 0);
}

/* `hard` plays `easy`: the blame must fall on `easy`. */
static void test_blame(void)
{
    float blame[2] = {0};
    guint moments[2] = {0};

    for (guint seed = 0; seed < 6; seed++) {
        OcSetup setup = oc_setup_default(seed == 0 ? 3 : 2);
        g_autoptr(OcMap) map = test_map_builtin("world");

        setup.seed = seed;

        g_autoptr(OcGame) game = seed == 0 ? oc_game_new(map, &setup, NULL)
                                           : oc_game_new_laying(OC_TILE_SET_STANDARD, &setup, NULL);
        while (oc_game_get_phase(game) != OC_PHASE_OVER) {
            const OcLevel level = oc_game_get_player(game) == 0 ? OC_LEVEL_HARD : OC_LEVEL_EASY;
            const OcAdvice advice = oc_player_advise(game, level);

            oc_game_act(game, &advice.action);
        }

        g_autoptr(OcReview) review = review_of(game, NULL, NULL);
        check_review(game, review);
        for (guint p = 0; p < 2; p++)
            blame[p] -= review->by_decisions[p];
        for (guint i = 0; i < review->moments->len; i++)
            moments[oc_review_moment(review, i)->kind]++;
    }
    g_test_message("blame %.2f and %.2f", blame[0], blame[1]);
    g_assert_cmpfloat(blame[1], >, 4 * blame[0]);
    g_assert_cmpuint(moments[OC_MOMENT_DICE], >, 0);
    g_assert_cmpuint(moments[OC_MOMENT_DECISION], >, 0);
}

static void test_short_and_cancelled(void)
{
    const OcSetup setup = oc_setup_default(2);
    const OcAction resign = {.kind = OC_ACTION_RESIGN, .count = 1};
    g_autoptr(OcMap) map = test_map_sample("island");
    g_autoptr(OcGame) resigned = oc_game_new(map, &setup, NULL);
    g_autoptr(OcGame) unlaid = oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    oc_game_act(resigned, &resign);
    g_autoptr(OcReview) brief = review_of(resigned, NULL, NULL);
    g_assert_cmpuint(brief->points->len, ==, 2);
    check_review(resigned, brief);

    g_autoptr(OcReview) empty = review_of(unlaid, NULL, NULL);
    g_assert_cmpuint(empty->points->len, ==, 0);

    g_cancellable_cancel(cancellable);
    g_assert_null(review_of(resigned, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/blame", test_blame);
    g_test_add_func("/review/short-and-cancelled", test_short_and_cancelled);
    g_test_add_data_func("/review/calibration/duel", GINT_TO_POINTER(OC_MODE_DUEL),
                         test_calibration);
    g_test_add_data_func("/review/calibration/classic", GINT_TO_POINTER(OC_MODE_CLASSIC),
                         test_calibration);
    g_test_add_func("/review/start-handed-over", test_start_handed_over);
    return g_test_run();
}
