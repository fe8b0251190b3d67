/* A picture describes a whole board to paint: a map, or a position on one. The canvas, thumbnails,
 * exports, printing and the illustrated rules all paint one. A picture never shows a secret, and
 * can be painted on any thread. */
#pragma once

#include "engine/game/game.h"
#include "ui/render/marks.h"

/* This is plain data that borrows what it points to. Start from one of the two
 * functions below and change what you need. */
typedef struct {
    const OcMap *map; /* The map may be a draft or a half-laid board. */
    /* With `state`, this gives a position on that map. Both are NULL for the map alone. */
    const OcRules *rules;
    const OcState *state;
    OcColour sides[2]; /* These are the colours of the duel's sides a and b. */
    OcLook look;
    gboolean names;       /* Names are shown wherever they are large enough to read. */
    const OcMarks *marks; /* This may be NULL. */

    /* Unless it is NULL, these territories of a classic map are painted in `highlight_colour` and
     * all others are plain. */
    const OcSet *highlight;
    OcColour highlight_colour;
} OcPicture;

OcPicture oc_picture_of_map(const OcMap *map);

/* Returns the game as it stands, also while tiles are laid. The picture is valid until the game
 * next changes. */
OcPicture oc_picture_of_game(OcGame *game);

/* Returns a copy that owns its map, rules and position, for use on another thread or after the
 * game has moved on. It has no marks. Free it with oc_picture_free(). */
OcPicture *oc_picture_copy(const OcPicture *picture);
void oc_picture_free(OcPicture *copy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcPicture, oc_picture_free)

/* Fills the rectangle from (0, 0) with sea, and fits the board in it. */
void oc_picture_paint(const OcPicture *picture, cairo_t *cr, double width, double height);

/* Does the same on a new ARGB32 image of `width` × `scale` by `height` × `scale` pixels. */
cairo_surface_t *oc_picture_to_image(const OcPicture *picture, int width, int height, int scale);

/* Returns the width of the board with its margin of sea, divided by its height. */
double oc_picture_aspect(const OcPicture *picture);
