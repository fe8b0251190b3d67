#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "tests/support/samples.h"

static const char *version_1(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "formats", "version-1", name, NULL);
}

static OcGame *reload(OcGame *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = oc_game_to_bytes(game, &error);
    OcGame *loaded;

    g_assert_no_error(error);
    g_assert_cmpuint(g_bytes_get_size(bytes), <=, OC_MAX_FILE_SIZE);
    loaded = oc_game_from_bytes(bytes, &error);
    g_assert_no_error(error);
    oc_sample_assert_same(game, loaded);
    return loaded;
}

/* One game is reloaded before every step and the other never: they must stay the same. */
static void test_every_step(gconstpointer data)
{
    const guint kind = GPOINTER_TO_UINT(data);
    const guint n_steps = g_test_slow() ? 2000 : kind < OC_SAMPLE_CLASSIC ? 90 : 200;
    g_autoptr(OcGame) straight = oc_sample_game(kind, G_MAXUINT64 - kind);
    g_autoptr(OcGame) reloaded = oc_sample_game(kind, G_MAXUINT64 - kind);
    OcRng rngs[2] = {oc_rng_new(kind, 0), oc_rng_new(kind, 0)};

    for (guint i = 0; i < n_steps && oc_sample_step(straight, &rngs[0]); i++) {
        g_autoptr(OcGame) saved = reloaded;

        reloaded = reload(saved);
        oc_sample_step(reloaded, &rngs[1]);
    }
    oc_sample_assert_same(straight, reloaded);
    if (oc_game_act_text(straight, "resign 0", NULL))
        g_object_unref(reload(straight));
}

/* These files were written by release 1.0, and must open in every later one. Never rewrite them. */
static void test_version_1(void)
{
    static const struct {
        const char *name;
        OcPhase phase;
    } saves[] = {
        {"duel.oceano-game", OC_PHASE_OCCUPY},
        {"laying.oceano-game", OC_PHASE_LAY},
        {"laid.oceano-game", OC_PHASE_OVER},
        {"classic.oceano-game", OC_PHASE_OVER},
    };

    for (guint i = 0; i < G_N_ELEMENTS(saves); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(OcGame) game = NULL;
        OcMap *map;

        oc_open_map_or_game(version_1(saves[i].name), &map, &game, &error);
        g_assert_no_error(error);
        g_assert_null(map);
        g_assert_cmpint(oc_game_get_phase(game), ==, saves[i].phase);
        if (oc_game_get_setup(game)->n_players > 2)
            g_assert_true(oc_game_is_lent(game, 2));
    }
}

static void test_impossible(void)
{
    static const struct {
        const char *old, *replacement, *pattern;
        int code;
    } edits[] = {
        {"\"version\": 1", "\"version\": 7", "*version 7*version 2*", OC_ERROR_VERSION},
        {"\"armies\": 3", "\"armies\": -3", "*state.territories.*armies*does not lead*3*-3"},
        {"\"owner\": null", "\"owner\": 1", "*owner*does not lead*null*"},
        {"\"a1\": {", "\"atlantis\": {", "*territories.atlantis*unknown*"},
        {"\"a1\": {", "\"9,9\": {\"armies\": 1}, \"a1\": {", "*9,9*unknown*"},
        {"\"phase\": \"occupy\"", "\"phase\": \"attack\"", "*state.phase*"},
        {"\"seed\": ", "\"seed\": 1", "*"},
        {"\"log\": [", "\"log\": [\"place 9,9 1\", ", "*log[0]*place 9,9 1*impossible*"},
        {"\"log\": [", "\"log\": [], \"old\": [", "*does not lead*"},
        {"\"log\": [", "\"packed_log\": \"AAAA\", \"old\": [", "*cannot be unpacked*"},
        {"\"state\"", "\"old\"", "*“state” is missing*"},
        {"\"colour\": \"yellow\"", "\"colour\": \"red\"", "*same colour*"},
        {"\"ports\": false", "\"ports\": true", "*field setup*Ports*"},
        {"\"ports\": false", "\"ports\": false, \"first\": 2", "*setup.first*", OC_ERROR_LIMIT},
        {"\"tokens\": [", "\"tokens\": [[0, 0], ", "*field map*"},
    };
    g_autofree char *text = oc_sample_read(version_1("duel.oceano-game"));

    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GBytes) bytes = oc_sample_edit(text, edits[i].old, edits[i].replacement);
        g_autoptr(GError) error = NULL;

        g_assert_null(oc_game_from_bytes(bytes, &error));
        oc_sample_assert_error(error, edits[i].code, edits[i].pattern);
    }
}

