/* Maps and decks. */
#include "engine/base/error.h"
#include "engine/formats/builtin.h"
#include "engine/formats/deck-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "engine/map/validate.h"
#include "tests/support/samples.h"

#define DUEL g_test_get_filename(G_TEST_DIST, "data/maps/island.oceano-map", NULL)
#define CLASSIC g_test_get_filename(G_TEST_DIST, "formats/version-1/classic.oceano-map", NULL)
#define DECK g_test_get_filename(G_TEST_DIST, "formats/version-1/own.oceano-deck", NULL)

typedef struct {
    const char *old, *replacement;
    const char *pattern; /* of the error; NULL if the file must read as the clean one does */
    int code;
} Edit;

static void check_edits(const char *path, const Edit *edits, guint n_edits)
{
    g_autofree char *text = oc_sample_read(path);
    g_autoptr(OcMap) clean = oc_map_load(path, NULL);

    for (const Edit *edit = edits; edit < edits + n_edits; edit++) {
        g_autoptr(GBytes) bytes = oc_sample_edit(text, edit->old, edit->replacement);
        g_autoptr(GError) error = NULL;
        g_autoptr(OcMap) map = oc_map_from_bytes(bytes, &error);

        if (edit->pattern != NULL) {
            g_assert_null(map);
            oc_sample_assert_error(error, edit->code, edit->pattern);
        } else {
            g_assert_no_error(error);
            g_assert_true(oc_map_equal(map, clean));
        }
    }
}

static void test_duel_edits(void)
{
    static const Edit edits[] = {
        {"\"neutral\"", "\"Neutral \""},
        {"\"duel\"", "\" DUEL\""},
        {"\"version\": 1", "\"Version\": \"1.0\""},
        {"[2, -1]", "[\"2\", -1.0]"},
        {"\"version\": 1", "\"version\": 7", "*version 7*version 2*", OC_ERROR_VERSION},
        {"oceano-map", "oceano-game", "*format*\"oceano-map\"*\"oceano-game\""},
        {"\"tokens\"", "\"other\"", "*“tokens” is missing*"},
        {"\"Città di mare\"", "null", "Line 5, field name:*null"},
        {"\"Città di mare\"", "{\"en\": \"x\", \"it\": 3}", "*field name.it:*"},
        {"\"duel\"", "\"duel\", \"author\": null", "*field author:*"},
        {"\"a\"", "\"red\"", "Line 10, field tiles[3].colour:*\"neutral\"*\"red\""},
        {"[2, -1]", "[2, 1.5]", "Line 9, field tiles[2].hexes[1][1]:*1.5"},
        {"[2, -1]", "[4294967297, 0]", "*1000*4294967297", OC_ERROR_LIMIT},
        {"[2, -1]", "[2, -1, 0]", "*two numbers*"},
        {"\"a\", \"at\"", "\"neutral\", \"at\"", "*ships[0].colour*"},
    };

    check_edits(DUEL, edits, G_N_ELEMENTS(edits));
}

static void test_classic_edits(void)
{
    static const Edit edits[] = {
        {"\"fante\"", "\"Fante \""},
        {"\"continent\": \"east\"", "\"continent\": \" East\""},
        {"\"territory\": \"forlì\", \"link\": \"D\"", "\"territory\": \"FORLÌ\", \"link\": \"d\""},
        {"\"territory\": \"forlì\"", "\"territory\": \"forli\\u0300\""},
        {"[\"dro\", \"gela\"]", "[\"Dro\", \"gela \"]"},
        {"\"walls\"", "\"Walls\": [], \"walls\"", "*“walls” is repeated*"},
        {"\"ports\"", "\"Ports\": [], \"PORTS\"", "*“PORTS” is repeated*"},
        {"\"id\": \"bra\"", "\"id\": \"alba\"", "*territories[1].id*twice*"},
        {"\"id\": \"bra\"", "\"id\": \"b ra\"", "*one word*"},
        {"\"id\": \"bra\"", "\"id\": \"Joker\"", "*joker*"},
        {"\"continent\": \"east\", ", "", "*“continent” is missing*"},
        {"[\"dro\", \"gela\"]", "[\"dro\", \"roma\"]", "*lanes[0][1]*no territory*roma*"},
        {"[\"dro\", \"gela\"]", "[\"dro\", \"dro\"]", "*two different*"},
        {"[\"west\"]", "[\"north\"]", "*no continent*"},
        {"\"bonus\": 2", "\"bonus\": -2", "*bonus*", OC_ERROR_LIMIT},
        {"\"upgraded_link\": \"C\"", "\"upgraded_link\": null", "*upgraded_link*"},
    };

    check_edits(CLASSIC, edits, G_N_ELEMENTS(edits));
}

