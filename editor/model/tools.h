/* The hand that edits a document: the current tool, the gesture in progress, the selection and the
 * clipboard. It takes points of the plane of hex.h, from whatever device, and knows no widget.
 *
 *   changed          ()                    the options, the selection or the clipboard
 *   preview-changed  ()
 *   refused          (const char *reason)  a gesture or a command was refused; translated */
#pragma once

#include "editor/model/document.h"
#include "editor/model/stroke.h"

#define OC_TYPE_TOOLS (oc_tools_get_type())
G_DECLARE_FINAL_TYPE(OcTools, oc_tools, OC, TOOLS, GObject)

/* With a document of its own. */
OcTools *oc_tools_new(void);
OcDocument *oc_tools_get_document(OcTools *self);
const OcMap *oc_tools_get_map(OcTools *self);

/* Resets the document, and takes up the tool to begin such a map with. The clipboard stays. */
void oc_tools_start(OcTools *self, const OcMap *map, gboolean safe);

/* Changes the map as oc_document_amend() does, and emits "refused" if it cannot. */
gboolean oc_tools_edit(OcTools *self, const OcMap *map, gconstpointer gesture);
void oc_tools_refuse(OcTools *self, const char *reason);

gboolean oc_tool_suits(OcTool tool, OcMode mode);

/* To change an option, change a copy and set it. A tool that does not suit the map is ignored. */
const OcToolOptions *oc_tools_get_options(OcTools *self);
void oc_tools_set_options(OcTools *self, const OcToolOptions *options);

/* Gestures */

typedef enum {
    OC_PRESS_PLAIN,
    OC_PRESS_EXTEND, /* adds to the selection */
    OC_PRESS_ERASE,  /* erases, whatever the tool */
} OcPress;

void oc_tools_hover(OcTools *self, OcPoint point);
void oc_tools_leave(OcTools *self);
void oc_tools_click(OcTools *self, OcPoint point, OcPress press);

/* FALSE if the drag is not the tool's: it should pan instead. */
gboolean oc_tools_begin_drag(OcTools *self, OcPoint point, OcPress press);
void oc_tools_drag(OcTools *self, OcPoint point);
void oc_tools_end_drag(OcTools *self);
gboolean oc_tools_is_dragging(OcTools *self);

/* Gives up the first there is of: a drag, a paste, a half-drawn link, the selection. FALSE if there
 * was none. */
gboolean oc_tools_cancel(OcTools *self);

const OcPreview *oc_tools_get_preview(OcTools *self);

/* Whether the first of a link's two clicks has been given. */
gboolean oc_tools_is_linking(OcTools *self);

/* Groups */

/* OcCell */
const GArray *oc_tools_get_selection(OcTools *self);
void oc_tools_select_all(OcTools *self);
void oc_tools_delete(OcTools *self);
void oc_tools_copy(OcTools *self);

/* Pasting puts the clipboard under the pointer, until a click lays it down. */
gboolean oc_tools_can_paste(OcTools *self);
void oc_tools_paste(OcTools *self);
gboolean oc_tools_is_pasting(OcTools *self);

/* These act on what is being pasted, or else on the selection, or else on the tile in hand. */
gboolean oc_tools_can_turn(OcTools *self);
void oc_tools_turn(OcTools *self, int sixths);
void oc_tools_mirror(OcTools *self);
