#include "app/start/badge.h"

#include "ui/render/pieces.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
    oc_paint_badge(cr, width / 2.0, height / 2.0, MIN(width, height), GPOINTER_TO_UINT(colour));
}

GtkWidget *oc_badge_new(OcColour colour, int size)
{
    GtkWidget *badge =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    oc_badge_set_colour(badge, colour);
    return badge;
}

void oc_badge_set_colour(GtkWidget *badge, OcColour colour)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(badge), draw, GUINT_TO_POINTER(colour), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(badge), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   oc_colour_name(colour), -1);
}
