/* Makes duel maps: valid, of real tiles (triangles, pairs and singles), with exactly the hexes
 * asked for, and passing the check by play. The same recipe gives the same map on every machine. */
#pragma once

#include "engine/analysis/balance.h"

/* On less land than this, hardly any map lasts beyond four turns. */
#define OC_GENERATE_MIN_HEXES 20
#define OC_GENERATE_MAX_HEXES OC_MAX_DUEL_HEXES
#define OC_GENERATE_DEFAULT_HEXES 40

typedef enum {
    OC_STYLE_COMPACT, /* one solid island */
    OC_STYLE_BAYS,    /* headlands with deep bays between them */
    OC_STYLE_LAKES,   /* land round enclosed water */
    OC_STYLE_STRAITS, /* islands tied together by narrow necks */
    OC_N_STYLES,
} OcStyle;

typedef struct {
    guint hexes;
    OcStyle style;
    guint64 seed;
} OcRecipe;

/* The map has a name and a description in both languages. It fails with OC_ERROR_LIMIT for a size
 * beyond the limits above, or when cancelled. */
OcMap *oc_generate(const OcRecipe *recipe, GCancellable *cancellable, GError **error);

/* The same on another thread. `balance` gets the figures of the games that checked the map. */
void oc_generate_async(const OcRecipe *recipe, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data);
OcMap *oc_generate_finish(GAsyncResult *result, OcBalance *balance, GError **error);

/* "compact", "bays", "lakes", "straits" */
const char *oc_style_keyword(OcStyle style);

/* Reads a keyword, whatever its letter case and the spaces round it. */
gboolean oc_style_parse(const char *text, OcStyle *style, GError **error);

/* "Compact", translated. */
const char *oc_style_name(OcStyle style);
