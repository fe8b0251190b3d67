#include "editor/view/map-view.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/view/hint-line.h"
#include "editor/view/overlays.h"
#include "editor/view/scene-loader.h"
#include "editor/view/shortcuts.h"
#include "editor/view/tool-actions.h"
#include "editor/view/tool-options-bar.h"
#include "editor/view/tool-palette.h"
#include "engine/base/i18n.h"

#include <math.h>

/* The margin of the canvas that the floating bars cover, in pixels. */
#define INSET 58

/* The factors by which one step zooms the view, and by which a notch of the wheel scales the traced
 * picture. */
#define ZOOM_STEP 1.25
#define PICTURE_STEP 1.04

struct _OcMapView {
    AdwBin parent_instance;

    OcTools *tools;
    OcChecker *checker;
    OcSceneLoader *loader;
    gboolean frame_when_loaded;
    gboolean show_borders;
    GdkTexture *texture;    /* This is the traced picture, or NULL. */
    GBytes *texture_pixels; /* what `texture` was made from; it is only compared */

    OcCanvas *canvas;
    OcToolPalette *palette;
    OcToolOptionsBar *options;
    OcHintLine *hint;
    GtkWidget *view_buttons, *borders_button;
};

enum {
    PROP_SHOW_BORDERS = 1,
};

static guint territory_activated_signal;

G_DEFINE_FINAL_TYPE(OcMapView, oc_map_view, ADW_TYPE_BIN)

static const OcKey keys[] = {
    {"d", "tools.show-borders"},
    {"<Control>plus|<Control>equal", "tools.zoom(1)"},
    {"<Control>minus", "tools.zoom(-1)"},
    {"<Control>0", "tools.zoom(0)"},
};

static OcPress press_of(const OcCanvasEvent *event, gboolean drag)
{
    /* Shift is what makes the arrow keys drag, so in such a drag it has no further meaning. */
    const gboolean shift = (event->modifiers & GDK_SHIFT_MASK) && !(drag && event->keyboard);
    if (event->button == GDK_BUTTON_SECONDARY)
        return OC_PRESS_ERASE;
    return shift || (event->modifiers & GDK_CONTROL_MASK) ? OC_PRESS_EXTEND : OC_PRESS_PLAIN;
}

/* Tells the tools what is drawn at an event's point, and returns that point. */
static OcPoint locate(OcMapView *self, const OcCanvasEvent *event)
{
    oc_tools_set_hit(self->tools,
                     (OcHit){event->port, event->territory_label, event->continent_label});
    return event->point;
}

static void on_hovered(OcMapView *self, const OcCanvasEvent *event)
{
    if (event)
        oc_tools_hover(self->tools, locate(self, event));
    else
        oc_tools_leave(self->tools);
}

static void on_clicked(OcMapView *self, const OcCanvasEvent *event)
{
    if (event->button == GDK_BUTTON_MIDDLE)
        return;
    oc_tools_click(self->tools, locate(self, event), press_of(event, FALSE));

    const OcToolOptions *options = oc_tools_get_options(self->tools);
    if (event->n_press == 2 && event->button == GDK_BUTTON_PRIMARY && options->territory >= 0 &&
        (options->tool == OC_TOOL_SELECT || options->tool == OC_TOOL_FILL))
        g_signal_emit(self, territory_activated_signal, 0);
}

static gboolean on_drag_began(OcMapView *self, const OcCanvasEvent *event)
{
    return oc_tools_begin_drag(self->tools, locate(self, event), press_of(event, TRUE));
}

static void on_drag_moved(OcMapView *self, const OcCanvasEvent *event)
{
    oc_tools_drag(self->tools, locate(self, event));
}

static void on_drag_ended(OcMapView *self, const OcCanvasEvent *event)
{
    oc_tools_drag(self->tools, locate(self, event));
    oc_tools_end_drag(self->tools);
}

static void on_drag_cancelled(OcMapView *self)
{
    if (oc_tools_is_dragging(self->tools))
        oc_tools_cancel(self->tools);
}

/* The wheel adjusts what the tool is about to put down. If there is nothing to adjust, it zooms. */
static gboolean on_scrolled(OcMapView *self, const OcCanvasEvent *event, int notches)
{
    OcTracing *tracing = oc_tools_get_tracing(self->tools);
    const OcTool tool = oc_tools_get_options(self->tools)->tool;
    const gboolean holding = tool == OC_TOOL_TILE || oc_tools_is_pasting(self->tools) ||
                             oc_tools_is_dragging(self->tools);

    if (tool == OC_TOOL_PICTURE && oc_tracing_get_picture(tracing))
        oc_tracing_set_columns(
            tracing, oc_tracing_get_columns(tracing) * pow(PICTURE_STEP, -notches), event->point);
    else if (tool == OC_TOOL_ARMIES)
        gtk_widget_activate_action(GTK_WIDGET(self), "tools.change-armies", "i", -notches);
    else if (holding && oc_tools_can_turn(self->tools))
        oc_tools_turn(self->tools, notches);
    else
        return FALSE;
    return TRUE;
}

