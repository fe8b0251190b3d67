#include "editor/view/overlays.h"

#include "editor/model/cells.h"
#include "editor/model/classic.h"
#include "editor/model/faults.h"
#include "editor/model/land.h"
#include "editor/model/water.h"
#include "editor/view/swatch.h"
#include "engine/analysis/balance.h"
#include "engine/map/borders.h"
#include "engine/map/fair.h"

/* Marks the territories that lie wholly among the cells along their drawn coasts, and takes them
 * out of the list. */
static void add_territories(OcMarks *marks, OcMarkKind kind, const OcMap *map, GArray *cells)
{
    g_autoptr(OcCellTable) wanted = oc_cells_index(cells);
    g_autoptr(GArray) marked = oc_cells_new(NULL, 0);
    for (guint t = 0; t < map->territories->len; t++) {
        const GArray *hexes = oc_land_hexes(map, t);
        guint inside = 0;
        while (inside < hexes->len && oc_cell_table_has(wanted, oc_cells_at(hexes, inside)))
            inside++;
        if (inside > 0 && inside == hexes->len) {
            oc_marks_add_territory(marks, kind, (OcTerritory)t, NULL);
            oc_cells_add_all(marked, hexes);
        }
    }
    g_autoptr(OcCellTable) done = oc_cells_index(marked);
    oc_cells_remove(cells, done);
}

static void add_pieces(OcMarks *marks, OcMarkKind kind, const GArray *cells)
{
    g_autoptr(GPtrArray) pieces = oc_cells_components(cells);
    for (guint i = 0; i < pieces->len; i++) {
        const GArray *piece = g_ptr_array_index(pieces, i);
        oc_marks_add_cells(marks, kind, &oc_cells_at(piece, 0), piece->len);
    }
}

void oc_overlay_add_group(OcMarks *marks, OcMarkKind kind, const OcMap *map, const GArray *cells)
{
    g_autoptr(GArray) rest = oc_cells_new(NULL, 0);
    oc_cells_add_all(rest, cells);
    add_territories(marks, kind, map, rest);
    add_pieces(marks, kind, rest);
}

static void add_each(OcMarks *marks, OcMarkKind kind, const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++)
        oc_marks_add_cell(marks, kind, oc_cells_at(cells, i), NULL);
}

static void add_tint(OcMarks *marks, const GArray *cells, OcRgb colour, double alpha)
{
    for (guint i = 0; i < cells->len; i++)
        oc_marks_add_tint(marks, oc_cells_at(cells, i), colour, alpha);
}

OcMarks *oc_overlay_preview(OcTools *tools)
{
    const OcPreview *preview = oc_tools_get_preview(tools);
    const OcToolOptions *options = oc_tools_get_options(tools);
    const OcMap *ghost = preview->ghost;
    const gboolean allowed = !preview->refusal;
    OcMarks *marks = oc_marks_new();

    /* A tile that breaks the rule may still be laid, so only a refused one is crossed out. */
    for (guint i = 0; i < ghost->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(ghost, i);
        if (tile->hexes->len > 0)
            oc_marks_add_ghost_tile(marks, tile->side, &oc_cells_at(tile->hexes, 0),
                                    tile->hexes->len, allowed);
    }
    for (guint i = 0; i < ghost->tokens->len; i++)
        oc_marks_add_ghost_token(marks, oc_map_token(ghost, i), allowed);
    for (guint i = 0; i < ghost->ships->len; i++)
        oc_marks_add_ghost_ship(marks, oc_map_ship(ghost, i)->side, oc_map_ship(ghost, i)->at,
                                allowed);

    const OcMarkKind kind = preview->removes ? OC_MARK_TARGET : OC_MARK_CHOICE;
    if (options->tool == OC_TOOL_TERRITORY)
        add_tint(marks, preview->cells,
                 options->continent < 0
                     ? oc_palette_continent(0)
                     : oc_palette_map_continent(oc_tools_get_map(tools), (guint)options->continent),
                 0.4);
    if (oc_tool_uses_radius(options->tool) || oc_tools_is_pasting(tools))
        add_pieces(marks, kind, preview->cells);
    else
        oc_overlay_add_group(marks, kind, oc_tools_get_map(tools), preview->cells);
    if (options->tool == OC_TOOL_ARMIES && allowed && preview->cells->len > 0) {
        g_autofree char *armies = g_strdup_printf("%u", options->armies);
        oc_marks_add_caption(marks, oc_cells_at(preview->cells, preview->cells->len - 1), armies);
    }
    add_each(marks, OC_MARK_FAULT, preview->underconnected);
    if (preview->has_arrow)
        oc_marks_add_cell_arrow(marks, oc_cell_at(preview->from), oc_cell_at(preview->to), NULL);
    if (preview->has_band)
        oc_marks_add_band(marks, preview->from, preview->to);
    return marks;
}

OcMarks *oc_overlay_choices(OcTools *tools)
{
    const OcMap *map = oc_tools_get_map(tools);
    const OcToolOptions *options = oc_tools_get_options(tools);
    const GArray *selection = oc_tools_get_selection(tools);
    OcMarks *marks = oc_marks_new();

    if (options->tool == OC_TOOL_SHIP) {
        g_autoptr(GArray) berths = oc_duel_free_berths(map, OC_SIDE_NEUTRAL);
        add_each(marks, OC_MARK_DESTINATION, berths);
    } else if (options->tool == OC_TOOL_CONTINENT) {
        g_autoptr(GArray) members = oc_cells_new(NULL, 0);
        for (guint t = 0; t < map->territories->len && options->continent >= 0; t++)
            if (oc_classic_continent_of(map, t) == options->continent)
                oc_cells_add_all(members, oc_land_hexes(map, t));
        oc_overlay_add_group(marks, OC_MARK_CHOICE, map, members);
    } else if (selection->len == 0 && options->territory >= 0) {
        selection = oc_land_hexes(map, (guint)options->territory);
    }
    oc_overlay_add_group(marks, OC_MARK_SELECTED, map, selection);
    return marks;
}

