/* Importing the maps of Domination and Conquest. */
#include <math.h>
#include <unistd.h>

#include "engine/base/rng.h"
#include "tests/import/sources.h"
#include "tests/support/samples.h"

#define LAGOON_BORDERS "0:1,3 1:0,2 2:1,5,6 3:0,4 4:3,5 5:4,6 6:2,5"
#define VALLEY_BORDERS "0:1,3 1:0,2,4 2:1,5 3:0,4 4:1,3,5 5:4"
#define SMALL_HEADER "[continents]\nA 1 red\n[countries]\n1 a 1 0 0\n2 b 1 9 9\n"

/* Draws six squares in two rows, with lines of four pixels between them, and an island. The red and
 * green of each colour are decoys: only blue gives the country. */
static void write_lagoon_files(void)
{
    g_autoptr(GdkPixbuf) picture = oc_test_picture_new(240, 110, 0xffffff);
    g_autofree char *cards = oc_test_read_sample("lagoon.cards");

    for (int i = 0; i < 6; i++)
        oc_test_picture_fill(picture, 7 + i % 3 * 50, 7 + i / 3 * 50, 46, 46, 0x030200 + i + 1);
    oc_test_picture_fill(picture, 195, 50, 6, 6, 7);
    oc_test_picture_save(picture, "LAGOON.png", "png");
    g_free(oc_test_write_source("lagoon.cards", cards));
}

static void assert_borders(const OcImportResult *result, const char *expected)
{
    g_autofree char *borders = oc_test_describe_borders(result->map);

    g_assert_cmpstr(borders, ==, expected);
}

static void test_domination(void)
{
    g_autofree char *text = oc_test_read_sample("lagoon.map");
    g_autoptr(OcImportResult) result = NULL;
    const OcMap *map;

    write_lagoon_files();
    result = oc_test_import("lagoon.map", text, NULL);
    map = result->map;
    assert_borders(result, LAGOON_BORDERS);
    g_assert_cmpstr(map->name.en, ==, "The Lagoon");
    g_assert_cmpstr(map->author.en, ==, "The Oceano Project");
    g_assert_cmpstr(oc_map_territory(map, 0)->name.en, ==, "West Dune");
    g_assert_cmpstr(oc_map_territory(map, 1)->id, ==, "citta");
    g_assert_cmpstr(oc_map_territory(map, 5)->id, ==, "marsh_2");
    g_assert_cmpstr(oc_map_territory(map, 6)->id, ==, "joker_2");
    g_assert_cmpuint(oc_map_territory(map, 1)->suit, ==, OC_SUIT_CAVALRY);
    g_assert_cmphex(oc_map_continent(map, 0)->colour, ==, 0xffff00);
    g_assert_cmphex(oc_map_continent(map, 1)->colour, ==, 0x20a0c0);
    g_assert_cmpuint(oc_map_continent(map, 2)->bonus, ==, 0);
    g_assert_cmpuint(map->objectives->len, ==, 2);
    g_assert_cmpuint(oc_map_objective(map, 1)->others, ==, 1);
    g_assert_cmpstr(oc_dict_get(map->rules, "objective-territories"), ==, "5");
    g_assert_cmpstr(oc_dict_get(map->rules, "objective-garrisons"), ==, "4");
    g_assert_false(map->dead_ends);

    /* The lines between the squares are closed, and the island stays one but grows. */
    g_assert_cmpuint(map->lanes->len, ==, 2);
    g_assert_cmpuint(oc_map_territory(map, 6)->hexes->len, >=, 60);
    g_assert_true(oc_test_has_note(result, "Line 25: *itself*"));
    g_assert_true(oc_test_has_note(result, "Line 13 of the cards*"));
    g_assert_true(oc_test_has_note(result, "1 card was left out*"));
}

