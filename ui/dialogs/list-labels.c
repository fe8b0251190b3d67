#include "ui/dialogs/list-labels.h"

static void make_label(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer ellipsize)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "ellipsize",
                                               GPOINTER_TO_INT(ellipsize), "xalign", 0.0, NULL));
}

static void bind_label(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *oc_list_labels_new(PangoEllipsizeMode ellipsize)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(make_label), GINT_TO_POINTER(ellipsize));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
    return factory;
}
