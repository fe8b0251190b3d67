/* Importing real places from GeoJSON and TopoJSON. */
#include "engine/base/rng.h"
#include "engine/import/features.h"
#include "tests/import/sources.h"
#include "tests/support/samples.h"

#define COLLECTION(geometry)                                                                       \
    "{\"type\": \"FeatureCollection\", \"features\": [\n{\"geometry\": " geometry "}]}"

static OcImportResult *import_sample(const char *name, const OcImportOptions *options)
{
    g_autofree char *text = oc_test_read_sample(name);

    return oc_test_import(name, text, options);
}

static double mean_x(const OcMap *map, guint territory)
{
    const GArray *hexes = oc_map_territory(map, territory)->hexes;
    double sum = 0;

    for (guint i = 0; i < hexes->len; i++)
        sum += oc_cell_centre(g_array_index(hexes, OcCell, i)).x;
    return sum / hexes->len;
}

/* The long field meets two others in a T, and the meadow only at a corner. The well is a tiny
 * enclave, and the meadow has a part on another continent. */
static void test_geojson(void)
{
    g_autoptr(OcImportResult) result = import_sample("fields.geojson", NULL);
    g_autofree char *borders = oc_test_describe_borders(result->map);

    g_assert_cmpstr(borders, ==, "0:1,2 1:0,2 2:0,1,3,4 3:2 4:2,5 5:4");
    g_assert_cmpuint(result->map->lanes->len, ==, 1);
    g_assert_true(result->map->dead_ends);
    g_assert_cmpstr(result->name_field, ==, "label");
    g_assert_cmpstr(oc_map_territory(result->map, 3)->name.en, ==, "Well");
    g_assert_cmpuint(oc_map_territory(result->map, 3)->hexes->len, >=, 100);
    g_assert_true(oc_test_has_note(result, "1 feature has no polygon*"));
    g_assert_true(oc_test_has_note(result, "1 outlying island*"));
}

static void test_options(void)
{
    g_autofree char *text = oc_test_read_sample("fields.geojson");
    g_autoptr(OcImportResult) named =
        import_sample("fields.geojson", &(OcImportOptions){"CODE", "farm"});
    g_autoptr(OcImportResult) filtered = import_sample(
        "fields.geojson", &(OcImportOptions){.only_field = "farm", .only_value = "hill"});

    g_assert_cmpstr(oc_map_territory(named->map, 0)->name.en, ==, "F1");
    g_assert_cmpstr(oc_map_continent(named->map, 1)->name.en, ==, "River");
    g_assert_cmpuint(filtered->map->territories->len, ==, 3);
    g_assert_true(oc_test_has_note(filtered, "*too few territories*"));
    oc_test_assert_refused(text, &(OcImportOptions){"nome"},
                           "*no property “nome”*code, label, farm*");
    oc_test_assert_refused(text, &(OcImportOptions){.only_field = "farm", .only_value = "Lake"},
                           "Fewer than two regions*");
}

/* The strips lie across the 180th meridian, in the second of two layers. */
static void test_topojson(void)
{
    g_autoptr(OcImportResult) result = import_sample("strips.topojson", NULL);
    g_autofree char *borders = oc_test_describe_borders(result->map);

    g_assert_cmpstr(borders, ==, "0:1 1:0,2 2:1");
    g_assert_cmpuint(result->map->lanes->len, ==, 0);
    g_assert_cmpstr(oc_map_territory(result->map, 2)->name.en, ==, "East");
    g_assert_cmpfloat(mean_x(result->map, 0), <, mean_x(result->map, 1));
    g_assert_cmpfloat(mean_x(result->map, 1), <, mean_x(result->map, 2));
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"{\"type\": \"FeatureCollection\",\n\"features\": [", "*Line 2*"},
        {"{\"type\": \"FeatureCollection\"}", "*features*"},
        {COLLECTION("null"), "*no polygons*"},
        {COLLECTION("{\"type\": \"Polygon\", \"coordinates\": [[[0, 0], [1]]]}"),
         "*Line 2*two coordinates*"},
        {COLLECTION("{\"type\": \"Polygon\", \"coordinates\": [[[0, 1e999]]]}"),
         "*Line 2*a coordinate*"},
        {COLLECTION("{\"type\": \"Polygon\", \"coordinates\": [[[0, 0], [1, 0], [0, 1]]]}"),
         "*only one region*"},
        {"{\"type\": \"Topology\", \"arcs\": [[[0, 0]]], \"objects\":\n"
         "{\"a\": {\"type\": \"Polygon\", \"arcs\": [[1]]}}}",
         "*Line 2*"},
    };
    g_autoptr(GString) many = g_string_new("{\"type\": \"FeatureCollection\", \"features\": [{}");

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        oc_test_assert_refused(cases[i][0], NULL, cases[i][1]);
    for (guint i = 0; i < OC_IMPORT_MAX_FEATURES; i++)
        g_string_append(many, ",{}");
    oc_test_assert_refused(g_string_append(many, "]}")->str, NULL, "*limit of 20000*");
}

