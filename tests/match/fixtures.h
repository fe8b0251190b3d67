/* Games and positions for the tests of the match page. */
#pragma once

#include "app/match/turn-input.h"

/* Two people on the island of the guided match, with the tokens down its middle for a quick end.
 * The first is about to reinforce. */
OcGame *new_small_duel(guint64 seed);

/* People on the world map, with both variants, about to deploy. */
OcGame *new_world_game(guint n_players, guint64 seed);

/* Three people on the world map, about to set up, under some "KEY=VALUE" separated by commas. */
OcGame *new_ruled_game(const char *rules);

/* The same in the first player's attack phase. They hold Oceania, with `attackers` in Indonesia.
 * The second player holds Asia, with `defenders` in Siam. Every other territory has one army. */
OcGame *new_battle_game(const char *rules, guint32 attackers, guint32 defenders);

/* Attacks until the target falls, and moves in all the armies that may move. */
void conquer(OcGame *game, const char *from, const char *to);

#define RUN_UNTIL(condition)                                                                       \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

OcGame *new_laying_game(guint64 seed);

/* A territory by its id. */
OcTerritory find(OcGame *game, const char *id);

/* Makes actions given as text, separated by semicolons. */
void act(OcGame *game, const char *actions);

/* Makes the action that the easy computer would. */
void act_sensibly(OcGame *game);

/* What a click on a territory answers, placing one army at a time. */
const char *click(OcTurnInput *input, const char *id);
