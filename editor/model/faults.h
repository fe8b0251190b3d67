/* A map's faults as the editor presents them. Faults with the same message form one group, which
 * carries the cells where land would help and, where there is an obvious one, an automatic fix. */
#pragma once

#include "engine/map/validate.h"

typedef struct {
    OcFaultCode code;
    char *message;
    guint count;   /* This many faults have the message. */
    GArray *cells; /* These OcCells are at fault. There are none if something is only missing. */
    GArray *suggested; /* Land on these OcCells of sea would remove the fault. */
    const char *fix;   /* This is the translated name of the fix, or NULL if there is none. */
} OcFaultGroup;

/* Returns an array of OcFaultGroup in the order in which to fix them. It is empty if the map can be
 * played. */
GArray *oc_find_fault_groups(const OcMap *map);

/* Applies a group's fix to the map in which the group was found. On failure the map may be half
 * changed, and the caller must discard it. Any thread may call this, and slow fixes stop when
 * g_cancellable_get_current() is cancelled. */
gboolean oc_fault_group_fix(const OcFaultGroup *group, OcMap *map, GError **error);

/* Applies fixes until the map can be played. It fails in the same way. */
gboolean oc_fix_all_faults(OcMap *map, GError **error);
