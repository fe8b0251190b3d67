/* The page on which a match is played, replayed and reviewed: a header bar above an OcMatchView. It
 * adds the result card, the replay's timeline, the review and the lessons of a guided match.
 *
 * Signals, which ask the window for what the page cannot do alone:
 *   back  ()          Leave the page.
 *   play  (OcGame *)  Replace the page with one for this new match: a rematch, or a match that
 *                     carries on from a point of the replay.
 *   save  ()          Save the page's game in a file of the player's choice. */
#pragma once

#include "app/match/view.h"

#define OC_TYPE_MATCH_PAGE (oc_match_page_get_type())
G_DECLARE_FINAL_TYPE(OcMatchPage, oc_match_page, OC, MATCH_PAGE, AdwBin)

/* A finished game opens on its result, and an unfinished guided match with its lessons. The page's
 * menu changes the speed, the sound and the odds in `settings`. */
OcMatchPage *oc_match_page_new(OcGame *game, GSettings *settings);

/* Returns a page in the current language with the game, the lesson and the replay position of
 * `old`. */
OcMatchPage *oc_match_page_renew(OcMatchPage *old);

/* Returns the match itself, never the copy that a replay moves through. */
OcGame *oc_match_page_get_game(OcMatchPage *self);

OcMatchSession *oc_match_page_get_session(OcMatchPage *self);
OcMatchView *oc_match_page_get_view(OcMatchPage *self);

/* Sets the application's menu, at the end of the header bar. */
void oc_match_page_set_primary_menu(OcMatchPage *self, GMenuModel *menu);

/* Puts a widget under the headline of the result card, whenever that is on show, or removes it for
 * NULL. The widget's buttons may use the actions match.review and match.rematch. */
void oc_match_page_set_result_note(OcMatchPage *self, GtkWidget *note);

/* Shows the match from its first move, with the timeline. An unfinished match waits meanwhile. */
void oc_match_page_start_replay(OcMatchPage *self);
