/* OcTools is split by concern: tools.c has the options and the drawing gestures, and
 * tools-group.c the selection and the clipboard. */
#pragma once

#include "editor/model/group.h"
#include "editor/model/tools.h"

typedef enum {
    OC_DRAG_NONE,
    OC_DRAG_STROKE,
    OC_DRAG_BAND,
    OC_DRAG_MOVE,
    OC_DRAG_PASTE,
} OcToolDrag;

struct _OcTools {
    GObject parent_instance;

    OcDocument *document;
    OcMap *known;     /* the map that the options and the selection refer to */
    gboolean editing; /* the document is changing at this object's request */
    OcToolOptions options;
    OcPreview preview;

    gboolean hovering;
    gboolean spent; /* the tool has just been used here: no ghost hides the result */
    OcPoint pointer;

    OcToolDrag drag;
    OcPoint drag_start;
    OcMap *before; /* the map and the options as the stroke found them */
    OcToolOptions options_before;
    OcTool stroke_tool;
    GArray *trail;
    char *refusal; /* the stroke's first, to be told once it ends */
    gboolean linking;
    OcCell anchor;

    GArray *selection;
    /* A group that is moved again and again always starts from where it first stood, so whatever
     * it passes over comes back. */
    OcMap *lifted_map; /* or NULL */
    GArray *lifted;
    OcMotion motion, motion_before; /* now, and as the drag began */
    OcCell grip;                    /* from the pointer to motion.to */

    OcMap *clipboard;
    gboolean pasting;
    OcMotion paste_motion;
};

void oc_tools_notify(OcTools *self);

/* An edit that keeps the selection and the gesture. */
gboolean oc_tools_apply(OcTools *self, const OcMap *map, gconstpointer gesture, GError **error);

/* Takes ownership of `cells`; NULL selects nothing. */
void oc_tools_set_selection(OcTools *self, GArray *cells);
void oc_tools_click_group(OcTools *self, OcPress press);
void oc_tools_begin_group_drag(OcTools *self, OcPress press);
void oc_tools_drag_group(OcTools *self);
void oc_tools_cancel_move(OcTools *self);
void oc_tools_end_group_drag(OcTools *self, OcToolDrag drag);

/* Fills in the preview, and returns the map that a click would give, or NULL if it is the same. */
OcMap *oc_tools_preview_group(OcTools *self);
