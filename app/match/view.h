/* Everything that is needed to play a match session: the board, the side bar and the control bar.
 * A page puts it under its own header bar. The session runs while the view is mapped, at the speed
 * that the preferences give. */
#pragma once

#include "app/match/board-view.h"
#include "app/match/side-bar.h"

#define OC_TYPE_MATCH_VIEW (oc_match_view_get_type())
G_DECLARE_FINAL_TYPE(OcMatchView, oc_match_view, OC, MATCH_VIEW, AdwBin)

/* `page` is the widget that will contain the view. It gets the actions of turn-actions.h and their
 * keys, so that its header bar can have buttons for turn.undo, turn.hint or turn.sidebar. One page
 * holds one view for good: to play another game, make another page. */
OcMatchView *oc_match_view_new(OcMatchSession *session, GtkWidget *page);

OcBoardView *oc_match_view_get_board(OcMatchView *self);
OcSideBar *oc_match_view_get_side_bar(OcMatchView *self);

/* Adds a bar, such as a replay's timeline, that can be shown in place of the control bar. */
void oc_match_view_add_bar(OcMatchView *self, GtkWidget *bar);

/* Shows a bar that has been added or, for NULL, the control bar. */
void oc_match_view_show_bar(OcMatchView *self, GtkWidget *bar);
