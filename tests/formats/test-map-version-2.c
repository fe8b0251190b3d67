/* What version 2 adds to maps, and the warnings about maps. */
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/formats/warnings.h"
#include "engine/map/borders.h"
#include "engine/rules/faults.h"
#include "tests/support/samples.h"

#define CLASSIC "classic.oceano-map"
#define DUEL "duel.oceano-map"

/* These files must open in every later release. Never rewrite them. */
static char *read_sample(const char *name)
{
    return oc_sample_read(g_test_get_filename(G_TEST_DIST, "formats", "version-2", name, NULL));
}

static OcMap *load_edited(const char *name, const char *old, const char *replacement,
                          GError **error)
{
    g_autofree char *text = read_sample(name);
    g_autoptr(GBytes) bytes = oc_sample_edit(text, old, replacement);

    return oc_map_from_bytes(bytes, error);
}

static OcMap *load(const char *name)
{
    return load_edited(name, "{", "{", NULL);
}

static void assert_faults(const OcMap *map, const char *pattern)
{
    g_autoptr(GArray) faults = oc_map_faults(map);
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint i = 0; i < faults->len; i++)
        g_string_append_printf(found, "%s: %s",
                               oc_fault_keyword(g_array_index(faults, OcFault, i).code),
                               g_array_index(faults, OcFault, i).message);
    if (!g_pattern_match_simple(pattern, found->str))
        g_error("Expected “%s”, got “%s”", pattern, found->str);
}

static void test_round_trip(void)
{
    const char *const names[] = {CLASSIC, DUEL};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = read_sample(names[i]);
        g_autoptr(OcMap) map = load(names[i]);
        g_autoptr(OcMap) copy = oc_map_copy(map);
        g_autofree char *written = oc_sample_text(oc_map_to_bytes(copy));
        g_autoptr(GArray) warnings = oc_map_warnings(map);

        assert_faults(map, "");
        g_assert_cmpuint(warnings->len, ==, 0);
        g_assert_true(oc_map_equal(map, copy));
        g_assert_cmpstr(written, ==, text);
    }
}

