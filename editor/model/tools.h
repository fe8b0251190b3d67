/* The controller that edits a document. It holds the current tool and its options, the gesture in
 * progress, the selection, the clipboard and the picture being traced. It takes points in the plane
 * of engine/map/hex.h from any input device, and uses no widget.
 *
 * Signals:
 *   "changed"         ()                    The map, options, selection or clipboard changed.
 *   "preview-changed" ()                    oc_tools_get_preview() has a new answer.
 *   "refused"         (const char *reason)  A gesture or a command was refused.
 *   "notice"          (const char *text)    An edit had a side effect that the user should know. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/stroke.h"

#define OC_TYPE_TOOLS (oc_tools_get_type())
G_DECLARE_FINAL_TYPE(OcTools, oc_tools, OC, TOOLS, GObject)

/* Returns tools with a document of their own. */
OcTools *oc_tools_new(void);
OcDocument *oc_tools_get_document(OcTools *self);
const OcMap *oc_tools_get_map(OcTools *self);
OcTracing *oc_tools_get_tracing(OcTools *self);

/* Resets the document as oc_document_reset() does, removes the traced picture, and chooses the tool
 * to begin such a map with. The clipboard keeps its contents. */
void oc_tools_start(OcTools *self, const OcMap *map, gboolean saved);

/* Changes the map as oc_document_amend() does, and emits "refused" if that fails. */
gboolean oc_tools_edit(OcTools *self, const OcMap *map, gconstpointer gesture);

/* These emit "refused" and "notice" with a translated text. */
void oc_tools_refuse(OcTools *self, const char *reason);
void oc_tools_give_notice(OcTools *self, const char *text);

/* Returns whether a tool can be used on a map of this mode. */
gboolean oc_tool_suits(OcTool tool, OcMode mode);

/* To change an option, change a copy and set it. Options with a tool that does not suit the map are
 * ignored. Choosing another tool ends a drag and clears the selection. */
const OcToolOptions *oc_tools_get_options(OcTools *self);
void oc_tools_set_options(OcTools *self, const OcToolOptions *options);

const OcPreview *oc_tools_get_preview(OcTools *self);

/* Returns the selected cells, as an array of OcCell. */
const GArray *oc_tools_get_selection(OcTools *self);

gboolean oc_tools_is_dragging(OcTools *self);

/* Returns whether the user has clicked one end of a lane, wall or link and not yet the other. */
gboolean oc_tools_is_linking(OcTools *self);

/* Returns whether the clipboard's contents follow the pointer, waiting for a click. */
gboolean oc_tools_is_pasting(OcTools *self);
gboolean oc_tools_can_paste(OcTools *self);

/* Pointer input (tools-pointer.c) */

/* Says what is drawn under the point that the next of the calls below will give. */
void oc_tools_set_hit(OcTools *self, OcHit hit);

void oc_tools_hover(OcTools *self, OcPoint point);
void oc_tools_leave(OcTools *self);
void oc_tools_click(OcTools *self, OcPoint point, OcPress press);

/* Returns FALSE if the tool has no use for the drag, which should then pan the view. */
gboolean oc_tools_begin_drag(OcTools *self, OcPoint point, OcPress press);
void oc_tools_drag(OcTools *self, OcPoint point);
void oc_tools_end_drag(OcTools *self);

/* Cancels a drag, or else a paste or a half-drawn link, or else the selection. Returns FALSE if
 * there was none of these. */
gboolean oc_tools_cancel(OcTools *self);

/* Commands (tools-commands.c) */

void oc_tools_select_all(OcTools *self);
void oc_tools_delete(OcTools *self);
void oc_tools_copy(OcTools *self);

/* Puts the clipboard's contents under the pointer, until a click lays them down. */
void oc_tools_paste(OcTools *self);

/* These act on what is being pasted, or else on the selection, or else on the tile tool's shape. */
gboolean oc_tools_can_turn(OcTools *self);
void oc_tools_turn(OcTools *self, int sixths);
void oc_tools_mirror(OcTools *self);

/* These change the colours of the selected tiles of a duel map. */
void oc_tools_recolour_selection(OcTools *self, OcSide side);
void oc_tools_swap_selection_colours(OcTools *self);

/* Adds the image of the selection under the current symmetry, with the colours swapped. */
void oc_tools_copy_selection_across(OcTools *self);

/* Takes all the land of a duel map as one half, adds its image beside it with the colours swapped,
 * and turns that symmetry on. */
void oc_tools_add_other_half(OcTools *self, OcSymmetryKind kind);
