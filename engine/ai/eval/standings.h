/* The standings are what a classic position says about the players whatever their objectives are.
 * Both kinds of network take some of their inputs from them. */
#pragma once

#include "engine/ai/eval/features.h"

/* About this share of a tournament player's points lies inside their objective. */
#define OC_USUAL_OBJECTIVE_SHARE 0.7F

typedef struct {
    const OcSurvey *survey;
    const OcRules *rules;
    const OcState *state;
    guint n_words;
    guint n_players;                  /* This many are still in the game. */
    OcPlayer players[OC_MAX_PLAYERS]; /* They are in the order in which they will move. */
    float alive;                      /* This is `n_players` as a float. */
    float scale;                      /* The board is this many times the size of the world. */
    float armies, income;             /* These are the totals of all the players. */
    float lateness; /* In a game for points, this grows to 1 as the end comes near. */
    OcSet whole_continents;
    /* Each player holds this many territories of a continent. */
    guint16 counts[OC_MAX_CONTINENTS][OC_SIMD_LANES];
    float risks[OC_MAX_TERRITORIES]; /* A rival takes each with about this chance. */
} OcStandings;

/* Works out the standings from the survey of a position. It leaves `risks` unset, for the caller
 * to fill in with oc_standings_note_danger(). */
void oc_standings_init(OcStandings *standings, const OcSurvey *survey);

/* Sets a territory's risk from the best rival's force there, in parts and with reinforcements. A
 * player's territories need this before that player's safety and continents are asked for. */
static inline void oc_standings_note_danger(OcStandings *standings, guint t, int danger)
{
    standings->risks[t] = (float)CLAMP(danger + 4 * OC_PARTS, 0, 8 * OC_PARTS) / (8 * OC_PARTS);
}

/* Returns about the chance that a player keeps all that they hold of some territories. */
float oc_standings_safety(const OcStandings *standings, OcPlayer player, const OcSet *territories);

/* Adds 16 network inputs to `row`, about a player's armies, territories and income. */
void oc_standings_describe_forces(const OcStandings *standings, OcPlayer player, OcRowWriter *row);

/* Adds 5 network inputs to `row`, about the continents that a player holds or is near to.
 * `deficits` receives the armies that each continent would take beyond those already at it. */
void oc_standings_describe_continents(const OcStandings *standings, OcPlayer player,
                                      float *deficits, OcRowWriter *row);

/* Adds 4 network inputs to `row`, about how near a player is to holding every port. */
void oc_standings_describe_ports(const OcStandings *standings, OcPlayer player, OcRowWriter *row);

/* Adds 18 network inputs to `row`, about a player's cards, their place in the turn order and the
 * rules in force. `wait` is the number of rivals who move before this player does. */
void oc_standings_describe_circumstances(const OcStandings *standings, OcPlayer player, guint wait,
                                         OcRowWriter *row);
