#include "editor/model/faults.h"

#include "editor/model/cells.h"
#include "editor/model/duel.h"
#include "editor/model/fixes.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "editor/model/refusal.h"
#include "engine/base/i18n.h"
#include "engine/rules/faults.h"

typedef struct {
    const char *name;
    OcFixFunc apply;
} Fix;

/* The land comes first, as everything else depends on it. */
static const OcFaultCode fixing_order[] = {
    OC_FAULT_OVERLAP, OC_FAULT_TILE_SHAPE, OC_FAULT_TWO_NEIGHBOURS, OC_FAULT_DISCONNECTED,
    OC_FAULT_NO_HOME, OC_FAULT_TOKENS,     OC_FAULT_SHIPS,          OC_FAULT_CONTINENTS,
    OC_FAULT_PORTS,   OC_FAULT_POSITION,
};

/* Each cell stays with the first piece that uses it. */
static gboolean fix_overlap(OcMap *map, const GArray *cells, GError **error)
{
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = oc_cells_at(cells, i);
        g_autoptr(GArray) one = oc_cells_new(&cell, 1);
        const int first = oc_land_piece_at(map, cell);
        GArray *hexes = oc_land_hexes(map, (guint)first);
        for (guint h = hexes->len; h-- > (guint)oc_cells_find(hexes, cell) + 1;)
            if (oc_cell_equal(oc_cells_at(hexes, h), cell))
                g_array_remove_index(hexes, h);
        oc_land_carve(map, one, first);
    }
    return TRUE;
}

static Fix find_duel_fix(const OcFaultGroup *group)
{
    switch (group->code) {
    case OC_FAULT_TWO_NEIGHBOURS:
        return (Fix){N_("Add Land"), oc_fix_add_hexes};
    case OC_FAULT_DISCONNECTED:
        return (Fix){N_("Build a Bridge"), oc_fix_bridge};
    case OC_FAULT_TILE_SHAPE:
        return (Fix){N_("Split the Tile"), oc_fix_split_tiles};
    case OC_FAULT_NO_HOME:
        return (Fix){N_("Choose the Homes"), oc_fix_choose_homes};
    case OC_FAULT_TOKENS:
        return (Fix){N_("Place the Tokens"), oc_fix_place_tokens};
    case OC_FAULT_SHIPS:
        return (Fix){N_("Place the Ships"), oc_fix_place_ships};
    case OC_FAULT_POSITION:
        return (Fix){group->cells->len > 0 ? N_("Start as Usual Here") : N_("Remove the Position"),
                     oc_fix_reset_position};
    default:
        return (Fix){NULL};
    }
}

/* A fault without cells is about a territory or a continent that has no land. */
static Fix find_classic_fix(const OcMap *map, const OcFaultGroup *group)
{
    if (group->code == OC_FAULT_PORTS)
        return (Fix){N_("Remove What Is Wrong"), oc_fix_prune_ports};
    if (group->cells->len == 0)
        return (Fix){N_("Remove"), oc_fix_remove_landless};
    if (group->code == OC_FAULT_CONTINENTS)
        return (Fix){N_("Join the Nearest"), oc_fix_assign_continent};
    if (group->code == OC_FAULT_DISCONNECTED)
        return (Fix){N_("Add Borders"), oc_fix_join_groups};
    return map->territories->len < (map->dead_ends ? 2U : 3U)
               ? (Fix){NULL}
               : (Fix){N_("Add Borders"), oc_fix_add_borders};
}

static Fix find_fix(const OcMap *map, const OcFaultGroup *group)
{
    if (oc_map_count_hexes(map) == 0)
        return (Fix){NULL};
    if (group->code == OC_FAULT_OVERLAP)
        return (Fix){N_("Remove the Doubles"), fix_overlap};
    return map->mode == OC_MODE_DUEL ? find_duel_fix(group) : find_classic_fix(map, group);
}

static void clear_group(gpointer data)
{
    OcFaultGroup *group = data;
    g_free(group->message);
    g_array_unref(group->cells);
    g_array_unref(group->suggested);
}

