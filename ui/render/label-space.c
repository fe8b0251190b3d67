#include "ui/render/label-space-private.h"

typedef struct {
    OcBox box;
    OcTaken kind;
} Taken;

void oc_label_space_init(OcLabelSpace *space, const OcScene *scene, const OcLayoutOptions *options)
{
    /* This length and the following ones are in pixels. */
    const double territory = scene->territory_size * options->scale;
    const double font =
        MAX(MIN(territory * 0.155, 10 + territory * 0.035), OC_MIN_FONT_PIXELS + 0.5);
    const double piece = MAX(MIN(territory * 0.3, 24 + territory * 0.06), 16);
    const double most = MAX(territory * 0.39, MIN(territory * 0.55, 16));

    *space = (OcLabelSpace){
        .scene = scene,
        .options = options,
        .font_size = round(font * options->text_scale * 2) / 2 / options->scale,
        .piece_size = MIN(piece * options->text_scale, most) / options->scale,
        .taken = g_array_new(FALSE, FALSE, sizeof(Taken)),
        .near = g_array_new(FALSE, FALSE, sizeof(Taken)),
    };
}

void oc_label_space_clear(OcLabelSpace *space)
{
    g_array_unref(space->taken);
    g_array_unref(space->near);
}

void oc_label_space_take(OcLabelSpace *space, OcBox box, OcTaken kind)
{
    const Taken taken = {box, kind};

    if (!oc_box_is_empty(box))
        g_array_append_val(space->taken, taken);
}

void oc_label_space_focus(OcLabelSpace *space, OcBox area)
{
    g_array_set_size(space->near, 0);
    for (guint i = 0; i < space->taken->len; i++)
        if (oc_box_meets(area, g_array_index(space->taken, Taken, i).box))
            g_array_append_val(space->near, g_array_index(space->taken, Taken, i));
}

OcTaken oc_label_space_find(const OcLabelSpace *space, OcBox box)
{
    Taken *near = (Taken *)space->near->data;
    OcTaken found = 0;

    for (guint i = 0; i < space->near->len && !oc_box_is_empty(box); i++) {
        const Taken taken = near[i];

        if (!oc_box_meets(box, taken.box))
            continue;
        /* The next query is for a place close by, so it looks at the same box first. */
        near[i] = near[0];
        near[0] = taken;
        found |= taken.kind;
        if (found & OC_TAKEN_SOLID)
            break;
    }
    return found;
}

static gboolean is_route_shown(const OcLabelSpace *space, OcCell cell)
{
    const int kind = oc_cell_table_get(space->scene->route_cells, cell);

    return kind == OC_ROUTE_LANE || (kind == OC_ROUTE_PORT && space->options->ports);
}

OcCoverage oc_label_space_cover(const OcLabelSpace *space, OcBox box, guint territory,
                                double max_foreign)
{
    /* A box that may not touch other territories at all is sampled more closely. */
    const double step = max_foreign > 0 ? 2 : 0.6;
    const guint columns = 1 + (guint)MIN(oc_box_width(box) / step, max_foreign > 0 ? 5 : 16);
    const guint rows = 1 + (guint)MIN(oc_box_height(box) / step, max_foreign > 0 ? 1 : 6);
    const double share = 1.0 / ((columns + 1) * (rows + 1));
    OcCoverage coverage = {0};

    for (guint row = 0; row <= rows; row++) {
        for (guint column = 0; column <= columns; column++) {
            const OcCell cell = oc_cell_at((OcPoint){box.x0 + oc_box_width(box) * column / columns,
                                                     box.y0 + oc_box_height(box) * row / rows});
            const int region = oc_cell_table_get(space->scene->land, cell);

            if (region < 0)
                coverage.sea += share;
            else if (region != (int)territory)
                coverage.foreign += share;
            if (coverage.foreign > max_foreign)
                return (OcCoverage){.foreign = 1};
            if (region < 0 && is_route_shown(space, cell))
                coverage.lanes += share;
        }
    }
    return coverage;
}
