#include "tests/support/large-maps.h"

#include "engine/formats/map-file.h"

#define COLUMNS 25
#define ROWS 20

OcMap *test_map_largest_classic(int gap, guint n_continents)
{
    OcMap *map = oc_map_new(OC_MODE_CLASSIC);
    const guint count = COLUMNS * ROWS;

    for (guint t = 0; t < count; t++) {
        g_autofree char *id = g_strdup_printf("t%u", t);
        g_autofree char *name = g_strdup_printf("Territory %u", t);
        g_autofree char *continent = g_strdup_printf("c%u", t * n_continents / count);
        GArray *hexes = oc_map_add_territory(map, id, &(OcText){.en = name}, continent)->hexes;

        if (oc_map_find_continent(map, continent) < 0)
            oc_map_add_continent(map, continent, &(OcText){.en = continent}, 3);
        for (int i = 0; i < 20; i++) {
            const int r = (int)(t / COLUMNS) * (4 + gap) + i / 5;
            const OcCell cell = oc_cell((int)(t % COLUMNS) * (5 + gap) + i % 5 - r / 2, r);

            g_array_append_val(hexes, cell);
        }
    }
    for (guint i = 0; i < OC_MAX_MAP_PAIRS; i++) {
        const guint step = 2 + i / count * 11;

        oc_map_add_lane(map, oc_map_territory(map, i % count)->id,
                        oc_map_territory(map, (i + step) % count)->id);
    }
    return map;
}
