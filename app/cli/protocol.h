/* The text protocol of `oceano-cli play`: one command in, one line of JSON out. */
#pragma once

#include "engine/game/game.h"

/* A line may have at most this many bytes. */
#define OC_PROTOCOL_MAX_LINE 16384

/* Carries out one line, which may hold any bytes, and returns the reply with its newline. A refused
 * line changes nothing. */
GBytes *oc_protocol_answer(OcGame *game, const char *line, gsize length);
