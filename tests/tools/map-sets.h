/* The boards and rules on which the arena, the trainer and the benchmarks play. Each function ends
 * the program if it fails. */
#pragma once

#include "engine/ai/graph/graph-network.h"
#include "engine/rules/rules.h"

/* The two sets have no map in common. The only built-in map in either is the world, for training.
 */
typedef enum {
    MAP_SET_TRAINING,
    MAP_SET_MEASURING,
} MapSet;

/* Returns a new array of OcBoard. The duel maps came from the map generator, in all its styles and
 * with 24 to 60 hexes. They are kept one to a line, so that the networks and their figures can be
 * reproduced however that generator changes. The classic maps come from random-world.h. */
GPtrArray *map_set_load(MapSet set, OcMode mode);

/* Opens a built-in map or a file. */
OcBoard *map_set_open(const char *name);

OcRules *map_set_rules(const OcBoard *board, const OcSetup *setup);

/* Reads a .oceano-network file. */
OcNetwork *tool_read_network(const char *path);

/* Reads a .oceano-graph file. */
OcGraphNetwork *tool_read_graph(const char *path);

void tool_write(const char *path, GBytes *bytes);

/* Ends the program with the error's message. */
G_NORETURN void tool_fail(const GError *error);

/* Returns the processor time of this thread in seconds, which other programs disturb little. */
double tool_seconds(void);
