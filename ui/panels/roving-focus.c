#include "ui/panels/roving-focus.h"

struct _OcRovingFocus {
    AdwBin parent_instance;
    GtkDirectionType entry;
};

G_DEFINE_FINAL_TYPE(OcRovingFocus, oc_roving_focus, ADW_TYPE_BIN)

GtkWidget *oc_roving_focus_new(const char *name, GtkDirectionType entry)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    OcRovingFocus *self = g_object_new(OC_TYPE_ROVING_FOCUS, "child", list, NULL);

    self->entry = entry;
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return GTK_WIDGET(self);
}

static gboolean oc_roving_focus_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *list = adw_bin_get_child(ADW_BIN(widget));

    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
        return gtk_widget_child_focus(list, direction);
    return !gtk_widget_get_focus_child(widget) &&
           gtk_widget_child_focus(list, OC_ROVING_FOCUS(widget)->entry);
}

static void oc_roving_focus_class_init(OcRovingFocusClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = oc_roving_focus_focus;
}

static void oc_roving_focus_init(OcRovingFocus *self)
{
}
