#include "engine/ai/tile-laying-bot.h"

/* Beyond this many steps, being further from the opponent is worth nothing more. */
#define FAR 7
#define CENTRE 8 /* The homes wait until this many grey hexes are down. */
#define CAPE 4   /* A cape should lie about this many steps from the homes. */

typedef struct {
    const OcLay *lay;
    OcRng *rng;
    OcSide own, rival;
    OcAction best;
    double best_score;
} Choice;

/* This is how a cell lies with respect to the hexes of one colour. */
typedef struct {
    guint hexes, touching;
    guint nearest; /* This is the distance to the nearest, up to FAR. */
    double mean;   /* This is the mean distance, or 0 if there are none. */
} Nearness;

static Nearness measure_nearness(const OcLay *lay, OcCell cell, OcSide side)
{
    Nearness nearness = {.nearest = FAR};

    for (guint t = 0; t < lay->n_tiles; t++)
        for (guint i = 0; lay->tiles[t].side == side && i < lay->tiles[t].n_cells; i++) {
            const guint distance = oc_cell_distance(cell, lay->tiles[t].cells[i]);
            nearness.hexes++;
            nearness.touching += distance == 1;
            nearness.nearest = MIN(nearness.nearest, distance);
            nearness.mean += distance;
        }
    nearness.mean /= MAX(nearness.hexes, 1);
    return nearness;
}

/* The board is built in three stages: a centre of grey land, a home on each side of it, and then
 * grey capes that reach out between the homes, where the tokens can lie fairly and far apart. */
static double rate_grey(Nearness own, Nearness rival, Nearness grey)
{
    const double attached = 0.5 * MIN(grey.touching, 2);

    if (own.hexes == 0 || rival.hexes == 0)
        return (grey.hexes < CENTRE || own.hexes > 0 ? 20 : 0) + attached - 0.5 * grey.mean -
               own.touching - rival.touching;
    return 10 + attached + MIN(MIN(own.nearest, rival.nearest), CAPE) -
           0.8 * ABS((int)own.nearest - (int)rival.nearest) - 0.9 * MAX(0, grey.mean - CAPE) -
           0.5 * MAX(0, (int)MAX(own.nearest, rival.nearest) - CAPE);
}

static double rate_home(Nearness own, Nearness rival, Nearness grey)
{
    if (own.hexes > 0)
        return 0.15 * rival.nearest + 0.6 * MIN(own.touching, 2) + 0.4 * MIN(grey.touching, 1) -
               1.5 * own.nearest;
    return 10 + 0.5 * MIN(grey.touching, 2) - 0.5 * grey.mean + 0.8 * rival.mean;
}

static double rate_tile(const Choice *choice, const OcAction *action)
{
    double sum = 0;

    for (guint i = 0; i < action->count; i++) {
        const Nearness own = measure_nearness(choice->lay, action->cells[i], choice->own);
        const Nearness rival = measure_nearness(choice->lay, action->cells[i], choice->rival);
        const Nearness grey = measure_nearness(choice->lay, action->cells[i], OC_SIDE_NEUTRAL);
        sum += (action->side == OC_SIDE_NEUTRAL ? rate_grey : rate_home)(own, rival, grey);
    }
    /* Large tiles go first: the small ones fit anywhere later. */
    return sum / action->count + 0.8 * action->count;
}

/* It wants one ship on each flank of the home, facing the grey land. */
static double rate_ship(const Choice *choice, OcCell cell)
{
    const Nearness grey = measure_nearness(choice->lay, cell, OC_SIDE_NEUTRAL);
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

OcAction oc_tile_laying_bot_choose(const OcLay *lay, OcRng *rng)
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
