/* The canvas's state, shared by the files that make it up:
 *
 *   canvas.c          the class and its marks
 *   canvas-subject.c  the map or the game that it shows
 *   canvas-view.c     zooming, panning and fitting
 *   canvas-paint.c    the frame
 *   canvas-effects.c  animations
 *   canvas-pointer.c  mouse and touch
 *   canvas-keys.c     the keyboard
 *   canvas-places.c   the accessible children and the focus */
#pragma once

#include "ui/board/canvas.h"
#include "ui/board/render-cache.h"
#include "ui/render/marks-private.h"

typedef enum {
    OC_CANVAS_HOVERED,
    OC_CANVAS_CLICKED,
    OC_CANVAS_DRAG_BEGAN,
    OC_CANVAS_DRAG_MOVED,
    OC_CANVAS_DRAG_ENDED,
    OC_CANVAS_DRAG_CANCELLED,
    OC_CANVAS_SCROLLED,
    OC_CANVAS_DRAW_OVER,
    OC_CANVAS_VIEW_CHANGED,
    OC_CANVAS_N_SIGNALS,
} OcCanvasSignal;

extern guint oc_canvas_signals[OC_CANVAS_N_SIGNALS];

/* A territory or, for OC_NO_TERRITORY, a bare cell. */
typedef struct {
    OcTerritory territory;
    OcCell cell;
} OcPlace;

typedef enum {
    OC_DRAG_NONE,
    OC_DRAG_PRESSED, /* still a click */
    OC_DRAG_PANNING,
    OC_DRAG_CLAIMED,
    OC_DRAG_BY_KEYS, /* claimed too */
} OcPointerDrag;

struct _OcCanvas {
    GtkWidget parent_instance;

    /* The subject. The canvas has its own copy of the position, so that it may be asked anything
     * at any point among the game's signals. */
    OcGame *game;
    GSignalGroup *game_signals;
    OcScene *scene; /* never NULL */
    OcRules *rules;
    OcState state;
    gboolean editing;

    OcPainter painter; /* its scale is the mosaic's, which lags behind the view's in a gesture */
    OcRenderCache *cache;
    OcMarks *marks[OC_N_LAYERS];

    /* The view: a point of the plane is at point × scale + pan, with `pan` rounded to pixels. */
    double scale;
    OcPoint pan, painted_pan;
    int width, height;
    GtkBorder insets;
    gboolean fitted;
    OcBox laying_box; /* what stays fitted while the tiles are laid */
    guint settle_source;

    double speed;
    GArray *effects;
    guint tick;

    /* The pointer */
    gboolean inside, hovering;
    OcPoint pointer;
    OcPlace hovered;
    OcPointerDrag drag;
    OcCanvasEvent press, last_click;
    gint64 last_click_time;
    OcPoint gesture_last;
    double pinch_last, wheel;

    /* The keyboard */
    OcPlace focus;
    gboolean focus_chosen, focus_shown;
    GPtrArray *territory_widgets, *cell_widgets;
    GtkWidget *cursor_widget; /* holds the focus on a bare cell */
};

void oc_canvas_init_subject(OcCanvas *self);
void oc_canvas_init_pointer(OcCanvas *self);
void oc_canvas_init_keys(OcCanvas *self);
void oc_canvas_init_places(OcCanvas *self);
void oc_canvas_init_effects(OcCanvas *self);

/* canvas-view.c */
void oc_canvas_resize(OcCanvas *self, int width, int height);
void oc_canvas_refit(OcCanvas *self);
void oc_canvas_pan_by(OcCanvas *self, double dx, double dy);
void oc_canvas_zoom_about(OcCanvas *self, double factor, OcPoint fixed);
void oc_canvas_show_place(OcCanvas *self, OcPlace place);
OcPoint oc_canvas_place_point(OcCanvas *self, OcPlace place);
GdkRectangle oc_canvas_place_rectangle(OcCanvas *self, OcPlace place);

/* canvas-paint.c */
void oc_canvas_paint_ground(cairo_t *cr, gpointer canvas);
void oc_canvas_paint_rest(cairo_t *cr, gpointer canvas);
void oc_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void oc_canvas_repaint(OcCanvas *self, OcBox box);
void oc_canvas_repaint_all(OcCanvas *self);

/* Arranges the painter for the view's scale, and paints everything again. */
void oc_canvas_rearrange(OcCanvas *self);

/* A context for a box of the plane, in the plane's coordinates; NULL if it is out of view. */
cairo_t *oc_canvas_append_plane(OcCanvas *self, GtkSnapshot *snapshot, OcBox box);

/* canvas-effects.c */
void oc_canvas_animate(OcCanvas *self, const OcReport *report);
void oc_canvas_snapshot_effects(OcCanvas *self, GtkSnapshot *snapshot);

/* canvas-pointer.c */
void oc_canvas_update_hover(OcCanvas *self);

/* Ends whatever the button or the keys had begun. TRUE if the owner had claimed it. */
gboolean oc_canvas_cancel_drag(OcCanvas *self);

/* canvas-places.c */
void oc_canvas_rebuild_places(OcCanvas *self);
void oc_canvas_rebuild_cell_places(OcCanvas *self);
void oc_canvas_describe_territory(OcCanvas *self, OcTerritory territory);
void oc_canvas_allocate_places(OcCanvas *self);
void oc_canvas_dispose_places(OcCanvas *self);
void oc_canvas_class_init_places(GtkWidgetClass *widget_class);
gboolean oc_canvas_has_focus(OcCanvas *self);
void oc_canvas_set_focus(OcCanvas *self, OcPlace place);

/* What a key or a screen reader reports for a place. */
OcCanvasEvent oc_canvas_place_event(OcCanvas *self, OcPlace place);

/* The place on a cell: a territory in a game, otherwise the cell. */
OcPlace oc_canvas_place_at(OcCanvas *self, OcCell cell);

/* Whether a mark invites a click on its place. */
static inline gboolean oc_mark_invites(const OcMark *mark)
{
    return mark->figure == OC_FIGURE_RIM && mark->kind != OC_MARK_REFUSED;
}

static inline gboolean oc_canvas_has_territory(OcCanvas *self, OcTerritory territory)
{
    return territory < oc_painter_count_territories(&self->painter);
}

static inline void oc_canvas_emit(OcCanvas *self, OcCanvasSignal signal, const OcCanvasEvent *event)
{
    g_signal_emit(self, oc_canvas_signals[signal], 0, event);
}
