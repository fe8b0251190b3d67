/* A theme is the set of colours that the board itself has in one look. The fixed colours that all
 * the painting code shares are here too. */
#pragma once

#include "ui/render/palette.h"

#define OC_WHITE oc_rgb(0xffffff)
#define OC_IVORY oc_rgb(0xfdf6e3)
#define OC_NIGHT oc_rgb(0x10161f)
#define OC_NAVY oc_rgb(0x17365a)
#define OC_GOLD oc_rgb(0xf2b93b)
#define OC_ALARM oc_rgb(0xd91e2a)

typedef struct {
    OcRgb deep, shallow; /* The sea has these colours far from the shore and at it. */
    OcRgb chart;         /* This paints the lines and the compass rose on the sea. */
    OcRgb card;          /* This paints land that has no colour of its own. */
    OcRgb line, text;    /* These paint the borders and the names on the land. */
    OcRgb route, port_route;
    double ornament; /* Decoration has this strength, from 0 to 1. */
    double weight;   /* The widths of lines are multiplied by this. */
    double dimming;  /* The land is darkened by this much, from 0 to 1. */
} OcTheme;

OcTheme oc_theme_for_look(OcLook look);

static inline OcRgb oc_lighter(OcRgb colour, double share)
{
    return oc_rgb_mix(colour, OC_WHITE, share);
}

static inline OcRgb oc_darker(OcRgb colour, double share)
{
    return oc_rgb_mix(colour, OC_NIGHT, share);
}
