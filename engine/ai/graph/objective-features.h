/* The objective features tell the graph network how near a player is to one objective. */
#pragma once

#include "engine/ai/graph/graph-features.h"

/* Writes up to 32 inputs. Returns the territories that the objective asks for, which are none if it
 * only asks for a number of them. */
OcSet oc_objective_features_describe(const OcGraphFeatures *features, OcPlayer player,
                                     const OcObjective *objective, OcRowWriter *row);
