/* The state of OcTools, shared by its three files. tools.c owns the state and calls neither of the
 * others. tools-pointer.c turns pointer input into edits, and tools-commands.c has the commands. */
#pragma once

#include "editor/model/clipboard.h"
#include "editor/model/selection.h"
#include "editor/model/tools.h"

typedef enum {
    OC_TOOL_DRAG_NONE,
    OC_TOOL_DRAG_STROKE,  /* The drag uses a drawing tool. */
    OC_TOOL_DRAG_BAND,    /* It selects with a rubber band. */
    OC_TOOL_DRAG_MOVE,    /* It moves the selection. */
    OC_TOOL_DRAG_PASTE,   /* It positions what is being pasted. */
    OC_TOOL_DRAG_PICTURE, /* It moves the traced picture. */
} OcToolDragKind;

/* Where the pointer, or the keyboard's focus, is on the board. */
typedef struct {
    OcPoint point;
    OcHit hit;
} OcToolPointer;

/* A drag in progress, with the state in which it found the editor. */
typedef struct {
    OcToolDragKind kind;
    OcToolPointer start;
    OcPress press;
    OcMap *map;
    OcToolOptions options; /* Its tool is the one that the drag uses. */
    OcTransform transform; /* The selection had this transform when the drag began. */
    OcPoint picture_corner;
    GArray *path;           /* The drag has crossed these OcCells so far. */
    char *refusal, *notice; /* These are told once the drag ends. Either may be NULL. */
} OcToolDrag;

struct _OcTools {
    GObject parent_instance;

    OcDocument *document;
    OcMap *map;       /* The options and the selection refer to this snapshot. */
    gboolean editing; /* The document is changing at this object's own request. */
    OcToolOptions options;
    OcSelection *selection;
    OcClipboard *clipboard;
    OcTracing *tracing;

    OcToolPointer pointer;
    gboolean hovering;  /* The pointer is on the board. */
    gboolean just_used; /* The tool was just used at the pointer, and a preview would hide that. */
    OcPreview preview;
    OcToolDrag drag;
    gboolean pasting, linking;
    OcToolPointer link_start; /* The first click of a link was here. */
};

/* Emits "changed" and updates the preview. */
void oc_tools_notify(OcTools *self);
void oc_tools_update_preview(OcTools *self);

/* Amends the document, but keeps the selection and the drag, which oc_tools_edit() drops. */
gboolean oc_tools_apply(OcTools *self, const OcMap *map, gconstpointer gesture, GError **error);

/* Returns the tool that a press at the pointer uses, which need not be the chosen one. */
OcTool oc_tools_tool_for_press(OcTools *self, OcPress press);

/* Returns a stroke for the drag so far, on a new copy of its map that the caller must release. */
OcStroke oc_tools_stroke_for_drag(OcTools *self, OcPreview *preview);

/* Moves the selection to where a transform puts it. A refusal waits for the end of a drag. */
void oc_tools_move_selection(OcTools *self, const OcTransform *transform);

/* Ends the drag without applying it. What it has already changed stays. */
void oc_tools_forget_drag(OcTools *self);
