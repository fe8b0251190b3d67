/* Who plays a seat: a person, or the computer at some level. */
#pragma once

#include <glib.h>

typedef enum {
    OC_LEVEL_HUMAN,
    OC_LEVEL_RANDOM,
    OC_LEVEL_EASY,
    OC_LEVEL_NORMAL,
    OC_LEVEL_HARD,
    OC_N_LEVELS,
} OcLevel;

/* "human", "random", "easy", "normal", "hard" */
const char *oc_level_keyword(OcLevel level);

/* Reads a keyword, whatever its letter case and the spaces round it. */
gboolean oc_level_parse(const char *text, OcLevel *level, GError **error);

/* "Person", "Easy"…, translated. */
const char *oc_level_name(OcLevel level);