static void on_draw_over(OcMapView *self, cairo_t *cr)
{
    oc_overlay_paint_symmetry(cr, self->canvas, &oc_tools_get_options(self->tools)->symmetry);
}

static void on_preview_changed(OcMapView *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_POINTER, oc_overlay_preview(self->tools));
}

static void on_tools_changed(OcMapView *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_CHOICES, oc_overlay_choices(self->tools));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void update_borders(OcMapView *self)
{
    const OcMap *map = oc_checker_get_map(self->checker);
    const gboolean classic = map->mode == OC_MODE_CLASSIC;
    gtk_widget_set_visible(self->borders_button, classic);
    oc_canvas_set_marks(self->canvas, OC_LAYER_BORDERS,
                        classic && self->show_borders
                            ? oc_overlay_borders(map, oc_checker_get_near_misses(self->checker))
                            : NULL);
}

static void on_checked(OcMapView *self)
{
    oc_canvas_set_marks(self->canvas, OC_LAYER_HINT, NULL);
    oc_scene_loader_set_map(self->loader, oc_checker_get_map(self->checker));
}

static void on_loaded(OcMapView *self)
{
    oc_canvas_set_marks(
        self->canvas, OC_LAYER_FAULTS,
        oc_overlay_faults(oc_checker_get_map(self->checker), oc_checker_get_faults(self->checker)));
    update_borders(self);
    if (self->frame_when_loaded)
        oc_map_view_frame_map(self);
}

static void show_whole_picture(OcMapView *self)
{
    OcPoint low, high;
    oc_tracing_get_corners(oc_tools_get_tracing(self->tools), &low, &high);
    const OcCell corners[] = {oc_cell_at(low), oc_cell_at(high)};
    oc_canvas_show_cells(self->canvas, corners, G_N_ELEMENTS(corners));
}

static void on_tracing_changed(OcMapView *self, OcTracing *tracing)
{
    const OcSegmentedImage *picture = oc_tracing_get_picture(tracing);
    OcPoint low = {0}, high = {0};
    if (!picture || picture->pixels != self->texture_pixels) {
        g_clear_object(&self->texture);
        self->texture_pixels = picture ? picture->pixels : NULL;
    }
    if (picture && !self->texture) {
        self->texture =
            gdk_memory_texture_new((int)picture->width, (int)picture->height, GDK_MEMORY_R8G8B8,
                                   picture->pixels, (gsize)picture->width * 3);
        show_whole_picture(self);
    }
    if (picture)
        oc_tracing_get_corners(tracing, &low, &high);
    oc_canvas_set_tracing(self->canvas, self->texture, low, high, oc_tracing_get_opacity(tracing));
}

static void zoom(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcMapView *self = data;
    const int direction = g_variant_get_int32(parameter);
    if (direction != 0) {
        oc_canvas_zoom_by(self->canvas, direction > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
        return;
    }
    oc_canvas_fit(self->canvas);
    if (self->texture)
        show_whole_picture(self);
}

static void toggle_borders(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_object_set(data, "show-borders", !OC_MAP_VIEW(data)->show_borders, NULL);
}

static gboolean oc_map_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OC_MAP_VIEW(widget)->canvas));
}

static void oc_map_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, OC_MAP_VIEW(object)->show_borders);
}

static void oc_map_view_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    OC_MAP_VIEW(object)->show_borders = g_value_get_boolean(value);
    update_borders(OC_MAP_VIEW(object));
}

static void oc_map_view_finalize(GObject *object)
{
    OcMapView *self = OC_MAP_VIEW(object);
    g_clear_object(&self->texture);
    g_clear_object(&self->loader);
    g_clear_object(&self->checker);
    g_clear_object(&self->tools);
    G_OBJECT_CLASS(oc_map_view_parent_class)->finalize(object);
}

