#include "ui/board/canvas-private.h"

#include <adwaita.h>

#include "engine/base/i18n.h"
#include "ui/board/texture.h"

#define USUAL_DPI (96.0 * 1024)

G_DEFINE_FINAL_TYPE(OcCanvas, oc_canvas, GTK_TYPE_WIDGET)

enum {
    PROP_GAME = 1,
    PROP_EDITING,
    PROP_SPEED,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const OcPainter *painter_of(OcCanvas *self)
{
    return oc_canvas_model_get_painter(self->model);
}

GtkWidget *oc_canvas_new(void)
{
    return g_object_new(OC_TYPE_CANVAS, NULL);
}

void oc_canvas_set_map(OcCanvas *self, const OcMap *map)
{
    oc_canvas_set_scene(self, oc_scene_new(map));
}

void oc_canvas_set_scene(OcCanvas *self, OcScene *scene)
{
    const gboolean had_game = oc_canvas_model_get_game(self->model) != NULL;

    if (oc_canvas_model_is_editing(self->model) && oc_viewport_get_area(self->viewport).x1 > 0)
        oc_viewport_set_fitted(self->viewport, FALSE);
    oc_canvas_model_set_scene(self->model, scene);
    if (had_game)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
}

void oc_canvas_set_game(OcCanvas *self, OcGame *game)
{
    if (!self->focus || game == oc_canvas_model_get_game(self->model))
        return;
    oc_viewport_set_fitted(self->viewport, TRUE);
    oc_board_focus_reset(self->focus);
    oc_canvas_model_set_game(self->model, game);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
}

void oc_canvas_set_editing(OcCanvas *self, gboolean editing)
{
    if (oc_canvas_model_is_editing(self->model) == !!editing)
        return;
    oc_canvas_model_set_editing(self->model, !!editing);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EDITING]);
}

void oc_canvas_set_marks(OcCanvas *self, OcMarkLayer layer, OcMarks *marks)
{
    g_return_if_fail(layer < OC_N_LAYERS);

    if (layer == OC_LAYER_POINTER && (marks || oc_canvas_model_get_marks(self->model)[layer]))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    oc_canvas_model_set_marks(self->model, layer, marks);
    if (self->focus && layer >= OC_LAYER_OBJECTIVE && layer <= OC_LAYER_CHOICES)
        oc_board_focus_update_marks(self->focus);
}

void oc_canvas_set_tracing(OcCanvas *self, GdkTexture *picture, OcPoint top_left,
                           OcPoint bottom_right, double opacity)
{
    oc_tracing_layer_set(&self->tracing, picture,
                         (OcBox){top_left.x, top_left.y, bottom_right.x, bottom_right.y}, opacity);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_canvas_set_speed(OcCanvas *self, double speed)
{
    if (oc_animator_get_speed(self->animator) == speed)
        return;
    oc_animator_set_speed(self->animator, speed);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SPEED]);
}

void oc_canvas_fit(OcCanvas *self)
{
    oc_viewport_fit(self->viewport);
}

void oc_canvas_zoom_by(OcCanvas *self, double factor)
{
    oc_viewport_zoom_by(self->viewport, factor);
}

void oc_canvas_show_cells(OcCanvas *self, const OcCell *cells, guint n_cells)
{
    OcBox box = OC_EMPTY_BOX;

    for (guint i = 0; i < n_cells; i++)
        box = oc_box_union(box, oc_cell_box(cells[i]));
    oc_viewport_show(self->viewport, box);
}

void oc_canvas_show_territory(OcCanvas *self, OcTerritory territory)
{
    if (territory < oc_painter_count_territories(painter_of(self)))
        oc_viewport_show(self->viewport,
                         oc_box_around(oc_painter_anchor(painter_of(self), territory), 0.8, 0.8));
}

void oc_canvas_set_insets(OcCanvas *self, int top, int right, int bottom, int left)
{
    oc_viewport_set_insets(self->viewport,
                           (GtkBorder){(gint16)left, (gint16)right, (gint16)top, (gint16)bottom});
}