static void test_encodings(void)
{
    g_autofree char *text = oc_test_read_sample("lagoon.map");
    g_autofree char *latin = g_convert(text, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
    g_autoptr(GString) dos = g_string_new(text);
    g_autofree char *mac = g_strdelimit(g_strdup(text), "\n", '\r');
    g_autoptr(OcImportResult) clean = oc_test_import("lagoon.map", text, NULL);

    g_string_replace(dos, "\n", " \r\n", 0);
    g_string_replace(dos, "1 30 30", "1  30\t30", 0);
    g_string_replace(dos, "à", "a\u0300", 0);
    g_string_append_c(dos, '\x1a');
    assert_borders(clean, LAGOON_BORDERS);
    g_assert_true(oc_test_has_note(clean, "*grown from the label points*"));
    for (const char *const *variant = (const char *[]){latin, marked, dos->str, mac, NULL};
         *variant; variant++) {
        g_autoptr(OcImportResult) result = oc_test_import("lagoon.map", *variant, NULL);

        g_assert_true(oc_map_equal(result->map, clean->map));
    }
}

/* A thin line of the island's colour lies inside each square, as if the picture had been smoothed.
 * If it became land, it would stand for the island's borders, and no lane would show them. */
static void test_stray_pixels(void)
{
    g_autofree char *text = oc_test_read_sample("lagoon.map");
    g_autoptr(GdkPixbuf) picture = oc_test_picture_new(240, 110, 0xffffff);
    g_autoptr(OcImportResult) result = NULL;

    for (int i = 0; i < 6; i++) {
        oc_test_picture_fill(picture, 7 + i % 3 * 50, 7 + i / 3 * 50, 46, 46, i + 1);
        oc_test_picture_fill(picture, 20 + i % 3 * 50, 20 + i / 3 * 50, 2, 20, 7);
    }
    oc_test_picture_fill(picture, 195, 50, 12, 12, 7);
    oc_test_picture_save(picture, "LAGOON.png", "png");
    result = oc_test_import("lagoon.map", text, NULL);
    assert_borders(result, LAGOON_BORDERS);
    g_assert_cmpuint(result->map->lanes->len, ==, 2);
}

/* The large territory's label is far from those of its five small neighbours. */
static void test_uneven_labels_give_land_borders(void)
{
    g_autoptr(OcImportResult) result = oc_test_import(
        "uneven.map",
        "[Continents]\nA=1\n[Territories]\n"
        "a,0,0,A,b,Large\nb,4,40,A,a,c,Large\nc,0,80,A,b,d,Large\nd,4,120,A,c,e,Large\n"
        "e,0,160,A,d,Large\nLarge,200,80,A,a,b,c,d,e,f\nf,330,80,A,Large,g\ng,370,80,A,f\n",
        NULL);

    g_assert_cmpuint(result->map->lanes->len, ==, 0);
    g_assert_cmpuint(result->map->walls->len, ==, 0);
}

/* Only spaces and tabs separate fields. Text in another encoding may contain any other byte. */
static void test_odd_names(void)
{
    g_autoptr(OcImportResult) result = oc_test_import(
        "odd.map",
        "; for Risk by yura.net\n[continents]\n_ 1 red\n[countries]\n1 La\xa0Paz 1 0 0\n2 _ 1 9 9\n"
        "[borders]\n1 2\n2 1\n",
        NULL);

    g_assert_cmpstr(oc_map_territory(result->map, 0)->name.en, ==, "La\u00a0Paz");
    g_assert_cmpstr(oc_text_get(&result->map->author), ==, "");
}

static void test_conquest(void)
{
    g_autofree char *text = oc_test_read_sample("valley.map");
    g_autoptr(GdkPixbuf) picture = oc_test_picture_new(160, 110, 0x000000);
    g_autoptr(OcImportResult) result = NULL;

    /* The label of Bridge lies on the black line above it. */
    for (int i = 0; i < 6; i++)
        oc_test_picture_fill(picture, 6 + i % 3 * 50, 6 + i / 3 * 50, 48, 48, 0xffffff);
    oc_test_picture_save(picture, "valley.bmp", "bmp");
    result = oc_test_import("Green_Valley.map", text, NULL);
    assert_borders(result, VALLEY_BORDERS);
    g_assert_cmpstr(result->map->name.en, ==, "Green Valley");
    g_assert_cmpstr(result->map->author.en, ==, "The Oceano Project");
    g_assert_cmpuint(result->map->lanes->len, ==, 0);
    g_assert_cmpuint(result->map->one_way->len, ==, 1);
    g_assert_cmpuint(oc_map_territory(result->map, 4)->hexes->len, >, 400);
    g_assert_true(oc_test_has_note(result, "Line 13: *“Atlantis” does not exist*"));
}

static void test_separate_parts_are_joined(void)
{
    g_autoptr(OcImportResult) result = oc_test_import(
        "apart.map",
        "[continents]\nA 1\nEmpty 2\n[countries]\n1 a 1\n2 b 1\n3 c 1\n[borders]\n1 2\n2 1\n",
        NULL);

    g_assert_true(result->map->dead_ends);
    g_assert_cmpuint(result->map->continents->len, ==, 1);
    g_assert_true(oc_test_has_note(result, "A sea lane was added*“c”*"));
    g_assert_true(oc_test_has_note(result, "*placed by their borders*"));
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"", "*empty*"},
        {"hello\nworld\n", "*Line 2: *without listing any territories*"},
        {SMALL_HEADER, "*Line 5: *without any borders*"},
        {SMALL_HEADER "[borders]\n1 2\n2 7\n", "*Line 8: there is no country number 7.*"},
        {SMALL_HEADER "[borders]\n1 two\n", "*Line 7: “two” is not a whole number*"},
        {SMALL_HEADER "2 c 1 0 0\n", "*Line 6: *already has the number 2*"},
        {SMALL_HEADER "3 c 5 0 0\n", "*Line 6: there is no continent number 5.*"},
        {"[Continents]\nA=x\n[Territories]\na,1,1,A\n", "*Line 2: “x” is not*"},
        {"[Continents]\nA=1\n[Territories]\na,1,1,B\n", "*Line 4: *no continent called “B”*"},
        {"[Continents]\nA=1\n[Territories]\na,1,1,A\na,2,2,A\n", "*Line 5: *already called*"},
        {"[Continents]\nA=1\n[Territories]\na,1\n", "*Line 4: a number is missing*"},
        {"[Continents]\nA=1\n[Territories]\na,1,1,A\n", "*only one territory*"},
    };
    g_autoptr(GString) large = g_string_new(SMALL_HEADER);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        oc_test_assert_refused(cases[i][0], NULL, cases[i][1]);
    for (guint t = 3; t <= OC_MAX_CLASSIC_TERRITORIES + 1; t++)
        g_string_append_printf(large, "%u t 1 0 0\n", t);
    oc_test_assert_refused(large->str, NULL, "*Line 504: *limit of 500*");
}

