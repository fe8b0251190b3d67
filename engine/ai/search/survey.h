/* The figures from which both games' features are made. Armies are in armies, not in parts. */
#pragma once

#include <math.h>

#include "engine/ai/search/field.h"

/* One player's forces. */
typedef struct {
    float armies;
    float income;   /* to place as their next turn begins */
    float bonus;    /* of that, from continents */
    float cards;    /* what their hand can be expected to add, or their starting armies */
    float fronts;   /* territories that touch another's */
    float active;   /* the armies there, less the one that stays */
    float idle;     /* the other spare armies, each times its steps from a front */
    float first;    /* the largest stack on a front, less the one that stays… */
    float second;   /* …and the next */
    float at_risk;  /* the territories that a rival could take, each times its risk… */
    float exposed;  /* …and the armies on them */
    float gains;    /* the territories that they could take, each times its chance */
    float bargains; /* the same, of those with a lone defender */
    float cost;     /* to conquer all that they hold */
} OcForces;

typedef struct {
    OcField field;
    const OcSketch *sketch;
    OcForces forces[OC_MAX_PLAYERS];
    float risks[OC_MAX_TERRITORIES]; /* from 0 to 1, of the held territories */
} OcSurvey;

/* What it takes for a player to hold all of some territories. */
typedef struct {
    float size, lacking;
    float cost;      /* of those lacking, without the way to them */
    float entry;     /* the largest force that can attack any of them */
    float worst;     /* the least force left after taking any one of them */
    float shortfall; /* the sum of the forces below 0 */
    float garrison;  /* the spare armies on the fronts of those held… */
    float safety;    /* …and the chance of keeping them all */
    float exposure;  /* the sum of their risks */
} OcQuest;

/* The field must have been initialised. */
void oc_survey_take(OcSurvey *survey, const OcSketch *sketch);

OcQuest oc_survey_quest(const OcSurvey *survey, OcPlayer player, const OcSet *territories);

/* From -1 to 1, and half-way at `scale`. */
static inline float oc_squash(float value, float scale)
{
    return value / (fabsf(value) + scale);
}
