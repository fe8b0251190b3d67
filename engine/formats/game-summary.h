/* What a saved game says about itself: who played, at what level, and who won. A summary is read
 * without replaying the log, so it is quick, but it does not show that the save will load. It never
 * changes, and threads may share it. */
#pragma once

#include "engine/game/match-info.h"

typedef struct {
    OcColour colour;
    OcLevel level;
    gboolean lent; /* The seat is a person's, and the computer plays it for now. */
    char *name;    /* The chosen name, or NULL. */
} OcSavedSeat;

typedef struct {
    OcMode mode;
    OcText map_name;
    guint n_players;
    OcSavedSeat seats[OC_MAX_PLAYERS];
    guint turn;
    gboolean finished;
    OcPlayer winner; /* This is OC_NOBODY until the match is finished, and after a draw. */
    OcMatchInfo info;
} OcGameSummary;

OcGameSummary *oc_game_summary_load(const char *path, GError **error);

/* Returns a summary with every field zeroed. */
OcGameSummary *oc_game_summary_new(void);
OcGameSummary *oc_game_summary_ref(const OcGameSummary *summary);
void oc_game_summary_unref(OcGameSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcGameSummary, oc_game_summary_unref)
