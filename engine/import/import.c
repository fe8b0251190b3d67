#include "engine/import/import.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "engine/import/assemble.h"
#include "engine/import/contacts.h"
#include "engine/import/game-maps.h"
#include "engine/import/hex-repair.h"
#include "engine/import/hex-sample.h"
#include "engine/import/label-shapes.h"
#include "engine/import/lanes.h"
#include "engine/import/places.h"
#include "engine/import/playtest.h"
#include "engine/import/propose.h"

#define MAX_MILLIONS_OF_VALUES 9
#define SNIFFED_BYTES 4096
#define CELLS_PER_TERRITORY 100
#define LEAST_CELLS 3000
#define MOST_CELLS 8800
#define LEAST_PLAYABLE_TERRITORIES 6

/* The range into which the areas of territories are brought, as multiples of their mean. */
typedef struct {
    double least, most;
} AreaRange;

/* Another game's picture was drawn to be played on, so it is changed less than other shapes. */
static const AreaRange game_map_areas = {0.3, 1000};
static const AreaRange place_areas = {0.42, 8};

struct OcImportFile {
    OcImportFormat format;
    char *name;             /* A map that gives no name gets this one, from the file's. */
    OcSourceMap *game_map;  /* This is set for Domination and Conquest. */
    OcFeatureSet *features; /* This is set for real places. */
};

/* Returns the first character that is not white space or part of a byte-order mark or of a wider
 * encoding. */
static char first_character(const char *data, gsize size)
{
    for (gsize i = 0; i < size; i++)
        if (g_ascii_isgraph(data[i]))
            return data[i];
    return '\0';
}

gboolean oc_import_recognises(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    char start[SNIFFED_BYTES] = "";
    const gsize size = stream != NULL ? fread(start, 1, sizeof start - 1, stream) : 0;

    if (stream != NULL)
        fclose(stream);
    /* The pattern must see past the zero bytes of UTF-16. */
    for (gsize from = 0, to = 0; from <= size; from++)
        if (start[from] != '\0' || from == size)
            start[to++] = start[from];
    if (strstr(start, "\"oceano-") != NULL || g_str_has_suffix(name, OC_MAP_SUFFIX))
        return FALSE;
    return g_str_has_suffix(name, ".map") || g_str_has_suffix(name, ".geojson") ||
           g_str_has_suffix(name, ".topojson") ||
           g_regex_match_simple("\"(FeatureCollection|Topology|features|arcs)\"|^\\[continents\\]",
                                start, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Tells the two games apart by the section that lists the territories. */
static gboolean detect_game(GBytes *bytes, OcImportFormat *format, GError **error)
{
    g_autoptr(OcLineReader) reader = oc_line_reader_new(bytes, error);

    if (reader == NULL)
        return FALSE;
    while (oc_line_reader_next(reader)) {
        if (oc_line_reader_in(reader, "countries") || oc_line_reader_in(reader, "territories")) {
            *format =
                oc_line_reader_in(reader, "countries") ? OC_IMPORT_DOMINATION : OC_IMPORT_CONQUEST;
            return TRUE;
        }
    }
    if (reader->number == 0)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID, _("The file is empty."));
    else
        oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                            _("the file ends without listing any territories. Oceano imports "
                              "Domination, Conquest, GeoJSON and TopoJSON files."));
    return FALSE;
}

static gboolean read_game_map(OcImportFile *file, GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : NULL;
    g_autoptr(OcLineReader) reader = NULL;

    if (!oc_file_check_size(g_bytes_get_size(bytes), error) ||
        !detect_game(bytes, &file->format, error))
        return FALSE;
    reader = oc_line_reader_new(bytes, NULL);
    file->game_map = file->format == OC_IMPORT_DOMINATION
                         ? oc_domination_read(reader, folder, error)
                         : oc_conquest_read(reader, folder, error);
    if (file->game_map == NULL)
        return FALSE;
    return file->game_map->territories->len >= OC_IMPORT_MIN_TERRITORIES ||
           oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                               _("the file ends after only one territory."));
}

/* Refuses a file that is within the limit on size but too dense to parse quickly. Nearly every
 * value follows a comma or an opening bracket. */
static gboolean check_number_of_values(GBytes *bytes, GError **error)
{
    gsize size = 0, n_values = 0;
    const char *text = g_bytes_get_data(bytes, &size);

    for (gsize i = 0; i < size; i++)
        n_values += text[i] == ',' || text[i] == '[';
    if (n_values <= (gsize)MAX_MILLIONS_OF_VALUES * 1000000)
        return TRUE;
    g_set_error(error, OC_ERROR, OC_ERROR_LIMIT,
                _("The file holds more values than the limit of %u million."),
                MAX_MILLIONS_OF_VALUES);
    return FALSE;
}

