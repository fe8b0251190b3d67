/* A search holds what a computer player needs while it thinks about one decision: its limits, its
 * evaluator and room for the lines that it compares. */
#pragma once

#include "engine/ai/common/order.h"
#include "engine/ai/search/line.h"
#include "engine/game/seat.h"

#define OC_MAX_BEAM 8

/* The options say how a player searches. The levels take theirs from the table in seat.c. */
typedef struct {
    OcSearchLimits limits;
    const OcNetwork *network;
    const OcGraphNetwork *graph; /* If this is not NULL, it takes the place of `network`. */
    /* The graph network takes every player to be `expert`, and not only the one on turn.
     */
    gboolean impartial;
    gboolean varied; /* It chooses at random among the options that are nearly the best. */
} OcSearchOptions;

typedef struct {
    OcEvaluator evaluator;
    OcInfluenceMap routes; /* This map gives the routes of long attacks in this turn. */
    OcLine beams[2][OC_MAX_BEAM];
    const OcBotContext *context;
    const OcRules *rules;
    OcSearchLimits limits;
} OcSearch;

/* Returns the options of a level that has OC_POLICY_SEARCH. */
OcSearchOptions oc_search_options(const OcRules *rules, OcLevel level);

/* Replaces the limits with those of a lower level, and keeps the network and its guesses. */
void oc_search_options_lower(OcSearchOptions *options, OcLevel level);

/* Prepares for one decision in a position. */
void oc_search_init(OcSearch *search, const OcBotContext *context, const OcState *view,
                    const OcSearchOptions *options);

/* Returns the rounds by which a game has outlasted the usual length. Defence is so strong that
 * careful players could wait for ever, so a search values territory more with each such round. */
guint oc_search_overtime(const OcRules *rules, const OcState *state);

/* Returns whether armies on a territory of the player on turn could be of use, supposing that they
 * also held `taken`: it can attack, or it is a token, a home, a ship or a port. */
gboolean oc_search_needs_armies(const OcSearch *search, const OcState *state, OcTerritory t,
                                OcTerritory taken);
