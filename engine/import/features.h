/* The features of a GeoJSON or TopoJSON file: regions with polygons and properties. Features
 * without a polygon, such as points and lines, are only counted. */
#pragma once

#include "engine/json/json.h"
#include "engine/map/hex.h"

#define OC_IMPORT_MAX_FEATURES 20000
#define OC_IMPORT_MAX_POINTS 3000000

/* Properties beyond this many different keys are ignored. */
#define OC_IMPORT_MAX_FIELDS 256

typedef struct {
    /* Each polygon is a GPtrArray of rings, the outer one first. Each ring is a GArray of three or
     * more OcPoint, whose x is the longitude and y the latitude. */
    GPtrArray *polygons;
    /* This has the text of each field, or NULL. It may be shorter than the list of fields. */
    GPtrArray *values;
} OcFeature;

typedef struct {
    GArray *features;  /* OcFeature */
    GPtrArray *fields; /* These are the keys of the properties, in the order of first use. */
    guint n_skipped;   /* This many features have no polygon. */
    GStringChunk *strings;
} OcFeatureSet;

/* Reads a GeoJSON or TopoJSON document. Fails if it has no polygon, or more features or points than
 * the limits above. */
OcFeatureSet *oc_feature_set_read(OcJson root, GError **error);
void oc_feature_set_free(OcFeatureSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcFeatureSet, oc_feature_set_free)

/* Returns the index of a field, preferring the exact letter case, or -1 if there is none. */
int oc_feature_set_find_field(const OcFeatureSet *set, const char *name);

/* Returns a feature's value for a field, or "" if it has none or if `field` is -1. */
const char *oc_feature_value(const OcFeature *feature, int field);

#define oc_feature_set_feature(set, i) (&g_array_index((set)->features, OcFeature, i))
