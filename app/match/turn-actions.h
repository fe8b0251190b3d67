/* The "turn" group of actions: every command of a person's turn, such as turn.roll, turn.pass,
 * turn.hint and turn.undo. Each is enabled only while it makes sense in the session. */
#pragma once

#include "app/match/board-view.h"
#include "app/match/control-bar.h"
#include "app/match/side-bar.h"

#define OC_TYPE_TURN_ACTIONS (oc_turn_actions_get_type())
G_DECLARE_FINAL_TYPE(OcTurnActions, oc_turn_actions, OC, TURN_ACTIONS, GObject)

/* The three widgets are borrowed, and must outlive the actions. */
OcTurnActions *oc_turn_actions_new(OcMatchSession *session, OcBoardView *board, OcSideBar *side_bar,
                                   OcControlBar *control_bar);

/* Gives the actions and their keys to a widget and to everything inside it. */
void oc_turn_actions_install(OcTurnActions *self, GtkWidget *widget);

/* Returns why the last action cannot be undone, as a translated sentence, or NULL if it can. */
const char *oc_turn_actions_why_no_undo(OcMatchSession *session);
