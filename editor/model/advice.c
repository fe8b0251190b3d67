#include "editor/model/advice.h"

#include "editor/model/cells.h"
#include "editor/model/land.h"
#include "editor/model/limits.h"
#include "editor/model/mend.h"
#include "engine/base/i18n.h"

typedef struct {
    const char *name;
    OcMendFunc mend;
} Fix;

/* The land comes first, as everything else depends on it. */
static const OcFaultCode mending_order[] = {
    OC_FAULT_OVERLAP,      OC_FAULT_TILE_SHAPE, OC_FAULT_TWO_NEIGHBOURS,
    OC_FAULT_DISCONNECTED, OC_FAULT_NO_HOME,    OC_FAULT_TOKENS,
    OC_FAULT_SHIPS,        OC_FAULT_CONTINENTS, OC_FAULT_PORTS,
};

/* Each cell stays with the first piece that uses it. */
static gboolean mend_overlap(OcMap *map, const GArray *cells, GError **error)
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

static Fix find_duel_fix(const OcFaultAdvice *advice)
{
    switch (advice->code) {
    case OC_FAULT_TWO_NEIGHBOURS:
        return (Fix){N_("Add Land"), oc_mend_add_hexes};
    case OC_FAULT_DISCONNECTED:
        return (Fix){N_("Build a Bridge"), oc_mend_bridge};
    case OC_FAULT_TILE_SHAPE:
        return (Fix){N_("Split the Tile"), oc_mend_split_tiles};
    case OC_FAULT_NO_HOME:
        return (Fix){N_("Choose the Homes"), oc_mend_choose_homes};
    case OC_FAULT_TOKENS:
        return (Fix){N_("Place the Tokens"), oc_mend_place_tokens};
    default:
        return (Fix){N_("Place the Ships"), oc_mend_place_ships};
    }
}

/* A fault without cells is about a territory or a continent that has no land. */
static Fix find_classic_fix(const OcMap *map, const OcFaultAdvice *advice)
{
    if (advice->code == OC_FAULT_PORTS)
        return (Fix){N_("Remove What Is Wrong"), oc_mend_prune_ports};
    if (advice->cells->len == 0)
        return (Fix){N_("Remove"), oc_mend_remove_landless};
    if (advice->code == OC_FAULT_CONTINENTS)
        return (Fix){N_("Join the Nearest"), oc_mend_assign_continent};
    if (advice->code == OC_FAULT_DISCONNECTED)
        return (Fix){N_("Add Sea Lanes"), oc_mend_join_groups};
    return map->territories->len < 3 ? (Fix){NULL}
                                     : (Fix){N_("Add Sea Lanes"), oc_mend_add_borders};
}

static Fix find_fix(const OcMap *map, const OcFaultAdvice *advice)
{
    if (oc_map_count_hexes(map) == 0)
        return (Fix){NULL};
    if (advice->code == OC_FAULT_OVERLAP)
        return (Fix){N_("Remove the Doubles"), mend_overlap};
    return map->mode == OC_MODE_DUEL ? find_duel_fix(advice) : find_classic_fix(map, advice);
}

static void clear_advice(gpointer data)
{
    OcFaultAdvice *advice = data;
    g_free(advice->message);
    g_array_unref(advice->cells);
    g_array_unref(advice->suggested);
}

static void gather(GArray *list, GHashTable *places, const OcFault *fault)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, fault->message));
    if (place == 0) {
        const OcFaultAdvice fresh = {.code = fault->code,
                                     .message = g_strdup(fault->message),
                                     .cells = oc_cells_new(NULL, 0)};
        place = g_array_append_val(list, fresh)->len;
        g_hash_table_insert(places, fault->message, GUINT_TO_POINTER(place));
    }
    OcFaultAdvice *advice = &g_array_index(list, OcFaultAdvice, place - 1);
    advice->count++;
    oc_cells_add_all(advice->cells, fault->cells);
}

static GArray *suggest(const OcMap *map, const OcFaultAdvice *advice)
{
    if (map->mode == OC_MODE_DUEL && advice->code == OC_FAULT_TWO_NEIGHBOURS)
        return oc_mend_find_supports(map, advice->cells);
    if (map->mode == OC_MODE_DUEL && advice->code == OC_FAULT_DISCONNECTED)
        return oc_mend_find_bridge(map);
    return oc_cells_new(NULL, 0);
}

GArray *oc_advise(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_validate(map);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OcFaultAdvice));
    g_array_set_clear_func(list, clear_advice);

    for (guint c = 0; c < G_N_ELEMENTS(mending_order); c++)
        for (guint i = 0; i < faults->len; i++)
            if (g_array_index(faults, OcFault, i).code == mending_order[c])
                gather(list, places, &g_array_index(faults, OcFault, i));

    for (guint i = 0; i < list->len; i++) {
        OcFaultAdvice *advice = &g_array_index(list, OcFaultAdvice, i);
        const char *fix = find_fix(map, advice).name;
        advice->suggested = suggest(map, advice);
        advice->fix = fix ? _(fix) : NULL;
    }
    return list;
}

gboolean oc_advice_fix(const OcFaultAdvice *advice, OcMap *map, GError **error)
{
    const OcMendFunc mend = find_fix(map, advice).mend;
    if (!mend)
        return oc_refuse(error, advice->message);
    return mend(map, advice->cells, error) && oc_limits_check(map, error);
}

gboolean oc_advice_fix_all(OcMap *map, GError **error)
{
    /* Every round mends the faults of one kind, and a fix causes few new ones. */
    for (guint round = 0; round < 4 * G_N_ELEMENTS(mending_order); round++) {
        g_autoptr(GArray) list = oc_advise(map);
        if (list->len == 0)
            return TRUE;

        /* A classic map's faults come one a territory: those of a kind are mended together. */
        OcFaultAdvice *first = &g_array_index(list, OcFaultAdvice, 0);
        for (guint i = 1; i < list->len && first->cells->len > 0; i++)
            if (g_array_index(list, OcFaultAdvice, i).code == first->code)
                oc_cells_add_all(first->cells, g_array_index(list, OcFaultAdvice, i).cells);

        g_autoptr(OcMap) before = oc_map_copy(map);
        if (!oc_advice_fix(first, map, error))
            return FALSE;
        if (oc_map_equal(before, map))
            return oc_refuse(error, first->message);
    }
    return oc_refuse(error, _("These faults cannot be mended all at once."));
}