OcMarks *oc_overlay_faults(const OcMap *map, const GArray *groups)
{
    g_autoptr(OcCellTable) marked = oc_cell_table_new();
    OcMarks *marks = oc_marks_new();

    for (guint i = 0; i < groups->len; i++) {
        const OcFaultGroup *group = &g_array_index(groups, OcFaultGroup, i);
        g_autoptr(GArray) cells = g_array_copy(group->cells);
        oc_cells_remove(cells, marked);
        for (guint c = 0; c < cells->len; c++)
            oc_cell_table_set(marked, oc_cells_at(cells, c), 0);

        if (group->code == OC_FAULT_TWO_NEIGHBOURS && map->mode == OC_MODE_DUEL)
            add_each(marks, OC_MARK_FAULT, cells);
        else
            oc_overlay_add_group(marks, OC_MARK_FAULT, map, cells);
        add_each(marks, OC_MARK_SUGGESTED, group->suggested);
    }
    return marks;
}

OcMarks *oc_overlay_borders(const OcMap *map, const GArray *near_misses)
{
    const guint n = map->territories->len;
    g_autofree OcSet *by_land = g_new0(OcSet, n), *all = g_new0(OcSet, n);
    oc_map_find_borders(map, by_land, all);
    g_autofree OcSet *targets = oc_map_find_targets(map, all);
    OcMarks *marks = oc_marks_new();

    for (OcTerritory from = 0; from < n; from++) {
        OC_SET_FOREACH (to, &targets[from], OC_SET_WORDS) {
            if (!oc_set_has(&targets[to], from))
                oc_marks_add_border(marks, OC_BORDER_ONE_WAY, from, to);
            else if (from < to)
                oc_marks_add_border(
                    marks, oc_set_has(&by_land[from], to) ? OC_BORDER_BY_LAND : OC_BORDER_BY_SEA,
                    from, to);
        }
    }
    for (guint i = 0; i < near_misses->len; i++)
        oc_marks_add_cell(marks, OC_MARK_SUGGESTED,
                          oc_cells_middle(g_array_index(near_misses, OcNearMiss, i).cells), NULL);
    return marks;
}

OcMarks *oc_overlay_nearness(const OcMap *map)
{
    g_autoptr(OcCellTable) from_a = oc_map_measure_from_side(map, OC_SIDE_A);
    g_autoptr(OcCellTable) from_b = oc_map_measure_from_side(map, OC_SIDE_B);
    g_autoptr(GArray) hexes = oc_cell_table_cells(from_a);
    const OcRgb colours[] = {oc_palette_player(oc_side_colour(OC_SIDE_A)),
                             oc_palette_player(oc_side_colour(OC_SIDE_B))};
    OcMarks *marks = oc_marks_new();

    for (guint i = 0; i < hexes->len; i++) {
        const OcCell hex = oc_cells_at(hexes, i);
        const int a = oc_cell_table_get(from_a, hex), b = oc_cell_table_get(from_b, hex);
        if (a <= 0 || b <= 0)
            continue;
        if (a == b)
            oc_marks_add_cell(marks, OC_MARK_CHOICE, hex, "=");
        else
            oc_marks_add_tint(marks, hex, colours[b < a], MIN(0.16 + 0.04 * ABS(a - b), 0.34));
    }
    return marks;
}

OcMarks *oc_overlay_heat(const OcCellTable *heat)
{
    g_autoptr(GArray) hexes = oc_cell_table_cells(heat);
    OcMarks *marks = oc_marks_new();
    for (guint i = 0; i < hexes->len; i++) {
        const OcCell hex = oc_cells_at(hexes, i);
        oc_marks_add_tint(
            marks, hex, oc_palette_heat((double)oc_cell_table_get(heat, hex) / OC_MAX_HEAT), 0.75);
    }
    return marks;
}

void oc_overlay_paint_symmetry(cairo_t *cr, OcCanvas *canvas, const OcSymmetry *symmetry)
{
    static const double dashes[] = {8, 6};
    const OcPoint centre = oc_canvas_to_widget(canvas, oc_symmetry_centre(symmetry));
    if (symmetry->kind == OC_SYMMETRY_NONE)
        return;

    cairo_save(cr);
    if (symmetry->kind == OC_SYMMETRY_HALF_TURN) {
        cairo_arc(cr, centre.x, centre.y, 8, 0, 2 * G_PI);
        cairo_new_sub_path(cr);
        cairo_arc(cr, centre.x, centre.y, 1, 0, 2 * G_PI);
    } else if (symmetry->kind == OC_SYMMETRY_LEFT_RIGHT) {
        cairo_move_to(cr, centre.x, 0);
        cairo_line_to(cr, centre.x, gtk_widget_get_height(GTK_WIDGET(canvas)));
    } else {
        cairo_move_to(cr, 0, centre.y);
        cairo_line_to(cr, gtk_widget_get_width(GTK_WIDGET(canvas)), centre.y);
    }
    cairo_set_dash(cr, dashes, symmetry->kind == OC_SYMMETRY_HALF_TURN ? 0 : 2, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.5);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}
