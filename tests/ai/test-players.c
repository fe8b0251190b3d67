#include "engine/ai/bot.h"
#include "engine/ai/heuristic/styles.h"
#include "engine/formats/builtin.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/view.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"
#include "tests/tools/random-world.h"

/* Sets each of some rule options now and then, where it goes with those already set. */
static void draw_options(OcRng *rng, const OcMap *map, OcSetup *setup)
{
    static const char *const options[] = {
        "goal=tournament",      "goal=points",          "rounds=4",          "defence-dice=2",
        "strategic-move=any",   "strategic-move=chain", "attack-dice=match", "garrison=2",
        "army-cap=130",         "hand-cap=7",           "deal=choose",       "first-round=peace",
        "min-reinforcements=3", "sets=tournament",
    };
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        OcSetup tried = *setup;

        if (oc_rng_below(rng, 4) == 0 &&
            oc_setup_apply_rules(&tried, (const char *[]){options[i], NULL}, board, NULL) &&
            oc_setup_check(&tried, board, NULL))
            *setup = tried;
    }
}

/* Returns a game of any kind, with any variants and options, on a random or a built-in map. */
static TestTable *draw_table(OcRng *rng, guint number)
{
    const gboolean duel = number % 2 == 0;
    OcSetup setup = oc_setup_default(duel ? 2 : 2 + oc_rng_below(rng, 5));
    const guint size = number % 8 < 6 ? 30 + oc_rng_below(rng, 20) : 70;
    OcMap *map = duel              ? test_map_random_duel(rng, size)
                 : number % 8 == 1 ? test_map_builtin("world")
                 : number % 8 < 6  ? random_world_new(rng)
                                   : test_map_random_classic(rng, size);

    setup.seed = oc_rng_next(rng);
    setup.deck = oc_rng_below(rng, 3) ? oc_builtin_deck() : NULL;
    setup.ports = !duel && oc_rng_below(rng, 2);
    draw_options(rng, map, &setup);
    return test_table_new(map, &setup);
}

static OcOrder decide_legally(OcBotContext *context, const OcState *state, OcLevel level)
{
    const OcOrder order = oc_bot_decide(context, state, level);

    g_assert_cmpint(oc_rules_check(context->rules, state, &order.action), ==, OC_ALLOWED);
    return order;
}

/* Each position is also shown with other cards, objectives, face-down events and dice. */
static void test_legal_and_blind(gconstpointer data)
{
    const OcLevel level = GPOINTER_TO_INT(data);
    const guint n_games = level > OC_LEVEL_HARD ? 8 : level > OC_LEVEL_EASY ? 48 : 200;
    OcRng rng = oc_rng_new(level, 0);

    for (guint game = 0; game < n_games; game++) {
        g_autoptr(TestTable) table = draw_table(&rng, game);
        OcState *state = &table->state;
        OcBotContext context;

        oc_bot_context_init(&context, table->rules);
        oc_bot_context_seed(&context, oc_rng_new(game, 0));
        while (state->phase != OC_PHASE_OVER && state->turn <= 20) {
            const OcLevel playing = state->player < 2 ? level : OC_LEVEL_EASY;
            OcBotContext twin = context;
            OcState other;

            oc_view_take(table->rules, state, state->player, &other);
            oc_view_guess(table->rules, &other, state->player, &rng);

            const OcOrder order = decide_legally(&context, state, playing);
            const OcOrder again = oc_bot_decide(&twin, &other, playing);

            g_assert_true(oc_action_equal(&order.action, &again.action));
            g_assert_cmpuint(order.stop, ==, again.stop);
            oc_order_apply(table->rules, state, &order);
        }
    }
}

static void test_styles_are_legal(void)
{
    OcRng rng = oc_rng_new(3, 0);

    for (guint game = 0; game < 200; game++) {
        g_autoptr(TestTable) table = draw_table(&rng, game);
        OcState *state = &table->state;
        OcBotContext context;

        oc_bot_context_init(&context, table->rules);
        oc_bot_context_seed(&context, rng);
        while (state->phase != OC_PHASE_OVER && state->turn <= 40) {
            const OcPlayStyle style = 1 + (game / 2 + state->player) % (OC_N_PLAY_STYLES - 1);
            const OcOrder order = oc_play_style_decide(&context, state, style);

            g_assert_cmpint(oc_rules_check(table->rules, state, &order.action), ==, OC_ALLOWED);
            oc_order_apply(table->rules, state, &order);
        }
    }
}

/* The positions have counts near their limit, and the neutral armies of a player who has resigned.
 */
