#include "ui/render/painter-private.h"

#include "engine/rules/events.h"

/* A classic map shows tanks once a typical territory is this many pixels wide. */
#define MIN_DETAILED_PIXELS 56

static GPtrArray *new_outlines(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)oc_outline_free);
}

void oc_painter_init(OcPainter *painter, const OcPicture *picture, const OcScene *scene)
{
    *painter = (OcPainter){
        .picture = *picture,
        .scene = scene,
        .sprites = oc_sprite_cache_new(),
        .text_scale = 1,
        .scale = 1,
        .arrows = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                        (GDestroyNotify)oc_arrow_free),
        .faces = new_outlines(),
        .frames = new_outlines(),
    };
}

void oc_painter_clear(OcPainter *painter)
{
    g_clear_pointer(&painter->sprites, oc_sprite_cache_free);
    g_clear_pointer(&painter->arrows, g_hash_table_unref);
    g_clear_pointer(&painter->layout, oc_label_layout_free);
    g_clear_pointer(&painter->faces, g_ptr_array_unref);
    g_clear_pointer(&painter->frames, g_ptr_array_unref);
}

static void arrange_classic(OcPainter *painter)
{
    const OcState *state = painter->picture.state;
    OcLayoutOptions options = {
        .scale = painter->scale,
        .text_scale = painter->text_scale,
        .names = painter->picture.names && !painter->unlabelled,
        .pieces = state && !painter->unlabelled,
        .ports = oc_painter_shows_ports(painter),
        .rose = !painter->grid,
    };

    for (guint i = 0; state && i < state->n_events; i++)
        oc_set_add(&options.events, state->events[i].territory);
    g_clear_pointer(&painter->layout, oc_label_layout_free);
    painter->layout = oc_label_layout_new(painter->scene, &options);
    painter->piece = painter->layout->piece_size;
    painter->detailed = painter->scene->territory_size * painter->scale >= MIN_DETAILED_PIXELS;
    oc_arrange_classic_land(painter);
}

void oc_painter_arrange(OcPainter *painter, double scale)
{
    painter->scale = scale;
    painter->theme = oc_theme_for_look(painter->picture.look);
    g_hash_table_remove_all(painter->arrows);
    if (oc_painter_is_duel(painter)) {
        painter->detailed = oc_hex_is_detailed(scale);
        painter->piece = painter->detailed ? 0.6 : 0.95;
    } else {
        arrange_classic(painter);
    }
}

/* Prepares the context, and returns the box that its clip shows. End with cairo_restore(). */
static OcBox begin(cairo_t *cr)
{
    OcBox view;

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_tolerance(cr, 0.2);
    cairo_clip_extents(cr, &view.x0, &view.y0, &view.x1, &view.y1);
    return view;
}

void oc_painter_paint_background(const OcPainter *painter, cairo_t *cr)
{
    const OcBox view = begin(cr);

    oc_paint_sea(painter, cr, view);
    if (oc_painter_is_duel(painter))
        oc_paint_duel_land(painter, cr, view);
    else
        oc_paint_classic_land(painter, cr, view);
    cairo_restore(cr);
}

static void paint_events(const OcPainter *painter, cairo_t *cr, OcBox view,
                         const OcAnnotations *annotations)
{
    const OcState *state = painter->picture.state;

    for (guint i = 0; state && i < state->n_events; i++) {
        const OcTerritory t = state->events[i].territory;
        const OcBox box =
            oc_painter_is_duel(painter) && annotations->labels[t]
                ? oc_hex_layout(oc_painter_cell(painter, t), painter->detailed, TRUE, TRUE).event
                : oc_painter_event_box(painter, t);

        if (!(painter->hidden_events >> i & 1) && oc_box_meets(box, view))
            oc_paint_event(cr, oc_box_centre(box).x, oc_box_centre(box).y, oc_box_width(box),
                           oc_events_revealed(painter->picture.rules, state, i));
    }
}

void oc_painter_paint_foreground(const OcPainter *painter, cairo_t *cr, const OcMarks *const *marks,
                                 guint n_marks)
{
    const OcBox view = begin(cr);
    OcAnnotations annotations;

    oc_annotations_init(&annotations, painter, view, marks, n_marks);
    for (guint i = 0; i < n_marks; i++)
        oc_paint_marks_below(painter, cr, view, marks[i]);
    if (!oc_painter_is_duel(painter))
        oc_paint_connections(painter, cr, view);
    for (guint i = 0; i < n_marks; i++)
        oc_paint_marks_arrows(painter, cr, view, marks[i]);
    if (oc_painter_is_duel(painter))
        oc_paint_duel_pieces(painter, cr, view, &annotations);
    else
        oc_paint_classic_pieces(painter, cr, view, &annotations);
    paint_events(painter, cr, view, &annotations);
    for (guint i = 0; i < n_marks; i++)
        oc_paint_marks_above(painter, cr, view, marks[i]);
    oc_paint_territory_labels(painter, cr, &annotations);
    cairo_restore(cr);
}

void oc_painter_paint_overlay(const OcPainter *painter, cairo_t *cr, const OcMarks *overlay,
                              const OcMarks *const *marks, guint n_marks)
{
    const OcBox view = begin(cr);
    OcAnnotations annotations;

    oc_paint_marks_below(painter, cr, view, overlay);
    oc_paint_marks_arrows(painter, cr, view, overlay);
    oc_paint_marks_above(painter, cr, view, overlay);
    oc_annotations_init(&annotations, painter, view, marks, n_marks);
    oc_paint_territory_labels(painter, cr, &annotations);
    oc_annotations_init(&annotations, painter, view, &overlay, 1);
    oc_paint_territory_labels(painter, cr, &annotations);
    cairo_restore(cr);
}
