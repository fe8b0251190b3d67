/* The boards and rules on which the tools play. */
#pragma once

#include "engine/rules/rules.h"

/* A new array of OcBoard, from the "training" or the "measuring" maps, which have none in common.
 * They are the generator's, of all its styles and from 24 to 60 hexes, kept one to a line so that
 * weights and figures can be reproduced however the generator changes. */
GPtrArray *grounds_generated(const char *purpose);

/* A built-in map or a file. This and the next end the program if they fail. */
OcBoard *grounds_open(const char *name);
OcRules *grounds_rules(const OcBoard *board, const OcSetup *setup);

/* Ends the program with the error's message. */
G_NORETURN void grounds_fail(const GError *error);

/* The processor time of this thread, which other programs do not disturb much. */
double grounds_seconds(void);