static void assert_picture_refused(const char *name, const char *pattern)
{
    g_autofree char *text =
        g_strdup_printf("[files]\nmap %s\n" SMALL_HEADER "[borders]\n1 2\n", name);

    oc_test_assert_refused(text, NULL, pattern);
}

static void test_files_outside_the_folder(void)
{
    g_autofree char *inside = oc_test_write_source("inside.png", "");
    g_autofree char *outside = g_build_filename(g_get_user_cache_dir(), "..", "outside.png", NULL);
    g_autofree char *link = g_build_filename(g_get_user_cache_dir(), "link.png", NULL);

    g_assert_true(g_file_set_contents(outside, "", 0, NULL));
    g_assert_cmpint(symlink(outside, link), ==, 0);
    assert_picture_refused("../outside.png", "*Line 2: *outside the map’s own folder*");
    assert_picture_refused("..\\outside.png", "*Line 2: *outside the map’s own folder*");
    assert_picture_refused(outside, "*Line 2: *outside the map’s own folder*");
    assert_picture_refused("link.png", "*Line 2: *outside the map’s own folder*");
    assert_picture_refused("inside.png", "*not a complete GIF, PNG, BMP or JPEG*");
}

static void test_picture_limit(void)
{
    /* This is the header of a GIF of 30,000 by 30,000 pixels, and the start of one such frame. */
    static const char gif[] = "GIF89a\x30\x75\x30\x75\x80\0\0\0\0\0\xff\xff\xff"
                              ",\0\0\0\0\x30\x75\x30\x75\0\x02\x02\x44\x01\0;";
    g_autofree char *path = oc_test_write_source("huge.gif", "");

    g_assert_true(g_file_set_contents(path, gif, sizeof gif - 1, NULL));
    assert_picture_refused("huge.gif", "*limit of 40 million pixels*");
}

/* A random map: the Voronoi cells of some points, with the faults that real maps have. */
typedef struct {
    guint n;
    OcPoint points[OC_MAX_CLASSIC_TERRITORIES];
    OcSet attacks[OC_MAX_CLASSIC_TERRITORIES];
} RandomMap;

#define RANDOM_WIDTH 240
#define RANDOM_HEIGHT 160

