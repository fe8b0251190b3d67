/* The graph features are the graph network's inputs for a classic position. Like those of
 * features.h, they describe it as if the player on turn had finished attacking, and a change to
 * them needs a new network. They never read an objective from the position. */
#pragma once

#include "engine/ai/eval/standings.h"
#include "engine/ai/graph/graph-network.h"

/* This input of a row says that `expert` plays the seat, and not a weaker player. */
#define OC_GRAPH_EXPERT_INPUT 0

/* The first inputs of a row describe the player, and the rest the objective. */
#define OC_GRAPH_PLAYER_INPUTS 48

typedef struct {
    OcStandings standings;
    OcInputRow players[OC_MAX_PLAYERS]; /* Every row of a seat begins with these inputs. */
    guint8 waits[OC_MAX_PLAYERS];       /* This many rivals move before each seat does. */
    /* In a game for points, these are the seats' scores as they seem without their objectives. */
    float scores[OC_MAX_PLAYERS];
    OcSet reaches[OC_MAX_TERRITORIES]; /* Only the board's words of each are written. */
    OcGraphInputs inputs;
} OcGraphFeatures;

/* Describes the board of a surveyed position, and leaves no rows. `experts` has a bit for each seat
 * that `expert` plays. */
void oc_graph_features_describe(OcGraphFeatures *features, const OcSurvey *survey, guint experts);

/* Adds the row of a player who is still in the game, supposing that they have an objective. */
void oc_graph_features_add_row(OcGraphFeatures *features, OcPlayer player,
                               const OcObjective *objective);