/* A grid of quadrilaterals with uneven columns and rows, in four districts. */
typedef struct {
    guint side;
    double origin, unit; /* of the coordinates */
    double gap;          /* by which each outline misses its neighbours, in units */
} Grid;

static char *write_grid(Grid grid, guint seed)
{
    OcRng rng = oc_rng_new(seed, 0);
    g_autofree double *lines = g_new0(double, grid.side + 1);
    GString *text = g_string_new("{\"type\": \"FeatureCollection\", \"features\": [");

    for (guint i = 1; i <= grid.side; i++)
        lines[i] = lines[i - 1] + 0.3 + 2 * oc_rng_unit(&rng);
    for (guint i = 0; i < grid.side * grid.side; i++) {
        const guint column = i % grid.side, row = i / grid.side;

        g_string_append_printf(
            text,
            "%s{\"properties\": {\"n\": %u, \"nome\": \"Comune %u\", \"zona\": \"%s\", \"colour\": "
            "\"%s\"}, \"geometry\": {\"type\": \"Polygon\", \"coordinates\": [[",
            i > 0 ? "," : "", i, i,
            (const char *[]){"Sud", "Est", "Ovest",
                             "Nord"}[column * 2 / grid.side + row * 2 / grid.side * 2],
            (column + row) % 2 ? "Red" : "Blue");
        for (guint corner = 0; corner < 4; corner++) {
            const gboolean right = corner == 1 || corner == 2, top = corner >= 2;

            g_string_append_printf(text, "%s[%.6f, %.6f]", corner > 0 ? "," : "",
                                   grid.origin +
                                       grid.unit * (lines[column + right] - right * grid.gap),
                                   grid.origin + grid.unit * (lines[row + top] - top * grid.gap));
        }
        g_string_append(text, "]]}}");
    }
    return g_string_free(g_string_append(text, "]}"), FALSE);
}

static void test_grids(void)
{
    static const Grid grids[] = {
        {4, 12, 0.01, 0}, {7, -30, 2, 0}, {9, 500000, 1000, 0}, {6, 40, 0.1, 0.01}, {22, 5, 0.1, 0},
    };

    for (guint g = 0; g < G_N_ELEMENTS(grids); g++) {
        const guint side = grids[g].side;
        g_autofree char *text = write_grid(grids[g], g);
        g_autoptr(OcImportResult) result = oc_test_import("grid.json", text, NULL);
        g_autoptr(OcBoard) board = oc_board_new(result->map, NULL);

        g_assert_cmpstr(result->name_field, ==, "nome");
        g_assert_cmpstr(result->group_field, ==, "zona");
        g_assert_cmpuint(board->n_continents, ==, 4);
        g_assert_cmpuint(result->map->lanes->len, ==, 0);
        for (guint a = 0; a < side * side; a++)
            for (guint b = a; b < side * side; b++)
                g_assert_cmpint(oc_set_has(&board->borders[a], b), ==,
                                b == a + side || (b == a + 1 && b % side != 0));
    }
}