static void test_version_1(void)
{
    const char *const paths[] = {DUEL, CLASSIC};

    for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *text = oc_sample_read(paths[i]);
        g_autoptr(OcMap) map = oc_map_load(paths[i], NULL);
        g_autoptr(GArray) faults = oc_map_validate(map);
        g_autofree char *written = oc_sample_text(oc_map_to_bytes(map));

        g_assert_cmpuint(faults->len, ==, 0);
        g_assert_cmpstr(written, ==, text);
    }
}

static void assert_round_trip(const OcMap *map)
{
    g_autofree char *path = oc_sample_path("Perù.oceano-map");
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) loaded = NULL;

    oc_map_save(map, path, &error);
    g_assert_no_error(error);
    loaded = oc_map_load(path, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(map, loaded));
}

static void test_drafts(void)
{
    const OcCell cells[] = {{0, 0}, {0, 0}, {1000, -1000}, {5, 5}};
    g_autoptr(OcMap) duel = oc_map_new(OC_MODE_DUEL);
    g_autoptr(OcMap) classic = oc_map_new(OC_MODE_CLASSIC);

    assert_round_trip(duel);
    assert_round_trip(classic);
    oc_text_set(&duel->name, OC_SAMPLE_NAME, NULL);
    oc_text_set(&duel->description, "two\nlines", " due\trighe ");
    oc_map_add_tile(duel, OC_SIDE_A, cells, G_N_ELEMENTS(cells));
    oc_map_add_tile(duel, OC_SIDE_B, NULL, 0);
    oc_map_add_token(duel, cells[3]);
    oc_map_add_ship(duel, OC_SIDE_B, cells[0]);
    assert_round_trip(duel);
    oc_map_add_territory(classic, "a", &duel->name, "");
    oc_map_add_territory(classic, "A", &duel->name, "gone");
    oc_map_add_port(classic, "A", "nowhere", "", "Z");
    assert_round_trip(classic);
}

static void assert_beyond_limit(const OcMap *map, const char *pattern)
{
    g_autofree char *path = oc_sample_path("large.oceano-map");
    g_autoptr(GError) error = NULL;

    g_assert_false(oc_map_save(map, path, &error));
    oc_sample_assert_error(error, OC_ERROR_LIMIT, pattern);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_limits(void)
{
    g_autoptr(OcMap) duel = oc_map_new(OC_MODE_DUEL);
    g_autoptr(OcMap) classic = oc_map_new(OC_MODE_CLASSIC);
    g_autoptr(GString) name = g_string_new(NULL);

    for (int i = 0; i < OC_MAX_NAME_LENGTH; i++)
        g_string_append(name, "海");
    oc_text_set(&duel->name, name->str, NULL);
    for (int i = 0; i < OC_MAX_DUEL_HEXES; i++) {
        g_autofree char *id = g_strdup_printf("t%d", i);
        GArray *hexes = oc_map_add_territory(classic, id, &duel->name, "")->hexes;

        for (int r = 0; r < OC_MAX_CLASSIC_HEXES / OC_MAX_CLASSIC_TERRITORIES; r++)
            g_array_append_vals(hexes, (OcCell[]){oc_cell(i, r)}, 1);
        oc_map_add_tile(duel, OC_SIDE_NEUTRAL, (OcCell[]){oc_cell(i, 0)}, 1);
    }
    assert_round_trip(duel);
    assert_round_trip(classic);

    oc_map_add_tile(duel, OC_SIDE_NEUTRAL, &(OcCell){0}, 1);
    assert_beyond_limit(duel, "*hexes*limit of 500*");
    oc_text_set(&duel->name, g_string_append_c(name, 'x')->str, NULL);
    assert_beyond_limit(duel, "*limit of 200 characters*");
    g_array_append_vals(oc_map_territory(classic, 0)->hexes, &(OcCell){0}, 1);
    assert_beyond_limit(classic, "*hexes*limit of 10000*");
    oc_map_add_territory(classic, "more", &classic->name, "");
    assert_beyond_limit(classic, "*territories*limit is 500*");
}

static void test_builtin_maps(void)
{
    g_autoptr(GError) error = NULL;

    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        g_autoptr(OcMap) map = oc_open_map(*id, NULL);

        g_assert_true(map == oc_builtin_map(*id));
        assert_round_trip(map);
    }
    g_assert_null(oc_builtin_map("../events/standard"));
    g_assert_null(oc_open_map("atlantis", &error));
    g_assert_true(g_pattern_match_simple("*atlantis*No such file*world*", error->message));
}

