/* A map's faults as the editor presents them: alike ones gathered together, with the cells that
 * would mend them and, where there is an obvious one, a fix. */
#pragma once

#include "engine/map/validate.h"

typedef struct {
    OcFaultCode code;
    char *message;
    guint count;       /* of faults with this message */
    GArray *cells;     /* OcCell: at fault */
    GArray *suggested; /* OcCell: sea where land would help */
    const char *fix;   /* the translated name of the fix, or NULL if there is none */
} OcFaultAdvice;

/* An array of OcFaultAdvice, in the order in which to mend them. Empty if the map can be played. */
GArray *oc_advise(const OcMap *map);

/* Applies the fix to the map that the advice is about. It may still fail, and says why; the map is
 * then to be thrown away. */
gboolean oc_advice_fix(const OcFaultAdvice *advice, OcMap *map, GError **error);

/* Applies fixes until the map can be played, or fails in the same way. */
gboolean oc_advice_fix_all(OcMap *map, GError **error);