static void test_merging_and_proposals(void)
{
    g_autofree char *text = write_grid((Grid){24, 10, 0.05, 0}, 1);
    const OcImportOptions options = {.group_field = "", .territories = 42};
    g_autoptr(OcImportResult) all = oc_test_import("grid.json", text, NULL);
    g_autoptr(OcImportResult) result = oc_test_import("grid.json", text, &options);
    g_autoptr(OcImportResult) again = oc_test_import("grid.json", text, &options);
    const OcMap *map = result->map;

    g_assert_cmpuint(all->n_regions, ==, 576);
    g_assert_cmpuint(all->map->territories->len, ==, 100);
    g_assert_cmpuint(map->territories->len, ==, 42);
    g_assert_cmpuint(map->lanes->len, ==, 0);
    g_assert_cmpuint(map->continents->len, ==, 6);
    for (guint c = 0; c < map->continents->len; c++)
        g_assert_cmpuint(oc_map_continent(map, c)->bonus, >=, 1);
    g_assert_cmpuint(map->objectives->len, >=, 3);
    g_assert_cmpuint(map->ports->len, >=, 4);
    g_assert_true(oc_map_equal(map, again->map));
}

/* Twelve strips lie side by side, and the last is a hundred times as wide as the others. */
static void test_vast_region(void)
{
    g_autoptr(GString) text = g_string_new("{\"type\": \"GeometryCollection\", \"geometries\": [");
    g_autoptr(OcImportResult) result = NULL;

    for (guint west = 1000; west < 1012; west++) {
        const guint east = west + (west == 1011 ? 100 : 1);

        g_string_append_printf(
            text,
            "%s{\"type\": \"Polygon\", \"coordinates\": [[[%u, 0], [%u, 0], [%u, 6], [%u, 6]]]}",
            west > 1000 ? "," : "", west, east, east, west);
    }
    result = oc_test_import("strips.json", g_string_append(text, "]}")->str, NULL);
    g_assert_true(oc_test_has_note(result, "*shown only in part*"));
    g_assert_cmpuint(result->map->lanes->len, ==, 0);
    g_assert_cmpuint(oc_map_territory(result->map, 11)->hexes->len, <,
                     2 * oc_map_territory(result->map, 0)->hexes->len);
}

static void cancel_on_progress(double done, gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
}

static void test_cancelling(void)
{
    g_autofree char *text = oc_test_read_sample("fields.geojson");
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(OcImportFile) file = oc_import_file_new(bytes, NULL, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    const OcImportOptions options = {.progress = cancel_on_progress, .user_data = cancellable};
    g_autoptr(GError) error = NULL;

    g_assert_null(oc_import_convert(file, &options, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_recognising(void)
{
    static const struct {
        const char *name, *contents;
        gboolean recognised;
    } cases[] = {
        {"a.MAP", "", TRUE},
        {"a.json", "{\"type\": \"Topology\"}", TRUE},
        {"a.txt", "; x\n[Continents]\n", TRUE},
        {"a.json", "{\"format\": \"oceano-map\", \"name\": \"features\"}", FALSE},
        {"a.map", "{\"format\": \"oceano-map\"}", FALSE},
        {"a.oceano-map", "{\"name\": \"Topology\"}", FALSE},
        {"a.json", "{}", FALSE},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = oc_test_write_source(cases[i].name, cases[i].contents);

        g_assert_cmpint(oc_import_recognises(path), ==, cases[i].recognised);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    oc_sample_add_test("/places/geojson", test_geojson);
    oc_sample_add_test("/places/options", test_options);
    oc_sample_add_test("/places/topojson", test_topojson);
    oc_sample_add_test("/places/errors", test_errors);
    oc_sample_add_test("/places/grids", test_grids);
    oc_sample_add_test("/places/merging-and-proposals", test_merging_and_proposals);
    oc_sample_add_test("/places/vast-region", test_vast_region);
    oc_sample_add_test("/places/cancelling", test_cancelling);
    oc_sample_add_test("/places/recognising", test_recognising);
    return g_test_run();
}
