#include "ui/render/mark-list.h"

static void mark_clear(gpointer data)
{
    OcMark *mark = data;

    g_free(mark->cells);
    g_free(mark->label);
}

OcMarks *oc_marks_new(void)
{
    OcMarks *marks = g_new(OcMarks, 1);

    marks->list = g_array_new(FALSE, FALSE, sizeof(OcMark));
    g_array_set_clear_func(marks->list, mark_clear);
    return marks;
}

void oc_marks_free(OcMarks *marks)
{
    if (!marks)
        return;
    g_array_unref(marks->list);
    g_free(marks);
}

static void add(OcMarks *marks, OcMark mark, const OcCell *cells, guint n_cells, const char *label)
{
    mark.cells = g_memdup2(cells, n_cells * sizeof *cells);
    mark.n_cells = n_cells;
    mark.label = g_strdup(label);
    mark.hash =
        ((mark.type * OC_N_MARK_KINDS + mark.kind) * 512U + mark.territory) * 512U + mark.to;
    if (mark.type != OC_MARK_TYPE_BAND)
        mark.box = OC_EMPTY_BOX;
    for (guint i = 0; i < n_cells; i++) {
        mark.box = oc_box_union(mark.box, oc_cell_box(cells[i]));
        mark.hash = mark.hash * 31 + (guint)(cells[i].q * 4099 + cells[i].r);
    }
    g_array_append_val(marks->list, mark);
}

void oc_marks_add_territory(OcMarks *marks, OcMarkKind kind, OcTerritory territory,
                            const char *label)
{
    add(marks, (OcMark){OC_MARK_TYPE_OUTLINE, kind, territory}, NULL, 0, label);
}

void oc_marks_add_cell(OcMarks *marks, OcMarkKind kind, OcCell cell, const char *label)
{
    add(marks, (OcMark){OC_MARK_TYPE_OUTLINE, kind}, &cell, 1, label);
}

void oc_marks_add_cells(OcMarks *marks, OcMarkKind kind, const OcCell *cells, guint n_cells)
{
    if (n_cells > 0)
        add(marks, (OcMark){OC_MARK_TYPE_OUTLINE, kind}, cells, n_cells, NULL);
}

void oc_marks_add_caption(OcMarks *marks, OcCell cell, const char *label)
{
    add(marks, (OcMark){OC_MARK_TYPE_CAPTION}, &cell, 1, label);
}

void oc_marks_add_arrow(OcMarks *marks, OcTerritory from, OcTerritory to, const char *label)
{
    add(marks, (OcMark){OC_MARK_TYPE_ARROW, .territory = from, .to = to}, NULL, 0, label);
}

void oc_marks_add_cell_arrow(OcMarks *marks, OcCell from, OcCell to, const char *label)
{
    add(marks, (OcMark){OC_MARK_TYPE_ARROW}, (OcCell[]){from, to}, 2, label);
}

void oc_marks_add_border(OcMarks *marks, OcBorderKind kind, OcTerritory from, OcTerritory to)
{
    add(marks, (OcMark){OC_MARK_TYPE_BORDER, .territory = from, .to = to, .border = kind}, NULL, 0,
        NULL);
}

void oc_marks_add_ghost_tile(OcMarks *marks, OcSide side, const OcCell *cells, guint n_cells,
                             gboolean good)
{
    if (n_cells > 0)
        add(marks, (OcMark){OC_MARK_TYPE_GHOST_TILE, .side = side, .good = good}, cells, n_cells,
            NULL);
}

void oc_marks_add_ghost_ship(OcMarks *marks, OcSide side, OcCell cell, gboolean good)
{
    add(marks, (OcMark){OC_MARK_TYPE_GHOST_SHIP, .side = side, .good = good}, &cell, 1, NULL);
}

void oc_marks_add_ghost_token(OcMarks *marks, OcCell cell, gboolean good)
{
    add(marks, (OcMark){OC_MARK_TYPE_GHOST_TOKEN, .good = good}, &cell, 1, NULL);
}

void oc_marks_add_tint(OcMarks *marks, OcCell cell, OcRgb colour, double alpha)
{
    add(marks, (OcMark){OC_MARK_TYPE_TINT, .colour = colour, .alpha = alpha}, &cell, 1, NULL);
}

void oc_marks_add_band(OcMarks *marks, OcPoint from, OcPoint to)
{
    add(marks, (OcMark){OC_MARK_TYPE_BAND, .box = oc_box_add(oc_box_around(from, 0, 0), to)}, NULL,
        0, NULL);
}

void oc_marks_add_cursor(OcMarks *marks, OcMarkType type, OcTerritory territory, OcCell cell)
{
    add(marks, (OcMark){type, .territory = territory}, &cell, territory == OC_NO_TERRITORY, NULL);
}

static guint mark_hash(gconstpointer mark)
{
    return ((const OcMark *)mark)->hash;
}

static gboolean mark_equal(gconstpointer first, gconstpointer second)
{
    const OcMark *a = first;
    const OcMark *b = second;

    return a->type == b->type && a->kind == b->kind && a->territory == b->territory &&
           a->to == b->to && a->border == b->border && a->side == b->side && a->good == b->good &&
           a->alpha == b->alpha && a->colour.r == b->colour.r && a->colour.g == b->colour.g &&
           a->colour.b == b->colour.b && a->box.x0 == b->box.x0 && a->box.y0 == b->box.y0 &&
           a->box.x1 == b->box.x1 && a->box.y1 == b->box.y1 && g_strcmp0(a->label, b->label) == 0 &&
           a->n_cells == b->n_cells &&
           (a->n_cells == 0 || memcmp(a->cells, b->cells, a->n_cells * sizeof(OcCell)) == 0);
}

static void foreach_missing(const OcMarks *marks, const OcMarks *from, OcMarkFunc func,
                            gpointer user_data)
{
    g_autoptr(GHashTable) present = g_hash_table_new(mark_hash, mark_equal);

    for (guint i = 0; from && i < from->list->len; i++)
        g_hash_table_add(present, oc_marks_get(from, i));
    for (guint i = 0; marks && i < marks->list->len; i++)
        if (!g_hash_table_contains(present, oc_marks_get(marks, i)))
            func(oc_marks_get(marks, i), user_data);
}

void oc_marks_foreach_difference(const OcMarks *a, const OcMarks *b, OcMarkFunc func,
                                 gpointer user_data)
{
    foreach_missing(a, b, func, user_data);
    foreach_missing(b, a, func, user_data);
}