static gboolean read_places(OcImportFile *file, GBytes *bytes, GError **error)
{
    g_autoptr(OcJsonDocument) document =
        check_number_of_values(bytes, error)
            ? oc_json_parse_up_to(bytes, OC_IMPORT_MAX_FILE_MEGABYTES, error)
            : NULL;

    file->format = OC_IMPORT_PLACES;
    file->features = document != NULL ? oc_feature_set_read(oc_json_root(document), error) : NULL;
    return file->features != NULL;
}

static char *name_from_path(const char *path)
{
    g_autofree char *base = g_filename_display_basename(path != NULL ? path : "map");
    char *suffix = strrchr(base, '.');

    if (suffix != NULL && suffix != base)
        *suffix = '\0';
    if (g_str_has_suffix(base, ".topo") || g_str_has_suffix(base, ".geo"))
        *strrchr(base, '.') = '\0';
    return oc_source_clean_name(g_strdelimit(base, "_", ' '));
}

OcImportFile *oc_import_file_new(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(OcImportFile) file = g_atomic_rc_box_new0(OcImportFile);
    const gboolean is_json =
        first_character(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == '{';

    file->name = name_from_path(path);
    if (is_json ? !read_places(file, bytes, error) : !read_game_map(file, bytes, path, error))
        return NULL;
    return g_steal_pointer(&file);
}

OcImportFile *oc_import_file_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read_up_to(path, OC_IMPORT_MAX_FILE_MEGABYTES, error);
    OcImportFile *file = bytes != NULL ? oc_import_file_new(bytes, path, error) : NULL;

    if (bytes != NULL && file == NULL)
        oc_file_prefix_error(error, path);
    return file;
}

OcImportFile *oc_import_file_ref(OcImportFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void clear_file(gpointer data)
{
    OcImportFile *file = data;

    g_free(file->name);
    g_clear_pointer(&file->game_map, oc_source_map_free);
    g_clear_pointer(&file->features, oc_feature_set_free);
}

void oc_import_file_unref(OcImportFile *file)
{
    g_atomic_rc_box_release_full(file, clear_file);
}

OcImportFormat oc_import_file_get_format(const OcImportFile *file)
{
    return file->format;
}

GStrv oc_import_file_list_fields(const OcImportFile *file)
{
    g_autoptr(GStrvBuilder) fields = g_strv_builder_new();

    for (guint f = 0; file->features != NULL && f < file->features->fields->len; f++)
        g_strv_builder_add(fields, file->features->fields->pdata[f]);
    return g_strv_builder_end(fields);
}

static int collate(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(char *const *)a, *(char *const *)b);
}

GStrv oc_import_file_list_values(const OcImportFile *file, const char *field)
{
    const int index =
        file->features != NULL ? oc_feature_set_find_field(file->features, field) : -1;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *values = g_ptr_array_new();

    for (guint i = 0; index >= 0 && i < file->features->features->len; i++) {
        const char *value = oc_feature_value(oc_feature_set_feature(file->features, i), index);

        if (*value != '\0' && g_hash_table_add(seen, (gpointer)value))
            g_ptr_array_add(values, g_strdup(value));
    }
    g_ptr_array_sort(values, collate);
    g_ptr_array_add(values, NULL);
    return (GStrv)g_ptr_array_free(values, FALSE);
}

/* One run of oc_import_convert(). */
typedef struct {
    const OcImportOptions *options;
    GCancellable *cancellable;
    GError **error;
} Conversion;

/* Reports the share of the work that is done. Returns FALSE if the conversion was cancelled. */
static gboolean report(const Conversion *conversion, double done)
{
    if (conversion->options->progress != NULL)
        conversion->options->progress(done, conversion->options->user_data);
    return !g_cancellable_set_error_if_cancelled(conversion->cancellable, conversion->error);
}

static OcHexGrid *lay_out_hexes(const Conversion *conversion, const OcSourceMap *source,
                                const guint8 *contacts, AreaRange areas)
{
    const guint n = source->territories->len;
    g_autoptr(OcCartogram) cartogram = oc_cartogram_new(source->raster, n, areas.least, areas.most);
    guint n_cells = CLAMP(n * CELLS_PER_TERRITORY, LEAST_CELLS, MOST_CELLS);
    g_autoptr(OcHexGrid) grid = NULL;

    /* Thin shapes cover more cells than their area, and may need a coarser grid. */
    while (grid == NULL || grid->land > (MOST_CELLS + OC_MAX_CLASSIC_HEXES) / 2) {
        if (!report(conversion, 0.4))
            return NULL;
        g_clear_pointer(&grid, oc_hex_grid_free);
        grid = oc_hex_sample(source, cartogram, n_cells);
        n_cells = n_cells * 9 / 10;
    }
    oc_hex_repair(grid, contacts,
                  MAX(OC_LEAST_TERRITORY_CELLS, (guint)(0.85 * areas.least * grid->land / n)));
    return report(conversion, 0.6) ? g_steal_pointer(&grid) : NULL;
}