static void test_laid_map_is_checked(void)
{
    g_autofree char *text = oc_sample_read(version_1("laying.oceano-game"));
    g_autoptr(GBytes) bytes = oc_sample_edit(text, "\"neutral\"", "\"a\"");
    g_autoptr(GError) error = NULL;

    g_assert_null(oc_game_from_bytes(bytes, &error));
    oc_sample_assert_error(error, OC_ERROR_INVALID, "*map.tiles[0].colour*does not lead*");
}

static void test_as_people_save_it(void)
{
    static const char *const edits[][2] = {
        {"\"forlì\": {", "\"forli\\u0300\": {"},
        {"\"armies\": 1}", "\"armies\": \"1.0\"}"},
        {"\"over\"", "\" Over\""},
        {"\"pass automatically\"", "\" Pass Automatically \""},
    };
    g_autofree char *text = oc_sample_read(version_1("classic.oceano-game"));
    g_autoptr(OcGame) clean = oc_game_load(version_1("classic.oceano-game"), NULL);

    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GBytes) bytes = oc_sample_edit(text, edits[i][0], edits[i][1]);
        g_autoptr(GError) error = NULL;
        g_autoptr(OcGame) game = oc_game_from_bytes(bytes, &error);

        g_assert_no_error(error);
        oc_sample_assert_same(game, clean);
    }
}

static void test_cut_off(void)
{
    g_autofree char *text = oc_sample_read(version_1("duel.oceano-game"));
    g_autofree char *path = oc_sample_path("cut.oceano-game");

    for (gsize size = 1; size < strlen(text) - 1; size += 97) {
        g_autoptr(GError) error = NULL;

        g_assert_true(g_file_set_contents_full(path, text, (gssize)size, 0, 0600, NULL));
        g_assert_null(oc_game_load(path, &error));
        oc_sample_assert_error(error, OC_ERROR_INVALID, "*cut.oceano-game*damaged*cut off*");
    }
}

/* Ids of the greatest length bring a log past the limit on files in some thousands of actions. */
static void test_packed_log(void)
{
    g_autoptr(OcMap) map = oc_map_load(version_1("classic.oceano-map"), NULL);
    OcSetup setup = oc_setup_default(2);
    g_autoptr(OcGame) game = NULL;
    g_autofree char *text = NULL;
    g_autoptr(GString) id = g_string_new("");

    while (g_utf8_strlen(id->str, -1) < OC_MAX_NAME_LENGTH)
        g_string_append(id, "🌊");
    g_array_set_size(map->ports, 0);
    g_array_set_size(map->walls, 0);
    g_free(oc_map_territory(map, 0)->id);
    oc_map_territory(map, 0)->id = g_strdup(id->str);
    game = oc_game_new(map, &setup, NULL);
    for (gsize size = 0; size <= OC_MAX_FILE_SIZE;) {
        const OcAction place = {.kind = OC_ACTION_PLACE, .to = 0, .count = 1};
        g_autoptr(GArray) legal = oc_game_list_legal(game);

        if (oc_game_act(game, &place) == OC_ALLOWED)
            size += id->len;
        else
            oc_game_act(game, &g_array_index(legal, OcAction, legal->len - 1));
    }
    text = oc_sample_text(oc_game_to_bytes(game, NULL));
    g_assert_nonnull(strstr(text, "\"packed_log\""));
    g_object_unref(reload(game));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint kind = 0; kind < OC_SAMPLE_KINDS; kind++) {
        g_autofree char *name = g_strdup_printf("/game-file/every-step/%u", kind);

        oc_sample_add_data_test(name, GUINT_TO_POINTER(kind), test_every_step);
    }
    oc_sample_add_test("/game-file/version-1", test_version_1);
    oc_sample_add_test("/game-file/impossible", test_impossible);
    oc_sample_add_test("/game-file/laid-map-is-checked", test_laid_map_is_checked);
    oc_sample_add_test("/game-file/as-people-save-it", test_as_people_save_it);
    oc_sample_add_test("/game-file/cut-off", test_cut_off);
    oc_sample_add_test("/game-file/packed-log", test_packed_log);
    return g_test_run();
}
