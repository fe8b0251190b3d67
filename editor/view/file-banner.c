#include "editor/view/file-banner.h"

#include "engine/base/i18n.h"

struct _OcFileBanner {
    AdwBin parent_instance;

    OcDiskState state;
    GtkLabel *message;
    GtkWidget *if_changed, *if_missing; /* These are the buttons for each state. */
};

G_DEFINE_FINAL_TYPE(OcFileBanner, oc_file_banner, ADW_TYPE_BIN)

const char *oc_file_banner_set_state(OcFileBanner *self, OcDiskState state)
{
    if (state == self->state)
        return NULL;
    self->state = state;
    gtk_widget_set_visible(GTK_WIDGET(self), state != OC_DISK_SAME);
    gtk_widget_set_visible(self->if_changed, state == OC_DISK_CHANGED);
    gtk_widget_set_visible(self->if_missing, state == OC_DISK_MISSING);
    if (state == OC_DISK_SAME)
        return NULL;
    gtk_label_set_text(self->message, state == OC_DISK_CHANGED
                                          ? _("Another program has changed this map’s file.")
                                          : _("This map’s file has been moved or deleted."));
    return gtk_label_get_text(self->message);
}

static void add_button(GtkWidget *box, const char *label, const char *action)
{
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE,
                                "action-name", action, "valign", GTK_ALIGN_CENTER, NULL));
}

static void oc_file_banner_class_init(OcFileBannerClass *klass)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void oc_file_banner_init(OcFileBanner *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    self->message =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE, NULL);
    self->if_changed = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_button(self->if_changed, _("_Reload"), "editor.reload");
    add_button(self->if_changed, _("_Overwrite"), "editor.overwrite");
    add_button(self->if_changed, _("_Save a Copy…"), "editor.save-conflicting-copy");
    self->if_missing = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_button(self->if_missing, _("_Save It Again"), "editor.save");
    add_button(self->if_missing, _("Save As…"), "editor.save-as");

    gtk_box_append(box, GTK_WIDGET(self->message));
    gtk_box_append(box, self->if_changed);
    gtk_box_append(box, self->if_missing);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    gtk_widget_add_css_class(GTK_WIDGET(self), "file-banner");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
