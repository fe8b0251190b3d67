/* The maps that come with the game. */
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        g_autofree char *path = g_strconcat("/builtin/map/", *id, NULL);
        g_test_add_data_func(path, *id, test_map);
    }
    g_test_add_func("/builtin/range-of-duels", test_range_of_duels);
    g_test_add_func("/builtin/world/board", test_world_is_the_italian_board);
    g_test_add_func("/builtin/world/ports-and-objectives", test_world_ports_and_objectives);
    g_test_add_func("/builtin/italy/borders", test_italy_has_the_real_borders);
    return g_test_run();
}
