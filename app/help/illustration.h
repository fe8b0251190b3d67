/* The pictures and tables of the rules. They come from real maps, games and odds through the game's
 * own paint code, so they cannot drift from what is played. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    /* These are boards, which scenes.c sets up. */
    OC_ILLUSTRATION_VICTORY,
    OC_ILLUSTRATION_SAILING,
    OC_ILLUSTRATION_TARGETS,
    OC_ILLUSTRATION_NEIGHBOURS,
    OC_ILLUSTRATION_LAYING,
    OC_ILLUSTRATION_WORLD,
    OC_ILLUSTRATION_PORT_ROUTES,
    OC_ILLUSTRATION_HIDDEN_EVENTS,
    OC_ILLUSTRATION_OBJECTIVE,
    /* These are pieces and tables. */
    OC_ILLUSTRATION_DICE,
    OC_ILLUSTRATION_TWO_DICE,
    OC_ILLUSTRATION_ODDS,
    OC_ILLUSTRATION_TILES,
    OC_ILLUSTRATION_SETS,
    OC_ILLUSTRATION_PORT_TABLE,
    OC_ILLUSTRATION_DECK,
    OC_ILLUSTRATION_CLOSING,
} OcIllustration;

GtkWidget *oc_illustration_new(OcIllustration illustration);
