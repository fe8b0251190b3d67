#include "ui/render/polyline.h"

GArray *oc_polyline_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(OcPoint));
}

GArray *oc_polyline_from_curve(const OcCurve *curve, guint n_segments)
{
    GArray *line = oc_polyline_new();

    g_array_set_size(line, n_segments + 1);
    for (guint i = 0; i <= n_segments; i++)
        oc_polyline_point(line, i) = oc_curve_at(curve, (double)i / n_segments);
    return line;
}

static double segment_length(const GArray *line, guint end)
{
    return oc_point_distance(oc_polyline_point(line, end - 1), oc_polyline_point(line, end));
}

GArray *oc_polyline_resample(const GArray *line, guint n_segments, gboolean reverse)
{
    const double length = oc_polyline_length(line);
    GArray *copy = oc_polyline_new();

    g_array_set_size(copy, n_segments + 1);
    for (guint i = 0; i <= n_segments; i++)
        oc_polyline_point(copy, reverse ? n_segments - i : i) =
            oc_polyline_at(line, length * i / n_segments);
    return copy;
}

double oc_polyline_length(const GArray *line)
{
    double length = 0;

    for (guint i = 1; i < line->len; i++)
        length += segment_length(line, i);
    return length;
}

OcBox oc_polyline_box(const GArray *line)
{
    OcBox box = OC_EMPTY_BOX;

    for (guint i = 0; i < line->len; i++)
        box = oc_box_add(box, oc_polyline_point(line, i));
    return box;
}

OcPoint oc_polyline_at(const GArray *line, double distance)
{
    for (guint i = 1; i < line->len; i++) {
        const double length = segment_length(line, i);

        if (distance < length && length > 0)
            return oc_point_mix(oc_polyline_point(line, i - 1), oc_polyline_point(line, i),
                                MAX(distance, 0) / length);
        distance -= length;
    }
    return oc_polyline_last(line);
}

void oc_draw_polyline(cairo_t *cr, const GArray *line)
{
    const OcPoint *points = &oc_polyline_point(line, 0);

    cairo_move_to(cr, points[0].x, points[0].y);
    for (guint i = 1; i + 1 < line->len; i++)
        oc_draw_corner(cr, points[i - 1], points[i], points[i + 1], 0.5);
    cairo_line_to(cr, oc_polyline_last(line).x, oc_polyline_last(line).y);
}
