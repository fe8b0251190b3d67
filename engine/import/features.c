#include "engine/import/features.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/import/source-map.h"

/* No coordinate in degrees or in metres is larger. */
#define MAX_COORDINATE 1e12

typedef struct {
    OcFeatureSet *set;
    GHashTable *field_index; /* This maps a key to its index plus one. */
    GPtrArray *arcs; /* TopoJSON's shared lines, each a GArray of OcPoint; NULL in GeoJSON */
    guint n_points;
    GError **error;
} Reader;

static GPtrArray *array_of_arrays(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static gboolean read_list(const Reader *reader, OcJson value)
{
    return oc_json_read_array(value, G_MAXINT, reader->error);
}

static gboolean count_points(Reader *reader, OcJson where, guint n_points)
{
    reader->n_points += MIN(n_points, OC_IMPORT_MAX_POINTS + 1);
    return reader->n_points <= OC_IMPORT_MAX_POINTS ||
           oc_json_fail(where, reader->error, OC_ERROR_LIMIT,
                        _("there are more points than the limit of %u million."),
                        OC_IMPORT_MAX_POINTS / 1000000);
}

static gboolean read_number(const Reader *reader, OcJson value, double *number)
{
    const char *text = oc_json_literal(value);
    char *end = NULL;

    if (text != NULL && *text != '\0') {
        *number = g_ascii_strtod(text, &end);
        if (*end == '\0' && fabs(*number) <= MAX_COORDINATE)
            return TRUE;
    }
    return oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID,
                              _("it must be a coordinate."));
}

static gboolean read_point(const Reader *reader, OcJson value, OcPoint *point)
{
    if (oc_json_type(value) != OC_JSON_ARRAY || oc_json_length(value) < 2)
        return oc_json_fail_wrong(value, reader->error, OC_ERROR_INVALID,
                                  _("it must be a list of two coordinates."));
    return read_number(reader, oc_json_first(value), &point->x) &&
           read_number(reader, oc_json_next(oc_json_first(value)), &point->y);
}

static gboolean read_points(Reader *reader, OcJson list, GArray *points)
{
    if (!read_list(reader, list) || !count_points(reader, list, MAX(1, oc_json_length(list))))
        return FALSE;
    OC_JSON_FOREACH (item, list) {
        OcPoint point = {0, 0};

        if (!read_point(reader, item, &point))
            return FALSE;
        g_array_append_val(points, point);
    }
    return TRUE;
}

/* Joins TopoJSON arcs into a ring. A negative index -1 - i stands for arc i backwards. */
static gboolean read_arc_ring(Reader *reader, OcJson list, GArray *ring)
{
    const int n_arcs = (int)reader->arcs->len;

    if (!read_list(reader, list))
        return FALSE;
    OC_JSON_FOREACH (item, list) {
        const GArray *arc;
        int index = 0;

        if (!oc_json_read_int(item, -n_arcs, n_arcs - 1, &index, reader->error))
            return FALSE;
        arc = reader->arcs->pdata[index < 0 ? -1 - index : index];
        if (!count_points(reader, item, arc->len))
            return FALSE;
        for (guint i = 0; i < arc->len; i++)
            g_array_append_val(ring, g_array_index(arc, OcPoint, index < 0 ? arc->len - 1 - i : i));
    }
    return TRUE;
}

/* Adds a polygon. Rings too short to enclose anything are left out. */
static gboolean read_polygon(Reader *reader, OcJson list, GPtrArray *polygons)
{
    g_autoptr(GPtrArray) rings = array_of_arrays();

    if (!read_list(reader, list))
        return FALSE;
    OC_JSON_FOREACH (item, list) {
        g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(OcPoint));

        if (!(reader->arcs != NULL ? read_arc_ring : read_points)(reader, item, ring))
            return FALSE;
        if (ring->len >= 3)
            g_ptr_array_add(rings, g_steal_pointer(&ring));
    }
    if (rings->len > 0)
        g_ptr_array_add(polygons, g_steal_pointer(&rings));
    return TRUE;
}

static gboolean has_type(OcJson object, const char *type)
{
    return oc_json_is_keyword(oc_json_get(object, "type"), type);
}

