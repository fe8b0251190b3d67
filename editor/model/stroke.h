/* The drawing tools. Each tool is one function of the map as it was when the gesture began and of
 * the cells that the gesture has crossed. Run on a scratch copy, that function gives the preview;
 * run when the user clicks or drags, it gives the edit. */
#pragma once

#include "editor/model/duel.h"
#include "editor/model/preview.h"
#include "editor/model/symmetry.h"
#include "editor/model/tracing.h"

typedef enum {
    OC_TOOL_SELECT,
    OC_TOOL_PAN,
    OC_TOOL_BRUSH,
    OC_TOOL_ERASER,

    /* Duel maps */
    OC_TOOL_TILE,
    OC_TOOL_RECOLOUR,
    OC_TOOL_JOIN,
    OC_TOOL_TOKEN,
    OC_TOOL_SHIP,
    OC_TOOL_ARMIES, /* This edits the starting position. */
    OC_TOOL_CENTRE, /* This moves the centre of the symmetry. */

    /* Classic maps */
    OC_TOOL_TERRITORY,
    OC_TOOL_FILL,
    OC_TOOL_CONTINENT,
    OC_TOOL_LANE,
    OC_TOOL_WALL,
    OC_TOOL_ONE_WAY,
    OC_TOOL_PORT,
    OC_TOOL_LABEL,
    OC_TOOL_PICTURE, /* This moves the picture that is being traced. */
    OC_N_TOOLS,
} OcTool;

/* Returns whether a tool of the duel uses the chosen colour. */
static inline gboolean oc_tool_uses_side(OcTool tool)
{
    return tool == OC_TOOL_TILE || tool == OC_TOOL_BRUSH || tool == OC_TOOL_RECOLOUR ||
           tool == OC_TOOL_ARMIES;
}

/* Returns whether a tool uses the brush size on a classic map. */
static inline gboolean oc_tool_uses_radius(OcTool tool)
{
    return tool == OC_TOOL_TERRITORY || tool == OC_TOOL_BRUSH || tool == OC_TOOL_ERASER;
}

/* Returns whether a tool makes new territories, which go into the current continent. */
static inline gboolean oc_tool_adds_territories(OcTool tool)
{
    return tool == OC_TOOL_TERRITORY || tool == OC_TOOL_FILL;
}

#define OC_MAX_BRUSH_RADIUS 2

typedef struct {
    OcTool tool;

    /* Duel maps */
    OcSide side;
    OcShape shape;
    int turns;    /* The shape is turned clockwise by this many sixths of a turn. */
    guint armies; /* The armies tool puts this many on a hex. */
    OcSymmetry symmetry;

    /* Classic maps */
    guint radius;             /* The brush reaches this many hexes beyond its middle one. */
    int territory, continent; /* These index the current territory and continent, or are -1. */
} OcToolOptions;

typedef enum {
    OC_PRESS_PLAIN,
    OC_PRESS_EXTEND, /* Shift or Ctrl is held: it adds to the selection or the current territory. */
    OC_PRESS_ERASE,  /* The secondary button was used: it erases, whatever the tool. */
} OcPress;

/* A hit says which token or label lies at a point of a classic map. Only the canvas knows where
 * these are. Each member is an index into the map's ports, territories or continents, or -1. */
typedef struct {
    int port, territory_label, continent_label;
} OcHit;

#define OC_NO_HIT ((OcHit){-1, -1, -1})

/* The arguments and the results of one run of a tool. */
typedef struct {
    OcMap *map;            /* The tool changes this map. */
    OcToolOptions options; /* The tool may choose another territory, continent or centre here. */
    OcPreview *preview;    /* The tool describes here what it did. */
    const GArray *path;    /* The pointer crossed these OcCells, in order. A click has one. */
    OcHit first_hit, last_hit; /* These were under the pointer at the two ends of the path. */
    OcPress press;
    OcTracing *tracing;
} OcStroke;

typedef gboolean (*OcStrokeFunc)(OcStroke *stroke, GError **error);

typedef enum {
    OC_DRAG_KIND_NONE,
    OC_DRAG_KIND_PAINT, /* The map changes all along the drag. */
    OC_DRAG_KIND_PLACE, /* The map changes when the drag ends. */
    OC_DRAG_KIND_LINK,  /* The map changes when the drag ends, or after a click on each end. */
} OcDragKind;

typedef struct {
    OcDragKind drag_kind;
    OcStrokeFunc apply;
} OcStrokeKind;

/* These give each tool's function for one mode, or OC_DRAG_KIND_NONE if it draws nothing there. */
extern const OcStrokeKind oc_duel_strokes[OC_N_TOOLS];
extern const OcStrokeKind oc_classic_strokes[OC_N_TOOLS];

static inline const OcStrokeKind *oc_stroke_kind(OcTool tool, OcMode mode)
{
    return &(mode == OC_MODE_DUEL ? oc_duel_strokes : oc_classic_strokes)[tool];
}

#define oc_stroke_start(stroke) g_array_index((stroke)->path, OcCell, 0)
#define oc_stroke_end(stroke) g_array_index((stroke)->path, OcCell, (stroke)->path->len - 1)
