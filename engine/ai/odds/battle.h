/* A whole battle as one chance event, from tables that are built on first use. */
#pragma once

#include "engine/rules/report.h"

typedef enum {
    OC_NERVE_CAREFUL, /* gives up once the conquest has become unlikely */
    OC_NERVE_TO_THE_END,
    OC_N_NERVES,
} OcNerve;

/* Attackers never include the army that stays behind. */
typedef struct {
    float chance;               /* to conquer */
    float survivors;            /* the mean number of attackers left after a conquest… */
    float variance;             /* …and its variance */
    float retreating, standing; /* the mean attackers and defenders left otherwise */
} OcBattle;

/* Exact for whole numbers of up to 62 a side. Fractions of attackers are interpolated, and larger
 * battles are scaled down. */
OcBattle oc_battle(OcCombatModifiers modifiers, OcNerve nerve, float attackers, guint32 defenders);
