/* Games and positions for the tests of the match page. */
#pragma once

#include "app/match/turn-input.h"

/* Two people on the island of the guided match, with the tokens down its middle for a quick end.
 * The first is about to reinforce. */
OcGame *new_small_duel(guint64 seed);

/* People on the world map, with both variants, about to deploy. */
OcGame *new_world_game(guint n_players, guint64 seed);

OcGame *new_laying_game(guint64 seed);

/* A territory by its id. */
OcTerritory find(OcGame *game, const char *id);

/* Makes actions given as text, separated by semicolons. */
void act(OcGame *game, const char *actions);

/* Makes the action that the easy computer would. */
void act_sensibly(OcGame *game);

/* What a click on a territory answers, placing one army at a time. */
const char *click(OcTurnInput *input, const char *id);
