#include "editor/view/workbench-private.h"

#include "editor/model/cells.h"
#include "editor/model/guidance.h"
#include "editor/model/land.h"
#include "editor/view/overlays.h"

/* What the floating bars cover. */
#define INSET 58
#define NOTICE_SECONDS 6

static guint territory_activated_signal;

G_DEFINE_FINAL_TYPE(OcWorkbench, oc_workbench, ADW_TYPE_BIN)

static OcPress press_of(const OcCanvasEvent *event, gboolean drag)
{
    /* Shift is what makes the arrow keys drag, so there it means nothing more. */
    const gboolean shift = (event->modifiers & GDK_SHIFT_MASK) && !(drag && event->keyboard);
    if (event->button == GDK_BUTTON_SECONDARY)
        return OC_PRESS_ERASE;
    return shift || (event->modifiers & GDK_CONTROL_MASK) ? OC_PRESS_EXTEND : OC_PRESS_PLAIN;
}

static void on_hovered(OcWorkbench *self, const OcCanvasEvent *event)
{
    if (event)
        oc_tools_hover(self->tools, event->point);
    else
        oc_tools_leave(self->tools);
}

static void on_clicked(OcWorkbench *self, const OcCanvasEvent *event)
{
    if (event->button == GDK_BUTTON_MIDDLE)
        return;
    oc_tools_click(self->tools, event->point, press_of(event, FALSE));

    const OcToolOptions *options = oc_tools_get_options(self->tools);
    if (event->n_press == 2 && options->tool == OC_TOOL_SELECT && options->territory >= 0)
        g_signal_emit(self, territory_activated_signal, 0);
}

static gboolean on_drag_began(OcWorkbench *self, const OcCanvasEvent *event)
{
    return oc_tools_begin_drag(self->tools, event->point, press_of(event, TRUE));
}

static void on_drag_moved(OcWorkbench *self, const OcCanvasEvent *event)
{
    oc_tools_drag(self->tools, event->point);
}

static void on_drag_ended(OcWorkbench *self, const OcCanvasEvent *event)
{
    oc_tools_drag(self->tools, event->point);
    oc_tools_end_drag(self->tools);
}

static void on_drag_cancelled(OcWorkbench *self)
{
    if (oc_tools_is_dragging(self->tools))
        oc_tools_cancel(self->tools);
}

/* The wheel turns what is in hand; with nothing in hand it zooms. */
static gboolean on_scrolled(OcWorkbench *self, const OcCanvasEvent *event, int notches)
{
    const gboolean in_hand = oc_tools_get_options(self->tools)->tool == OC_TOOL_TILE ||
                             oc_tools_is_pasting(self->tools) || oc_tools_is_dragging(self->tools);
    if (!in_hand || !oc_tools_can_turn(self->tools))
        return FALSE;
    oc_tools_turn(self->tools, notches);
    return TRUE;
}

