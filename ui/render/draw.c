#include "ui/render/draw.h"

#include <stdlib.h>

OcCurve oc_curve_bent(OcPoint from, OcPoint to, double first, double second)
{
    const OcPoint side = {to.y - from.y, from.x - to.x};
    const OcPoint a = oc_point_mix(from, to, 0.3);
    const OcPoint b = oc_point_mix(from, to, 0.7);

    return (OcCurve){{from,
                      {a.x + side.x * first, a.y + side.y * first},
                      {b.x + side.x * second, b.y + side.y * second},
                      to}};
}

OcPoint oc_curve_at(const OcCurve *curve, double along)
{
    const OcPoint middle = oc_point_mix(curve->p[1], curve->p[2], along);
    const OcPoint a = oc_point_mix(oc_point_mix(curve->p[0], curve->p[1], along), middle, along);
    const OcPoint b = oc_point_mix(middle, oc_point_mix(curve->p[2], curve->p[3], along), along);

    return oc_point_mix(a, b, along);
}

double oc_capsule_distance(OcBox box, OcPoint point)
{
    const double radius = MIN(oc_box_width(box), oc_box_height(box)) / 2;
    const OcBox core = oc_box_grow(box, -radius);

    return oc_point_distance(point, (OcPoint){CLAMP(point.x, core.x0, core.x1),
                                              CLAMP(point.y, core.y0, core.y1)}) -
           radius;
}

double oc_noise(int x, int y, guint salt)
{
    guint32 hash = (guint32)x * 0x9e3779b1U ^ (guint32)y * 0x85ebca77U ^ (salt + 1) * 0xc2b2ae3dU;

    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return (hash ^ hash >> 15) / (double)G_MAXUINT32;
}

void oc_draw_begin(cairo_t *cr, double x, double y, double size)
{
    /* A scale of 0 would put the context in error for good. */
    const double scale = MAX(size, 1e-4) / 100;

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_dash(cr, NULL, 0, 0);
}

void oc_draw_figure(cairo_t *cr, const char *figure)
{
    char command = 'M';

    while (*figure) {
        if (*figure == 'Z')
            cairo_close_path(cr);
        if (*figure == ' ' || g_ascii_isalpha(*figure)) {
            if (*figure != ' ')
                command = *figure;
            figure++;
            continue;
        }

        double n[6] = {0};
        const guint count = command == 'C' ? 6 : command == 'O' ? 3 : 2;
        for (guint i = 0; i < count; i++) {
            char *end;
            n[i] = (double)strtol(figure, &end, 10);
            figure = end;
        }
        if (command == 'M') {
            cairo_move_to(cr, n[0], n[1]);
            command = 'L';
        } else if (command == 'L') {
            cairo_line_to(cr, n[0], n[1]);
        } else if (command == 'C') {
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        } else {
            oc_draw_circle(cr, n[0], n[1], n[2]);
        }
    }
}

void oc_draw_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void oc_draw_box(cairo_t *cr, OcBox box)
{
    cairo_rectangle(cr, box.x0, box.y0, oc_box_width(box), oc_box_height(box));
}

void oc_draw_rounded(cairo_t *cr, OcBox box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x1 - radius, box.y0 + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.x1 - radius, box.y1 - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.x0 + radius, box.y1 - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x0 + radius, box.y0 + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void oc_draw_star(cairo_t *cr, double x, double y, guint points, double outer, double inner)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < 2 * points; i++) {
        const OcPoint at =
            oc_point_step((OcPoint){x, y}, G_PI * i / points - G_PI_2, i % 2 ? inner : outer);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

void oc_draw_hex(cairo_t *cr, OcCell cell, double radius)
{
    const OcPoint centre = oc_cell_centre(cell);

    cairo_new_sub_path(cr);
    for (guint i = 0; i < OC_DIRECTIONS; i++) {
        const OcPoint at = oc_point_mix(centre, oc_cell_corner(cell, i), radius);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

void oc_draw_corner(cairo_t *cr, OcPoint before, OcPoint at, OcPoint after, double round)
{
    const OcPoint in = oc_point_mix(at, before, round);
    const OcPoint out = oc_point_mix(at, after, round);
    const OcPoint a = oc_point_mix(in, at, 2.0 / 3);
    const OcPoint b = oc_point_mix(out, at, 2.0 / 3);

    cairo_line_to(cr, in.x, in.y);
    if (round > 0)
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, out.x, out.y);
}

void oc_draw_arrowhead(cairo_t *cr, OcPoint tip, double heading, double length)
{
    const OcPoint left = oc_point_step(tip, heading + G_PI - 0.5, length);
    const OcPoint notch = oc_point_step(tip, heading + G_PI, length * 0.68);
    const OcPoint right = oc_point_step(tip, heading + G_PI + 0.5, length);

    cairo_move_to(cr, tip.x, tip.y);
    cairo_line_to(cr, left.x, left.y);
    cairo_line_to(cr, notch.x, notch.y);
    cairo_line_to(cr, right.x, right.y);
    cairo_close_path(cr);
}

void oc_fill(cairo_t *cr, OcRgb colour, double alpha)
{
    oc_set_source(cr, colour, alpha);
    cairo_fill(cr);
}

void oc_stroke_under(cairo_t *cr, OcRgb colour, double alpha, double width)
{
    oc_set_source(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

void oc_stroke(cairo_t *cr, OcRgb colour, double alpha, double width)
{
    oc_stroke_under(cr, colour, alpha, width);
    cairo_new_path(cr);
}

void oc_fill_edged(cairo_t *cr, OcRgb colour, OcRgb edge, double width)
{
    oc_set_source(cr, colour, 1);
    cairo_fill_preserve(cr);
    oc_stroke(cr, edge, 1, width);
}
