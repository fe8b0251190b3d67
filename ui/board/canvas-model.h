/* What a canvas shows: a map, or a game that the model follows by its signals, and the marks over
 * it. The model owns the painter, and keeps its own copy of the position, so it can be queried at
 * any point among the game's signals.
 *
 *   damaged            (const OcBox *)     this part of the plane must be painted again
 *   replaced           ()                  the whole picture must be painted again
 *   reloaded           ()                  the map or the game is a different one
 *   territory-changed  (guint territory)   its description, or a ship's place, has changed
 *   acted              (const OcReport *)  an action of the game has been applied
 *   interrupted        ()                  the position is about to jump, as in an undo */
#pragma once

#include "ui/board/canvas-types.h"
#include "ui/board/viewport.h"
#include "ui/render/mark-list.h"

#define OC_TYPE_CANVAS_MODEL (oc_canvas_model_get_type())
G_DECLARE_FINAL_TYPE(OcCanvasModel, oc_canvas_model, OC, CANVAS_MODEL, GObject)

/* Returns a model that shows the open sea. It borrows the viewport, and keeps its limits up to
 * date. */
OcCanvasModel *oc_canvas_model_new(OcViewport *viewport);

/* Shows a map, and stops following the game. */
void oc_canvas_model_set_map(OcCanvasModel *self, const OcMap *map);

/* Does the same for the map of a scene, and takes ownership of the scene. */
void oc_canvas_model_set_scene(OcCanvasModel *self, OcScene *scene);

/* Follows a game, or shows the open sea for NULL. */
void oc_canvas_model_set_game(OcCanvasModel *self, OcGame *game);
OcGame *oc_canvas_model_get_game(OcCanvasModel *self);

/* Releases the game, and leaves the picture as it is. */
void oc_canvas_model_stop_following(OcCanvasModel *self);

void oc_canvas_model_set_editing(OcCanvasModel *self, gboolean editing);
gboolean oc_canvas_model_is_editing(OcCanvasModel *self);

/* Returns whether there is a position, which there is not while a game's tiles are being laid. */
gboolean oc_canvas_model_has_position(OcCanvasModel *self);

/* Sets the colours, and the factor by which the user has enlarged text. */
void oc_canvas_model_set_style(OcCanvasModel *self, OcLook look, double text_scale);

/* Lays out the pieces and names for a number of pixels per unit. It emits no signal. */
void oc_canvas_model_set_scale(OcCanvasModel *self, double scale);

/* Replaces a layer's marks, and takes ownership of them. */
void oc_canvas_model_set_marks(OcCanvasModel *self, OcMarkLayer layer, OcMarks *marks);

/* Returns the marks of all layers, indexed by OcMarkLayer. Any of them may be NULL. */
const OcMarks *const *oc_canvas_model_get_marks(OcCanvasModel *self);

/* These leave a piece out of the picture while an animation paints it. */
void oc_canvas_model_hide_ship(OcCanvasModel *self, OcTerritory ship, gboolean hidden);
void oc_canvas_model_hide_event(OcCanvasModel *self, guint token, gboolean hidden);

/* The pointer stays the same for the life of the model. */
const OcPainter *oc_canvas_model_get_painter(OcCanvasModel *self);

/* Returns the place on a cell: its territory in a game, and otherwise the cell. */
OcPlace oc_canvas_model_place_at(OcCanvasModel *self, OcCell cell);

/* Returns the centre of a place, in the plane. */
OcPoint oc_canvas_model_locate(OcCanvasModel *self, OcPlace place);

/* Returns an event, without a button, for whatever lies at a pixel of the viewport. */
OcCanvasEvent oc_canvas_model_pick(OcCanvasModel *self, OcPoint pixel);
