/* What is chosen on the start page, remembered from one start to the next. The choices are wishes:
 * one that a map cannot honour is left out of its matches, and kept for the next map. */
#pragma once

#include "engine/game/game.h"

#define OC_USUAL_CLASSIC_PLAYERS 4

typedef struct {
    char *name; /* "" for the colour's */
    OcColour colour;
    OcLevel level;
} OcSeatChoice;

typedef struct {
    char *map; /* the key of an OcMapItem, or "" */
    OcTileSet tiles;
    guint n_players; /* in the classic game */
    OcSeatChoice seats[OC_MAX_PLAYERS];
    OcPlayer first;
    OcGoal goal;
    guint rounds;
    gboolean ports, events, two_defence_dice, move_any;
    char *deck_path; /* "" for the standard deck */
    OcDeck *deck;    /* what that file held, or NULL */
} OcChoices;

/* Who takes a seat when nobody has said. */
OcLevel oc_usual_level(guint seat);

/* The remembered choices. Whatever is missing or makes no sense gets its default. */
OcChoices *oc_choices_load(void);
void oc_choices_save(const OcChoices *choices);
void oc_choices_free(OcChoices *choices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcChoices, oc_choices_free)

/* The seat that had the colour gets this seat's old one. */
void oc_choices_set_colour(OcChoices *choices, guint seat, OcColour colour);

/* "" goes back to the standard deck. On failure nothing changes. */
gboolean oc_choices_set_deck(OcChoices *choices, const char *path, GError **error);

/* Why a wish cannot be honoured on a board, as translated sentences; NULL where it can. */
typedef struct {
    char *more_players, *objectives, *ports, *events;
} OcObstacles;

void oc_obstacles_clear(OcObstacles *obstacles);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcObstacles, oc_obstacles_clear)

/* As much of the choices as the board allows. A NULL board stands for a duel yet to be laid. */
OcSetup oc_choices_fit(const OcChoices *choices, const OcBoard *board, OcObstacles *obstacles);

/* A new match on the board, with a seed of its own. */
OcGame *oc_choices_create_game(const OcChoices *choices, const OcBoard *board, GError **error);