static void paint_random_map(RandomMap *map, OcRng *rng, gboolean with_picture)
{
    g_autoptr(GdkPixbuf) picture = oc_test_picture_new(RANDOM_WIDTH, RANDOM_HEIGHT, 0xffffff);
    const double line = oc_rng_below(rng, 4), reach = 4 + oc_rng_below(rng, 60);

    for (int y = 0; y < RANDOM_HEIGHT; y++) {
        for (int x = 0; x < RANDOM_WIDTH; x++) {
            double distances[2] = {INFINITY, INFINITY};
            guint nearest[2] = {0, 0};

            for (guint t = 0; t < map->n; t++) {
                const double dx = map->points[t].x - x, dy = map->points[t].y - y;
                const guint rank = dx * dx + dy * dy < distances[0] ? 0 : 1;

                if (dx * dx + dy * dy >= distances[1])
                    continue;
                distances[1] = distances[0];
                nearest[1] = nearest[0];
                distances[rank] = dx * dx + dy * dy;
                nearest[rank] = t;
            }
            oc_set_add(&map->attacks[nearest[0]], nearest[1]);
            oc_set_add(&map->attacks[nearest[1]], nearest[0]);
            if (sqrt(distances[0]) < MIN(reach, sqrt(distances[1]) - line))
                gdk_pixbuf_get_pixels(picture)[y * gdk_pixbuf_get_rowstride(picture) + x * 3 + 2] =
                    (guint8)MIN(nearest[0] + 1, 255);
        }
    }
    if (with_picture)
        oc_test_picture_save(picture, "random.png", "png");
}

static void check_random_map(guint seed)
{
    static const guint sizes[] = {6, 9, 20, 42, 53, 90, 253, OC_MAX_CLASSIC_TERRITORIES};
    OcRng rng = oc_rng_new(seed, 0);
    g_autofree RandomMap *map = g_new0(RandomMap, 1);
    const gboolean with_picture = seed % 3 != 0, with_labels = seed % 9 != 0;
    g_autoptr(GString) text = g_string_new(with_picture ? "[files]\nmap random.png\n" : "");
    g_autoptr(OcImportResult) result = NULL;
    g_autoptr(OcBoard) board = NULL;

    map->n = sizes[seed % G_N_ELEMENTS(sizes)];
    g_string_append(text, "[continents]\nA 1 red\nB 2 blue\n[countries]\n");
    for (guint t = 0; t < map->n; t++) {
        const guint x = oc_rng_below(&rng, RANDOM_WIDTH), y = oc_rng_below(&rng, RANDOM_HEIGHT);

        map->points[t] = (OcPoint){x + t * 1e-4, y};
        g_string_append_printf(text, "%u t %u %u %u\n", t + 1, 1 + t % 2, x * with_labels,
                               y * with_labels);
    }
    paint_random_map(map, &rng, with_picture);
    g_string_append(text, "[borders]\n");
    for (guint t = 0; t < map->n; t++) {
        /* Each territory loses a direction of some border, and attacks an earlier one, which is
         * usually far away and keeps the map in one piece. */
        oc_set_remove(&map->attacks[t], oc_rng_below(&rng, map->n));
        if (t > 0 && (oc_set_next(&map->attacks[t], OC_SET_WORDS, 0) >= t || t % 10 == 0))
            oc_set_add(&map->attacks[t], oc_rng_below(&rng, t));
        g_string_append_printf(text, "%u", t + 1);
        OC_SET_FOREACH (other, &map->attacks[t], OC_SET_WORDS)
            g_string_append_printf(text, " %u", other + 1);
        g_string_append_c(text, '\n');
    }
    g_test_message("seed %u", seed);
    result = oc_test_import("random.map", text->str, NULL);
    board = oc_board_new(result->map, NULL);
    for (guint t = 0; t < map->n; t++) {
        g_assert_cmpmem(&board->borders[t], sizeof(OcSet), &map->attacks[t], sizeof(OcSet));
        g_assert_cmpuint(oc_map_territory(result->map, t)->hexes->len, >=, 7);
    }
}

/* With "-m slow" this tries ten times as many maps. */
static void test_random_maps(void)
{
    for (guint seed = 0; seed < (g_test_slow() ? 240 : 24); seed++)
        check_random_map(seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/game-maps/domination", test_domination);
    oc_sample_add_test("/game-maps/encodings", test_encodings);
    oc_sample_add_test("/game-maps/stray-pixels", test_stray_pixels);
    oc_sample_add_test("/game-maps/uneven-labels", test_uneven_labels_give_land_borders);
    oc_sample_add_test("/game-maps/odd-names", test_odd_names);
    oc_sample_add_test("/game-maps/conquest", test_conquest);
    oc_sample_add_test("/game-maps/separate-parts-are-joined", test_separate_parts_are_joined);
    oc_sample_add_test("/game-maps/errors", test_errors);
    oc_sample_add_test("/game-maps/files-outside-the-folder", test_files_outside_the_folder);
    oc_sample_add_test("/game-maps/picture-limit", test_picture_limit);
    oc_sample_add_test("/game-maps/random-maps", test_random_maps);
    return g_test_run();
}
