/* Where marks go, and which labels and names are shown with them. */
#include "ui/render/painter-private.h"

double oc_mark_line_width(const OcPainter *painter)
{
    const double usual = oc_painter_is_duel(painter) ? 0.07 : painter->piece * 0.115;

    return CLAMP(usual, oc_painter_px(painter, 1.8), oc_painter_px(painter, 5)) *
           sqrt(painter->theme.weight);
}

static gboolean has_place(const OcMark *mark, const OcPainter *painter)
{
    const guint count = oc_painter_count_territories(painter);

    return mark->n_cells > 0 || mark->type == OC_MARK_TYPE_BAND ||
           (mark->territory < count && mark->to < count);
}

const OcArrow *oc_mark_arrow(const OcMark *mark, const OcPainter *painter)
{
    return mark->n_cells > 0 ? oc_painter_cell_arrow(painter, mark->cells[0], mark->cells[1])
                             : oc_painter_arrow(painter, mark->territory, mark->to);
}

/* A warning sign that would cover a territory's name goes above it. */
OcBox oc_mark_sign_box(const OcMark *mark, const OcPainter *painter)
{
    const double half = MIN(MAX(0.8, oc_painter_px(painter, 14)), OC_MAX_SIGN_SIZE) / 2;
    OcPoint at = mark->n_cells > 0 ? oc_cell_centre(mark->cells[0])
                                   : oc_painter_anchor(painter, mark->territory);
    const int region = painter->layout ? oc_scene_region_at(painter->scene, at) : -1;
    const OcBox name = region >= 0 ? painter->layout->territories[region].name.box : OC_EMPTY_BOX;

    if (mark->kind == OC_MARK_FAULT && oc_box_has(oc_box_grow(name, half), at))
        at.y = name.y0 - half;
    return oc_box_around(at, half, half);
}

OcBox oc_mark_cell_label_box(const OcMark *mark, const OcPainter *painter)
{
    const OcPoint centre = oc_cell_centre(mark->cells[mark->type == OC_MARK_TYPE_ARROW]);

    /* A caption stays in the top corner of its hex, above any token. */
    if (mark->type == OC_MARK_TYPE_CAPTION)
        return oc_box_around((OcPoint){centre.x, centre.y - 0.58}, 0.42, 0.21);

    const double height = MAX(0.45, oc_painter_px(painter, 14 * painter->text_scale));

    return oc_box_around((OcPoint){centre.x, centre.y - 0.5}, height * OC_TAG_ASPECT / 2,
                         height / 2);
}

static OcTerritory labelled_territory(const OcMark *mark)
{
    return mark->type == OC_MARK_TYPE_ARROW ? mark->to : mark->territory;
}

/* Returns the territories whose names lie under a territory's label. */
static OcSet find_names_under_tag(const OcPainter *painter, OcTerritory territory)
{
    const OcLabelLayout *layout = painter->layout;
    OcSet names = {0};

    if (!layout || !layout->territories[territory].tag_under_name)
        return names;
    for (guint t = 0; t < layout->n_territories; t++)
        if (oc_box_meets(layout->territories[t].name.box, layout->territories[territory].tag))
            oc_set_add(&names, t);
    return names;
}

static OcBox label_extent(const OcMark *mark, const OcPainter *painter)
{
    if (mark->n_cells > 0)
        return oc_mark_cell_label_box(mark, painter);

    const OcTerritory territory = labelled_territory(mark);
    const OcSet names = find_names_under_tag(painter, territory);
    OcBox box = oc_painter_is_duel(painter) ? oc_painter_extent(painter, territory)
                                            : oc_painter_tag_box(painter, territory);

    OC_SET_FOREACH (t, &names, OC_SET_WORDS)
        box = oc_box_union(box, painter->layout->territories[t].name.box);
    return box;
}

static OcBox territory_extent(const OcMark *mark, const OcPainter *painter)
{
    if (oc_painter_is_duel(painter))
        return oc_cell_box(oc_painter_cell(painter, mark->territory));

    const OcRegion *region = &painter->scene->regions[mark->territory];
    OcBox box = region->outline->box;

    if (mark->type == OC_MARK_TYPE_HOVER || mark->type == OC_MARK_TYPE_FOCUS)
        OC_SET_FOREACH (t, &region->unrouted, OC_SET_WORDS)
            box = oc_box_add(box, oc_painter_anchor(painter, t));
    return box;
}

OcBox oc_mark_extent(const OcMark *mark, const OcPainter *painter)
{
    const double margin = 5 * oc_mark_line_width(painter);
    OcBox box = mark->box;

    if (!has_place(mark, painter))
        return OC_EMPTY_BOX;
    if (mark->type == OC_MARK_TYPE_TINT)
        return box;
    if (mark->type == OC_MARK_TYPE_BORDER)
        box = oc_box_add(oc_box_around(oc_painter_anchor(painter, mark->territory), 0, 0),
                         oc_painter_anchor(painter, mark->to));
    else if (mark->type == OC_MARK_TYPE_ARROW)
        box = oc_mark_arrow(mark, painter)->box;
    else if (mark->n_cells == 0 && mark->type != OC_MARK_TYPE_BAND)
        box = territory_extent(mark, painter);
    if (mark->kind == OC_MARK_FAULT)
        box = oc_box_union(box, oc_mark_sign_box(mark, painter));
    if (mark->label)
        box = oc_box_union(box, label_extent(mark, painter));
    return oc_box_grow(box, mark->type == OC_MARK_TYPE_GHOST_TILE ? MAX(0.5, margin) : margin);
}

static void hide_names(OcAnnotations *annotations, const OcSet *names)
{
    OC_SET_FOREACH (t, names, OC_SET_WORDS)
        oc_set_add(&annotations->hidden_names, t);
}

static void annotate(OcAnnotations *annotations, const OcPainter *painter, const OcMark *mark)
{
    const gboolean arrow = mark->type == OC_MARK_TYPE_ARROW;

    if (arrow)
        hide_names(annotations, &oc_mark_arrow(mark, painter)->hidden_names);
    if (!mark->label)
        return;

    const OcMark **shown = &annotations->labels[labelled_territory(mark)];
    const OcSet names = find_names_under_tag(painter, labelled_territory(mark));

    if (!arrow || !*shown || (*shown)->type == OC_MARK_TYPE_ARROW)
        *shown = mark;
    hide_names(annotations, &names);
}

void oc_annotations_init(OcAnnotations *annotations, const OcPainter *painter, OcBox view,
                         const OcMarks *const *marks, guint n_marks)
{
    *annotations = (OcAnnotations){0};
    for (guint list = 0; list < n_marks; list++) {
        for (guint i = 0; i < oc_marks_count(marks[list]); i++) {
            const OcMark *mark = oc_marks_get(marks[list], i);

            if (mark->n_cells == 0 && (mark->label || mark->type == OC_MARK_TYPE_ARROW) &&
                oc_box_meets(oc_mark_extent(mark, painter), view))
                annotate(annotations, painter, mark);
        }
    }
}
