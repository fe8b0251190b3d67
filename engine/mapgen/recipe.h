/* A recipe says what kind of duel map the map generator should make. */
#pragma once

#include "engine/map/map.h"

/* On less land than this, hardly any map lasts beyond four turns. */
#define OC_GENERATE_MIN_HEXES 20
#define OC_GENERATE_MAX_HEXES OC_MAX_DUEL_HEXES
#define OC_GENERATE_DEFAULT_HEXES 40

typedef enum {
    OC_STYLE_COMPACT, /* The land is one solid island. */
    OC_STYLE_BAYS,    /* Deep bays lie between headlands. */
    OC_STYLE_LAKES,   /* The land encloses water. */
    OC_STYLE_STRAITS, /* Narrow necks of land join several islands. */
    OC_N_STYLES,
} OcIslandStyle;

/* The land, the homes and the ships of a symmetric map are the same for both colours. So are the
 * tokens, except under a half-turn with an even number of hexes: that land has no central hex, and
 * the third token lies equally far from both homes instead. */
typedef enum {
    OC_ISLAND_ASYMMETRIC,
    OC_ISLAND_HALF_TURN,
    OC_ISLAND_MIRROR, /* The right side mirrors the left. */
    OC_N_ISLAND_SYMMETRIES,
} OcIslandSymmetry;

typedef struct {
    guint hexes;
    OcIslandStyle style;
    guint64 seed;
    OcIslandSymmetry symmetry;
    /* The check of a map plays this many games of `hard`. 0 stands for oc_balance_strong_games().
     */
    guint strong_games;
} OcRecipe;

/* These read a keyword, whatever its letter case and the spaces round it. The keywords of the
 * styles are "compact", "bays", "lakes" and "straits", and those of the symmetries are "none",
 * "turn" and "mirror". */
gboolean oc_island_style_parse(const char *text, OcIslandStyle *style, GError **error);
gboolean oc_island_symmetry_parse(const char *text, OcIslandSymmetry *symmetry, GError **error);

/* These return translated names, such as "Compact" and "Half-Turn". */
const char *oc_island_style_name(OcIslandStyle style);
const char *oc_island_symmetry_name(OcIslandSymmetry symmetry);
