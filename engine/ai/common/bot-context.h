/* A bot context holds what the computer players work out once about a board, such as distances, and
 * the random numbers with which they settle ties. It holds nothing secret. */
#pragma once

#include "engine/rules/rules.h"

/* Distances are counted up to this many steps. A place that cannot be reached is this far too. */
#define OC_FAR 60

/* A berth touches two hexes or more, and a hex touches four cells of sea at most. */
#define OC_MAX_BERTHS (2 * OC_MAX_DUEL_HEXES)

/* The steps by land to the nearest of some goals, from each territory and from each berth. */
typedef struct {
    guint8 territories[OC_MAX_TERRITORIES];
    guint8 berths[OC_MAX_BERTHS];
} OcDistances;

#define OC_ROW_SOURCES 6

/* A board with more borders than this many rows hold is evaluated without the last of them. */
#define OC_MAX_BORDER_ROWS 2048

/* A border row lists some of the territories that can attack `to`. Its unused places hold `to`. */
typedef struct {
    OcTerritory to, from[OC_ROW_SOURCES];
} OcBorderRow;

typedef struct {
    const OcRules *rules;
    OcTerritory tokens[OC_TOKENS];
    /* In the duel, these are the distances to each subset of `tokens`, indexed by its bit mask. */
    OcDistances to_tokens[1 << OC_TOKENS];
    /* In the duel, these are the distances to each player's home. */
    OcDistances to_homes[2];
    /* Each entry has a bit for every word of an OcSet in which the territory can ever have a
     * neighbour, so that loops on a large board skip the other words. */
    guint8 neighbour_words[OC_MAX_TERRITORIES];
    /* These rows list the borders that never change: all but those of ships and upgrades. */
    guint n_border_rows;
    OcBorderRow border_rows[OC_MAX_BORDER_ROWS];
    /* A random rank for each territory settles ties, so that no choice follows the map's order. */
    guint8 ranks[OC_MAX_TERRITORIES];
    OcRng rng;
} OcBotContext;

/* Studies the board. The rules must outlive the context, which needs no clearing. */
void oc_bot_context_init(OcBotContext *context, const OcRules *rules);

/* Gives the context its random numbers, before a game or a decision. */
void oc_bot_context_seed(OcBotContext *context, OcRng rng);

/* Most boards fit in one word of a set. A function with this mark has its callees inlined, so that
 * a call with a constant of one word loses every loop over words, and runs faster.
 */
#define OC_INLINES_CALLEES __attribute__((flatten))

/* Returns a bit for each word of a set in which territory `t` may have a neighbour. */
static inline guint oc_bot_context_neighbour_words(const OcBotContext *context, guint t,
                                                   guint n_words)
{
    return n_words == 1 ? 1 : context->neighbour_words[t];
}

static inline OcBorderRow oc_border_row_empty(OcTerritory to)
{
    return (OcBorderRow){to, {to, to, to, to, to, to}};
}

/* Writes the rows in which `sources` attack `to`, at most `room` of them, and returns how many. */
guint oc_border_rows_write(OcBorderRow *rows, guint room, OcTerritory to, const OcSet *sources,
                           guint n_words);

/* Measures the distances to the nearest of `goals`. */
void oc_distances_measure(OcDistances *distances, const OcBoard *board, const OcSet *goals);

/* Returns the steps from a territory to the nearest goal. A ship counts from its berth. */
static inline int oc_distances_get(const OcDistances *distances, const OcBoard *board,
                                   const OcState *state, guint t)
{
    return t < board->n_ships ? distances->berths[state->berths[t]] : distances->territories[t];
}
