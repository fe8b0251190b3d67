/* The one error domain. Every message is translated and ready to show. */
#pragma once

#include <glib.h>

#define OC_ERROR (oc_error_quark())

typedef enum {
    OC_ERROR_INVALID, /* input that cannot be read or makes no sense */
    OC_ERROR_LIMIT,   /* input beyond a documented limit */
    OC_ERROR_VERSION, /* a file from a newer release */
    OC_ERROR_FAULTS,  /* a map that opens but cannot be played */
    OC_ERROR_SETUP,   /* game options that do not go together */
    OC_ERROR_REFUSED, /* an action that the rules do not allow */
} OcError;

GQuark oc_error_quark(void);
