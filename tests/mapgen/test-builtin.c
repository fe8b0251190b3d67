/* The maps that come with the game. */
#include <math.h>

#include "engine/analysis/balance-report.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "tests/support/design-maps.h"

static void test_map(gconstpointer id)
{
    const OcMap *map = oc_builtin_map(id);
    g_autofree char *path =
        g_strconcat("/games/oceano/Oceano/maps/", (const char *)id, OC_MAP_SUFFIX, NULL);
    g_autoptr(GBytes) shipped = g_resources_lookup_data(path, 0, NULL);
    g_autoptr(GBytes) saved = oc_map_to_bytes(map);

    g_assert_true(g_bytes_equal(shipped, saved));
    g_assert_true(map->name.en && oc_text_in(&map->name, "it") && map->description.en &&
                  oc_text_in(&map->description, "it"));
    if (map->mode != OC_MODE_DUEL)
        return;
    oc_fixture_assert_real_tiles(map);

    const OcResults easy = oc_fixture_play(map, OC_LINEUP_EASY, 1000);
    g_assert_cmpfloat_with_epsilon(easy.wins[OC_SIDE_A], 500, 150);
    g_assert_cmpuint(easy.unfinished, <, 20);
    g_assert_cmpuint(oc_fixture_play(map, OC_LINEUP_RUSH, 400).quick_games, <, 40);
}

/* This is the check that `oceano-cli balance` plays. */
static void test_passes_the_check(gconstpointer id)
{
    g_autoptr(OcRules) rules = oc_fixture_rules(oc_builtin_map(id));
    OcBalance balance;

    g_assert_true(oc_balance_measure(rules, &(OcBalanceOptions){OC_BALANCE_SEED}, &balance, NULL,
                                     NULL, NULL, NULL));
    g_assert_true(oc_balance_passes(&balance));
}

/* `expert` is too slow for hundreds of games, so this subtracts the luck from a few. It reports the
 * figures of docs/maps.md, and fails only if one is outside its limit by more than its margin. */
static void test_fair_for_expert(gconstpointer id)
{
    const guint pairs = 16;
    g_autoptr(OcRules) rules = oc_fixture_rules(oc_builtin_map(id));
    OcSimulation simulation = {
        .rules = rules,
        .levels = {OC_LEVEL_EXPERT, OC_LEVEL_EXPERT},
        .varied_turns = 2,
        .max_turns = 12,
        .estimate = TRUE,
        .seed = 2026,
        .n_games = 2,
    };
    double colour = 0, starter = 0, starter_squares = 0;

    for (; simulation.first_game < 2 * pairs; simulation.first_game += 2) {
        OcTally tally = {0};

        g_assert_true(oc_simulate(&simulation, &tally, NULL));

        const double first = OC_ESTIMATE_UNIT * (double)tally.estimated_first_player_wins / 2;
        colour += OC_ESTIMATE_UNIT * (double)tally.estimated_wins[OC_SIDE_A] / 2 / pairs;
        starter += first / pairs;
        starter_squares += first * first / pairs;
    }

    /* Both figures add up the same independent games, so they have the same margin. */
    const double margin = 2.13 * sqrt((starter_squares - starter * starter) / (pairs - 1));
    g_test_message("red %.3f, first player %.3f, margin %.3f", colour, starter, margin);
    g_assert_cmpfloat_with_epsilon(colour, 0.5, 0.07 + margin);
    g_assert_cmpfloat_with_epsilon(starter, 0.5, 0.10 + margin);
}

/* Returns a hash of all that matters to play on a duel map. */
static char *hash_board(const OcMap *map)
{
    g_autoptr(GBytes) bytes = oc_map_to_bytes(map);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, strstr(text, "\"tiles\""), -1);

    hash[8] = '\0';
    return hash;
}

