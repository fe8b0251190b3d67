#include "app/shell/screen.h"

G_DEFINE_ABSTRACT_TYPE(OcScreen, oc_screen, ADW_TYPE_BIN)

char *oc_screen_dup_title(OcScreen *self)
{
    return OC_SCREEN_GET_CLASS(self)->dup_title(self);
}

void oc_screen_retranslate(OcScreen *self)
{
    OC_SCREEN_GET_CLASS(self)->retranslate(self);
}

void oc_screen_request_close(OcScreen *self)
{
    if (OC_SCREEN_GET_CLASS(self)->request_close)
        OC_SCREEN_GET_CLASS(self)->request_close(self);
    else
        oc_screen_answer_close(self, TRUE);
}

void oc_screen_close(OcScreen *self)
{
    if (OC_SCREEN_GET_CLASS(self)->close)
        OC_SCREEN_GET_CLASS(self)->close(self);
}

void oc_screen_answer_close(OcScreen *self, gboolean allowed)
{
    g_signal_emit_by_name(self, "close-answered", allowed);
}

void oc_retire_widget(gpointer widget, gpointer owner)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)))
        gtk_root_set_focus(root, NULL);
    g_signal_handlers_disconnect_by_data(widget, owner);
    g_idle_add_once(g_object_unref, g_object_ref(widget));
}

void oc_screen_set_page(OcScreen *self, gpointer page)
{
    if (adw_bin_get_child(ADW_BIN(self)))
        oc_retire_widget(adw_bin_get_child(ADW_BIN(self)), self);
    adw_bin_set_child(ADW_BIN(self), page);
}

static void oc_screen_class_init(OcScreenClass *klass)
{
    g_signal_new("back", OC_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("play", OC_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 OC_TYPE_GAME);
    g_signal_new("open-file", OC_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_FILE);
    g_signal_new("title-changed", OC_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("close-answered", OC_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void oc_screen_init(OcScreen *self)
{
}

void oc_screen_emit_back(OcScreen *self)
{
    g_signal_emit_by_name(self, "back");
}

void oc_screen_emit_play(OcScreen *self, OcGame *game)
{
    g_signal_emit_by_name(self, "play", game);
}
