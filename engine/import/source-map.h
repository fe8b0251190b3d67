/* A source map is what an importer has read, before any hexes exist: territories, continents,
 * borders and shapes. Every format is read into one, so that one pipeline makes the Oceano map. */
#pragma once

#include "engine/import/raster.h"
#include "engine/map/map.h"
#include "engine/map/set.h"

#define OC_SOURCE_NO_COLOUR (-1)

typedef struct {
    char *name;
    guint bonus;
    gint32 colour; /* 0xrrggbb, or OC_SOURCE_NO_COLOUR */
} OcSourceContinent;

typedef struct {
    char *name;
    guint continent; /* This indexes the source map's continents. */
    OcSuit suit;
    OcPoint label; /* The unit is the raster's pixel, or any unit while there is no raster. */
    OcSet attacks; /* It can attack these territories. */
    OcSet lanes;   /* The importer added a sea lane to these. */
} OcSourceTerritory;

/* The objective of holding the listed continents and `others` more. */
typedef struct {
    GArray *continents; /* These guints index the source map's continents. */
    guint others;
} OcSourceObjective;

typedef struct {
    char *name, *author, *description; /* Each may be NULL. */
    GArray *continents;                /* OcSourceContinent */
    GArray *territories;               /* OcSourceTerritory */
    GArray *objectives;                /* OcSourceObjective */
    guint objective_territories; /* Holding this many territories wins. 0 means the default. */
    guint objective_garrisons;   /* Holding this many with two armies on each wins too. */
    OcRaster *raster;            /* This has the shapes. It is NULL if the source has none. */
    GPtrArray *notes;            /* These translated sentences say what had to be changed. */
} OcSourceMap;

OcSourceMap *oc_source_map_new(void);
OcSourceMap *oc_source_map_copy(const OcSourceMap *source);
void oc_source_map_free(OcSourceMap *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcSourceMap, oc_source_map_free)

/* These functions copy the name, replacing control characters and cutting it to the length that a
 * map allows. The pointer that they return is valid until the next addition. */
OcSourceContinent *oc_source_map_add_continent(OcSourceMap *source, const char *name);
OcSourceTerritory *oc_source_map_add_territory(OcSourceMap *source, const char *name);

OcSourceObjective *oc_source_map_add_objective(OcSourceMap *source, guint others);

/* Lets each of two territories attack the other. */
void oc_source_map_join(OcSourceMap *source, guint a, guint b);

/* Returns whether either of two territories can attack the other. */
gboolean oc_source_map_borders(const OcSourceMap *source, guint a, guint b);

/* Returns how many territories border this one, in either direction. */
guint oc_source_map_count_neighbours(const OcSourceMap *source, guint territory);

/* Records a change for the user to read. Notes beyond the first hundred are left out. */
void oc_source_map_note(OcSourceMap *source, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns a trimmed copy of a text without control characters, cut to the length of a name. */
char *oc_source_clean_name(const char *text);

#define oc_source_continent(source, i) (&g_array_index((source)->continents, OcSourceContinent, i))
#define oc_source_territory(source, i) (&g_array_index((source)->territories, OcSourceTerritory, i))
#define oc_source_objective(source, i) (&g_array_index((source)->objectives, OcSourceObjective, i))
