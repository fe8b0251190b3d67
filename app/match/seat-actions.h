/* The "seat" group of actions, which change who plays a match: seat.hand-over lends a person's seat
 * to the computer, seat.take-back returns it, seat.resign asks and then resigns, and seat.level-N
 * sets the level of seat N. It also asks what to do when the last person is eliminated. */
#pragma once

#include <gtk/gtk.h>

#include "app/match/session.h"

#define OC_TYPE_SEAT_ACTIONS (oc_seat_actions_get_type())
G_DECLARE_FINAL_TYPE(OcSeatActions, oc_seat_actions, OC, SEAT_ACTIONS, GObject)

/* Gives the actions to `page`, which is borrowed, and adds a submenu for each seat to `menu`. */
OcSeatActions *oc_seat_actions_new(OcMatchSession *session, GtkWidget *page, GMenu *menu);