static gboolean read_geometry(Reader *reader, OcJson geometry, GPtrArray *polygons)
{
    OcJson list;

    if (!oc_json_exists(geometry) || oc_json_type(geometry) == OC_JSON_NULL)
        return TRUE;
    if (!oc_json_read_object(geometry, reader->error))
        return FALSE;
    list = oc_json_get(geometry, reader->arcs != NULL ? "arcs" : "coordinates");
    if (has_type(geometry, "polygon"))
        return read_polygon(reader, list, polygons);
    if (has_type(geometry, "multipolygon")) {
        if (!read_list(reader, list))
            return FALSE;
        OC_JSON_FOREACH (item, list)
            if (!read_polygon(reader, item, polygons))
                return FALSE;
    } else if (has_type(geometry, "geometrycollection")) {
        OC_JSON_FOREACH (item, oc_json_get(geometry, "geometries"))
            if (!read_geometry(reader, item, polygons))
                return FALSE;
    }
    return TRUE;
}

static void read_property(Reader *reader, const char *key, OcJson value, OcFeature *feature)
{
    OcFeatureSet *set = reader->set;
    guint field = GPOINTER_TO_UINT(g_hash_table_lookup(reader->field_index, key));
    g_autofree char *text = NULL;

    if (!oc_json_exists(value) || oc_json_literal(value) == NULL ||
        oc_json_type(value) == OC_JSON_NULL ||
        (field == 0 && set->fields->len == OC_IMPORT_MAX_FIELDS))
        return;
    if (field == 0) {
        char *name = g_string_chunk_insert(set->strings, key);

        g_ptr_array_add(set->fields, name);
        field = set->fields->len;
        g_hash_table_insert(reader->field_index, name, GUINT_TO_POINTER(field));
    }
    if (feature->values->len < field)
        g_ptr_array_set_size(feature->values, (int)field);
    text = oc_source_clean_name(oc_json_literal(value));
    feature->values->pdata[field - 1] = g_string_chunk_insert_const(set->strings, text);
}

/* Reads one region, whose properties are in `owner` and whose polygons are in `geometry`. */
static gboolean read_feature(Reader *reader, OcJson owner, OcJson geometry)
{
    g_autoptr(GPtrArray) polygons =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    const OcJson properties = oc_json_get(owner, "properties");
    OcFeature feature;

    if (!read_geometry(reader, geometry, polygons))
        return FALSE;
    if (polygons->len == 0) {
        reader->set->n_skipped++;
        return TRUE;
    }
    feature = (OcFeature){g_steal_pointer(&polygons), g_ptr_array_new()};
    if (oc_json_type(properties) == OC_JSON_OBJECT)
        OC_JSON_FOREACH (property, properties)
            read_property(reader, oc_json_key(property), property, &feature);
    if (!oc_json_exists(oc_json_get(properties, "id")))
        read_property(reader, "id", oc_json_get(owner, "id"), &feature);
    g_array_append_val(reader->set->features, feature);
    return TRUE;
}

static gboolean read_features(Reader *reader, OcJson list)
{
    if (!read_list(reader, list))
        return FALSE;
    if (oc_json_length(list) > OC_IMPORT_MAX_FEATURES)
        return oc_json_fail(list, reader->error, OC_ERROR_LIMIT,
                            _("there are more features than the limit of %u."),
                            OC_IMPORT_MAX_FEATURES);
    OC_JSON_FOREACH (item, list) {
        if (!oc_json_read_object(item, reader->error))
            return FALSE;
        if (!read_feature(reader, item,
                          oc_json_exists(oc_json_get(item, "geometry"))
                              ? oc_json_get(item, "geometry")
                              : item))
            return FALSE;
    }
    return TRUE;
}

/* With a transform, each point of an arc is a step from the one before, on a grid. */
static void apply_transform(GArray *arc, OcPoint scale, OcPoint translation)
{
    OcPoint sum = {0, 0};

    for (guint i = 0; i < arc->len; i++) {
        OcPoint *point = &g_array_index(arc, OcPoint, i);

        sum = (OcPoint){sum.x + point->x, sum.y + point->y};
        *point = (OcPoint){sum.x * scale.x + translation.x, sum.y * scale.y + translation.y};
    }
}

