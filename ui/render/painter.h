/* A picture made ready to paint at one scale, in whole or in part. It is what oc_picture_paint()
 * and the canvas have in common. The functions that take a context expect it to be in the plane of
 * hex.h, and paint only what its clip shows. */
#pragma once

#include "ui/render/picture.h"
#include "ui/render/scene.h"
#include "ui/render/sprite-cache.h"

#define OC_NAME_LINES 3

/* Where a classic territory's pieces and name go. */
typedef struct {
    OcPoint count;   /* the number of armies; the troops stand to its left, an event to its right */
    gboolean troops; /* they make way for an event */
    OcBox pieces;    /* all of those */
    OcBox name;      /* empty if there is no room for it */
    double font;
    char *lines[OC_NAME_LINES + 1];
} OcPlot;

typedef struct {
    OcPicture picture;
    const OcScene *scene;
    OcSpriteCache *sprites;
    OcTheme theme;
    double scale;      /* pixels to the unit */
    double text_scale; /* above 1 for large text */
    gboolean grid;     /* the editor's sea */

    /* The canvas animates these itself, so they are left out: a bit for each. */
    guint hidden_ships, hidden_events;

    /* What oc_painter_arrange() works out */
    double piece;    /* the height of a number of armies */
    gboolean troops; /* there is room for tanks and flags */
    GArray *plots;   /* OcPlot, for each classic territory */
    GArray *banners; /* OcPlot, for each continent: its name and bonus, on the sea */
} OcPainter;

/* The painter borrows the scene, which must be of the picture's map. */
void oc_painter_init(OcPainter *painter, const OcPicture *picture, const OcScene *scene);
void oc_painter_clear(OcPainter *painter);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPainter, oc_painter_clear)

/* Sizes and places the pieces and names. Call it before anything below, and again when the scale,
 * the scene, the look or the language changes. */
void oc_painter_arrange(OcPainter *painter, double scale);

/* The sea and the land. Several threads may paint these with one painter at the same time. */
void oc_painter_paint_background(const OcPainter *painter, cairo_t *cr);

/* All that lies on the ground, with any number of lists of marks (NULL ones too) from the bottom
 * up. */
void oc_painter_paint_foreground(const OcPainter *painter, cairo_t *cr, const OcMarks *const *marks,
                                 guint n_marks);

/* Paints `overlay` over a board that is already painted with the lists `marks`. It paints their
 * labels again afterwards, so that the overlay does not cover them. */
void oc_painter_paint_overlay(const OcPainter *painter, cairo_t *cr, const OcMarks *overlay,
                              const OcMarks *const *marks, guint n_marks);

/* Territories are the board's in a game, and the map's own on a bare classic map. */
guint oc_painter_count_territories(const OcPainter *painter);

/* The middle of a territory: of its hex, its ship or its number of armies. */
OcPoint oc_painter_anchor(const OcPainter *painter, OcTerritory territory);

/* Everything that changes with a territory's holder and armies lies within this. */
OcBox oc_painter_extent(const OcPainter *painter, OcTerritory territory);

/* Whether there is room for its name at this scale. */
gboolean oc_painter_shows_name(const OcPainter *painter, OcTerritory territory);

/* The territory under a point; pieces and ports that stand on the sea count as theirs. */
OcTerritory oc_painter_pick(const OcPainter *painter, OcPoint point);

/* These return the index of the port, territory or continent whose token or label is under a point,
 * or -1. */
int oc_painter_pick_port(const OcPainter *painter, OcPoint point);
int oc_painter_pick_name(const OcPainter *painter, OcPoint point);
int oc_painter_pick_continent_label(const OcPainter *painter, OcPoint point);

/* Returns the box around a territory's land, pieces and name. */
OcBox oc_painter_bounds(const OcPainter *painter, OcTerritory territory);

/* Where an event token lies, and how large it is. */
OcPoint oc_painter_event_anchor(const OcPainter *painter, OcTerritory territory, double *size);

/* A ship of the game with its armies, anywhere. */
void oc_painter_paint_ship(const OcPainter *painter, cairo_t *cr, OcTerritory ship, OcPoint at,
                           double heading);

/* An arrow that has grown a share of the way from one point to another. */
void oc_painter_paint_arrow(const OcPainter *painter, cairo_t *cr, OcPoint from, OcPoint to,
                            OcRgb colour, double grown);
OcBox oc_painter_arrow_box(const OcPainter *painter, OcPoint from, OcPoint to);

/* The outline of a territory, drawn in a little. */
OcOutline *oc_painter_outline(const OcPainter *painter, OcTerritory territory, double inset);

/* The colour of whoever holds a territory in the game. */
OcColour oc_painter_holder(const OcPainter *painter, OcTerritory territory);

/* A length of so many pixels. */
static inline double oc_painter_px(const OcPainter *painter, double pixels)
{
    return pixels / painter->scale;
}

/* The width of a line: `units`, but never under `pixels`, and heavier in high contrast. */
static inline double oc_painter_line(const OcPainter *painter, double units, double pixels)
{
    return MAX(units, pixels / painter->scale) * painter->theme.weight;
}

#define oc_painter_plot(painter, i) (&g_array_index((painter)->plots, OcPlot, i))
#define oc_painter_banner(painter, i) (&g_array_index((painter)->banners, OcPlot, i))
