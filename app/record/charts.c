#include "app/record/charts.h"

#include <math.h>

#define CHART_HEIGHT 96
#define AXIS_GAP 8 /* This many pixels lie between the axis's figures and the line. */
#define DOT_RADIUS 4
#define BAR_WIDTH 120
#define BAR_HEIGHT 10

typedef struct {
    GArray *values;
    double baseline, least, most;
} LineChart;

static void line_chart_free(gpointer data)
{
    g_array_unref(((LineChart *)data)->values);
    g_free(data);
}

/* Paints with the widget's CSS colour from now on. */
static void use_colour(cairo_t *cr, gpointer widget, double opacity)
{
    GdkRGBA colour;

    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}

/* Writes a figure of the axis with its middle at `y`, and returns its width in pixels. */
static int draw_figure(GtkWidget *widget, cairo_t *cr, double value, double y)
{
    g_autofree char *text =
        g_strdup_printf("%s%ld", lround(value) < 0 ? "−" : "", ABS(lround(value)));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    int width, height;

    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, 0, CLAMP(y - height / 2.0, 0, gtk_widget_get_height(widget) - height));
    pango_cairo_show_layout(cr, layout);
    return width;
}

static void draw_line_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const LineChart *chart = data;
    const double top = 2 * DOT_RADIUS, bottom = height - 2 * DOT_RADIUS;
    const double scale = (bottom - top) / (chart->most - chart->least);
    const double base = bottom - (chart->baseline - chart->least) * scale;
    double x = 0, y = base;

    use_colour(cr, gtk_widget_get_parent(GTK_WIDGET(area)), 0.7);
    const int top_width = draw_figure(GTK_WIDGET(area), cr, chart->most, top);
    const int bottom_width = draw_figure(GTK_WIDGET(area), cr, chart->least, bottom);
    const double left = MAX(top_width, bottom_width) + AXIS_GAP, right = width - DOT_RADIUS;

    use_colour(cr, gtk_widget_get_parent(GTK_WIDGET(area)), 0.35);
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (double[]){3}, 1, 0);
    cairo_move_to(cr, left, floor(base) + 0.5);
    cairo_line_to(cr, right, floor(base) + 0.5);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    /* A long history has more values than the chart has pixels, so some are skipped. */
    const guint last = chart->values->len - 1;
    const guint n_steps = CLAMP((guint)width / 2, 1, last);
    for (guint step = 0; step <= n_steps; step++) {
        const double value = g_array_index(chart->values, double, (guint64)step *last / n_steps);
        x = left + (right - left) * step / n_steps;
        y = bottom - (value - chart->least) * scale;
        cairo_line_to(cr, x, y);
    }
    use_colour(cr, area, 1);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    cairo_line_to(cr, right, base);
    cairo_line_to(cr, left, base);
    use_colour(cr, area, 0.15);
    cairo_fill(cr);
    use_colour(cr, area, 1);
    cairo_arc(cr, x, y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}

GtkWidget *oc_line_chart_new(GArray *values, double baseline, const char *description)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "hexpand",
                                   TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    LineChart *chart = g_new(LineChart, 1);

    *chart = (LineChart){g_array_ref(values), baseline, baseline, baseline};
    for (guint i = 0; i < values->len; i++) {
        chart->least = MIN(chart->least, g_array_index(values, double, i));
        chart->most = MAX(chart->most, g_array_index(values, double, i));
    }
    chart->most = MAX(chart->most, chart->least + 1);
    gtk_widget_set_css_classes(area, (const char *[]){"accent", "caption", "numeric", NULL});
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_line_chart, chart, line_chart_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                   -1);
    return area;
}

static void draw_tally_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OcWinLoss *tally = data;
    const double unit = (double)width / MAX(tally->won + tally->drawn + tally->lost, 1);
    const double radius = height / 2.0;

    cairo_arc(cr, radius, radius, radius, G_PI / 2, 3 * G_PI / 2);
    cairo_arc(cr, width - radius, radius, radius, -G_PI / 2, G_PI / 2);
    cairo_clip(cr);
    use_colour(cr, gtk_widget_get_parent(GTK_WIDGET(area)), 0.15);
    cairo_paint(cr);
    use_colour(cr, area, 0.4);
    cairo_rectangle(cr, tally->won * unit, 0, tally->drawn * unit, height);
    cairo_fill(cr);
    use_colour(cr, area, 1);
    cairo_rectangle(cr, 0, 0, tally->won * unit, height);
    cairo_fill(cr);
}

GtkWidget *oc_tally_bar_new(const OcWinLoss *tally)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", BAR_WIDTH,
                                   "content-height", BAR_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(area, "accent");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_tally_bar,
                                   g_memdup2(tally, sizeof *tally), g_free);
    return area;
}
