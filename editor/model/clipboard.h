/* The editor's own clipboard. It holds a copied group (see group.h), and the way in which the user
 * has turned or mirrored it for pasting. */
#pragma once

#include "editor/model/group.h"
#include "editor/model/preview.h"

typedef struct OcClipboard OcClipboard;

/* Returns an empty clipboard. */
OcClipboard *oc_clipboard_new(void);
void oc_clipboard_free(OcClipboard *clipboard);

/* Replaces the contents with a copy of a non-empty group. */
void oc_clipboard_copy(OcClipboard *clipboard, const OcMap *map, const GArray *group);

/* Returns whether the clipboard holds a group from a map of this mode. The functions below need
 * one. */
gboolean oc_clipboard_holds(const OcClipboard *clipboard, OcMode mode);

/* Turns the contents back to the way in which they were copied. */
void oc_clipboard_reset_transform(OcClipboard *clipboard);

/* Returns the transform of the contents, which the caller may turn or mirror. */
OcTransform *oc_clipboard_get_transform(OcClipboard *clipboard);

/* Returns the cells that the contents would cover if their middle were put on a cell. */
GArray *oc_clipboard_cells_at(const OcClipboard *clipboard, OcCell at);

/* Returns a copy of the map with the contents pasted on a cell. */
OcMap *oc_clipboard_paste(const OcClipboard *clipboard, const OcMap *map, OcCell at);

/* Fills in the preview of such a paste. */
void oc_clipboard_preview(const OcClipboard *clipboard, const OcMap *map, OcCell at,
                          OcPreview *preview);
