/* Finds what is probably a mistake in a map or a deck, although it does not keep it from being
 * played. `oceano-cli check` and the editor show these warnings beside the faults. */
#pragma once

#include "engine/map/map.h"

typedef enum {
    OC_MAP_WARNING_UNKNOWN_KEY,   /* The file has a key that has no effect. */
    OC_MAP_WARNING_REPEATED_NAME, /* Two territories, or two continents, have the same name. */
    OC_MAP_WARNING_INLAND_PORT,   /* A port's territory touches no water. */
    OC_MAP_WARNING_UNREACHABLE,   /* One-way borders keep some territory from reaching another. */
} OcMapWarningCode;

typedef struct {
    OcMapWarningCode code;
    char *message; /* A translated sentence, in plain text. */
    GArray *cells; /* The OcCells concerned. There may be none. */
} OcMapWarning;

/* These return an array of OcMapWarning. The map may have faults. A key that is unknown in many
 * objects of one kind is reported once, and at most 100 unknown keys are reported. */
GArray *oc_map_warnings(const OcMap *map);
GArray *oc_deck_warnings(const OcDeck *deck);

/* Returns the code as `oceano-cli check` prints it, such as "unknown-key". */
const char *oc_map_warning_keyword(OcMapWarningCode code);
