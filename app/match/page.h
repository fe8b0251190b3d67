/* The page on which a match is played, replayed and reviewed. It has its own header bar. It stops
 * the computer's thinking when it is unmapped, and goes on when it is mapped again.
 * What it cannot do alone it asks of its window, by signal:
 *
 *   back      ()          leave the page
 *   play      (OcGame *)  replace the page with one for this new match: a rematch, or a match that
 *                         carries on from a point of the replay
 *   save      ()          save the page's game in a file of the player's choice
 *
 * It reads these settings, and writes them from its own menu:
 *
 *   animation-speed  "slow", "normal", "fast" or "instant"; also the pace of the computer's moves
 *   sound            boolean
 *   show-odds        boolean */
#pragma once

#include <adwaita.h>

#include "engine/game/game.h"

#define OC_TYPE_MATCH_PAGE (oc_match_page_get_type())
G_DECLARE_FINAL_TYPE(OcMatchPage, oc_match_page, OC, MATCH_PAGE, AdwBin)

/* A finished game opens on its result. An unfinished guided match comes with its lessons; skipping
 * or finishing them emits `back`. */
OcMatchPage *oc_match_page_new(OcGame *game, GSettings *settings);

/* A page in the current language that stands where `old` does: the same game, lesson and point of
 * the replay. */
OcMatchPage *oc_match_page_renew(OcMatchPage *old);

/* The match itself, never the copy that a replay moves through. */
OcGame *oc_match_page_get_game(OcMatchPage *self);

/* The application's menu, for the end of the header bar. */
void oc_match_page_set_primary_menu(OcMatchPage *self, GMenuModel *menu);

/* Shows the match from its first move, with the timeline. An unfinished one waits meanwhile. */
void oc_match_page_start_replay(OcMatchPage *self);
