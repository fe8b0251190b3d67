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
    guint continent; /* an index */
    OcSuit suit;
    OcPoint label; /* in pixels of the raster, or in any unit while there is no raster */
    OcSet attacks; /* the territories that this one can attack */
    OcSet lanes;   /* those of them to which the importer added a sea lane */
} OcSourceTerritory;

/* The objective of holding the listed continents and `others` more. */
typedef struct {
    GArray *continents; /* guint: indices */
    guint others;
} OcSourceObjective;

typedef struct {
    char *name, *author, *description; /* each may be NULL */
    GArray *continents;                /* OcSourceContinent */
    GArray *territories;               /* OcSourceTerritory */
    GArray *objectives;                /* OcSourceObjective */
    guint objective_territories;       /* how many territories win the game; 0 for the default */
    guint objective_garrisons;         /* the same, with two armies on each */
    OcRaster *raster;                  /* the shapes, or NULL if the source has none */
    GPtrArray *notes;                  /* translated sentences on what had to be changed */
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
