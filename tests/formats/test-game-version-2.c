/* What version 2 adds to saved games, and the facts about a match that either version keeps. */
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/formats/game-summary.h"
#include "engine/formats/map-file.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/start.h"
#include "tests/support/samples.h"

static const char *version_2(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "formats", "version-2", name, NULL);
}

static OcGame *reload(OcGame *game, int version)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = oc_game_to_bytes(game, &error);
    OcGame *loaded = oc_game_from_bytes(bytes, &error);

    g_assert_no_error(error);
    g_assert_cmpint(oc_game_file_version(game), ==, version);
    oc_sample_assert_same(game, loaded);
    return loaded;
}

static void play_and_reload(OcGame *game, guint n_steps, int version)
{
    OcRng rng = oc_rng_new(n_steps, 0);

    g_object_unref(reload(game, version));
    for (guint i = 0; i < n_steps && oc_sample_step(game, &rng); i++)
        continue;
    g_object_unref(reload(game, version));
}

/* Each value of each option in the table must come back, so a new option is covered as it is. */
static void check_option(const OcRuleOption *option, guint value)
{
    g_autoptr(OcMap) map =
        oc_map_ref(oc_builtin_map(option->games == OC_GAMES_DUEL ? "crossing" : "world"));
    OcSetup setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : 4);

    if (option->group == OC_RULE_GROUP_TOURNAMENT || g_str_equal(option->key, "minutes"))
        oc_rule_set(oc_rule_find("goal"), &setup, OC_GOAL_TOURNAMENT);
    oc_rule_set(option, &setup, value);

    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);

    if (game == NULL)
        return;

    g_autoptr(OcGame) loaded = reload(game, oc_game_file_version(game));

    for (guint i = 0; i < oc_rule_count(); i++)
        g_assert_cmpuint(oc_rule_get(oc_rule_at(i), oc_game_get_setup(loaded)), ==,
                         oc_rule_get(oc_rule_at(i), &setup));
}

static void test_every_option(void)
{
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);

        if (option->most > 0)
            check_option(option, option->usual);
        for (const OcRuleChoice *choice = option->choices; choice && choice->keyword; choice++)
            check_option(option, choice->value);
    }
}

static void test_released_rules_stay_version_1(void)
{
    for (guint kind = 0; kind < OC_SAMPLE_KINDS; kind++) {
        g_autoptr(OcGame) game = oc_sample_game(kind, 1);

        oc_game_add_marks(game, OC_MARK_HINT);
        play_and_reload(game, 40, 1);
    }
}

static void test_tournament(void)
{
    const char *const rules[] = {"preset=tournament", "deal=choose", "minutes=30", NULL};
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("italy"), NULL);
    OcSetup setup = oc_setup_default(3);

    g_assert_true(oc_setup_apply_rules(&setup, rules, board, NULL));

    g_autoptr(OcGame) game = oc_game_new(board->map, &setup, NULL);

    play_and_reload(game, 80, 2);
    g_assert_true(oc_game_act_text(game, "time", NULL));
    play_and_reload(game, 2000, 2);
    g_assert_cmpint(oc_game_get_state(game)->victory, ==, OC_VICTORY_POINTS);
}

static void test_start(void)
{
    g_autoptr(OcMap) map = oc_map_ref(oc_builtin_map("italy"));
    const OcSetup setup = oc_setup_default(3);
    g_autoptr(OcGame) dealt = oc_game_new(map, &setup, NULL);
    g_autofree OcState *start = g_new0(OcState, 1);
    g_autoptr(GError) error = NULL;

    oc_state_copy(start, oc_game_get_state(dealt));
    for (OcTerritory t = 0; t < start->n_territories; t++)
        oc_start_put(start, t, (OcPlayer)(t % 3), t + 1U);
    g_assert_true(oc_start_give_card(start, 1, OC_CARD_JOKER));
    g_assert_true(oc_start_give_card(start, 1, 4));
    start->players[1].objective = (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = 2};
    oc_start_open_turn(oc_game_get_rules(dealt), start, 1, OC_PHASE_REINFORCE, 7);

    g_autoptr(OcGame) game = oc_game_new_at(map, &setup, start, &error);

    g_assert_no_error(error);
    play_and_reload(game, 10, 2);
}

static void test_map_position(void)
{
    g_autoptr(OcMap) map = oc_map_load(version_2("duel.oceano-map"), NULL);
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);
    g_autoptr(OcGame) again = oc_game_new_at(map, &setup, oc_game_get_state(game), NULL);

    play_and_reload(game, 10, 2);
    play_and_reload(again, 10, 2);
}

static void lay_until_tokens(OcGame *game)
{
    OcRng rng = oc_rng_new(1, 0);

    while (oc_game_get_lay(game)->step < OC_LAY_TOKENS)
        oc_sample_step(game, &rng);
}

static void test_own_tiles(void)
{
    OcTileCounts tiles = oc_tile_set_counts(OC_TILE_SET_SMALL);
    const OcSetup setup = oc_setup_default(2);

    tiles.tiles[OC_SIDE_NEUTRAL][OC_SHAPE_BEND] = 1;

    g_autoptr(OcGame) game = oc_game_new_laying_tiles(&tiles, &setup, NULL);

    play_and_reload(game, 4, 2);
    lay_until_tokens(game);
    play_and_reload(game, 12, 2);
}