static void add_to_group(GArray *list, GHashTable *places, const OcFault *fault)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, fault->message));
    if (place == 0) {
        const OcFaultGroup fresh = {.code = fault->code,
                                    .message = g_strdup(fault->message),
                                    .cells = oc_cells_new(NULL, 0)};
        place = g_array_append_val(list, fresh)->len;
        g_hash_table_insert(places, fault->message, GUINT_TO_POINTER(place));
    }
    OcFaultGroup *group = &g_array_index(list, OcFaultGroup, place - 1);
    group->count++;
    oc_cells_add_all(group->cells, fault->cells);
}

static GArray *suggest(const OcMap *map, const OcFaultGroup *group)
{
    if (map->mode == OC_MODE_DUEL && group->code == OC_FAULT_TWO_NEIGHBOURS)
        return oc_fix_find_supports(map, group->cells);
    if (map->mode == OC_MODE_DUEL && group->code == OC_FAULT_DISCONNECTED)
        return oc_fix_find_bridge(map);
    return oc_cells_new(NULL, 0);
}

/* The validator's fault for too few tokens, or for a side's too few ships, names the cells of those
 * that are there. They are not misplaced, so the editor drops those cells. Such a fault comes
 * before the others of its code, side A's first. */
static void drop_cells_of_shortages(const OcMap *map, GArray *faults)
{
    const guint n_a = oc_duel_count_ships(map, OC_SIDE_A),
                n_b = oc_duel_count_ships(map, OC_SIDE_B);
    guint token_faults = 0, ship_faults = 0;
    for (guint i = 0; i < faults->len; i++) {
        OcFault *fault = &g_array_index(faults, OcFault, i);
        gboolean shortage = FALSE;
        if (fault->code == OC_FAULT_TOKENS) {
            shortage = token_faults++ == 0 && map->tokens->len < OC_TOKENS;
        } else if (fault->code == OC_FAULT_SHIPS) {
            const guint side = ship_faults++ + (n_a == OC_SHIPS_EACH);
            shortage = side <= OC_SIDE_B && (side == OC_SIDE_A ? n_a : n_b) < OC_SHIPS_EACH;
        }
        if (shortage)
            g_array_set_size(fault->cells, 0);
    }
}

GArray *oc_find_fault_groups(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_faults(map);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OcFaultGroup));
    g_array_set_clear_func(list, clear_group);
    drop_cells_of_shortages(map, faults);

    for (guint c = 0; c < G_N_ELEMENTS(fixing_order); c++)
        for (guint i = 0; i < faults->len; i++)
            if (g_array_index(faults, OcFault, i).code == fixing_order[c])
                add_to_group(list, places, &g_array_index(faults, OcFault, i));

    for (guint i = 0; i < list->len; i++) {
        OcFaultGroup *group = &g_array_index(list, OcFaultGroup, i);
        const char *fix = find_fix(map, group).name;
        group->suggested = suggest(map, group);
        group->fix = fix ? _(fix) : NULL;
    }
    return list;
}

gboolean oc_fault_group_fix(const OcFaultGroup *group, OcMap *map, GError **error)
{
    const OcFixFunc apply = find_fix(map, group).apply;
    if (!apply)
        return oc_refuse(error, group->message);
    return apply(map, group->cells, error) && oc_limits_check(map, error);
}

gboolean oc_fix_all_faults(OcMap *map, GError **error)
{
    /* Every round fixes the faults of one kind, and a fix causes few new ones. */
    for (guint round = 0; round < 4 * G_N_ELEMENTS(fixing_order); round++) {
        g_autoptr(GArray) list = oc_find_fault_groups(map);
        if (list->len == 0)
            return TRUE;

        /* A classic map has one fault for each territory, so all of one kind are fixed together. */
        OcFaultGroup *first = &g_array_index(list, OcFaultGroup, 0);
        for (guint i = 1; i < list->len && first->cells->len > 0; i++)
            if (g_array_index(list, OcFaultGroup, i).code == first->code)
                oc_cells_add_all(first->cells, g_array_index(list, OcFaultGroup, i).cells);

        g_autoptr(OcMap) before = oc_map_copy(map);
        if (!oc_fault_group_fix(first, map, error))
            return FALSE;
        if (oc_map_equal(before, map))
            return oc_refuse(error, first->message);
    }
    return oc_refuse(error, _("These faults cannot be mended all at once."));
}
