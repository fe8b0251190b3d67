/* The types that the canvas shares with its owner and with the classes that it is made of. */
#pragma once

#include <gtk/gtk.h>

#include "engine/map/hex.h"
#include "engine/map/set.h"

/* A canvas event says what lies under a click, the pointer or the keyboard's focus. */
typedef struct {
    OcCell cell;
    /* The territory or ship there, or OC_NO_TERRITORY. On a classic map without a game it is an
     * index into the map's territories; a duel map without a game, or half laid, has none. */
    OcTerritory territory;
    OcPoint point; /* The point is in the plane of hex.h. */
    double x, y;   /* These are the widget's pixels. */
    guint button;  /* This is a GDK button number, or 0 while hovering. */
    guint n_press; /* This is 2 for the second click of a double click. */
    GdkModifierType modifiers;
    gboolean keyboard; /* The event came from the keyboard or a screen reader. */

    /* On a classic map: the index of the port whose token is there, of the territory whose name is
     * there, and of the continent whose label is there. Each is -1 if there is none. */
    int port, territory_label, continent_label;
} OcCanvasEvent;

/* The canvas keeps one list of marks for each layer, and paints them in this order. */
typedef enum {
    OC_LAYER_TINTS,     /* This has the heat maps. */
    OC_LAYER_BORDERS,   /* This has the editor's overlay of all borders. */
    OC_LAYER_OBJECTIVE, /* This marks the territories of a player's objective. */
    OC_LAYER_NEWS,      /* This marks the territories lost since a player's last turn. */
    OC_LAYER_FAULTS,    /* This marks a map's faults, and suggestions to mend them. */
    OC_LAYER_CHOICES,   /* This marks the selection and whatever can be clicked. */
    OC_LAYER_HINT,      /* This has a hint's arrows and a lesson's pointers. */
    /* This has the previews at the pointer. It is cheap to set on every motion. */
    OC_LAYER_POINTER,
    OC_N_LAYERS,
} OcMarkLayer;

/* A place is where the pointer or the focus can be: a territory or, with OC_NO_TERRITORY, a
 * cell. */
typedef struct {
    OcTerritory territory;
    OcCell cell;
} OcPlace;