void oc_canvas_focus_cell(OcCanvas *self, OcCell cell)
{
    oc_board_focus_set_place(self->focus, oc_canvas_model_place_at(self->model, cell));
    if (oc_board_focus_is_visible(self->focus))
        oc_board_focus_scroll_to(self->focus);
}

OcPoint oc_canvas_to_widget(OcCanvas *self, OcPoint point)
{
    return oc_viewport_to_widget(self->viewport, point);
}

OcPoint oc_canvas_to_plane(OcCanvas *self, double x, double y)
{
    return oc_viewport_to_plane(self->viewport, (OcPoint){x, y});
}

OcCanvasEvent oc_canvas_pick(OcCanvas *self, double x, double y)
{
    return oc_canvas_model_pick(self->model, (OcPoint){x, y});
}

gboolean oc_canvas_get_territory_bounds(OcCanvas *self, OcTerritory territory,
                                        graphene_rect_t *bounds)
{
    if (territory >= oc_painter_count_territories(painter_of(self)))
        return FALSE;

    const OcBox box =
        oc_viewport_box_to_widget(self->viewport, oc_painter_bounds(painter_of(self), territory));

    *bounds = GRAPHENE_RECT_INIT(box.x0, box.y0, oc_box_width(box), oc_box_height(box));
    return !oc_box_is_empty(box);
}

/* Paints marks over the still picture, in a node that is no larger than they are. */
static void snapshot_marks(OcCanvas *self, GtkSnapshot *snapshot, const OcMarks *marks)
{
    OcBox box = OC_EMPTY_BOX;

    for (guint i = 0; i < oc_marks_count(marks); i++)
        box = oc_box_union(box, oc_mark_extent(oc_marks_get(marks, i), painter_of(self)));

    cairo_t *cr = oc_viewport_append_plane(self->viewport, snapshot, box);
    if (cr) {
        oc_painter_paint_overlay(painter_of(self), cr, marks,
                                 oc_canvas_model_get_marks(self->model), OC_LAYER_POINTER);
        cairo_destroy(cr);
    }
}

static void snapshot_cursor(OcCanvas *self, GtkSnapshot *snapshot, OcMarkType type, OcPlace place)
{
    g_autoptr(OcMarks) marks = oc_marks_new();

    oc_marks_add_cursor(marks, type, place.territory, place.cell);
    snapshot_marks(self, snapshot, marks);
}

static void snapshot_cursors(OcCanvas *self, GtkSnapshot *snapshot)
{
    const OcMarks *previews = oc_canvas_model_get_marks(self->model)[OC_LAYER_POINTER];
    const gboolean editing = oc_canvas_model_is_editing(self->model);
    OcPlace hovered;

    if (oc_pointer_input_get_hovered(self->pointer, &hovered)) {
        if (editing && oc_marks_count(previews) == 0)
            snapshot_cursor(self, snapshot, OC_MARK_TYPE_HOVER,
                            (OcPlace){OC_NO_TERRITORY, hovered.cell});
        else if (!editing && hovered.territory != OC_NO_TERRITORY)
            snapshot_cursor(self, snapshot, OC_MARK_TYPE_HOVER, hovered);
    }
    snapshot_marks(self, snapshot, previews);
    if (oc_board_focus_is_visible(self->focus) &&
        (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
        snapshot_cursor(self, snapshot, OC_MARK_TYPE_FOCUS, oc_board_focus_get_place(self->focus));
}

/* The owner's drawing is recorded first, to learn how much of the widget it takes. */
static void snapshot_owner_drawing(OcCanvas *self, GtkSnapshot *snapshot)
{
    const guint signal = g_signal_lookup("draw-over", OC_TYPE_CANVAS);
    const cairo_rectangle_t all = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                                   gtk_widget_get_height(GTK_WIDGET(self))};
    cairo_rectangle_t ink;

    if (!g_signal_has_handler_pending(self, signal, 0, FALSE))
        return;

    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &all);
    cairo_t *cr = cairo_create(recording);
    g_signal_emit(self, signal, 0, cr);
    cairo_destroy(cr);

    cairo_recording_surface_ink_extents(recording, &ink.x, &ink.y, &ink.width, &ink.height);
    cr = oc_viewport_append_pixels(self->viewport, snapshot,
                                   (OcBox){ink.x, ink.y, ink.x + ink.width, ink.y + ink.height});
    if (cr) {
        cairo_set_source_surface(cr, recording, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(recording);
}

static void oc_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcCanvas *self = OC_CANVAS(widget);

    oc_board_renderer_snapshot(self->renderer, snapshot,
                               oc_pointer_input_is_panning(self->pointer));
    oc_tracing_layer_snapshot(&self->tracing, snapshot, widget, self->viewport);
    snapshot_cursors(self, snapshot);
    oc_animator_snapshot(self->animator, snapshot);
    snapshot_owner_drawing(self, snapshot);
}

static void follow_style(OcCanvas *self)
{
    int dpi;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    oc_canvas_model_set_style(self->model, oc_look_current(), CLAMP(dpi / USUAL_DPI, 1, 1.5));
}

static void on_view_changed(OcCanvas *self)
{
    g_signal_emit_by_name(self, "view-changed");
}

static void oc_canvas_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    *minimum = 120;
    *natural = 480;
}

