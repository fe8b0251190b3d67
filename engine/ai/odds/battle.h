/* A battle table treats a whole battle as one chance event. The searches use it in place of rolling
 * dice. Attackers never include the army that must stay behind. */
#pragma once

#include "engine/rules/report.h"

/* A retreat policy says when the attacker gives a battle up. */
typedef enum {
    OC_RETREAT_WHEN_UNLIKELY,
    OC_RETREAT_NEVER,
    OC_N_RETREAT_POLICIES,
} OcRetreatPolicy;

/* This is the outcome of a battle. */
typedef struct {
    float chance;     /* This is the chance of a conquest. */
    float survivors;  /* This many attackers are left after a conquest, on average. */
    float variance;   /* This is the variance of their number. */
    float retreating; /* This many attackers are left after a defeat, on average. */
    float standing;   /* This many defenders are left after a defeat, on average. */
} OcBattle;

typedef struct OcBattleTable OcBattleTable;

/* Returns the table for one kind of battle. It is built on first use, and any thread may ask. */
const OcBattleTable *oc_battle_table(OcCombatModifiers modifiers, OcRetreatPolicy retreat);

/* Returns the outcome of a battle. It is exact for whole numbers of up to 62 a side. Fractions of
 * attackers are interpolated, and larger battles are scaled down. */
OcBattle oc_battle(const OcBattleTable *table, float attackers, guint32 defenders);
