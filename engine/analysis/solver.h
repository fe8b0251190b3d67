/* The puzzle solver. For a duel position it computes the exact best chance of winning in the
 * current turn, over every way to reinforce, sail, attack and move in. It uses at most about 100 MB
 * and a fixed number of search steps, and refuses a position that needs more. */
#pragma once

#include <gio/gio.h>

#include "engine/rules/rules.h"

/* This many steps take a few seconds. */
#define OC_SOLVER_STEPS 6000000

typedef struct {
    double chance;   /* The chance of winning in this turn runs from 0 to 1. */
    OcAction action; /* This legal action keeps that chance, unless the match is over. */
} OcSolution;

/* A solver remembers what it has worked out, so later positions of the same turn are quick. Only
 * one thread may use it at a time. */
typedef struct OcSolver OcSolver;

/* Fails with OC_ERROR_SETUP unless the rules are those of a duel without events. Each later call
 * may take up to `max_steps`. */
OcSolver *oc_solver_new(const OcRules *rules, guint64 max_steps, GError **error);
void oc_solver_free(OcSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcSolver, oc_solver_free)

/* Solves a position for the player on turn. Fails with OC_ERROR_LIMIT if it is too large, or with
 * G_IO_ERROR_CANCELLED. */
gboolean oc_solver_solve(OcSolver *solver, const OcState *state, GCancellable *cancellable,
                         OcSolution *solution, GError **error);

/* Gives the chance that is left after a legal action, over all rolls of its dice and with the best
 * play afterwards. Fails in the same ways. */
gboolean oc_solver_rate(OcSolver *solver, const OcState *state, const OcAction *action,
                        GCancellable *cancellable, double *chance, GError **error);

/* Solves the position of a map under the map's own rule options. It blocks, so a window calls it in
 * a thread. Fails also if the map has no position, has a fault, or is played with events. */
gboolean oc_solve_map(const OcMap *map, GCancellable *cancellable, OcSolution *solution,
                      GError **error);