static void oc_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    OcCanvas *self = OC_CANVAS(widget);

    oc_viewport_set_size(self->viewport, width, height);
    if (painter_of(self)->unlabelled)
        oc_canvas_model_set_scale(self->model, painter_of(self)->scale);
    oc_board_focus_allocate(self->focus);
}

/* A canvas that is out of sight holds no pixels. */
static void oc_canvas_unmap(GtkWidget *widget)
{
    OcCanvas *self = OC_CANVAS(widget);

    oc_animator_skip(self->animator);
    oc_board_renderer_clear(self->renderer);
    if (self->pointer)
        oc_pointer_input_forget(self->pointer);
    GTK_WIDGET_CLASS(oc_canvas_parent_class)->unmap(widget);
}

static gboolean oc_canvas_grab_focus(GtkWidget *widget)
{
    return OC_CANVAS(widget)->focus && oc_board_focus_grab(OC_CANVAS(widget)->focus);
}

static gboolean oc_canvas_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return OC_CANVAS(widget)->focus && oc_board_focus_tab(OC_CANVAS(widget)->focus, direction);
}

static void oc_canvas_state_flags_changed(GtkWidget *widget, GtkStateFlags previous)
{
    if ((gtk_widget_get_state_flags(widget) ^ previous) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_queue_draw(widget);
    GTK_WIDGET_CLASS(oc_canvas_parent_class)->state_flags_changed(widget, previous);
}

/* A tooltip gives the name of a territory that has no room for it on the map. */
static gboolean oc_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keys,
                                        GtkTooltip *tooltip)
{
    OcCanvas *self = OC_CANVAS(widget);
    const OcPicture *picture = &painter_of(self)->picture;
    const OcTerritory t = oc_canvas_pick(self, x, y).territory;

    if (by_keys || t == OC_NO_TERRITORY || oc_painter_shows_name(painter_of(self), t))
        return FALSE;

    g_autofree char *name = picture->rules
                                ? oc_board_name(picture->rules->board, t)
                                : g_strdup(oc_text_get(&oc_map_territory(picture->map, t)->name));
    gtk_tooltip_set_text(tooltip, name);
    return *name != '\0';
}

static void oc_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    OcCanvas *self = OC_CANVAS(object);

    if (id == PROP_GAME)
        g_value_set_object(value, oc_canvas_model_get_game(self->model));
    else if (id == PROP_EDITING)
        g_value_set_boolean(value, oc_canvas_model_is_editing(self->model));
    else if (id == PROP_SPEED)
        g_value_set_double(value, oc_animator_get_speed(self->animator));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void oc_canvas_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
    OcCanvas *self = OC_CANVAS(object);

    if (id == PROP_GAME)
        oc_canvas_set_game(self, g_value_get_object(value));
    else if (id == PROP_EDITING)
        oc_canvas_set_editing(self, g_value_get_boolean(value));
    else if (id == PROP_SPEED)
        oc_canvas_set_speed(self, g_value_get_double(value));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void oc_canvas_dispose(GObject *object)
{
    OcCanvas *self = OC_CANVAS(object);

    g_clear_pointer(&self->keys, oc_key_input_free);
    g_clear_pointer(&self->pointer, oc_pointer_input_free);
    g_clear_pointer(&self->focus, oc_board_focus_free);
    oc_animator_skip(self->animator);
    oc_canvas_model_stop_following(self->model);
    G_OBJECT_CLASS(oc_canvas_parent_class)->dispose(object);
}