static void test_every_field_is_compared(void)
{
    static const char *const edits[][3] = {
        {CLASSIC, "Fluss", "Strom"},
        {CLASSIC, "\"armies\": 6", "\"armies\": 7"},
        {CLASSIC, "\"dead_ends\": true", "\"dead_ends\": false"},
        {CLASSIC, "\"the\"", "\"\""},
        {CLASSIC, "#3a7d44", "#3a7d45"},
        {CLASSIC, "[0, -2]", "[0, -3]"},
        {CLASSIC, "\"label\": [1, 0]", "\"label\": [2, 0]"},
        {CLASSIC, "[\"falls\", \"mill\"]", "[\"mill\", \"falls\"]"},
        {CLASSIC, "\"amount\": 2", "\"amount\": 1"},
        {DUEL, "\"player\": 0", "\"player\": 1"},
        {DUEL, "\"armies\": 5", "\"armies\": 6"},
        {DUEL, "[3, 2]", "[3, 1]"},
        {DUEL, "0.25", "0.5"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(OcMap) map = load(edits[i][0]);
        g_autoptr(OcMap) edited = load_edited(edits[i][0], edits[i][1], edits[i][2], NULL);

        g_assert_nonnull(edited);
        g_assert_false(oc_map_equal(map, edited));
    }
}

static void test_oldest_version_is_written(void)
{
    g_autoptr(OcMap) map = load(CLASSIC);

    g_clear_pointer(&map->rules, oc_dict_free);
    oc_map_set_deck(map, NULL);
    map->dead_ends = FALSE;
    g_assert_cmpint(oc_map_file_version(map), ==, 2);
    g_array_set_size(map->one_way, 0);

    /* Articles, colours, labels and a third language remain. */
    g_assert_cmpint(oc_map_file_version(map), ==, 1);
    g_assert_cmpint(oc_map_file_version(oc_builtin_map("world")), ==, 1);
}

static void test_refused(void)
{
    static const char *const edits[][4] = {
        {CLASSIC, "[\"falls\", \"mill\"]", "[\"falls\", \"bank\"]", "*one_way[0]*do not border*"},
        {CLASSIC, "[\"falls\", \"mill\"]", "[\"falls\", \"mill\"], [\"mill\", \"falls\"]",
         "*one_way[1]*both directions*"},
        {CLASSIC, "\"points\"", "\"glory\"", "Line 6, field rules.goal:*tournament."},
        {CLASSIC, "\"ports\": true", "\"ports\": 3", "*rules.ports*true or false*"},
        {CLASSIC, "\"dead_ends\": true", "\"dead_ends\": null", "*dead_ends*"},
        {DUEL, "\"attack\"", "\"fortify\"", "*position.phase*"},
        {DUEL, "\"1,0\"", "\"1, 1\"", "*“1,1” is repeated*"},
        {DUEL, "0.25", "25", "*puzzle.chance*from 0 to 1*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(load_edited(edits[i][0], edits[i][1], edits[i][2], &error));
        oc_sample_assert_error(error, OC_ERROR_INVALID, edits[i][3]);
    }
}

static void test_faults(void)
{
    static const char *const edits[][4] = {
        {CLASSIC, "\"dead_ends\": true", "\"dead_ends\": false", "two-neighbours:*Isle*"},
        {DUEL, "\"player\": 0", "\"player\": 2", "position:*on turn*"},
        {DUEL, "\"reserve\": 0", "\"reserve\": 1", "position:*armies to place*"},
        {DUEL, "\"1,0\"", "\"9,9\"", "position:*“9,9”*"},
        {DUEL, "\"armies\": 5", "\"armies\": 0", "position:*no armies*"},
        {DUEL, "\"owner\": 0", "\"owner\": 2", "position:*neither player*"},
        {DUEL, "\"a1\": {\"owner\": 0", "\"a1\": {\"owner\": null", "position:*belongs to nobody*"},
        {DUEL, "[3, 2]", "[9, 9]", "position:*not on a berth*"},
        {DUEL, "[3, 2]", "[2, 1]", "position:*share a berth*"},
        {DUEL, "\"a2\"", "\"c1\"", "position:*“c1”*"},
        {DUEL, "\"position\"", "\"other\"", "position:*needs a starting position*"},
        {DUEL, "\"a1\": {",
         "\"1,6\": {\"owner\": 0, \"armies\": 1}, \"5,-5\": {\"owner\": 0, \"armies\": 1}, \"a1\": "
         "{",
         "position:*already won*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(OcMap) map = load_edited(edits[i][0], edits[i][1], edits[i][2], NULL);

        assert_faults(map, edits[i][3]);
    }
}

static void test_one_way_board(void)
{
    g_autoptr(OcMap) map = load(CLASSIC);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    const OcTerritory falls = oc_board_find(board, "falls");
    const OcTerritory mill = oc_board_find(board, "mill");

    g_assert_true(board->has_one_way);
    g_assert_true(oc_set_has(&board->borders[falls], mill));
    g_assert_false(oc_set_has(&board->borders[mill], falls));
    g_assert_true(oc_set_has(&board->attackers[mill], falls));
    g_assert_false(oc_set_has(&board->attackers[falls], mill));
    g_assert_true(oc_set_has(&board->neighbours[mill], falls));
}

/* An edit that removes the border must not leave a file that is refused. */
static void test_stale_one_way(void)
{
    g_autoptr(OcMap) map = load(CLASSIC);

    oc_map_add_wall(map, "mill", "falls");

    g_autoptr(GBytes) bytes = oc_map_to_bytes(map);
    g_autoptr(OcMap) reopened = oc_map_from_bytes(bytes, NULL);

    g_assert_cmpuint(reopened->one_way->len, ==, 0);
    oc_map_prune_one_way(map);
    g_assert_true(oc_map_equal(map, reopened));
}

static void test_warnings(void)
{
    static const char *const edits[][4] = {
        {"\"ports\": [", "\"port\": [", "unknown-key", "*“port”*“ports”?"},
        {"\"goal\"", "\"gaol\"", "unknown-key", "*“gaol” (rules)*“goal”?"},
        {"\"colour\"", "\"color\"", "unknown-key", "*“color” (continents)*“colour”?"},
        {"#3a7d44", "green", "unknown-key", "*“colour”*cannot be read."},
        {"\"emblem\"", "\"emblems\"", "unknown-key", "*“emblems” (deck.events)*“emblem”?"},
        {"\"walls\": []", "\"notes\": 1", "unknown-key", "*“notes”*no effect."},
        {"\"walls\": []", "\"puzzle\": 1", "unknown-key", "*“puzzle”*classic map."},
        {"\"Wood\"", "\" ford\"", "repeated-name", "*ford*"},
        {"\"Mulino\"", "\"Ford\"", "repeated-name", "*“Ford”*"},
        {"\"territory\": \"wood\"", "\"territory\": \"ford\"", "inland-port", "Port B*“Ford”*"},
        {"[\"falls\", \"mill\"]", "[\"isle\", \"delta\"]", "unreachable", "*“Isle” cannot*"},
        {"[\"falls\", \"mill\"]", "[\"delta\", \"isle\"]", "unreachable", "*from “Isle”."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(OcMap) map = load_edited(CLASSIC, edits[i][0], edits[i][1], NULL);
        g_autoptr(GArray) warnings = oc_map_warnings(map);
        const OcMapWarning *warning = &g_array_index(warnings, OcMapWarning, 0);

        g_assert_cmpuint(warnings->len, ==, 1);
        g_assert_cmpstr(oc_map_warning_keyword(warning->code), ==, edits[i][2]);
        if (!g_pattern_match_simple(edits[i][3], warning->message))
            g_error("Expected “%s”, got “%s”", edits[i][3], warning->message);
        assert_faults(map, "");
    }
}

static void test_builtin_maps_draw_no_warning(void)
{
    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        g_autoptr(GArray) warnings = oc_map_warnings(oc_builtin_map(*id));

        if (warnings->len > 0)
            g_error("%s: %s", *id, g_array_index(warnings, OcMapWarning, 0).message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map-version-2/round-trip", test_round_trip);
    g_test_add_func("/map-version-2/every-field-is-compared", test_every_field_is_compared);
    g_test_add_func("/map-version-2/oldest-version-is-written", test_oldest_version_is_written);
    g_test_add_func("/map-version-2/refused", test_refused);
    g_test_add_func("/map-version-2/faults", test_faults);
    g_test_add_func("/map-version-2/one-way-board", test_one_way_board);
    g_test_add_func("/map-version-2/stale-one-way", test_stale_one_way);
    g_test_add_func("/warnings/each-kind", test_warnings);
    g_test_add_func("/warnings/builtin-maps", test_builtin_maps_draw_no_warning);
    return g_test_run();
}
