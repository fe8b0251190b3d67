#include "ui/panels/list-stop.h"

#include "ui/panels/parts.h"

struct _OcListStop {
    AdwBin parent_instance;
    GtkDirectionType entry;
};

G_DEFINE_FINAL_TYPE(OcListStop, oc_list_stop, ADW_TYPE_BIN)

GtkWidget *oc_list_stop_new(const char *name, GtkDirectionType entry)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    OcListStop *self = g_object_new(OC_TYPE_LIST_STOP, "child", list, NULL);

    self->entry = entry;
    oc_part_name(list, name);
    return GTK_WIDGET(self);
}

static gboolean oc_list_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *list = adw_bin_get_child(ADW_BIN(widget));

    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
        return gtk_widget_child_focus(list, direction);
    return !gtk_widget_get_focus_child(widget) &&
           gtk_widget_child_focus(list, OC_LIST_STOP(widget)->entry);
}

static void oc_list_stop_class_init(OcListStopClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = oc_list_stop_focus;
}

static void oc_list_stop_init(OcListStop *self)
{
}
