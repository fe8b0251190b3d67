/* The steps of painting a board, from the bottom up. `view` is the box that the clip shows. */
#pragma once

#include "ui/render/hex-layout.h"
#include "ui/render/mark-list.h"
#include "ui/render/pieces.h"

/* Annotations say which pieces give way to the marks in view: a label replaces a territory's tanks,
 * and a label or an arrow may hide a name. */
typedef struct {
    const OcMark *labels[OC_MAX_TERRITORIES]; /* Each territory shows the label of this mark. */
    OcSet hidden_names;
} OcAnnotations;

void oc_annotations_init(OcAnnotations *annotations, const OcPainter *painter, OcBox view,
                         const OcMarks *const *marks, guint n_marks);

/* Returns the box in which a territory's label goes. */
OcBox oc_painter_tag_box(const OcPainter *painter, OcTerritory territory);

/* Returns the arrow of a mark of type OC_MARK_TYPE_ARROW. */
const OcArrow *oc_mark_arrow(const OcMark *mark, const OcPainter *painter);

/* These return the place of a mark's sign, and the box of a label that is on no territory. */
OcBox oc_mark_sign_box(const OcMark *mark, const OcPainter *painter);
OcBox oc_mark_cell_label_box(const OcMark *mark, const OcPainter *painter);

/* Returns the width of the usual outline of a mark, in units. */
double oc_mark_line_width(const OcPainter *painter);

/* Fills in the painter's frame width, faces and frames. */
void oc_arrange_classic_land(OcPainter *painter);

void oc_paint_sea(const OcPainter *painter, cairo_t *cr, OcBox view);

void oc_paint_duel_land(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_classic_land(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_marks_below(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);
void oc_paint_connections(const OcPainter *painter, cairo_t *cr, OcBox view);
void oc_paint_marks_arrows(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);
void oc_paint_duel_pieces(const OcPainter *painter, cairo_t *cr, OcBox view,
                          const OcAnnotations *annotations);
void oc_paint_classic_pieces(const OcPainter *painter, cairo_t *cr, OcBox view,
                             const OcAnnotations *annotations);
void oc_paint_marks_above(const OcPainter *painter, cairo_t *cr, OcBox view, const OcMarks *marks);
void oc_paint_territory_labels(const OcPainter *painter, cairo_t *cr,
                               const OcAnnotations *annotations);

static inline gboolean oc_painter_is_duel(const OcPainter *painter)
{
    return painter->scene->map->mode == OC_MODE_DUEL;
}

/* A map without a game shows its ports. A game shows them only if they are in play. */
static inline gboolean oc_painter_shows_ports(const OcPainter *painter)
{
    return !painter->picture.rules || painter->picture.rules->setup.ports;
}

static inline OcColour oc_painter_side(const OcPainter *painter, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : painter->picture.sides[side];
}

/* Returns the colour of the player who holds a whole continent, or else OC_COLOUR_NEUTRAL. */
static inline OcColour oc_painter_continent_holder(const OcPainter *painter, guint continent)
{
    const OcPicture *picture = &painter->picture;

    if (!picture->state)
        return OC_COLOUR_NEUTRAL;
    return oc_player_colour(&picture->rules->setup,
                            oc_continent_holder(picture->rules->board, picture->state, continent));
}
