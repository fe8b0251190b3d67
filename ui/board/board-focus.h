/* The keyboard's place on the board, and the child widgets that screen readers need.
 *
 * A painted board is invisible to a screen reader, so the canvas has a transparent button for each
 * territory and ship, one for each marked cell, and one that follows the focus over other cells.
 * Together they are a single stop for the Tab key. */
#pragma once

#include "ui/board/canvas-model.h"

typedef struct OcBoardFocus OcBoardFocus;

/* Adds the buttons to `canvas`, and borrows its arguments. Freeing it removes the buttons. */
OcBoardFocus *oc_board_focus_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport);
void oc_board_focus_free(OcBoardFocus *self);

OcPlace oc_board_focus_get_place(const OcBoardFocus *self);

/* Moves to a place, without taking the keyboard's focus from a widget outside the canvas. */
void oc_board_focus_set_place(OcBoardFocus *self, OcPlace place);

/* Forgets the user's moves, so that the next board starts at its default place. */
void oc_board_focus_reset(OcBoardFocus *self);

/* The focus is visible, as a ring, only after the keyboard has been used. */
void oc_board_focus_set_visible(OcBoardFocus *self, gboolean visible);
gboolean oc_board_focus_is_visible(const OcBoardFocus *self);

/* Brings the focused place into view. */
void oc_board_focus_scroll_to(OcBoardFocus *self);

/* Returns the event that a key reports for the focused place. `button` is 0 for hovering. */
OcCanvasEvent oc_board_focus_make_event(OcBoardFocus *self, guint button);

/* Brings the buttons and their descriptions up to date with the model's marks. */
void oc_board_focus_update_marks(OcBoardFocus *self);

/* These implement the canvas's size_allocate, grab_focus and focus methods for the buttons. */
void oc_board_focus_allocate(OcBoardFocus *self);
gboolean oc_board_focus_grab(OcBoardFocus *self);
gboolean oc_board_focus_tab(OcBoardFocus *self, GtkDirectionType direction);
