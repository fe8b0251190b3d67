#include "editor/view/picture-controls.h"

#include "editor/view/shortcuts.h"
#include "engine/base/i18n.h"

#include <math.h>

struct _OcPictureControls {
    GtkBox parent_instance;

    OcTracing *tracing;
    gboolean updating; /* The controls are being set from the picture, and not by the user. */

    GtkWidget *choose, *adjustments;
    GtkRange *opacity;
    GtkSpinButton *columns;
};

G_DEFINE_FINAL_TYPE(OcPictureControls, oc_picture_controls, GTK_TYPE_BOX)

static void on_opacity_changed(OcPictureControls *self)
{
    if (!self->updating)
        oc_tracing_set_opacity(self->tracing, gtk_range_get_value(self->opacity));
}

static void on_columns_changed(OcPictureControls *self)
{
    if (self->updating || !oc_tracing_get_picture(self->tracing))
        return;
    OcPoint low, high;
    oc_tracing_get_corners(self->tracing, &low, &high);
    oc_tracing_set_columns(self->tracing, gtk_spin_button_get_value(self->columns),
                           (OcPoint){(low.x + high.x) / 2, (low.y + high.y) / 2});
}

static void on_tracing_changed(OcPictureControls *self)
{
    const gboolean has_picture = oc_tracing_get_picture(self->tracing) != NULL;
    gtk_widget_set_visible(self->choose, !has_picture);
    gtk_widget_set_visible(self->adjustments, has_picture);
    self->updating = TRUE;
    gtk_range_set_value(self->opacity, oc_tracing_get_opacity(self->tracing));
    gtk_spin_button_set_value(self->columns, round(oc_tracing_get_columns(self->tracing)));
    self->updating = FALSE;
}

void oc_picture_controls_bind(OcPictureControls *self, OcTools *tools)
{
    self->tracing = g_object_ref(oc_tools_get_tracing(tools));
    g_signal_connect_object(self->tracing, "changed", G_CALLBACK(on_tracing_changed), self,
                            G_CONNECT_SWAPPED);
    on_tracing_changed(self);
}

static void oc_picture_controls_finalize(GObject *object)
{
    g_clear_object(&OC_PICTURE_CONTROLS(object)->tracing);
    G_OBJECT_CLASS(oc_picture_controls_parent_class)->finalize(object);
}

static void oc_picture_controls_class_init(OcPictureControlsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_picture_controls_finalize;
}

static void oc_picture_controls_init(OcPictureControls *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "floating");
    self->choose = oc_add_tool_button(GTK_WIDGET(self), GTK_TYPE_BUTTON, "editor.open-picture",
                                      NULL, _("Choose a Picture…"));
    gtk_button_set_label(GTK_BUTTON(self->choose), _("Choose a Picture…"));

    self->opacity = GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05));
    g_object_set(self->opacity, "width-request", 120, "focus-on-click", FALSE, NULL);
    oc_describe(GTK_WIDGET(self->opacity), _("Opacity of the picture"));
    g_signal_connect_swapped(self->opacity, "value-changed", G_CALLBACK(on_opacity_changed), self);

    self->columns = GTK_SPIN_BUTTON(
        gtk_spin_button_new_with_range(OC_TRACING_MIN_COLUMNS, OC_TRACING_MAX_COLUMNS, 1));
    oc_describe(GTK_WIDGET(self->columns), _("Width of the picture, in hexes"));
    oc_leave_fields_on_enter(GTK_WIDGET(self->columns));
    g_signal_connect_swapped(self->columns, "value-changed", G_CALLBACK(on_columns_changed), self);

    self->adjustments = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    oc_add_tool_button(self->adjustments, GTK_TYPE_BUTTON, "editor.open-picture",
                       "document-open-symbolic", _("Choose Another Picture…"));
    gtk_box_append(GTK_BOX(self->adjustments), GTK_WIDGET(self->opacity));
    gtk_box_append(GTK_BOX(self->adjustments), GTK_WIDGET(self->columns));
    oc_add_tool_button(self->adjustments, GTK_TYPE_BUTTON, "tools.remove-picture",
                       "user-trash-symbolic", _("Remove the Picture"));
    gtk_box_append(GTK_BOX(self), self->adjustments);
}