static void oc_map_view_class_init(OcMapViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->finalize = oc_map_view_finalize;
    object_class->get_property = oc_map_view_get_property;
    object_class->set_property = oc_map_view_set_property;
    widget_class->grab_focus = oc_map_view_grab_focus;
    g_object_class_install_property(
        object_class, PROP_SHOW_BORDERS,
        g_param_spec_boolean("show-borders", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    territory_activated_signal =
        g_signal_new("territory-activated", OC_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 0);

    g_type_ensure(OC_TYPE_CANVAS);
    g_type_ensure(OC_TYPE_HINT_LINE);
    g_type_ensure(OC_TYPE_TOOL_OPTIONS_BAR);
    g_type_ensure(OC_TYPE_TOOL_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class, OC_EDITOR_RESOURCE("map-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcMapView, canvas);
    gtk_widget_class_bind_template_child(widget_class, OcMapView, palette);
    gtk_widget_class_bind_template_child(widget_class, OcMapView, options);
    gtk_widget_class_bind_template_child(widget_class, OcMapView, hint);
    gtk_widget_class_bind_template_child(widget_class, OcMapView, view_buttons);
    gtk_widget_class_bind_template_child(widget_class, OcMapView, borders_button);
    gtk_widget_class_bind_template_callback(widget_class, on_hovered);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_began);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_ended);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_cancelled);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, on_draw_over);
}

static void oc_map_view_init(OcMapView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_canvas_set_insets(self->canvas, INSET, INSET, INSET, INSET);
    oc_add_tool_button(self->view_buttons, GTK_TYPE_BUTTON, "tools.zoom(1)", "zoom-in-symbolic",
                       _("Zoom In"));
    oc_add_tool_button(self->view_buttons, GTK_TYPE_BUTTON, "tools.zoom(-1)", "zoom-out-symbolic",
                       _("Zoom Out"));
    oc_add_tool_button(self->view_buttons, GTK_TYPE_BUTTON, "tools.zoom(0)",
                       "zoom-fit-best-symbolic", _("Fit the Map"));
    oc_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, keys, G_N_ELEMENTS(keys));
}

void oc_map_view_bind(OcMapView *self, OcTools *tools, OcChecker *checker)
{
    static const GActionEntry entries[] = {{"zoom", zoom, "i"}, {"show-borders", toggle_borders}};
    OcTracing *tracing = oc_tools_get_tracing(tools);

    self->tools = g_object_ref(tools);
    self->checker = g_object_ref(checker);
    self->loader = oc_scene_loader_new(self->canvas);
    g_action_map_add_action_entries(oc_tool_actions_install(GTK_WIDGET(self), tools), entries,
                                    G_N_ELEMENTS(entries), self);
    g_object_bind_property(self, "show-borders", self->borders_button, "active",
                           G_BINDING_BIDIRECTIONAL);
    oc_tool_palette_bind(self->palette, tools);
    oc_tool_options_bar_bind(self->options, tools);
    oc_hint_line_bind(self->hint, tools, GTK_WIDGET(self->canvas));

    g_object_connect(tools, "swapped-object-signal::changed", on_tools_changed, self,
                     "swapped-object-signal::preview-changed", on_preview_changed, self, NULL);
    g_object_connect(checker, "swapped-object-signal::changed", on_checked, self, NULL);
    g_object_connect(self->loader, "swapped-object-signal::loaded", on_loaded, self, NULL);
    g_object_connect(tracing, "swapped-object-signal::changed", on_tracing_changed, self, NULL);
    on_checked(self);
    on_tools_changed(self);
    on_tracing_changed(self, tracing);
}

OcTools *oc_map_view_get_tools(OcMapView *self)
{
    return self->tools;
}

OcCanvas *oc_map_view_get_canvas(OcMapView *self)
{
    return self->canvas;
}

gboolean oc_map_view_is_loading(OcMapView *self)
{
    return oc_scene_loader_is_behind(self->loader);
}

void oc_map_view_frame_map(OcMapView *self)
{
    self->frame_when_loaded = oc_map_view_is_loading(self);
    if (self->frame_when_loaded)
        return;

    g_autoptr(GArray) cells = oc_land_used_cells(oc_tools_get_map(self->tools));
    oc_canvas_focus_cell(self->canvas, cells->len > 0 ? oc_cells_middle(cells) : oc_cell(0, 0));
    oc_canvas_fit(self->canvas);
}

void oc_map_view_point_out(OcMapView *self, const GArray *cells)
{
    OcMarks *marks = oc_marks_new();
    oc_overlay_add_group(marks, OC_MARK_POINTED, oc_tools_get_map(self->tools), cells);
    oc_canvas_set_marks(self->canvas, OC_LAYER_HINT, marks);
    if (cells->len == 0)
        return;
    oc_canvas_focus_cell(self->canvas, oc_cells_middle(cells));
    oc_canvas_show_cells(self->canvas, &oc_cells_at(cells, 0), cells->len);
}
