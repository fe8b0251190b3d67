/* The board on the screen, for matches and for the editor. It shows a map or follows a game,
 * and knows no rules: its owner listens to the signals and answers with marks.
 *
 *   hovered        (const OcCanvasEvent *)  the pointer or the keyboard's focus reached another
 *                                           cell or territory; NULL when it left the canvas
 *   clicked        (const OcCanvasEvent *)  a click or tap that did not become a drag; Enter or
 *                                           Space; or a screen reader's activation. A long press
 *                                           and the Menu key give the secondary button.
 *   drag-began     (const OcCanvasEvent *) → gboolean  where the button went down. TRUE claims the
 *                                           drag; otherwise it pans, as the middle button always
 *                                           does. Shift with the arrow keys drags too.
 *   drag-moved     (const OcCanvasEvent *)  these three follow a claimed drag only, and it ends
 *   drag-ended     (const OcCanvasEvent *)  with exactly one of the last two
 *   drag-cancelled ()                       Escape, or a second finger
 *   scrolled       (const OcCanvasEvent *, int notches) → gboolean  the wheel, downwards positive.
 *                                           TRUE claims it; otherwise it zooms, as it always does
 *                                           with Ctrl.
 *   draw-over      (cairo_t *)              to paint over everything, in widget coordinates; ask
 *                                           for it with gtk_widget_queue_draw()
 *   view-changed   ()                       it zoomed, panned or refitted
 *
 * Keys, while the focus is on the board: arrows move the focus, Page Down and Page Up go through
 * the marked places, Ctrl with the arrows pans, and Ctrl with +, − and 0 zooms and fits. Every
 * other key goes on to the owner. */
#pragma once

#include "ui/board/canvas-types.h"
#include "ui/render/picture.h"
#include "ui/render/scene.h"

#define OC_TYPE_CANVAS (oc_canvas_get_type())
G_DECLARE_FINAL_TYPE(OcCanvas, oc_canvas, OC, CANVAS, GtkWidget)

GtkWidget *oc_canvas_new(void);

/* Shows a map without a game, and keeps a reference: the map must not change afterwards. Call it
 * after each edit; only what differs is painted again. */
void oc_canvas_set_map(OcCanvas *self, const OcMap *map);

/* Does the same with a scene that the caller has built, perhaps on another thread, and takes
 * ownership of it. */
void oc_canvas_set_scene(OcCanvas *self, OcScene *scene);

/* Follows a game instead (or nothing, for NULL), and fits it. Also the property "game". */
void oc_canvas_set_game(OcCanvas *self, OcGame *game);

/* While editing, the sea is unbounded and has a faint grid, the keyboard goes cell by cell, and a
 * new map never moves the view. Also the property "editing". */
void oc_canvas_set_editing(OcCanvas *self, gboolean editing);

/* Replaces a layer's marks and takes ownership of them. NULL clears the layer. */
void oc_canvas_set_marks(OcCanvas *self, OcMarkLayer layer, OcMarks *marks);

/* Shows a picture to trace over the board, between two corners in the plane of hex.h, with an
 * opacity from 0 to 1. NULL removes it. Moving or fading the same picture repaints nothing else. */
void oc_canvas_set_tracing(OcCanvas *self, GdkTexture *picture, OcPoint top_left,
                           OcPoint bottom_right, double opacity);

/* Animations only decorate a position that has already changed, so input never waits for them.
 * Speed 1 is the usual, 2 twice as fast, and 0 turns them off, as the system's reduced motion
 * does. Also the property "speed". */
void oc_canvas_set_speed(OcCanvas *self, double speed);

/* Fits the board, and keeps it fitted through resizes until the user zooms or pans. */
void oc_canvas_fit(OcCanvas *self);

/* Zooms about the middle: above 1 is closer. */
void oc_canvas_zoom_by(OcCanvas *self, double factor);

/* Pans, and zooms out if it must, to bring a place into view. */
void oc_canvas_show_cells(OcCanvas *self, const OcCell *cells, guint n_cells);
void oc_canvas_show_territory(OcCanvas *self, OcTerritory territory);

/* Sets how many pixels of each edge are covered by bars. Fitting and showing keep clear of them. */
void oc_canvas_set_insets(OcCanvas *self, int top, int right, int bottom, int left);

/* Moves the keyboard's place on the board, without taking the focus from another widget. */
void oc_canvas_focus_cell(OcCanvas *self, OcCell cell);

/* These convert between the plane of hex.h and the widget. For a cell, go through oc_cell_centre()
 * and oc_cell_at(). */
OcPoint oc_canvas_to_widget(OcCanvas *self, OcPoint point);
OcPoint oc_canvas_to_plane(OcCanvas *self, double x, double y);

/* Returns what a click at a point of the widget would report. */
OcCanvasEvent oc_canvas_pick(OcCanvas *self, double x, double y);

/* Gets the rectangle around a territory with its pieces and name, in the widget's coordinates. It
 * may lie outside the widget. Returns FALSE if there is no such territory. */
gboolean oc_canvas_get_territory_bounds(OcCanvas *self, OcTerritory territory,
                                        graphene_rect_t *bounds);