/* An id means the same board for good, so a hash in this table must never change. */
static void test_ids_keep_their_boards(void)
{
    static const char *const boards[][2] = {
        {"crossing-2", "7f8f3ffb"},    {"skerry", "93e766ef"},      {"frontier-2", "af4e8239"},
        {"horseshoe", "c3ffc587"},     {"trident-2", "5ec07200"},   {"atoll", "6d9e6a9b"},
        {"strait-2", "1cc4d4a5"},      {"two-lakes-2", "d818107f"}, {"maelstrom-2", "b39cd360"},
        {"archipelago-2", "7397d0cb"}, {"mainland-2", "5a82d123"},  {"crossing", "23097b60"},
        {"frontier", "70a795d7"},      {"trident", "84d1ebc0"},     {"strait", "fe680512"},
        {"two-lakes", "1d5eb006"},     {"maelstrom", "43d80e7f"},   {"archipelago", "84dd732e"},
        {"mainland", "f53134e2"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *hash = hash_board(oc_builtin_map(boards[i][0]));

        g_assert_cmpstr(hash, ==, boards[i][1]);
        g_assert_cmpint(g_strv_contains(oc_builtin_map_ids(), boards[i][0]), !=,
                        g_strv_contains(oc_builtin_retired_map_ids(), boards[i][0]));
    }
    g_assert_true(g_strv_contains(oc_builtin_map_ids(), "world"));
}

static void test_range_of_duels(void)
{
    const char *const *ids = oc_builtin_map_ids();
    guint duels = 0, smallest = G_MAXUINT, largest = 0;

    g_assert_cmpint(oc_builtin_map(ids[0])->mode, ==, OC_MODE_DUEL);
    for (guint i = 0; ids[i] != NULL; i++) {
        const OcMap *map = oc_builtin_map(ids[i]);
        if (map->mode == OC_MODE_DUEL) {
            duels++;
            smallest = MIN(smallest, oc_map_count_hexes(map));
            largest = MAX(largest, oc_map_count_hexes(map));
        }
    }
    g_assert_cmpuint(duels, >=, 8);
    g_assert_cmpuint(smallest, <, 32);
    g_assert_cmpuint(largest, >, 100);
}

static const char *fact(OcJson facts, const char *key)
{
    return oc_json_literal(oc_json_get(facts, key));
}

static void assert_named(const OcText *name, OcJson facts)
{
    g_assert_cmpstr(name->en, ==, fact(facts, "name_en"));
    g_assert_cmpstr(oc_text_in(name, "it") != NULL ? oc_text_in(name, "it") : name->en, ==,
                    fact(facts, "name_it"));
}

static void check_continent(const OcMap *map, OcJson facts)
{
    const int index = oc_map_find_continent(map, fact(facts, "id"));

    g_assert_cmpint(index, >=, 0);
    g_assert_cmpuint(oc_map_continent(map, index)->bonus, ==,
                     g_ascii_strtoull(fact(facts, "bonus"), NULL, 10));
    assert_named(&oc_map_continent(map, index)->name, facts);
}

static void check_territory(const OcBoard *board, OcJson facts)
{
    const OcTerritory t = oc_board_find(board, fact(facts, "id"));
    OcSet expected = {0};

    g_assert_cmpuint(t, !=, OC_NO_TERRITORY);

    const OcMapTerritory *territory = oc_map_territory(board->map, t);
    g_assert_cmpstr(territory->continent, ==, fact(facts, "continent"));
    g_assert_cmpstr(oc_suit_keyword(territory->suit), ==, fact(facts, "card"));
    assert_named(&territory->name, facts);
    OC_JSON_FOREACH (neighbour, oc_json_get(facts, "neighbours")) {
        oc_set_add(&expected, oc_board_find(board, oc_json_literal(neighbour)));
    }
    g_assert_cmpmem(&board->borders[t], sizeof(OcSet), &expected, sizeof(OcSet));
}

static guint count_borders(const OcBoard *board, const OcSet *borders)
{
    guint ends = 0;

    for (guint t = 0; t < board->n_territories; t++)
        ends += oc_set_count(&borders[t], board->n_words);
    return ends / 2;
}

static void test_world_is_the_italian_board(void)
{
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("world"), NULL);
    g_autofree char *text = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "data", "classic-board.json", NULL), &text, &size, NULL));

    g_autoptr(OcJsonDocument) document = oc_json_parse(text, size, NULL);
    OC_JSON_FOREACH (facts, oc_json_get(oc_json_root(document), "continents")) {
        check_continent(board->map, facts);
    }
    OC_JSON_FOREACH (facts, oc_json_get(oc_json_root(document), "territories")) {
        check_territory(board, facts);
    }
    g_assert_cmpuint(board->n_continents, ==, 6);
    g_assert_cmpuint(board->n_territories, ==, 42);
    g_assert_cmpuint(count_borders(board, board->borders), ==, 82);
    g_assert_cmpuint(board->map->walls->len, ==, 0);
    g_assert_cmpuint(oc_map_count_hexes(board->map), >=, 1000);
}

