/* OcLaying holds a person's input while the duel's board is being laid from tiles: the piece in
 * hand, where it would go and where it may go. It has no widget. */
#pragma once

#include "engine/game/game.h"

/* This is plain data. A zeroed value holds nothing. */
typedef struct {
    gboolean has_tile;
    OcSide side; /* The tile in hand has this colour and shape. */
    OcShape shape;
    guint turn;      /* This is the direction from the tile's middle hex to its second hex. */
    gboolean turned; /* The player has turned the tile here, so it no longer turns itself to fit. */
    gboolean anchored;
    OcCell anchor; /* This is the cell under the pointer. */
    gboolean has_token;
    OcCell token; /* The token that was picked up lies here. */
} OcLaying;

void oc_laying_hold(OcLaying *self, OcSide side, OcShape shape);
void oc_laying_hover(OcLaying *self, OcCell cell);

/* Turns the tile clockwise about its anchor, by sixths of a full turn. */
void oc_laying_turn(OcLaying *self, OcGame *game, int sixths);

/* Gets the action that a click on the anchor would make, legal or not. Returns FALSE if there is
 * none. */
gboolean oc_laying_preview(const OcLaying *self, OcGame *game, OcAction *action);

/* Returns a new sorted array of OcCell with the cells on which a click does something. */
GArray *oc_laying_spots(const OcLaying *self, OcGame *game);

/* Handles a click, and returns why it was refused, translated, or NULL. A tile is laid only where
 * its preview already lies, so a finger, which cannot hover, taps twice. */
const char *oc_laying_click(OcLaying *self, OcGame *game, OcCell cell);

/* Moves the tokens to three places, and returns how many had to move. */
guint oc_laying_move_tokens(OcGame *game, const OcCell places[OC_TOKENS]);
