#include "tests/tools/random-world.h"

#include "engine/map/board.h"

#define MAX_CONTINENTS 12
#define MAX_SIZE 12
/* Continents are this many columns apart, so that only lanes join them. */
#define SPACING 30

typedef struct {
    OcRng *rng;
    OcMap *map;
    guint n_continents;
    guint first[MAX_CONTINENTS]; /* This is the number of each continent's first territory. */
    guint sizes[MAX_CONTINENTS];
    OcSet entrances; /* These territories have a lane to another continent. */
} World;

static guint between(World *world, guint least, guint most)
{
    return least + oc_rng_below(world->rng, most - least + 1);
}

static const char *id_of(const World *world, guint t)
{
    return oc_map_territory(world->map, t)->id;
}

/* Grows a patch of one-hex territories, most of which touch two earlier ones. */
static void add_continent(World *world, guint size)
{
    const guint c = world->n_continents++;
    g_autofree char *continent = g_strdup_printf("c%u", c);
    g_autoptr(OcCellTable) land = oc_cell_table_new();
    OcCell cells[MAX_SIZE] = {oc_cell((int)c * SPACING, 0)};

    world->first[c] = world->map->territories->len;
    world->sizes[c] = size;
    oc_map_add_continent(world->map, continent, &(OcText){.en = continent}, 0);
    for (guint i = 0; i < size; i++) {
        g_autofree char *id = g_strdup_printf("t%u", world->map->territories->len);
        const guint neighbours = i < 2 || between(world, 0, 7) == 0 ? 1 : 2;

        while (i > 0) {
            const OcCell near = cells[between(world, 0, i - 1)];

            cells[i] = oc_cell_neighbour(near, between(world, 0, OC_DIRECTIONS - 1));
            if (!oc_cell_table_has(land, cells[i]) &&
                oc_cell_table_count_around(land, cells[i]) >= neighbours)
                break;
        }
        oc_cell_table_set(land, cells[i], i);
        g_array_append_val(
            oc_map_add_territory(world->map, id, &(OcText){.en = id}, continent)->hexes, cells[i]);
    }
}

/* Picks a territory of a continent, by preference one that already has a lane. */
static guint pick_entrance(World *world, guint c)
{
    guint t = world->first[c] + between(world, 0, world->sizes[c] - 1);

    if (!oc_set_has(&world->entrances, t))
        t = world->first[c] + between(world, 0, world->sizes[c] - 1);
    oc_set_add(&world->entrances, t);
    return t;
}

static void join(World *world, guint a, guint b, guint n_lanes, gboolean one_way)
{
    for (guint i = 0; i < n_lanes; i++) {
        const char *from = id_of(world, pick_entrance(world, a));
        const char *to = id_of(world, pick_entrance(world, b));

        oc_map_add_lane(world->map, from, to);
        if (one_way && i == 1)
            oc_map_add_one_way(world->map, from, to);
    }
}

/* Most continents lie on a ring, with a few shortcuts. The last may hang from it by one lane. */
static void add_lanes(World *world, gboolean one_way)
{
    const guint n = world->n_continents;
    const guint ring = n - between(world, 0, 1);

    for (guint c = 0; c < ring; c++) {
        const guint next = (c + 1) % ring;

        join(world, c, next, between(world, 1, MIN(world->sizes[c], world->sizes[next]) / 2),
             one_way);
        if (ring > 3 && between(world, 0, 3) == 0)
            join(world, c, (c + 2) % ring, between(world, 1, 2), one_way);
    }
    if (ring < n)
        join(world, ring, between(world, 0, ring - 1), 1, FALSE);
}

static void set_bonuses(World *world)
{
    for (guint c = 0; c < world->n_continents; c++) {
        guint worth = world->sizes[c];

        for (guint i = 0; i < world->sizes[c]; i++)
            worth += oc_set_has(&world->entrances, world->first[c] + i);
        oc_map_continent(world->map, c)->bonus = (5 * worth + between(world, 0, 11)) / 12;
    }
}

/* An objective asks for about two fifths of the map. */
static void add_objectives(World *world)
{
    const guint n_territories = world->map->territories->len;

    for (guint o = 0; o < 6; o++) {
        OcMapObjective *objective = oc_map_add_objective(world->map, o < 2);
        guint16 order[MAX_CONTINENTS];
        guint size = 4 * objective->others;

        for (guint c = 0; c < world->n_continents; c++)
            order[c] = (guint16)c;
        oc_rng_shuffle(world->rng, order, world->n_continents);
        for (guint i = 0; i + 2 < world->n_continents && 10 * size < 3 * n_territories; i++) {
            size += world->sizes[order[i]];
            g_ptr_array_add(objective->continents,
                            g_strdup(oc_map_continent(world->map, order[i])->id));
        }
    }
}

static void add_ports(World *world)
{
    static const char *const letters[] = {"A", "B", "C", "D", "E", "F", "G", "H"};
    const guint n_territories = world->map->territories->len;
    const guint n_ports = n_territories < 32 ? 4 : G_N_ELEMENTS(letters);
    guint16 order[MAX_CONTINENTS * MAX_SIZE] = {0};

    for (guint t = 0; t < n_territories; t++)
        order[t] = (guint16)t;
    oc_rng_shuffle(world->rng, order, n_territories);
    for (guint i = 0; i < n_ports; i++)
        oc_map_add_port(world->map, letters[i], id_of(world, order[i]), letters[i ^ 1],
                        letters[i ^ 3]);
}

OcMap *random_world_new(OcRng *rng)
{
    const gboolean irregular = oc_rng_below(rng, 6) == 0;

    for (;;) {
        World world = {rng, oc_map_new(OC_MODE_CLASSIC)};
        const guint size =
            between(&world, 0, 2) > 0 ? between(&world, 34, 44) : between(&world, 24, 56);

        oc_text_set(&world.map->name, "Random world", NULL);
        world.map->dead_ends = irregular;
        while (world.n_continents < 4 ||
               (world.map->territories->len < size && world.n_continents < MAX_CONTINENTS))
            add_continent(&world, between(&world, 0, 1) ? between(&world, 4, 7)
                                                        : between(&world, 3, MAX_SIZE));
        add_lanes(&world, world.map->dead_ends);
        set_bonuses(&world);
        add_objectives(&world);
        add_ports(&world);

        g_autoptr(OcBoard) board = oc_board_new(world.map, NULL);

        if (board)
            return world.map;
        oc_map_unref(world.map);
    }
}
