/* The drawing tools. Each is a function of the map as it was when the gesture began and of the
 * cells that the gesture has crossed, so one piece of code gives both the preview and the edit. */
#pragma once

#include "editor/model/duel.h"
#include "editor/model/symmetry.h"

typedef enum {
    OC_TOOL_SELECT,
    OC_TOOL_PAN,
    OC_TOOL_BRUSH,
    OC_TOOL_ERASER,

    /* The duel */
    OC_TOOL_TILE,
    OC_TOOL_RECOLOUR,
    OC_TOOL_JOIN,
    OC_TOOL_TOKEN,
    OC_TOOL_SHIP,
    OC_TOOL_CENTRE, /* of the symmetry */

    /* The classic game */
    OC_TOOL_TERRITORY,
    OC_TOOL_CONTINENT,
    OC_TOOL_LANE,
    OC_TOOL_WALL,
    OC_TOOL_PORT,
    OC_N_TOOLS,
} OcTool;

static inline gboolean oc_tool_uses_side(OcTool tool)
{
    return tool == OC_TOOL_TILE || tool == OC_TOOL_BRUSH || tool == OC_TOOL_RECOLOUR;
}

/* On a classic map. */
static inline gboolean oc_tool_uses_radius(OcTool tool)
{
    return tool == OC_TOOL_TERRITORY || tool == OC_TOOL_BRUSH || tool == OC_TOOL_ERASER;
}

#define OC_MAX_BRUSH_RADIUS 2

typedef struct {
    OcTool tool;

    /* The duel */
    OcSide side;
    OcShape shape;
    int turns;
    OcSymmetry symmetry;

    /* The classic game */
    guint radius;
    int territory, continent; /* the current ones, or -1 */
} OcToolOptions;

/* What a click would do. */
typedef struct {
    OcMap *ghost;  /* the tiles, tokens and ships that it would put down */
    GArray *cells; /* OcCell: the other cells that it would change */
    gboolean removes;
    GArray *weak;  /* OcCell: hexes that it would leave short of two neighbours */
    char *refusal; /* why it would do nothing, or NULL */
    gboolean has_arrow, has_band;
    OcPoint from, to; /* of the arrow or the rubber band */
} OcPreview;

typedef struct {
    OcMap *map;            /* the tool changes it… */
    OcToolOptions options; /* …may choose another territory or centre… */
    OcPreview *preview;    /* …and adds to this */
    const GArray *trail;   /* OcCell: one for a click */
} OcStroke;

typedef gboolean (*OcStrokeFunc)(OcStroke *stroke, GError **error);

typedef enum {
    OC_GESTURE_NONE,
    OC_GESTURE_PAINT, /* the map changes all along the drag */
    OC_GESTURE_PLACE, /* it changes when the drag ends */
    OC_GESTURE_LINK,  /* the same, and two clicks do for a drag */
} OcGesture;

typedef struct {
    OcGesture gesture;
    OcStrokeFunc apply;
} OcStrokeKind;

/* What each tool does to a map of each mode; OC_GESTURE_NONE for those that draw nothing there. */
extern const OcStrokeKind oc_duel_strokes[OC_N_TOOLS];
extern const OcStrokeKind oc_classic_strokes[OC_N_TOOLS];

#define oc_stroke_start(stroke) g_array_index((stroke)->trail, OcCell, 0)
#define oc_stroke_end(stroke) g_array_index((stroke)->trail, OcCell, (stroke)->trail->len - 1)
