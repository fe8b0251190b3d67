#include "engine/design/layer.h"

/* Beyond this many steps, being further from the opponent is worth nothing more. */
#define FAR 7

typedef struct {
    const OcLay *lay;
    OcRng *rng;
    OcSide own, rival;
    OcAction best;
    double best_score;
} Choice;

/* How a cell lies with respect to the hexes of one colour. */
typedef struct {
    guint hexes, touching;
    guint nearest; /* FAR at most */
    double mean;   /* distance; 0 if there are none */
} Bearing;

static Bearing take_bearing(const OcLay *lay, OcCell cell, OcSide side)
{
    Bearing bearing = {.nearest = FAR};

    for (guint t = 0; t < lay->n_tiles; t++)
        for (guint i = 0; lay->tiles[t].side == side && i < lay->tiles[t].n_cells; i++) {
            const guint distance = oc_cell_distance(cell, lay->tiles[t].cells[i]);
            bearing.hexes++;
            bearing.touching += distance == 1;
            bearing.nearest = MIN(bearing.nearest, distance);
            bearing.mean += distance;
        }
    bearing.mean /= MAX(bearing.hexes, 1);
    return bearing;
}

/* Grey land comes first, as a home founded late can be founded far from the other. It spreads out,
 * which parts the tokens, and keeps off both homes, which leaves them their coast. */
static double rate_grey(Bearing own, Bearing rival, Bearing grey)
{
    return 12 + 0.35 * grey.mean + 0.45 * MIN(grey.touching, 2) + 0.3 * MIN(rival.nearest, 4) -
           (own.touching + rival.touching);
}

static double rate_home(Bearing own, Bearing rival, Bearing grey)
{
    if (own.hexes > 0)
        return 0.5 * rival.nearest + 0.6 * MIN(own.touching, 2) - 1.5 * own.nearest;
    if (rival.hexes > 0)
        return rival.nearest + 0.5 * MIN(grey.touching, 2);
    return MIN(grey.touching, 2) - 0.5 * grey.mean;
}

static double rate_tile(const Choice *choice, const OcAction *action)
{
    double sum = 0;

    for (guint i = 0; i < action->count; i++) {
        const Bearing own = take_bearing(choice->lay, action->cells[i], choice->own);
        const Bearing rival = take_bearing(choice->lay, action->cells[i], choice->rival);
        const Bearing grey = take_bearing(choice->lay, action->cells[i], OC_SIDE_NEUTRAL);
        sum += (action->side == OC_SIDE_NEUTRAL ? rate_grey : rate_home)(own, rival, grey);
    }
    /* Large tiles go first: the small ones fit anywhere later. */
    return sum / action->count + 0.8 * action->count;
}

/* One ship on each flank of the home, facing the grey land. */
static double rate_ship(const Choice *choice, OcCell cell)
{
    const Bearing grey = take_bearing(choice->lay, cell, OC_SIDE_NEUTRAL);
    double score = MIN(grey.touching, 2) - grey.mean;

    for (guint i = 0; i < choice->lay->n_ships; i++)
        if (choice->lay->ships[i].side == choice->own)
            score += MIN(oc_cell_distance(cell, choice->lay->ships[i].at), 3);
    return score;
}

static void consider(const OcAction *action, gpointer user_data)
{
    Choice *choice = user_data;
    double score = oc_rng_unit(choice->rng);

    if (action->kind == OC_ACTION_LAY)
        score += rate_tile(choice, action);
    else if (action->kind == OC_ACTION_SHIP)
        score += rate_ship(choice, action->cells[0]);
    if (score > choice->best_score) {
        choice->best_score = score;
        choice->best = *action;
    }
}

OcAction oc_layer_choose(const OcLay *lay, OcRng *rng)
{
    Choice choice = {
        .lay = lay,
        .rng = rng,
        .own = (OcSide)lay->player,
        .rival = (OcSide)(1 - lay->player),
        .best = {.kind = OC_ACTION_PASS},
        .best_score = -G_MAXDOUBLE,
    };

    if (lay->step != OC_LAY_TOKENS)
        oc_lay_foreach_legal(lay, consider, &choice);
    return choice.best;
}
