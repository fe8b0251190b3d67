#include "ui/panels/share-bar.h"

#include "ui/board/texture.h"

#define HEIGHT 16
#define THICKNESS 8.0
#define LEAST_WIDTH 48

typedef struct {
    OcEstimate share;
    double even;
    OcColour colour;
} Bar;

static void draw_line(cairo_t *cr, double x0, double y0, double x1, double y1, double width)
{
    cairo_set_line_width(cr, width);
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Bar *bar = data;
    const OcLook look = oc_look_current();
    const OcRgb ink = oc_rgb(look & OC_LOOK_DARK ? 0xffffff : 0x000000);
    const double y = height / 2.0;
    const double cap = THICKNESS / 2;

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    oc_set_source(cr, ink, look & OC_LOOK_HIGH_CONTRAST ? 0.3 : 0.12);
    draw_line(cr, cap, y, width - cap, y, THICKNESS);

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, bar->share.value * width, height);
    cairo_clip(cr);
    oc_set_source(cr, oc_palette_accent(bar->colour, look), 1);
    draw_line(cr, cap, y, width - cap, y, THICKNESS);
    cairo_restore(cr);

    if (bar->even > 0) {
        const double tick = (int)(bar->even * width) + 0.5;
        oc_set_source(cr, ink, 0.45);
        draw_line(cr, tick, 1, tick, height - 1, 1);
        oc_set_source(cr, ink, 0.8);
        draw_line(cr, (bar->share.value - bar->share.margin) * width, y,
                  (bar->share.value + bar->share.margin) * width, y, 2);
    }
}

GtkWidget *oc_share_bar_new(OcEstimate share, double even, OcColour colour)
{
    const Bar bar = {share, even, colour};
    GtkWidget *area = g_object_new(
        GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
        LEAST_WIDTH, "content-height", HEIGHT, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(&bar, sizeof bar),
                                   g_free);
    return area;
}
