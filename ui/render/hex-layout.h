/* A hex layout says where the name, the badge and the tokens of one hex of a duel go. They stay
 * inside the hex, clear of one another, and clear of the middles of its edges, where arrows
 * cross. */
#pragma once

#include "ui/render/draw.h"

/* Boxes are in the plane of hex.h. Those that do not apply are empty. */
typedef struct {
    OcBox name;
    OcBox tag; /* This holds a mark's label, or else the tanks. */
    OcBox badge;
    OcBox token, event;
} OcHexLayout;

/* Returns whether hexes at a number of pixels per unit have room for names and tanks. */
gboolean oc_hex_is_detailed(double scale);

/* `crowded` says that the hex has a token or an event, and `labelled` that a mark labels it. */
OcHexLayout oc_hex_layout(OcCell cell, gboolean detailed, gboolean crowded, gboolean labelled);