static gboolean read_arcs(Reader *reader, OcJson root)
{
    const OcJson transform = oc_json_get(root, "transform"), list = oc_json_get(root, "arcs");
    const gboolean quantised = oc_json_type(transform) == OC_JSON_OBJECT;
    OcPoint scale = {1, 1}, translation = {0, 0};

    if (quantised && (!read_point(reader, oc_json_get(transform, "scale"), &scale) ||
                      !read_point(reader, oc_json_get(transform, "translate"), &translation)))
        return FALSE;
    if (!read_list(reader, list))
        return FALSE;
    OC_JSON_FOREACH (item, list) {
        GArray *arc = g_array_new(FALSE, FALSE, sizeof(OcPoint));

        g_ptr_array_add(reader->arcs, arc);
        if (!read_points(reader, item, arc))
            return FALSE;
        if (quantised)
            apply_transform(arc, scale, translation);
    }
    /* The limit applies again to the rings that are built from the arcs. */
    reader->n_points = 0;
    return TRUE;
}

static guint count_polygon_geometries(OcJson object)
{
    guint count = 0;

    OC_JSON_FOREACH (geometry, oc_json_get(object, "geometries"))
        count += has_type(geometry, "polygon") || has_type(geometry, "multipolygon");
    return count;
}

/* A topology may hold several layers of the same land. The one with the most regions is read. */
static gboolean read_topology(Reader *reader, OcJson root)
{
    const OcJson objects = oc_json_get(root, "objects");
    OcJson finest = objects;
    guint most = 0;

    if (!read_arcs(reader, root) || !oc_json_read_object(objects, reader->error))
        return FALSE;
    OC_JSON_FOREACH (object, objects) {
        if (count_polygon_geometries(object) > most) {
            most = count_polygon_geometries(object);
            finest = object;
        }
    }
    if (most > 0)
        return read_features(reader, oc_json_get(finest, "geometries"));
    /* Without any collection, each object is a region of its own. */
    OC_JSON_FOREACH (object, objects)
        if (reader->set->features->len < OC_IMPORT_MAX_FEATURES &&
            !read_feature(reader, object, object))
            return FALSE;
    return TRUE;
}

static void clear_feature(gpointer data)
{
    OcFeature *feature = data;

    g_ptr_array_unref(feature->polygons);
    g_ptr_array_unref(feature->values);
}

OcFeatureSet *oc_feature_set_read(OcJson root, GError **error)
{
    enum {
        TOPOLOGY,
        FEATURE_COLLECTION,
        GEOMETRY_COLLECTION
    };
    static const char *const types[] = {"Topology", "FeatureCollection", "GeometryCollection",
                                        NULL};
    g_autoptr(OcFeatureSet) set = g_new0(OcFeatureSet, 1);
    g_autoptr(GHashTable) field_index = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) arcs = array_of_arrays();
    Reader reader = {set, field_index, NULL, 0, error};
    int type = 0;

    set->features = g_array_new(FALSE, FALSE, sizeof(OcFeature));
    set->fields = g_ptr_array_new();
    set->strings = g_string_chunk_new(4096);
    g_array_set_clear_func(set->features, clear_feature);
    if (!oc_json_read_object(root, error) ||
        !oc_json_read_keyword(oc_json_get(root, "type"), types, &type, error))
        return NULL;
    reader.arcs = type == TOPOLOGY ? arcs : NULL;
    if (type == TOPOLOGY
            ? !read_topology(&reader, root)
            : !read_features(&reader, oc_json_get(root, type == FEATURE_COLLECTION ? "features"
                                                                                   : "geometries")))
        return NULL;
    if (set->features->len == 0) {
        g_set_error_literal(
            error, OC_ERROR, OC_ERROR_INVALID,
            _("The file has no polygons. Points and lines cannot become territories."));
        return NULL;
    }
    return g_steal_pointer(&set);
}

void oc_feature_set_free(OcFeatureSet *set)
{
    g_array_unref(set->features);
    g_ptr_array_unref(set->fields);
    g_string_chunk_free(set->strings);
    g_free(set);
}

int oc_feature_set_find_field(const OcFeatureSet *set, const char *name)
{
    int found = -1;

    for (guint f = 0; f < set->fields->len; f++)
        if (strcmp(set->fields->pdata[f], name) == 0 ||
            (found < 0 && g_ascii_strcasecmp(set->fields->pdata[f], name) == 0))
            found = (int)f;
    return found;
}

const char *oc_feature_value(const OcFeature *feature, int field)
{
    const char *value =
        field >= 0 && (guint)field < feature->values->len ? feature->values->pdata[field] : NULL;

    return value != NULL ? value : "";
}