static void on_draw_over(OcWorkbench *self, cairo_t *cr)
{
    static const double dashes[] = {8, 6};
    const OcSymmetry *symmetry = &oc_tools_get_options(self->tools)->symmetry;
    const OcPoint centre = oc_canvas_to_widget(self->canvas, oc_symmetry_centre(symmetry));
    if (symmetry->kind == OC_SYMMETRY_NONE)
        return;

    cairo_save(cr);
    if (symmetry->kind == OC_SYMMETRY_HALF_TURN) {
        cairo_arc(cr, centre.x, centre.y, 8, 0, 2 * G_PI);
        cairo_new_sub_path(cr);
        cairo_arc(cr, centre.x, centre.y, 1, 0, 2 * G_PI);
    } else if (symmetry->kind == OC_SYMMETRY_LEFT_RIGHT) {
        cairo_move_to(cr, centre.x, 0);
        cairo_line_to(cr, centre.x, gtk_widget_get_height(GTK_WIDGET(self->canvas)));
    } else {
        cairo_move_to(cr, 0, centre.y);
        cairo_line_to(cr, gtk_widget_get_width(GTK_WIDGET(self->canvas)), centre.y);
    }
    cairo_set_dash(cr, dashes, symmetry->kind == OC_SYMMETRY_HALF_TURN ? 0 : 2, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.5);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void show_line(OcWorkbench *self, const char *line, const char *style)
{
    if (g_str_equal(line, gtk_label_get_text(self->hint)))
        return;
    gtk_label_set_text(self->hint, line);
    gtk_widget_set_css_classes(GTK_WIDGET(self->hint),
                               (const char *[]){"floating", "hint", style, NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line, -1);
}

static void on_preview_changed(OcWorkbench *self)
{
    gboolean warning = FALSE;
    const char *line = oc_tools_guidance(self->tools, &warning);
    oc_canvas_set_marks(self->canvas, OC_LAYER_POINTER, oc_overlay_preview(self->tools));
    if (self->notice_source == 0)
        show_line(self, line, warning ? "refusing" : NULL);
}

static gboolean on_notice_over(gpointer data)
{
    OcWorkbench *self = data;
    self->notice_source = 0;
    on_preview_changed(self);
    return G_SOURCE_REMOVE;
}

void oc_workbench_tell(OcWorkbench *self, const char *text, gboolean good)
{
    g_clear_handle_id(&self->notice_source, g_source_remove);
    self->notice_source = g_timeout_add_seconds(NOTICE_SECONDS, on_notice_over, self);
    show_line(self, text, good ? "done" : "refusing");
}

static void on_tools_changed(OcWorkbench *self)
{
    const OcMap *map = oc_tools_get_map(self->tools);
    g_clear_handle_id(&self->notice_source, g_source_remove);
    if (map != self->shown) {
        self->shown = map;
        oc_canvas_set_map(self->canvas, map);
        oc_canvas_set_marks(self->canvas, OC_LAYER_HINT, NULL);
    }
    oc_canvas_set_marks(self->canvas, OC_LAYER_CHOICES, oc_overlay_choices(self->tools));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    oc_workbench_update_toolbox(self);
}

static void oc_workbench_finalize(GObject *object)
{
    OcWorkbench *self = OC_WORKBENCH(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->tools);
    G_OBJECT_CLASS(oc_workbench_parent_class)->finalize(object);
}

static void oc_workbench_dispose(GObject *object)
{
    OcWorkbench *self = OC_WORKBENCH(object);
    g_clear_handle_id(&self->notice_source, g_source_remove);
    if (self->tools)
        g_signal_handlers_disconnect_by_data(self->tools, self);
    G_OBJECT_CLASS(oc_workbench_parent_class)->dispose(object);
}

static void oc_workbench_class_init(OcWorkbenchClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = oc_workbench_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_workbench_finalize;
    territory_activated_signal =
        g_signal_new("territory-activated", OC_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 0);

    g_type_ensure(OC_TYPE_CANVAS);
    g_type_ensure(OC_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/editor/workbench.ui");
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, canvas);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, rail);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, options);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, shapes);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, sides);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, sizes);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, turning);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, grouping);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, zooming);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, continent);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, continent_swatch);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, continent_name);
    gtk_widget_class_bind_template_child(widget_class, OcWorkbench, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_hovered);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_began);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_ended);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_cancelled);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, on_draw_over);
}

static void oc_workbench_init(OcWorkbench *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_canvas_set_insets(self->canvas, INSET, 0, INSET, INSET);
    oc_workbench_build_toolbox(self);
}

void oc_workbench_bind(OcWorkbench *self, OcTools *tools)
{
    self->tools = g_object_ref(tools);
    g_signal_connect_swapped(tools, "changed", G_CALLBACK(on_tools_changed), self);
    g_signal_connect_swapped(tools, "preview-changed", G_CALLBACK(on_preview_changed), self);
    on_tools_changed(self);
    on_preview_changed(self);
}

OcCanvas *oc_workbench_get_canvas(OcWorkbench *self)
{
    return self->canvas;
}

void oc_workbench_frame_map(OcWorkbench *self)
{
    g_autoptr(GArray) cells = oc_land_used_cells(oc_tools_get_map(self->tools));
    oc_canvas_focus_cell(self->canvas, cells->len > 0 ? oc_cells_middle(cells) : oc_cell(0, 0));
    oc_canvas_fit(self->canvas);
}

void oc_workbench_point_out(OcWorkbench *self, const GArray *cells)
{
    OcMarks *marks = oc_marks_new();
    oc_overlay_add_group(marks, OC_MARK_POINTED, oc_tools_get_map(self->tools), cells);
    oc_canvas_set_marks(self->canvas, OC_LAYER_HINT, marks);
    if (cells->len == 0)
        return;
    oc_canvas_focus_cell(self->canvas, oc_cells_middle(cells));
    oc_canvas_show_cells(self->canvas, &oc_cells_at(cells, 0), cells->len);
}
