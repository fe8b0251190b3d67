#include "app/start/focus-scroll.h"

#define MARGIN 12 /* This many pixels are shown above and below the focused widget. */

static void on_focus_changed(GtkRoot *root, GParamSpec *property, GtkWidget *viewport)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    graphene_rect_t bounds;

    if (!focus || !gtk_widget_is_ancestor(focus, viewport) ||
        gtk_widget_get_native(focus) != gtk_widget_get_native(viewport) ||
        !gtk_widget_compute_bounds(focus, viewport, &bounds))
        return;

    /* A widget that is wholly in view stays where it is, as the pointer may be on it. */
    const double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
    if (bounds.origin.y < 0 ||
        bounds.origin.y + bounds.size.height > (float)gtk_widget_get_height(viewport))
        gtk_adjustment_clamp_page(scroll, top - MARGIN, top + bounds.size.height + MARGIN);
}

static void on_realize(GtkWidget *viewport)
{
    g_signal_connect_object(gtk_widget_get_root(viewport), "notify::focus-widget",
                            G_CALLBACK(on_focus_changed), viewport, 0);
}

void oc_scroll_to_focus(GtkWidget *content)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(content, GTK_TYPE_VIEWPORT);

    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), FALSE);
    g_signal_connect(viewport, "realize", G_CALLBACK(on_realize), NULL);
}
