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
guint oc_canvas_signals[OC_CANVAS_N_SIGNALS];

GtkWidget *oc_canvas_new(void)
{
    return g_object_new(OC_TYPE_CANVAS, NULL);
}

void oc_canvas_set_editing(OcCanvas *self, gboolean editing)
{
    if (self->editing == !!editing)
        return;
    self->editing = self->painter.grid = !!editing;
    oc_canvas_rearrange(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EDITING]);
}

void oc_canvas_set_speed(OcCanvas *self, double speed)
{
    if (self->speed == speed)
        return;
    self->speed = MAX(speed, 0);
    if (self->speed == 0)
        oc_canvas_skip_animations(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SPEED]);
}

static void repaint_mark(const OcMark *mark, gpointer data)
{
    OcCanvas *self = data;

    oc_canvas_repaint(self, oc_mark_extent(mark, &self->painter));
}

void oc_canvas_set_marks(OcCanvas *self, OcLayer layer, OcMarks *marks)
{
    g_return_if_fail(layer < OC_N_LAYERS);

    g_autoptr(OcMarks) old = self->marks[layer];

    self->marks[layer] = marks;
    if (layer != OC_LAYER_POINTER)
        oc_marks_foreach_difference(old, marks, repaint_mark, self);
    else if (old || marks)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (layer == OC_LAYER_CHOICES || layer == OC_LAYER_FAULTS)
        oc_canvas_rebuild_cell_places(self);
}

static void follow_style(OcCanvas *self)
{
    int dpi;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    self->painter.text_scale = CLAMP(dpi / USUAL_DPI, 1, 1.5);
    self->painter.picture.look = oc_look_current();
    oc_canvas_rearrange(self);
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

    oc_canvas_resize(self, width, height);
    oc_canvas_allocate_places(self);
}

/* A canvas that is out of sight holds no pixels. */
static void oc_canvas_unmap(GtkWidget *widget)
{
    OcCanvas *self = OC_CANVAS(widget);

    oc_canvas_skip_animations(self);
    oc_render_cache_forget_all(self->cache);
    self->inside = self->hovering = FALSE;
    GTK_WIDGET_CLASS(oc_canvas_parent_class)->unmap(widget);
}

static void oc_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    OcCanvas *self = OC_CANVAS(object);

    if (id == PROP_GAME)
        g_value_set_object(value, self->game);
    else if (id == PROP_EDITING)
        g_value_set_boolean(value, self->editing);
    else if (id == PROP_SPEED)
        g_value_set_double(value, self->speed);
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

    oc_canvas_skip_animations(self);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_signal_group_set_target(self->game_signals, NULL);
    g_clear_object(&self->game);
    oc_canvas_dispose_places(self);
    G_OBJECT_CLASS(oc_canvas_parent_class)->dispose(object);
}

static void oc_canvas_finalize(GObject *object)
{
    OcCanvas *self = OC_CANVAS(object);

    g_clear_handle_id(&self->settle_source, g_source_remove);
    for (guint i = 0; i < OC_N_LAYERS; i++)
        oc_marks_free(self->marks[i]);
    g_object_unref(self->game_signals);
    g_ptr_array_unref(self->territory_widgets);
    g_ptr_array_unref(self->cell_widgets);
    g_array_unref(self->effects);
    oc_render_cache_free(self->cache);
    oc_painter_clear(&self->painter);
    oc_scene_free(self->scene);
    g_clear_pointer(&self->rules, oc_rules_unref);
    G_OBJECT_CLASS(oc_canvas_parent_class)->finalize(object);
}

static void install_signals(GType type)
{
    static const struct {
        const char *name;
        guint n_parameters; /* a pointer, then an int */
        gboolean claimable;
    } signals[OC_CANVAS_N_SIGNALS] = {
        [OC_CANVAS_HOVERED] = {"hovered", 1},
        [OC_CANVAS_CLICKED] = {"clicked", 1},
        [OC_CANVAS_DRAG_BEGAN] = {"drag-began", 1, TRUE},
        [OC_CANVAS_DRAG_MOVED] = {"drag-moved", 1},
        [OC_CANVAS_DRAG_ENDED] = {"drag-ended", 1},
        [OC_CANVAS_DRAG_CANCELLED] = {"drag-cancelled", 0},
        [OC_CANVAS_SCROLLED] = {"scrolled", 2, TRUE},
        [OC_CANVAS_DRAW_OVER] = {"draw-over", 1},
        [OC_CANVAS_VIEW_CHANGED] = {"view-changed", 0},
    };
    GType parameters[] = {G_TYPE_POINTER, G_TYPE_INT};

    for (guint i = 0; i < OC_CANVAS_N_SIGNALS; i++)
        oc_canvas_signals[i] =
            g_signal_newv(signals[i].name, type, G_SIGNAL_RUN_LAST, NULL,
                          signals[i].claimable ? g_signal_accumulator_true_handled : NULL, NULL,
                          NULL, signals[i].claimable ? G_TYPE_BOOLEAN : G_TYPE_NONE,
                          signals[i].n_parameters, parameters);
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
    oc_canvas_class_init_places(widget_class);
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

    self->scale = self->speed = 1;
    self->fitted = TRUE;
    self->focus.territory = OC_NO_TERRITORY;
    self->laying_box = OC_EMPTY_BOX;
    self->cache = oc_render_cache_new(oc_canvas_paint_ground, oc_canvas_paint_rest, self);
    oc_canvas_init_subject(self);
    oc_canvas_init_effects(self);
    oc_canvas_init_places(self);
    oc_canvas_init_pointer(self);
    oc_canvas_init_keys(self);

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
