/* Decides whether a duel position makes a good puzzle, which idea it shows, and how hard it is. */
#pragma once

#include "engine/formats/puzzles.h"
#include "engine/rules/rules.h"

typedef struct {
    OcPuzzleIdea idea;
    double chance;    /* is the best chance of winning in this turn */
    double obvious;   /* is the chance that is left after the obvious choice */
    guint difficulty; /* grows with the decisions in the solution and the ways to get them wrong */
    char solution[400]; /* lists the best actions if the dice always favour the attacker */
    char pattern[32];   /* has a letter for each decision, so that like solutions are equal */
    OcSet attacked;     /* has the territories that the solution attacks */
} PuzzleRating;

/* Says whether the obvious choice is clearly worse than the best, for one of the known reasons, in
 * a position that is quick to solve. If the choice comes later in the solution, `state` is moved on
 * to there. */
gboolean puzzle_rate(const OcRules *rules, OcState *state, PuzzleRating *rating);
