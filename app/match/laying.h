/* What a person's pointer means while the board is being laid: the piece in hand, where it would go
 * and where it may go. It knows no widget. */
#pragma once

#include "engine/game/game.h"

/* Plain data; start from zero. */
typedef struct {
    OcSide side; /* of the tile in hand */
    guint n_hexes;
    guint turn;      /* the direction from the anchor to the tile's second hex */
    gboolean turned; /* by the player, at this anchor: the tile no longer turns itself to fit */
    gboolean anchored;
    OcCell anchor; /* the cell under the pointer */
    gboolean has_token;
    OcCell token; /* the one picked up */
} OcLaying;

void oc_laying_hold(OcLaying *self, OcSide side, guint n_hexes);
void oc_laying_hover(OcLaying *self, OcCell cell);

/* Turns the tile about its anchor by sixths, clockwise. */
void oc_laying_turn(OcLaying *self, OcGame *game, int sixths);

/* The action that a click on the anchor would be, legal or not. FALSE if there is none. */
gboolean oc_laying_preview(const OcLaying *self, OcGame *game, OcAction *action);

/* The cells on which a click does something: a new array of OcCell, sorted. */
GArray *oc_laying_spots(const OcLaying *self, OcGame *game);

/* A tile is laid only where its ghost already lies, so a finger, which cannot hover, taps twice.
 * Returns why the click was refused, translated, or NULL. */
const char *oc_laying_click(OcLaying *self, OcGame *game, OcCell cell);

/* Brings the tokens to three places, and returns how many had to move. */
guint oc_laying_move_tokens(OcGame *game, const OcCell places[OC_TOKENS]);
