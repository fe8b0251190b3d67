/* The error domain for everything that Oceano itself refuses. Every message is translated, and
 * ready to show. */
#pragma once

#include <glib.h>

#define OC_ERROR (oc_error_quark())

typedef enum {
    OC_ERROR_INVALID, /* The input cannot be read, or makes no sense. */
    OC_ERROR_LIMIT,   /* The input exceeds a documented limit. */
    OC_ERROR_VERSION, /* The file comes from a newer release. */
    OC_ERROR_FAULTS,  /* The map opens, but cannot be played. */
    OC_ERROR_SETUP,   /* The game options do not go together. */
    OC_ERROR_REFUSED, /* The rules do not allow the action. */
} OcError;

GQuark oc_error_quark(void);
