/* The map being edited, with its history. Each step is a snapshot that is never changed, so the
 * canvas and background threads may keep one for as long as they like.
 *
 * The signal "changed" follows every change of the map, the history or the saved state. */
#pragma once

#include "engine/map/map.h"

#include <glib-object.h>

#define OC_TYPE_DOCUMENT (oc_document_get_type())
G_DECLARE_FINAL_TYPE(OcDocument, oc_document, OC, DOCUMENT, GObject)

/* A document with an empty duel map. */
OcDocument *oc_document_new(void);

/* Starts again from `map`, with no history. `safe` says that losing it would lose no work. */
void oc_document_reset(OcDocument *self, const OcMap *map, gboolean safe);

const OcMap *oc_document_get_map(OcDocument *self);

/* Makes `map` the document's; the caller changes it no more. A map equal to the present one leaves
 * no step, and one that a file could not hold is refused. With a NULL `gesture` the change is a
 * step of its own. Otherwise the step stays open, and further changes by the same gesture (any
 * pointer) join it, until anything else closes it. */
gboolean oc_document_amend(OcDocument *self, const OcMap *map, gconstpointer gesture,
                           GError **error);
void oc_document_close_step(OcDocument *self);

/* Forgets the open step, if it is that gesture's. What could be redone before it still can. */
void oc_document_cancel_step(OcDocument *self, gconstpointer gesture);

gboolean oc_document_can_undo(OcDocument *self);
gboolean oc_document_can_redo(OcDocument *self);
void oc_document_undo(OcDocument *self);
void oc_document_redo(OcDocument *self);

/* Whether the map differs from the one last saved. */
gboolean oc_document_is_unsaved(OcDocument *self);
void oc_document_mark_saved(OcDocument *self);
