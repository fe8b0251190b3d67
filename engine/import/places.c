#include "engine/import/places.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/import/cluster.h"
#include "engine/import/guess-fields.h"
#include "engine/import/projection.h"

/* A file with more regions than a map can hold is merged down to this many by default. */
#define DEFAULT_MERGED_TERRITORIES 100

/* A guessed grouping must leave at least this many territories to a continent, on average. */
#define LEAST_CONTINENT_SIZE 2.5

/* Shapes that would take more steps than this to draw are refused. Real files need 1% of it. */
#define MAX_DRAWING_STEPS 4e8

typedef struct {
    const OcFeatureSet *set;
    GPtrArray *regions; /* These are the OcFeature that passed the filter. */
    GArray *parts;      /* OcRegionPart */
    GArray *edges;      /* OcSharedEdge between regions */
    int name_field, group_field;
    OcSourceMap *source;
} Places;

/* Finds a field that the user named. A NULL or empty name gives -1. */
static gboolean find_field(const OcFeatureSet *set, const char *name, int *field, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);

    *field = name != NULL && *name != '\0' ? oc_feature_set_find_field(set, name) : -1;
    if (*field >= 0 || name == NULL || *name == '\0')
        return TRUE;
    for (guint f = 0; f < set->fields->len; f++)
        g_string_append_printf(known, "%s%s", f > 0 ? ", " : "", (char *)set->fields->pdata[f]);
    g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                _("The regions have no property “%s”. Their properties are: %s."), name,
                known->len > 0 ? known->str : "—");
    return FALSE;
}

/* Values match in any letter case, and numbers match however they are written. */
static gboolean values_match(const char *value, const char *wanted)
{
    g_autofree char *folded = g_utf8_casefold(value, -1);
    g_autofree char *clean = oc_source_clean_name(wanted);
    g_autofree char *folded_wanted = g_utf8_casefold(clean, -1);
    char *end = NULL, *wanted_end = NULL;

    return strcmp(folded, folded_wanted) == 0 ||
           (g_ascii_strtod(value, &end) == g_ascii_strtod(clean, &wanted_end) && end != value &&
            *end == '\0' && wanted_end != clean && *wanted_end == '\0');
}

static gboolean select_regions(Places *places, const OcImportOptions *options, GError **error)
{
    int field = -1;

    if (!find_field(places->set, options->only_field, &field, error))
        return FALSE;
    for (guint i = 0; i < places->set->features->len; i++) {
        OcFeature *feature = oc_feature_set_feature(places->set, i);

        if (field < 0 || values_match(oc_feature_value(feature, field), options->only_value))
            g_ptr_array_add(places->regions, feature);
    }
    if (places->regions->len >= OC_IMPORT_MIN_TERRITORIES)
        return TRUE;
    if (field >= 0)
        g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                    _("Fewer than two regions have “%s” as their “%s”."), options->only_value,
                    options->only_field);
    else
        g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP,
                            _("The file has only one region, and a map needs several."));
    return FALSE;
}

static void find_borders(Places *places)
{
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    g_autoptr(GArray) edges = NULL;
    gboolean approximate = FALSE;

    for (guint r = 0; r < places->regions->len; r++) {
        const OcFeature *feature = places->regions->pdata[r];

        for (guint p = 0; p < feature->polygons->len; p++) {
            g_ptr_array_add(polygons, feature->polygons->pdata[p]);
            g_array_append_val(places->parts, ((OcRegionPart){feature->polygons->pdata[p], r}));
        }
    }
    edges = oc_find_shared_edges(polygons, &approximate);
    for (guint i = 0; i < edges->len; i++) {
        const OcSharedEdge *edge = &g_array_index(edges, OcSharedEdge, i);
        OcRegionPart *a = &g_array_index(places->parts, OcRegionPart, edge->a);
        OcRegionPart *b = &g_array_index(places->parts, OcRegionPart, edge->b);

        if (a->region != b->region) {
            a->has_border = b->has_border = TRUE;
            g_array_append_val(places->edges, ((OcSharedEdge){a->region, b->region, edge->length}));
        }
    }
    if (approximate)
        oc_source_map_note(places->source, _("The outlines do not meet exactly, so regions whose "
                                             "edges run close together were made neighbours."));
}

