/* The entry points of libFuzzer, and the checks that the fuzz targets share. A target feeds its
 * input to one reader, and then uses whatever that reader accepts. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/game/game.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Checks that a refusal comes with a message that can be shown. */
void oc_fuzz_check_error(const GError *error);

/* Plays random actions, and checks that the match then saves and loads as it is. */
void oc_fuzz_play_on(OcGame *game, guint64 seed);