static void test_world_ports_and_objectives(void)
{
    const OcMap *map = oc_builtin_map("world");
    g_autoptr(GString) ports = g_string_new(NULL);
    g_autoptr(GString) objectives = g_string_new(NULL);

    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        g_string_append_printf(ports, "%s %s %s%s, ", port->letter, port->territory, port->link,
                               port->upgraded_link);
    }
    for (guint i = 0; i < map->objectives->len; i++) {
        const OcMapObjective *objective = oc_map_objective(map, i);
        for (guint c = 0; c < objective->continents->len; c++)
            g_string_append_printf(objectives, "%s ", (char *)objective->continents->pdata[c]);
        g_string_append_printf(objectives, "+%u, ", objective->others);
    }
    g_assert_cmpstr(ports->str, ==,
                    "A stati_uniti_occidentali BD, B giappone AC, C australia_orientale DB, "
                    "D peru CA, E quebec FH, F europa_occidentale EG, G africa_del_sud HF, "
                    "H india GE, ");
    g_assert_cmpstr(objectives->str, ==,
                    "nord_america africa +0, nord_america oceania +0, asia sud_america +0, "
                    "asia africa +0, europa sud_america +1, europa oceania +1, ");
}

static void test_italy_has_the_real_borders(void)
{
    static const char *const borders[] = {
        "valle_d_aosta piemonte",
        "piemonte liguria lombardia emilia_romagna",
        "liguria emilia_romagna toscana",
        "lombardia emilia_romagna veneto trentino_alto_adige",
        "veneto trentino_alto_adige friuli_venezia_giulia emilia_romagna",
        "emilia_romagna toscana marche",
        "toscana marche umbria lazio",
        "marche umbria lazio abruzzo",
        "lazio umbria abruzzo molise campania",
        "molise abruzzo campania puglia",
        "campania puglia basilicata",
        "basilicata puglia calabria",
    };
    g_autoptr(OcBoard) board = oc_board_new(oc_builtin_map("italy"), NULL);
    guint listed = 0;

    g_assert_cmpuint(board->n_territories, ==, 20);
    for (guint i = 0; i < G_N_ELEMENTS(borders); i++) {
        g_auto(GStrv) ids = g_strsplit(borders[i], " ", -1);
        const OcSet *by_land = &board->land_borders[oc_board_find(board, ids[0])];

        for (guint j = 1; ids[j] != NULL; j++, listed++)
            g_assert_true(oc_set_has(by_land, oc_board_find(board, ids[j])));
    }
    g_assert_cmpuint(count_borders(board, board->land_borders), ==, listed);
}

static void add_map_test(const char *group, const char *id, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/builtin/%s/%s", group, id);

    g_test_add_data_func(path, id, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        add_map_test("map", *id, test_map);
        if (g_test_thorough() && oc_builtin_map(*id)->mode == OC_MODE_DUEL) {
            add_map_test("check", *id, test_passes_the_check);
            add_map_test("expert", *id, test_fair_for_expert);
        }
    }
    g_test_add_func("/builtin/ids-keep-their-boards", test_ids_keep_their_boards);
    g_test_add_func("/builtin/range-of-duels", test_range_of_duels);
    g_test_add_func("/builtin/world/board", test_world_is_the_italian_board);
    g_test_add_func("/builtin/world/ports-and-objectives", test_world_ports_and_objectives);
    g_test_add_func("/builtin/italy/borders", test_italy_has_the_real_borders);
    return g_test_run();
}
