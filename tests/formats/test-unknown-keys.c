/* Keys that Oceano does not know survive a save, in whichever object of a file they stand. */
#include "engine/formats/deck-file.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/warnings.h"
#include "tests/support/samples.h"

#define NOTE "\"my note\": {\"é\": [1.50, null, \"two\\nlines\", {}]}"

/* Reads a file's bytes and returns what saving it would write, or NULL if it is refused. */
typedef GBytes *(*Resave)(GBytes *bytes);

static char *read_sample(const char *name)
{
    return oc_sample_read(g_test_get_filename(G_TEST_DIST, "formats", name, NULL));
}

static GBytes *resave_map(GBytes *bytes)
{
    g_autoptr(OcMap) map = oc_map_from_bytes(bytes, NULL);
    g_autoptr(OcMap) copy = map != NULL ? oc_map_copy(map) : NULL;

    return copy != NULL ? oc_map_to_bytes(copy) : NULL;
}

static GBytes *resave_deck(GBytes *bytes)
{
    g_autoptr(OcDeck) deck = oc_deck_from_bytes(bytes, NULL);
    g_autoptr(OcDeck) copy = oc_deck_copy(deck);
    OcJsonWriter *writer = oc_json_writer_new();

    oc_deck_write_json(copy, writer, NULL);
    return oc_json_writer_finish(writer);
}

static GBytes *resave_game(GBytes *bytes)
{
    g_autoptr(OcGame) game = oc_game_from_bytes(bytes, NULL);
    g_autoptr(OcGame) copy =
        game != NULL ? oc_game_duplicate(game, oc_game_count_actions(game)) : NULL;

    return copy != NULL ? oc_game_to_bytes(copy, NULL) : NULL;
}

/* Puts a note into each object of a file in turn. A few objects, whose keys are ids, may refuse it;
 * none may lose it. */
static void check_every_object(const char *name, Resave resave, guint max_refused)
{
    g_autofree char *text = read_sample(name);
    guint n_refused = 0;

    for (const char *brace = strchr(text, '{'); brace != NULL; brace = strchr(brace + 1, '{')) {
        GString *noted = g_string_new(text);

        g_string_insert(noted, brace + 1 - text, brace[1] == '}' ? NOTE : NOTE ", ");

        g_autoptr(GBytes) bytes = g_string_free_to_bytes(noted);
        g_autoptr(GBytes) once = resave(bytes);

        if (once == NULL) {
            g_test_message("%s refuses a key at “%.40s”", name, brace);
            n_refused++;
            continue;
        }

        g_autofree char *twice = oc_sample_text(resave(once));

        if (strstr(twice, NOTE) == NULL)
            g_error("%s loses a key at “%.60s”", name, brace);
        g_assert_cmpmem(twice, strlen(twice), g_bytes_get_data(once, NULL), g_bytes_get_size(once));
    }
    g_assert_cmpuint(n_refused, <=, max_refused);
}

static void test_maps(void)
{
    check_every_object("version-1/classic.oceano-map", resave_map, 0);
    check_every_object("version-2/classic.oceano-map", resave_map, 0);
    check_every_object("version-2/duel.oceano-map", resave_map, 2);
}

static void test_deck(void)
{
    check_every_object("version-1/own.oceano-deck", resave_deck, 0);
}

static void test_games(void)
{
    check_every_object("version-1/classic.oceano-game", resave_game, 2);
    check_every_object("version-1/laying.oceano-game", resave_game, 1);
    check_every_object("version-2/start.oceano-game", resave_game, 2);
}

static void test_game_goes_on(void)
{
    g_autofree char *text = read_sample("version-1/laying.oceano-game");
    g_autoptr(GBytes) bytes =
        oc_sample_edit(text, "\"state\": {", "\"start\": 1, \"state\": {\"secrets\": 2, " NOTE ",");
    g_autoptr(OcGame) game = oc_game_from_bytes(bytes, NULL);
    OcRng rng = oc_rng_new(1, 0);

    /* The state gains a real "secrets", and version 2 has a real "start". */
    while (oc_game_get_phase(game) == OC_PHASE_LAY)
        oc_sample_step(game, &rng);
    oc_game_set_level(game, 0, OC_LEVEL_EXPERT);

    g_autoptr(GBytes) saved = oc_game_to_bytes(game, NULL);
    g_autofree char *again = oc_sample_text(resave_game(saved));

    g_assert_nonnull(strstr(again, NOTE));
    g_assert_nonnull(strstr(again, "\"secrets (unused)\": 2"));
    g_assert_nonnull(strstr(again, "\"start (unused)\": 1"));
}

/* The first release ignored these keys, so in version 1 they must neither act nor be refused. */
static void test_later_keys_in_version_1(void)
{
    g_autofree char *text = read_sample("version-1/classic.oceano-map");
    g_autoptr(GBytes) bytes =
        oc_sample_edit(text, "\"mode\"", "\"rules\": \"Be nice\", \"dead_ends\": true, \"mode\"");
    g_autoptr(OcMap) map = oc_map_from_bytes(bytes, NULL);
    g_autoptr(GArray) warnings = oc_map_warnings(map);

    g_assert_false(map->dead_ends);
    g_assert_cmpint(oc_map_file_version(map), ==, 1);
    g_assert_cmpuint(warnings->len, ==, 2);

    oc_dict_set(&map->rules, "ports", "true");

    g_autoptr(GBytes) saved = oc_map_to_bytes(map);
    g_autoptr(OcMap) reopened = oc_map_from_bytes(saved, NULL);

    g_assert_false(reopened->dead_ends);
    g_assert_cmpstr(oc_dict_get(reopened->extras, "rules (unused)"), ==, "\"Be nice\"");
}

/* A map nests one level deeper inside a save than in its own file. */
static void test_deepest_value(void)
{
    g_autofree char *text = read_sample("version-1/classic.oceano-map");
    g_autofree char *opening = g_strnfill(OC_JSON_MAX_DEPTH - 1, '[');
    g_autofree char *closing = g_strnfill(OC_JSON_MAX_DEPTH - 1, ']');
    g_autofree char *member = g_strconcat("\"deep\": ", opening, closing, ", \"mode\"", NULL);
    g_autoptr(GBytes) bytes = oc_sample_edit(text, "\"mode\"", member);
    g_autoptr(OcMap) map = oc_map_from_bytes(bytes, NULL);
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);
    g_autoptr(GBytes) saved = oc_game_to_bytes(game, NULL);
    g_autofree char *again = oc_sample_text(resave_game(saved));

    g_assert_nonnull(strstr(again, opening));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/unknown-keys/maps", test_maps);
    g_test_add_func("/unknown-keys/deck", test_deck);
    g_test_add_func("/unknown-keys/games", test_games);
    g_test_add_func("/unknown-keys/game-goes-on", test_game_goes_on);
    g_test_add_func("/unknown-keys/later-keys-in-version-1", test_later_keys_in_version_1);
    g_test_add_func("/unknown-keys/deepest-value", test_deepest_value);
    return g_test_run();
}
