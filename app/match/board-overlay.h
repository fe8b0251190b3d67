/* The canvas of a match with the boxes that float over it: the dice of a battle and the card of a
 * notice. Each is placed clear of the territories that it is about.
 *
 * Signal:
 *   notice-shown  (const char *)  A notice with these words has appeared. */
#pragma once

#include <adwaita.h>

#include "app/match/session.h"
#include "ui/board/canvas.h"

#define OC_TYPE_BOARD_OVERLAY (oc_board_overlay_get_type())
G_DECLARE_FINAL_TYPE(OcBoardOverlay, oc_board_overlay, OC, BOARD_OVERLAY, AdwBin)

/* The overlay becomes the parent of `canvas`, and of `prompt_bar`, which the dice never cover. */
OcBoardOverlay *oc_board_overlay_new(OcMatchSession *session, OcCanvas *canvas,
                                     GtkWidget *prompt_bar);

/* Returns the card of the notice on show, or NULL. */
GtkWidget *oc_board_overlay_get_notice(OcBoardOverlay *self);