static void oc_canvas_finalize(GObject *object)
{
    OcCanvas *self = OC_CANVAS(object);

    oc_animator_free(self->animator);
    oc_board_renderer_free(self->renderer);
    oc_tracing_layer_set(&self->tracing, NULL, OC_EMPTY_BOX, 0);
    g_object_unref(self->model);
    g_object_unref(self->viewport);
    G_OBJECT_CLASS(oc_canvas_parent_class)->finalize(object);
}

static void install_signals(GType type)
{
    static const struct {
        const char *name;
        guint n_parameters; /* The first parameter is a pointer, and the second an int. */
        gboolean claimable;
    } signals[] = {
        {"hovered", 1},        {"clicked", 1},    {"drag-began", 1, TRUE},
        {"drag-moved", 1},     {"drag-ended", 1}, {"drag-cancelled", 0},
        {"scrolled", 2, TRUE}, {"draw-over", 1},  {"view-changed", 0},
    };
    GType parameters[] = {G_TYPE_POINTER, G_TYPE_INT};

    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_newv(signals[i].name, type, G_SIGNAL_RUN_LAST, NULL,
                      signals[i].claimable ? g_signal_accumulator_true_handled : NULL, NULL, NULL,
                      signals[i].claimable ? G_TYPE_BOOLEAN : G_TYPE_NONE, signals[i].n_parameters,
                      parameters);
}

static void oc_canvas_class_init(OcCanvasClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    object_class->get_property = oc_canvas_get_property;
    object_class->set_property = oc_canvas_set_property;
    object_class->dispose = oc_canvas_dispose;
    object_class->finalize = oc_canvas_finalize;
    widget_class->measure = oc_canvas_measure;
    widget_class->size_allocate = oc_canvas_size_allocate;
    widget_class->snapshot = oc_canvas_snapshot;
    widget_class->unmap = oc_canvas_unmap;
    widget_class->grab_focus = oc_canvas_grab_focus;
    widget_class->focus = oc_canvas_focus;
    widget_class->state_flags_changed = oc_canvas_state_flags_changed;
    widget_class->query_tooltip = oc_canvas_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    properties[PROP_GAME] = g_param_spec_object("game", NULL, NULL, OC_TYPE_GAME, flags);
    properties[PROP_EDITING] = g_param_spec_boolean("editing", NULL, NULL, FALSE, flags);
    properties[PROP_SPEED] = g_param_spec_double("speed", NULL, NULL, 0, G_MAXDOUBLE, 1, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    install_signals(OC_TYPE_CANVAS);
}

static void oc_canvas_init(OcCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->viewport = oc_viewport_new();
    self->model = oc_canvas_model_new(self->viewport);
    self->renderer = oc_board_renderer_new(widget, self->model, self->viewport);
    g_signal_connect_swapped(self->viewport, "changed", G_CALLBACK(on_view_changed), self);
    self->animator = oc_animator_new(widget, self->model, self->viewport);
    self->focus = oc_board_focus_new(widget, self->model, self->viewport);
    self->drag.canvas = widget;
    self->pointer =
        oc_pointer_input_new(widget, self->model, self->viewport, self->focus, &self->drag);
    self->keys = oc_key_input_new(widget, self->model, self->viewport, self->focus, &self->drag,
                                  self->pointer);

    gtk_widget_set_has_tooltip(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   C_("the game's", "Board"), -1);

    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_settings(widget), "notify::gtk-xft-dpi",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);
}
