/* Fuzzes the reader of Domination's cards and missions, against a map of seven territories in
 * three continents. What it accepts must refer only to those. */
#include "engine/import/game-maps.h"
#include "tests/fuzz/fuzz.h"

#define TERRITORIES 7
#define CONTINENTS 3

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(OcSourceMap) source = oc_source_map_new();
    g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
    g_autoptr(GError) error = NULL;

    for (guint c = 0; c < CONTINENTS; c++)
        oc_source_map_add_continent(source, "Continent");
    for (guint number = 1; number <= TERRITORIES; number++) {
        oc_source_map_add_territory(source, "Territory");
        g_hash_table_insert(by_number, GUINT_TO_POINTER(number), GUINT_TO_POINTER(number));
    }
    if (!oc_domination_read_cards(bytes, source, by_number, &error))
        oc_fuzz_check_error(error);
    g_assert_cmpuint(MAX(source->objective_territories, source->objective_garrisons), <=,
                     TERRITORIES);
    for (guint i = 0; i < source->objectives->len; i++) {
        const GArray *continents = oc_source_objective(source, i)->continents;

        for (guint c = 0; c < continents->len; c++)
            g_assert_cmpuint(g_array_index(continents, guint, c), <, CONTINENTS);
    }
    return 0;
}