static void project(Places *places)
{
    const OcProjection projection = oc_project_parts(places->parts, places->regions->len);

    places->source->raster = oc_raster_new(projection.width, projection.height);
    if (projection.was_planar)
        oc_source_map_note(places->source, _("The coordinates are not longitudes and latitudes, so "
                                             "they were used without a projection."));
    if (projection.cut_region >= 0)
        oc_source_map_note(
            places->source, _("“%s” is far larger than the rest, and is shown only in part."),
            oc_feature_value(places->regions->pdata[projection.cut_region], places->name_field));
    if (projection.n_left_out > 0)
        oc_source_map_note(places->source,
                           oc_ngettext("%u outlying island or exclave was left out.",
                                       "%u outlying islands or exclaves were left out.",
                                       projection.n_left_out),
                           projection.n_left_out);
}

/* Returns each region's area, group, and the centre of its largest part. */
static OcClusterItem *measure_regions(const Places *places, const guint *groups)
{
    OcClusterItem *items = g_new0(OcClusterItem, places->regions->len);
    g_autofree double *largest = g_new0(double, places->regions->len);

    for (guint i = 0; i < places->parts->len; i++) {
        const OcRegionPart *part = &g_array_index(places->parts, OcRegionPart, i);

        if (part->rings == NULL)
            continue;
        items[part->region].size += part->area;
        items[part->region].group = groups[part->region];
        if (part->area >= largest[part->region]) {
            largest[part->region] = part->area;
            items[part->region].centre = part->centre;
        }
    }
    return items;
}

/* Adds the territory for the regions of one cluster, which takes after the largest of them. It is
 * named after its group if it is the whole of that group. Returns that largest region. */
static guint add_territory(const Places *places, const OcClusterItem *items, const guint *clusters,
                           guint cluster)
{
    guint largest = G_MAXUINT, members = 0, strangers = 0;
    const char *name;
    g_autofree char *numbered = g_strdup_printf(_("Territory %u"), cluster + 1);

    for (guint r = 0; r < places->regions->len; r++)
        if (clusters[r] == cluster && (members++ == 0 || items[r].size > items[largest].size))
            largest = r;
    for (guint r = 0; r < places->regions->len; r++)
        strangers += (clusters[r] == cluster) != (items[r].group == items[largest].group);
    name =
        oc_feature_value(places->regions->pdata[largest],
                         members > 1 && strangers == 0 ? places->group_field : places->name_field);
    oc_source_map_add_territory(places->source, *name != '\0' ? name : numbered)->label =
        items[largest].centre;
    return largest;
}

static guint find_or_add_continent(OcSourceMap *source, const char *value)
{
    const char *name = *value != '\0' ? value : C_("continent", "Other");

    for (guint c = 0; c < source->continents->len; c++)
        if (strcmp(oc_source_continent(source, c)->name, name) == 0)
            return c;
    oc_source_map_add_continent(source, name);
    return source->continents->len - 1;
}

/* Returns how many pixels filling a part visits: its box, and each row of each edge. */
static double count_drawing_steps(const OcRegionPart *part)
{
    double rows = 0, width = 0, height = 0;

    for (guint r = 0; r < part->rings->len; r++) {
        const GArray *ring = part->rings->pdata[r];
        const OcPoint *points = (const OcPoint *)ring->data;

        for (guint i = 0; i < ring->len; i++) {
            rows += MIN(OC_RASTER_MAX_SIDE, fabs(points[i].y - points[(i + 1) % ring->len].y));
            width = MAX(width, 2 * fabs(points[i].x - part->centre.x));
            height = MAX(height, 2 * fabs(points[i].y - part->centre.y));
        }
    }
    return 4 * rows + MIN(width, OC_RASTER_MAX_SIDE) * MIN(height, OC_RASTER_MAX_SIDE);
}

static int compare_by_falling_area(gconstpointer first, gconstpointer second)
{
    const OcRegionPart *a = first, *b = second;

    return (a->area < b->area) - (a->area > b->area);
}

/* Large parts are drawn first, so that an enclave shows even if the file cut no hole for it. */
static gboolean draw_parts(const Places *places, const guint *clusters, GError **error)
{
    double steps = 0;

    g_array_sort(places->parts, compare_by_falling_area);
    for (guint i = 0; i < places->parts->len; i++) {
        const OcRegionPart *part = &g_array_index(places->parts, OcRegionPart, i);

        if (part->rings == NULL)
            continue;
        steps += count_drawing_steps(part);
        if (steps > MAX_DRAWING_STEPS) {
            g_set_error_literal(error, OC_ERROR, OC_ERROR_LIMIT,
                                _("The regions lie on top of one another too many times."));
            return FALSE;
        }
        oc_raster_fill_polygon(places->source->raster, part->rings,
                               (guint16)clusters[part->region]);
    }
    return TRUE;
}

