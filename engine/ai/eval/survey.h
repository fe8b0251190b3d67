/* A survey sums up the influence map for each player. Both games' features are made from it. Its
 * figures are in whole armies, not in parts. */
#pragma once

#include "engine/ai/eval/influence-map.h"

/* These are one player's armies and income, summed over the board. */
typedef struct {
    float armies;      /* This includes the armies that are bound to arrive. */
    float income;      /* They will have this many to place when their next turn begins. */
    float bonus;       /* This part of the income comes from continents. */
    float cards;       /* Their hand, or their starting armies, should add this many. */
    float fronts;      /* They hold this many territories that can attack. */
    float active;      /* This many armies could attack from those territories. */
    float first;       /* This many could attack from the largest stack among them. */
    float second;      /* This many could attack from the next largest. */
    float cost;        /* It would take this many armies to conquer all that they hold. */
    float gains;       /* This is about how many territories they could reach with a conquest. */
    float cheap_gains; /* This counts only the gains that have one defender or none. */
} OcPlayerTotals;

typedef struct {
    OcInfluenceMap influence;
    const OcExpectedState *expected;
    OcPlayerTotals totals[OC_MAX_PLAYERS];
    /* Each player's lane holds their income and cards, in parts. The other lanes are so low that
     * they never give a maximum. */
    OcSimd reinforcements;
} OcSurvey;

/* A goal estimate says what it would take for a player to hold all of some territories. */
typedef struct {
    float size;
    float lacking;   /* They do not hold this many of the territories. */
    float cost;      /* Conquering those costs this many armies, without the way to them. */
    float entry;     /* This is the largest force that can attack any of those. */
    float worst;     /* This is their force at the one that is hardest to reach. */
    float shortfall; /* This is the sum of the armies lacking to reach each one. */
    float garrison;  /* This many armies could attack from the territories that they do hold. */
} OcGoalEstimate;

/* A lane that has this added can never hold the largest force. */
#define OC_NO_FORCE (-OC_MOST_FORCE + OC_LEAST_FORCE)

/* Surveys a position. The survey's influence map must have been initialised. */
void oc_survey_take(OcSurvey *survey, const OcExpectedState *expected);

/* Estimates what the player needs to conquer those of the territories that they lack. */
OcGoalEstimate oc_survey_estimate_goal(const OcSurvey *survey, OcPlayer player,
                                       const OcSet *territories);

/* Returns the armies with which a player could set out for a goal in their next turn. */
static inline float oc_goal_power(const OcGoalEstimate *goal, const OcPlayerTotals *totals)
{
    return MAX(goal->entry, goal->garrison) + totals->income + totals->cards;
}
