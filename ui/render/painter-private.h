/* The steps of painting a board, from the bottom up. `view` is what the clip shows. */
#pragma once

#include "ui/render/painter.h"
#include "ui/render/pieces.h"
#include "ui/render/text.h"

void oc_paint_sea(const OcPainter *painter, cairo_t *cr, OcBox view);

/* The shadow and the cut edge of the card that the land is made of. */
void oc_paint_card_edge(const OcPainter *painter, cairo_t *cr, const OcOutline *coast,
                        double thickness, const OcBox *within);

void oc_paint_duel_land(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_classic_land(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_routes(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_marks_below(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);
void oc_paint_duel_pieces(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_classic_pieces(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_marks_labels(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);
void oc_paint_marks_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);

/* Fills in the painter's plots. */
void oc_arrange_plots(OcPainter *painter);

static inline gboolean oc_painter_is_duel(const OcPainter *painter)
{
    return painter->scene->map->mode == OC_MODE_DUEL;
}

/* A bare map shows its ports; a game, only if they are in play. */
static inline gboolean oc_painter_shows_ports(const OcPainter *painter)
{
    return !painter->picture.rules || painter->picture.rules->setup.ports;
}

static inline double oc_painter_port_size(const OcPainter *painter)
{
    return painter->piece * 1.25;
}

/* The width of the band of colour inside a classic territory's border. */
static inline double oc_painter_border(const OcPainter *painter)
{
    const double grain = painter->scene->territory_size;
    const double width = painter->picture.state
                             ? CLAMP(oc_painter_px(painter, 3.2), grain * 0.056, grain * 0.075)
                             : grain * 0.04;

    return MIN(width, oc_painter_px(painter, 9));
}

static inline OcColour oc_painter_side(const OcPainter *painter, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : painter->picture.sides[side];
}

/* The cell of a hex or a ship of the duel. */
OcCell oc_painter_cell(const OcPainter *painter, OcTerritory territory);
