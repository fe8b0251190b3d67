#include "tests/support/maps.h"

#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/map/shore.h"
#include "engine/map/validate.h"

OcMap *test_map_sample(const char *name)
{
    g_autofree char *file = g_strconcat(name, OC_MAP_SUFFIX, NULL);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "maps", file, NULL);
    g_autoptr(GError) error = NULL;
    OcMap *map = oc_map_load(path, &error);

    g_assert_no_error(error);
    return map;
}

OcMap *test_map_builtin(const char *id)
{
    return oc_map_ref(oc_builtin_map(id));
}

static OcCell pick(OcRng *rng, const GArray *cells)
{
    return g_array_index(cells, OcCell, oc_rng_below(rng, cells->len));
}

/* Grows from a triangle, mostly where a new hex has just two neighbours, which makes it ragged. */
static GArray *grow_land(OcRng *rng, guint n_hexes)
{
    GArray *hexes = oc_cells_new((OcCell[]){{0, 0}, {1, 0}, {0, 1}}, 3);
    g_autoptr(OcCellTable) land = oc_cell_table_new();

    for (guint i = 0; i < hexes->len; i++)
        oc_cell_table_set(land, g_array_index(hexes, OcCell, i), 0);
    while (hexes->len < n_hexes) {
        const OcCell from = pick(rng, hexes);
        const OcCell cell = oc_cell_neighbour(from, oc_rng_below(rng, OC_DIRECTIONS));
        const guint around = oc_cell_table_count_around(land, cell);
        if (!oc_cell_table_has(land, cell) &&
            (around == 2 || (around > 2 && oc_rng_below(rng, 30) == 0))) {
            oc_cell_table_set(land, cell, 0);
            g_array_append_val(hexes, cell);
        }
    }
    return hexes;
}

static gboolean is_valid(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_validate(map);
    return faults->len == 0;
}

static OcMap *draw_duel(OcRng *rng, guint n_hexes)
{
    g_autoptr(GArray) hexes = grow_land(rng, n_hexes);
    OcMap *map = oc_map_new(OC_MODE_DUEL);

    oc_text_set(&map->name, "Random", NULL);
    for (guint i = 0; i < hexes->len; i++) {
        const guint territory_state = oc_rng_below(rng, 5);
        const OcCell hex = g_array_index(hexes, OcCell, i);
        oc_map_add_tile(map, (OcSide)MIN(territory_state, OC_SIDE_NEUTRAL), &hex, 1);
        if (territory_state == 4 && map->tokens->len < OC_TOKENS)
            oc_map_add_token(map, hex);
    }

    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    g_autoptr(OcShore) shore = oc_shore_new(land);
    for (guint tries = 0; tries < 100 && map->ships->len < OC_SHIPS; tries++) {
        const OcSide side = (OcSide)(map->ships->len % 2);
        const OcCell berth = pick(rng, shore->berths);
        if (oc_map_count_side_around(map, land, berth, side) > 0)
            oc_map_add_ship(map, side, berth);
    }
    return map;
}

static void add_ports(OcRng *rng, OcMap *map)
{
    static const char *const letters[] = {"A", "B", "C", "D"};
    const guint quarter = map->territories->len / 4;

    for (guint i = 0; i < G_N_ELEMENTS(letters); i++)
        oc_map_add_port(map, letters[i],
                        oc_map_territory(map, i * quarter + oc_rng_below(rng, quarter))->id,
                        letters[i ^ 1], i == 0 || i == 3 ? letters[3 - i] : NULL);
}

static OcMap *draw_classic(OcRng *rng, guint n)
{
    static const char *const continents[] = {"north", "south", "east", "west"};
    g_autoptr(GArray) hexes = grow_land(rng, n);
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);
    const OcText nameless = {0};

    oc_text_set(&map->name, "Random", NULL);
    for (guint c = 0; c < G_N_ELEMENTS(continents); c++) {
        oc_map_add_continent(map, continents[c], &nameless, oc_rng_below(rng, 6));
        g_ptr_array_add(oc_map_add_objective(map, c % 2 + 1)->continents, g_strdup(continents[c]));
    }
    for (guint t = 0; t < n; t++) {
        g_autofree char *id = g_strdup_printf("t%u", t);
        OcMapTerritory *territory = oc_map_add_territory(map, id, &nameless, continents[t * 4 / n]);
        g_array_append_val(territory->hexes, g_array_index(hexes, OcCell, t));
    }
    for (guint t = 0; t < 3; t++)
        oc_map_add_lane(map, oc_map_territory(map, t)->id, oc_map_territory(map, n - 1 - t)->id);
    oc_map_add_wall(map, "t0", "t1");
    add_ports(rng, map);
    return map;
}

static OcMap *draw_until_valid(OcMap *(*draw)(OcRng *, guint), OcRng *rng, guint size)
{
    for (;;) {
        g_autoptr(OcMap) map = draw(rng, size);
        if (is_valid(map))
            return g_steal_pointer(&map);
    }
}

OcMap *test_map_random_duel(OcRng *rng, guint n_hexes)
{
    return draw_until_valid(draw_duel, rng, n_hexes);
}

OcMap *test_map_random_classic(OcRng *rng, guint n_territories)
{
    return draw_until_valid(draw_classic, rng, n_territories);
}
