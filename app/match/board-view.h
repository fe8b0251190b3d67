/* The board of a match session, with the prompt over it. It turns clicks on the canvas into the
 * session's input, and highlights the choices, the last move and the hint. It also plays the sounds
 * and has the screen reader speak. */
#pragma once

#include <adwaita.h>

#include "app/match/session.h"
#include "ui/board/canvas.h"

#define OC_TYPE_BOARD_VIEW (oc_board_view_get_type())
G_DECLARE_FINAL_TYPE(OcBoardView, oc_board_view, OC, BOARD_VIEW, AdwBin)

OcBoardView *oc_board_view_new(OcMatchSession *session);

OcMatchSession *oc_board_view_get_session(OcBoardView *self);
OcCanvas *oc_board_view_get_canvas(OcBoardView *self);

/* Shows a card, such as the result, in the middle of the dimmed board. NULL removes it. */
void oc_board_view_set_card(OcBoardView *self, GtkWidget *card);
GtkWidget *oc_board_view_get_card(OcBoardView *self);

/* Highlights territories for as long as no hint is on show, as a lesson does. NULL means none. */
void oc_board_view_set_pointers(OcBoardView *self, const OcSet *places);

/* Has the screen reader speak plain text. */
void oc_board_view_announce(OcBoardView *self, const char *text);