/* A later release may propose other hexes than the first did. The save then records them. */
static void test_other_proposal(void)
{
    g_autoptr(OcGame) usual = oc_sample_game(OC_SAMPLE_LAYING, 1);
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_LAYING, 1);

    lay_until_tokens(usual);

    const OcCell *proposed = oc_game_get_lay(usual)->proposal;
    const OcCell other[OC_TOKENS] = {proposed[2], proposed[0], proposed[1]};
    const guint last = oc_game_count_actions(usual) - 1;

    oc_game_seek(game, usual, last);
    oc_game_expect_proposal(game, other);
    g_assert_cmpint(oc_game_act(game, &oc_game_get_report(usual, last)->action), ==, OC_ALLOWED);

    g_autoptr(OcGame) loaded = reload(game, 2);

    g_assert_cmpmem(oc_game_get_lay(loaded)->proposal, sizeof other, other, sizeof other);
    g_object_unref(reload(usual, 1));
}

static void test_draw(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    g_autofree char *path = oc_sample_path("draw.oceano-game");

    oc_game_set_level(game, 0, OC_LEVEL_EASY);
    while (!oc_game_settle_draw(game)) {
        if (oc_game_pass_automatically(game) != OC_ALLOWED) {
            g_autoptr(GArray) legal = oc_game_list_legal(game);

            oc_game_act(game, &g_array_index(legal, OcAction, 0));
        }
    }
    g_object_unref(reload(game, 2));
    g_assert_true(oc_game_save(game, path, NULL));

    g_autoptr(OcGameSummary) summary = oc_game_summary_load(path, NULL);

    g_assert_true(summary->finished);
    g_assert_cmpint(summary->winner, ==, OC_NOBODY);
    g_assert_cmpuint(summary->turn, ==, OC_DRAW_TURN);
}

/* These files must open in every later release. Never rewrite them. */
static void test_kept_files(void)
{
    const char *const names[] = {"start.oceano-game", "own-tiles.oceano-game",
                                 "tournament.oceano-game"};
    const OcMatchInfo info = {"0b7e1c52-6f0e-4c1a-9a55-3d2f8e6b7c90", 1798189200, 1798191300,
                              OC_MARK_HINT, 1800};
    g_autoptr(OcGame) game = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *text = oc_sample_read(version_2(names[i]));

        g_clear_object(&game);
        game = oc_game_load(version_2(names[i]), &error);
        g_assert_no_error(error);

        g_autofree char *written = oc_sample_text(oc_game_to_bytes(game, NULL));

        g_assert_cmpstr(written, ==, text);
    }
    g_assert_true(oc_match_info_equal(oc_game_get_info(game), &info));
}

static void test_unknown_rule(void)
{
    g_autofree char *text = oc_sample_read(version_2("tournament.oceano-game"));
    g_autoptr(GBytes) bytes = oc_sample_edit(text, "\"rules\": {", "\"rules\": {\"fog\": true, ");
    g_autoptr(GError) error = NULL;

    g_assert_null(oc_game_from_bytes(bytes, &error));
    oc_sample_assert_error(error, OC_ERROR_VERSION, "*setup.rules.fog*newer*");
}

static void test_old_world_gains_articles(void)
{
    g_autoptr(OcMap) old = oc_map_copy(oc_builtin_map("world"));
    const OcSetup setup = oc_setup_default(3);

    for (guint t = 0; t < old->territories->len; t++)
        g_clear_pointer(&oc_map_territory(old, t)->name.articles, oc_dict_free);
    for (guint c = 0; c < old->continents->len; c++)
        g_clear_pointer(&oc_map_continent(old, c)->name.articles, oc_dict_free);

    g_autoptr(OcGame) game = oc_game_new(old, &setup, NULL);
    g_autoptr(GBytes) bytes = oc_game_to_bytes(game, NULL);
    g_autoptr(OcGame) loaded = oc_game_from_bytes(bytes, NULL);

    g_assert_true(oc_map_equal(oc_game_get_map(loaded), oc_builtin_map("world")));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/game-version-2/every-option", test_every_option);
    oc_sample_add_test("/game-version-2/released-rules", test_released_rules_stay_version_1);
    oc_sample_add_test("/game-version-2/tournament", test_tournament);
    oc_sample_add_test("/game-version-2/start", test_start);
    oc_sample_add_test("/game-version-2/map-position", test_map_position);
    oc_sample_add_test("/game-version-2/own-tiles", test_own_tiles);
    oc_sample_add_test("/game-version-2/other-proposal", test_other_proposal);
    oc_sample_add_test("/game-version-2/draw", test_draw);
    oc_sample_add_test("/game-version-2/kept-files", test_kept_files);
    oc_sample_add_test("/game-version-2/unknown-rule", test_unknown_rule);
    oc_sample_add_test("/game-version-2/old-world-gains-articles", test_old_world_gains_articles);
    return g_test_run();
}
