/* Matches for the tests and the benchmark of the record. */
#pragma once

#include "engine/storage/record-file.h"

/* Returns the summary of a match that was never played. `seats` lists levels and people's names,
 * such as "Ada,hard"; an empty name is a guest. Each call gives a later and different match. */
OcRecordMatch *test_match_new(const char *seats, int winner, const char *map_key);

/* An OcRecordChangeFunc that adds an OcRecordMatch. */
gboolean test_add_match(OcRecord *record, gpointer match);

/* Returns a duel on Skerry between the named person and `easy`, played to its end. */
OcGame *test_finished_duel(const char *name, guint64 seed);