static OcMap *convert_game_map(const Conversion *conversion, OcSourceMap *source)
{
    const gboolean grown = oc_source_map_complete_shapes(source);
    g_autofree guint8 *contacts =
        grown ? oc_contacts_from_borders(source) : oc_contacts_from_picture(source);
    g_autoptr(OcHexGrid) grid =
        lay_out_hexes(conversion, source, contacts, grown ? place_areas : game_map_areas);

    if (grid == NULL)
        return NULL;
    oc_add_lanes(source, grid, OC_LANES_FEWEST);
    return oc_assemble_map(source, grid);
}

static OcMap *convert_places(const Conversion *conversion, OcSourceMap *source)
{
    g_autofree guint8 *contacts = oc_contacts_from_borders(source);
    g_autofree guint *areas = oc_raster_measure_areas(source->raster, source->territories->len);
    g_autoptr(OcHexGrid) grid = NULL;
    OcMap *map;

    oc_source_map_mark_missing_shapes(source);
    grid = lay_out_hexes(conversion, source, contacts, place_areas);
    if (grid == NULL)
        return NULL;
    oc_add_lanes(source, grid, OC_LANES_TWO_WAYS_IN);
    if (source->continents->len == 0)
        oc_propose_continents(source, areas);
    oc_propose_bonuses(source);
    oc_propose_objectives(source);
    map = oc_assemble_map(source, grid);
    oc_playtest_and_adjust(map, source, conversion->cancellable);
    return map;
}

static void note_how_borders_are_shown(OcSourceMap *source, const OcMap *map, gboolean is_game_map)
{
    if (is_game_map && map->lanes->len > 0)
        oc_source_map_note(
            source,
            oc_ngettext("%u border joins shapes that do not touch, and is a sea lane.",
                        "%u borders join shapes that do not touch, and are sea lanes.",
                        map->lanes->len),
            map->lanes->len);
    if (map->walls->len > 0)
        oc_source_map_note(
            source,
            oc_ngettext("%u wall separates territories that touch but are not neighbours.",
                        "%u walls separate territories that touch but are not neighbours.",
                        map->walls->len),
            map->walls->len);
    if (map->one_way->len > 0)
        oc_source_map_note(source,
                           oc_ngettext("%u border can be crossed in one direction only.",
                                       "%u borders can be crossed in one direction only.",
                                       map->one_way->len),
                           map->one_way->len);
    if (map->dead_ends)
        oc_source_map_note(source, _("The map allows dead ends, because at least one territory has "
                                     "a single neighbour."));
    if (map->territories->len < LEAST_PLAYABLE_TERRITORIES)
        oc_source_map_note(source, _("The map has too few territories for a match, which needs "
                                     "three for each player."));
}

OcImportResult *oc_import_convert(const OcImportFile *file, const OcImportOptions *options,
                                  GCancellable *cancellable, GError **error)
{
    const Conversion conversion = {options, cancellable, error};
    const gboolean is_game_map = file->game_map != NULL;
    g_autoptr(OcImportResult) result = g_new0(OcImportResult, 1);
    g_autoptr(OcSourceMap) source =
        is_game_map ? oc_source_map_copy(file->game_map)
                    : oc_places_to_source_map(file->features, options, result, error);

    if (source == NULL || !report(&conversion, 0.2))
        return NULL;
    if (source->name == NULL || *source->name == '\0') {
        g_free(source->name);
        source->name = g_strdup(file->name);
    }
    result->map = (is_game_map ? convert_game_map : convert_places)(&conversion, source);
    if (result->map == NULL || !report(&conversion, 1))
        return NULL;
    if (MAX(result->map->lanes->len, MAX(result->map->walls->len, result->map->one_way->len)) >
        OC_MAX_MAP_PAIRS) {
        g_set_error(
            error, OC_ERROR, OC_ERROR_LIMIT,
            _("The map needs more sea lanes, walls or one-way borders than the limit of %u."),
            OC_MAX_MAP_PAIRS);
        return NULL;
    }
    note_how_borders_are_shown(source, result->map, is_game_map);
    result->notes = g_ptr_array_ref(source->notes);
    return g_steal_pointer(&result);
}

void oc_import_result_free(OcImportResult *result)
{
    g_clear_pointer(&result->map, oc_map_unref);
    g_clear_pointer(&result->notes, g_ptr_array_unref);
    g_free(result->name_field);
    g_free(result->group_field);
    g_free(result);
}