static void test_odd_positions(void)
{
    OcRng rng = oc_rng_new(7, 0);

    for (guint game = 0; game < 24; game++) {
        g_autoptr(TestTable) table = draw_table(&rng, game);
        const OcAction resign = {.kind = OC_ACTION_RESIGN, .count = 2};
        OcState *state = &table->state;
        OcBotContext context;

        oc_bot_context_init(&context, table->rules);
        oc_bot_context_seed(&context, rng);
        if (table->rules->setup.n_players > 2)
            oc_rules_apply(table->rules, state, &resign, NULL);
        for (guint t = 0; t < state->n_territories; t++)
            if (oc_rng_below(&rng, 3) == 0)
                state->territories[t].armies = OC_MAX_ARMIES >> oc_rng_below(&rng, 3) * 7;
        for (guint i = 0; i < 120 && state->phase != OC_PHASE_OVER; i++) {
            const OcOrder order = decide_legally(&context, state, OC_LEVEL_EASY + game / 2 % 4);

            oc_order_apply(table->rules, state, &order);
        }
    }
}

static OcGame *new_game(const char *id, guint n_players, guint64 seed)
{
    OcSetup setup = oc_setup_default(n_players);

    setup.seed = seed;
    setup.first = 0;
    return oc_game_new(oc_builtin_map(id), &setup, NULL);
}

static const char *first_duel_map(void)
{
    const char *const *id = oc_builtin_map_ids();

    while (oc_builtin_map(*id)->mode != OC_MODE_DUEL)
        id++;
    return *id;
}

static void play_out(OcGame *game, OcLevel first, OcLevel others)
{
    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        const OcLevel level = oc_game_get_player(game) == 0 ? first : others;
        const OcAdvice advice = oc_player_advise(game, level);

        g_assert_cmpint(*oc_reason_message(advice.reason) == '\0', ==, level == OC_LEVEL_RANDOM);
        if (advice.action.kind == OC_ACTION_ATTACK && level != OC_LEVEL_RANDOM) {
            g_assert_cmpuint(advice.n_attacks, >, 0);
            g_assert_cmpuint(advice.attacks[0].from, ==, advice.action.from);
            g_assert_cmpuint(advice.attacks[0].to, ==, advice.action.to);
        }
        g_assert_cmpint(oc_game_act(game, &advice.action), ==, OC_ALLOWED);
        g_assert_cmpuint(oc_game_count_actions(game), <, 20000);
    }
}

static void test_whole_games(void)
{
    for (OcLevel level = OC_LEVEL_RANDOM; level < OC_N_LEVELS; level++) {
        const OcSetup setup = oc_setup_default(2);
        g_autoptr(OcGame) laid = oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
        g_autoptr(OcGame) classic = new_game("world", 4, level);

        play_out(laid, level, OC_LEVEL_EASY);
        play_out(classic, level, OC_LEVEL_EASY);
    }
}

/* Two games that differ only in their seed look alike until the first roll. */
static void test_seed_is_not_seen(void)
{
    for (OcLevel level = OC_LEVEL_EASY; level < OC_N_LEVELS; level++) {
        for (guint64 seed = 2; seed < 6; seed++) {
            g_autoptr(OcGame) one = new_game(first_duel_map(), 2, 1);
            g_autoptr(OcGame) other = new_game(first_duel_map(), 2, seed);
            OcAdvice advice;

            do {
                const OcAdvice again = oc_player_advise(other, level);

                advice = oc_player_advise(one, level);
                g_assert_true(oc_action_equal(&advice.action, &again.action));
                oc_game_act(one, &advice.action);
                oc_game_act(other, &advice.action);
            } while (advice.action.kind != OC_ACTION_ATTACK);
        }
    }
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer user_data)
{
    *(GAsyncResult **)user_data = g_object_ref(result);
}

static void test_async(void)
{
    for (guint cancel = 0; cancel < 2; cancel++) {
        OcGame *game = new_game(first_duel_map(), 2, 1);
        const OcAdvice expected = oc_player_advise(game, OC_LEVEL_HARD);
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        g_autoptr(GAsyncResult) result = NULL;
        g_autoptr(GError) error = NULL;
        OcAdvice advice;

        oc_player_advise_async(game, OC_LEVEL_HARD, cancellable, keep_result, &result);
        g_assert_finalize_object(game);
        if (cancel)
            g_cancellable_cancel(cancellable);
        while (!result)
            g_main_context_iteration(NULL, TRUE);
        g_assert_cmpint(oc_player_advise_finish(result, &advice, &error), ==, !cancel);
        if (cancel)
            g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        else
            g_assert_true(oc_action_equal(&advice.action, &expected.action));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (OcLevel level = OC_LEVEL_RANDOM; level < OC_N_LEVELS; level++) {
        g_autofree char *path = g_strconcat("/players/blind/", oc_level_keyword(level), NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(level), test_legal_and_blind);
    }
    g_test_add_func("/players/styles-are-legal", test_styles_are_legal);
    g_test_add_func("/players/odd-positions", test_odd_positions);
    g_test_add_func("/players/whole-games", test_whole_games);
    g_test_add_func("/players/seed-is-not-seen", test_seed_is_not_seen);
    g_test_add_func("/players/async", test_async);
    return g_test_run();
}
