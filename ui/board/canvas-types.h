/* The types that the canvas shares with its owner and with the classes that it is made of. */
#pragma once

#include <gtk/gtk.h>

#include "engine/map/hex.h"
#include "engine/map/set.h"

/* What lies under a click, the pointer or the keyboard's focus. */
typedef struct {
    OcCell cell;
    /* The territory or ship there, or OC_NO_TERRITORY. On a classic map without a game it is an
     * index into the map's territories; a duel map without a game, or half laid, has none. */
    OcTerritory territory;
    OcPoint point; /* in the plane of hex.h */
    double x, y;   /* in the widget */
    guint button;  /* GDK_BUTTON_PRIMARY…; 0 while hovering */
    guint n_press; /* 2 for the second click of a double click */
    GdkModifierType modifiers;
    gboolean keyboard; /* the event came from the keyboard or a screen reader */

    /* On a classic map: the index of the port whose token is there, of the territory whose name is
     * there, and of the continent whose label is there. Each is -1 if there is none. */
    int port, territory_label, continent_label;
} OcCanvasEvent;

/* The canvas keeps one list of marks for each layer, and paints them in this order. */
typedef enum {
    OC_LAYER_TINTS,     /* heat maps */
    OC_LAYER_BORDERS,   /* the editor's overlay of all borders */
    OC_LAYER_OBJECTIVE, /* the territories of a player's objective */
    OC_LAYER_NEWS,      /* territories lost since a player's last turn */
    OC_LAYER_FAULTS,    /* a map's faults, and suggestions to mend them */
    OC_LAYER_CHOICES,   /* the selection and whatever can be clicked */
    OC_LAYER_HINT,      /* a hint's arrows and a lesson's pointers */
    OC_LAYER_POINTER,   /* previews that follow the pointer; cheap to set on every motion */
    OC_N_LAYERS,
} OcMarkLayer;

/* Somewhere that the pointer or the focus can be: a territory or, with OC_NO_TERRITORY, a cell. */
typedef struct {
    OcTerritory territory;
    OcCell cell;
} OcPlace;
