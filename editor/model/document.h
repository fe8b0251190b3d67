/* The map being edited, with its undo history. Each step of the history is a snapshot that is never
 * changed, so the canvas and background threads may keep one for as long as they like.
 *
 * Signals:
 *   "changed" ()  The map, the history or the saved state changed. */
#pragma once

#include "engine/map/map.h"

#include <glib-object.h>

#define OC_TYPE_DOCUMENT (oc_document_get_type())
G_DECLARE_FINAL_TYPE(OcDocument, oc_document, OC, DOCUMENT, GObject)

/* Returns a document with an empty duel map. */
OcDocument *oc_document_new(void);

/* Starts again from `map`, with no history. `saved` says that losing the map would lose no work. */
void oc_document_reset(OcDocument *self, const OcMap *map, gboolean saved);

const OcMap *oc_document_get_map(OcDocument *self);

/* Makes an edited copy the document's map, after applying oc_update_dependents() to it. The caller
 * must not change `map` afterwards. An unchanged map adds no undo step, and a map that a file could
 * not hold is refused.
 *
 * If `gesture` is NULL, the edit is an undo step of its own. Otherwise the step stays open, and
 * further edits with the same `gesture` (any pointer) are merged into it until it is closed. */
gboolean oc_document_amend(OcDocument *self, const OcMap *map, gconstpointer gesture,
                           GError **error);

/* Replaces the map with one that was read from its file, as an undo step. It counts as saved. */
void oc_document_reload(OcDocument *self, const OcMap *map);

/* Ends the open undo step, if there is one. */
void oc_document_close_step(OcDocument *self);

/* Discards the open undo step if it belongs to `gesture`. What could be redone before still can. */
void oc_document_cancel_step(OcDocument *self, gconstpointer gesture);

gboolean oc_document_can_undo(OcDocument *self);
gboolean oc_document_can_redo(OcDocument *self);
void oc_document_undo(OcDocument *self);
void oc_document_redo(OcDocument *self);

/* Returns whether the map differs from the saved one. */
gboolean oc_document_is_unsaved(OcDocument *self);

/* Records which snapshot is saved. NULL means that no file holds the work. */
void oc_document_set_saved(OcDocument *self, const OcMap *saved);