static gboolean make_territories(const Places *places, guint n_territories, GError **error)
{
    OcSourceMap *source = places->source;
    guint n_groups = 0;
    g_autofree guint *groups = oc_number_values(places->regions, places->group_field, &n_groups);
    g_autofree OcClusterItem *items = measure_regions(places, groups);
    g_autofree guint *clusters =
        oc_cluster(items, places->regions->len, places->edges, n_territories);

    for (guint t = 0; t < n_territories; t++) {
        const OcFeature *largest =
            places->regions->pdata[add_territory(places, items, clusters, t)];

        if (places->group_field >= 0)
            oc_source_territory(source, t)->continent =
                find_or_add_continent(source, oc_feature_value(largest, places->group_field));
    }
    for (guint i = 0; i < places->edges->len; i++) {
        const OcSharedEdge *edge = &g_array_index(places->edges, OcSharedEdge, i);

        if (clusters[edge->a] != clusters[edge->b])
            oc_source_map_join(source, clusters[edge->a], clusters[edge->b]);
    }
    if (n_territories < places->regions->len)
        oc_source_map_note(source, _("The %u regions were merged into %u territories."),
                           places->regions->len, n_territories);
    return draw_parts(places, clusters, error);
}

static guint count_territories(const Places *places, guint wanted)
{
    const guint n_regions = places->regions->len;

    if (wanted > n_regions)
        oc_source_map_note(places->source, _("There are only %u regions, so none were merged."),
                           n_regions);
    if (wanted > 0)
        return MIN(n_regions, CLAMP(wanted, OC_IMPORT_MIN_TERRITORIES, OC_MAX_CLASSIC_TERRITORIES));
    return n_regions <= OC_MAX_CLASSIC_TERRITORIES ? n_regions : DEFAULT_MERGED_TERRITORIES;
}

static char *field_name(const Places *places, int field)
{
    return field >= 0 ? g_strdup(places->set->fields->pdata[field]) : NULL;
}

static void guess_fields(Places *places, const OcImportOptions *options, guint n_territories,
                         OcImportResult *result)
{
    if (options->name_field == NULL)
        places->name_field = oc_guess_name_field(places->set, places->regions);
    if (options->group_field == NULL)
        places->group_field = oc_guess_group_field(places->set, places->regions, places->edges,
                                                   (guint)(n_territories / LEAST_CONTINENT_SIZE));
    result->name_field = field_name(places, places->name_field);
    result->group_field = field_name(places, places->group_field);
    if (options->name_field == NULL && result->name_field != NULL)
        oc_source_map_note(places->source, _("The names come from the property “%s”."),
                           result->name_field);
    if (options->group_field == NULL && result->group_field != NULL)
        oc_source_map_note(places->source, _("The continents come from the property “%s”."),
                           result->group_field);
}

/* Returns a name that every region has in common, such as that of their province, or NULL. */
static char *find_common_name(const Places *places)
{
    for (guint f = 0; f < places->set->fields->len; f++) {
        const char *value = oc_feature_value(places->regions->pdata[0], (int)f);
        guint n_values = 0;

        if (*value == '\0' ||
            !g_regex_match_simple("name|nome", places->set->fields->pdata[f], G_REGEX_CASELESS, 0))
            continue;
        g_free(oc_number_values(places->regions, (int)f, &n_values));
        if (n_values == 1)
            return g_strdup(value);
    }
    return NULL;
}

OcSourceMap *oc_places_to_source_map(const OcFeatureSet *set, const OcImportOptions *options,
                                     OcImportResult *result, GError **error)
{
    g_autoptr(OcSourceMap) source = oc_source_map_new();
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    g_autoptr(GArray) parts = oc_region_parts_new();
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(OcSharedEdge));
    Places places = {set, regions, parts, edges, -1, -1, source};
    guint n_territories;

    if (!find_field(set, options->name_field, &places.name_field, error) ||
        !find_field(set, options->group_field, &places.group_field, error) ||
        !select_regions(&places, options, error))
        return NULL;
    if (set->n_skipped > 0)
        oc_source_map_note(source,
                           oc_ngettext("%u feature has no polygon, and was left out.",
                                       "%u features have no polygon, and were left out.",
                                       set->n_skipped),
                           set->n_skipped);
    result->n_regions = regions->len;
    n_territories = count_territories(&places, options->territories);
    find_borders(&places);
    guess_fields(&places, options, n_territories, result);
    project(&places);
    source->name = find_common_name(&places);
    if (source->name == NULL && options->only_field != NULL &&
        g_unichar_isalpha(g_utf8_get_char(options->only_value)))
        source->name = oc_source_clean_name(options->only_value);
    return make_territories(&places, n_territories, error) ? g_steal_pointer(&source) : NULL;
}