static void test_standard_deck(void)
{
    const OcDeck *deck = oc_builtin_deck();
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint i = 0; i < deck->events->len; i++) {
        const OcEvent *event = oc_deck_event(deck, i);

        g_assert_nonnull(oc_text_in(&event->name, "it"));
        g_assert_cmpstr(event->emblem, ==, event->id);
        g_string_append_printf(found, "%s%s %s %d, ", event->global ? "global " : "", event->id,
                               oc_effect_info(event->effect)->keyword, event->amount);
    }
    g_assert_cmpstr(found->str, ==,
                    "fortress defence-bonus 1, heights attack-bonus 1, swamp attack-dice-limit 2, "
                    "plain defence-dice-limit 2, barracks garrison 1, epidemic garrison -1, "
                    "partisans conquest-loss 1, global conscription reinforcements 1, "
                    "global famine reinforcements -1, global militia minimum-reinforcements 3, "
                    "global storm sea-dice-limit 2, global railways extra-moves 1, ");
}

static void test_own_deck(void)
{
    static const Edit edits[] = {
        {"\"frost\"", "\"Walls\"", "*events[1].id*its own*"},
        {"\"frost\"", "\"hidden\"", "*hidden*"},
        {"\"amount\": -1", "\"amount\": 0", "*no effect*"},
        {"\"amount\": 2", "\"amount\": 9", "*events[0].amount*", OC_ERROR_LIMIT},
        {"\"global\", \"effect\": \"sea", "\"territory\", \"effect\": \"sea", "*only be global*"},
        {"garrison", "plague", "*garrison*plague*"},
        {"\"events\"", "\"events\": [], \"old\"", "*at least 5*"},
    };
    g_autofree char *text = oc_sample_read(DECK);
    g_autoptr(OcDeck) deck = oc_deck_load(DECK, NULL);
    OcJsonWriter *writer = oc_json_writer_new();
    g_autofree char *written = NULL;

    oc_deck_write_json(deck, writer, NULL);
    written = oc_sample_text(oc_json_writer_finish(writer));
    g_assert_cmpstr(written, ==, text);
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GBytes) bytes = oc_sample_edit(text, edits[i].old, edits[i].replacement);
        g_autoptr(GError) error = NULL;

        g_assert_null(oc_deck_from_bytes(bytes, &error));
        oc_sample_assert_error(error, edits[i].code, edits[i].pattern);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/map-file/duel-edits", test_duel_edits);
    oc_sample_add_test("/map-file/classic-edits", test_classic_edits);
    oc_sample_add_test("/map-file/version-1", test_version_1);
    oc_sample_add_test("/map-file/drafts", test_drafts);
    oc_sample_add_test("/map-file/limits", test_limits);
    oc_sample_add_test("/map-file/builtin", test_builtin_maps);
    oc_sample_add_test("/deck-file/standard", test_standard_deck);
    oc_sample_add_test("/deck-file/own", test_own_deck);
    return g_test_run();
}
