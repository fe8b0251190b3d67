/* A painter is a picture that has been laid out for one scale, and can be painted whole or in
 * parts. oc_picture_paint() and the canvas both use it. The functions that take a Cairo context
 * expect its user space to be the plane of hex.h, and paint only what its clip shows. */
#pragma once

#include "ui/render/arrow.h"
#include "ui/render/picture.h"
#include "ui/render/sprite-cache.h"

typedef struct {
    OcPicture picture;
    const OcScene *scene;
    OcSpriteCache *sprites;
    double text_scale;   /* This is above 1 for large text. */
    gboolean grid;       /* The sea shows the editor's grid instead of the chart. */
    gboolean unlabelled; /* Names and pieces are neither laid out nor shown, which is quick. */

    /* The canvas animates these ships and event tokens itself. There is a bit for each. */
    guint hidden_ships, hidden_events;

    /* oc_painter_arrange() computes the rest. */
    double scale; /* The scale is in pixels per unit. */
    OcTheme theme;
    double piece;       /* This is the usual height of a badge, in units. */
    gboolean detailed;  /* There is room for tanks and flags. */
    GHashTable *arrows; /* These arrows have been routed so far. */

    /* These are for a classic map only. */
    OcLabelLayout *layout;
    /* The band in a continent's colour around its land is this many units wide. */
    double frame_width;
    GPtrArray *faces;  /* Each OcOutline is a territory's area inside its border and any frame. */
    GPtrArray *frames; /* classic-land.c explains these OcOutlines. */
} OcPainter;

/* The painter borrows the scene, which must be that of the picture's map. */
void oc_painter_init(OcPainter *painter, const OcPicture *picture, const OcScene *scene);
void oc_painter_clear(OcPainter *painter);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPainter, oc_painter_clear)

/* Sizes and places the pieces and the names. Call it before any function below, and again when the
 * scale, the look or the language changes. */
void oc_painter_arrange(OcPainter *painter, double scale);

/* Paints the sea and the land. Several threads may do this with one painter at the same time. */
void oc_painter_paint_background(const OcPainter *painter, cairo_t *cr);

/* Paints the routes, the pieces and the names, with lists of marks from the bottom up. Any list may
 * be NULL. */
void oc_painter_paint_foreground(const OcPainter *painter, cairo_t *cr, const OcMarks *const *marks,
                                 guint n_marks);

/* Paints `overlay` over a board that is already painted with the lists `marks`. It paints their
 * labels again afterwards, so that the overlay does not cover them. */
void oc_painter_paint_overlay(const OcPainter *painter, cairo_t *cr, const OcMarks *overlay,
                              const OcMarks *const *marks, guint n_marks);

/* Paints a ship of the game with its armies, at any point. `heading` is in radians. */
void oc_painter_paint_ship(const OcPainter *painter, cairo_t *cr, OcTerritory ship, OcPoint at,
                           double heading);

/* The functions below are in painter-queries.c, and paint nothing. */

/* Territories are the board's in a game, and the map's own on a classic map without one. */
guint oc_painter_count_territories(const OcPainter *painter);

/* Returns the cell of a duel's hex or ship. */
OcCell oc_painter_cell(const OcPainter *painter, OcTerritory territory);

/* Returns the centre of a territory's hex, ship or badge. */
OcPoint oc_painter_anchor(const OcPainter *painter, OcTerritory territory);

/* Returns the box around a territory's land, pieces and name. */
OcBox oc_painter_bounds(const OcPainter *painter, OcTerritory territory);

/* Returns a box that holds everything that changes with a territory's holder and armies. */
OcBox oc_painter_extent(const OcPainter *painter, OcTerritory territory);

/* Returns the box around the tile that a duel's hex is part of, which changes with its holder. */
OcBox oc_painter_tile_extent(const OcPainter *painter, OcTerritory hex);

/* Returns a box that holds everything that changes when a continent is won or lost. */
OcBox oc_painter_continent_extent(const OcPainter *painter, guint continent);

/* Returns whether there is room for a territory's name at this scale. */
gboolean oc_painter_shows_name(const OcPainter *painter, OcTerritory territory);

/* Returns the territory under a point. Its pieces and its port count as part of it. */
OcTerritory oc_painter_pick(const OcPainter *painter, OcPoint point);

/* These return the index of the port, territory or continent whose token or label is under a point,
 * or -1. */
int oc_painter_pick_port(const OcPainter *painter, OcPoint point);
int oc_painter_pick_name(const OcPainter *painter, OcPoint point);
int oc_painter_pick_continent_label(const OcPainter *painter, OcPoint point);

/* Returns the square in which a territory's event token lies. */
OcBox oc_painter_event_box(const OcPainter *painter, OcTerritory territory);

/* These return an arrow that belongs to the painter, and lasts until it is next arranged. */
const OcArrow *oc_painter_arrow(const OcPainter *painter, OcTerritory from, OcTerritory to);
const OcArrow *oc_painter_cell_arrow(const OcPainter *painter, OcCell from, OcCell to);

/* Returns a new outline that lies `inset` units inside a territory's border. */
OcOutline *oc_painter_outline(const OcPainter *painter, OcTerritory territory, double inset);

/* Returns the colour of whoever holds a territory in the game, which may be OC_COLOUR_NEUTRAL. */
OcColour oc_painter_holder(const OcPainter *painter, OcTerritory territory);

/* Returns the player who holds a whole continent in a position, or OC_NOBODY. */
OcPlayer oc_continent_holder(const OcBoard *board, const OcState *state, guint continent);

/* A garrison is the armies on a hex or a ship of a duel, with their holder. */
typedef struct {
    OcCell cell;
    OcColour holder;
    guint32 armies;
} OcGarrison;

/* Returns whether a duel's picture shows armies: those of a game, or of the map's own position. */
gboolean oc_painter_shows_garrisons(const OcPainter *painter);

/* Returns what stands on a hex of land. The picture must show garrisons. */
OcGarrison oc_painter_hex_garrison(const OcPainter *painter, OcCell cell);

/* Returns one of the map's ships as the map's own position has it, or else as it usually starts. */
OcGarrison oc_painter_map_ship(const OcPainter *painter, guint ship);

/* Converts a length in pixels to units. */
static inline double oc_painter_px(const OcPainter *painter, double pixels)
{
    return pixels / painter->scale;
}

/* Returns the width of a line: `units`, but never under `pixels`, and heavier in high contrast. */
static inline double oc_painter_line(const OcPainter *painter, double units, double pixels)
{
    return MAX(units, pixels / painter->scale) * painter->theme.weight;
}
