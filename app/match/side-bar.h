/* The column of panels beside the board of a match session. The phase, the reinforcements, the dice
 * and the events are always in view. The players, the continents, the cards and the log share the
 * room that is left, as tabs.
 *
 * Signal:
 *   places-pointed  (const OcSet *)  The pointer or the focus is on a row about these territories.
 *                                    NULL means that it has left. */
#pragma once

#include <adwaita.h>

#include "app/match/session.h"

#define OC_TYPE_SIDE_BAR (oc_side_bar_get_type())
G_DECLARE_FINAL_TYPE(OcSideBar, oc_side_bar, OC, SIDE_BAR, AdwBin)

OcSideBar *oc_side_bar_new(OcMatchSession *session);

/* Shows a widget, such as the review, in place of every panel but the phase. NULL brings the panels
 * back. The side bar holds a reference only while the widget is on show. */
void oc_side_bar_set_page(OcSideBar *self, GtkWidget *page);
GtkWidget *oc_side_bar_get_page(OcSideBar *self);

/* Shows the tab of the cards and, at a shared screen, uncovers them or covers them again. */
void oc_side_bar_toggle_cards(OcSideBar *self);

/* Picks the next tile in the tray or, with a negative step, the previous one. */
void oc_side_bar_pick_next_tile(OcSideBar *self, int step);
