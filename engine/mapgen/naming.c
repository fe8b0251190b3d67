/* A map's file holds its name in both languages at once, whichever is in use, so these words do not
 * go through gettext. */
#include "engine/mapgen/island-private.h"

typedef struct {
    const char *english, *italian;
} Words;

static const struct {
    Words place, look;
} styles[OC_N_STYLES] = {
    [OC_STYLE_COMPACT] = {{"Island", "Isola"}, {"A compact island", "Un’isola compatta"}},
    [OC_STYLE_BAYS] = {{"Bay", "Baia"}, {"An island of bays", "Un’isola frastagliata"}},
    [OC_STYLE_LAKES] = {{"Lagoon", "Laguna"}, {"An island of lakes", "Un’isola lacustre"}},
    [OC_STYLE_STRAITS] = {{"Strait", "Stretto"}, {"A chain of islands", "Una catena di isole"}},
};

static const Words epithets[] = {
    {"Albatross", "dell’Albatro"},  {"Amber", "dell’Ambra"},        {"Anchor", "dell’Ancora"},
    {"Castaway", "del Naufrago"},   {"Comet", "della Cometa"},      {"Compass", "della Bussola"},
    {"Coral", "dei Coralli"},       {"Cormorant", "dei Cormorani"}, {"Corsair", "dei Corsari"},
    {"Crab", "dei Granchi"},        {"Dawn", "dell’Aurora"},        {"Dolphin", "dei Delfini"},
    {"Fog", "delle Nebbie"},        {"Galleon", "del Galeone"},     {"Gull", "dei Gabbiani"},
    {"Heron", "degli Aironi"},      {"Juniper", "dei Ginepri"},     {"Lighthouse", "del Faro"},
    {"Mermaid", "delle Sirene"},    {"Mistral", "del Maestrale"},   {"Moon", "della Luna"},
    {"Octopus", "del Polpo"},       {"Pearl", "delle Perle"},       {"Salt", "del Sale"},
    {"Seal", "delle Foche"},        {"Shell", "delle Conchiglie"},  {"Sirocco", "dello Scirocco"},
    {"Storm", "delle Tempeste"},    {"Sunset", "del Tramonto"},     {"Treasure", "del Tesoro"},
    {"Turtle", "delle Tartarughe"}, {"Whale", "delle Balene"},
};

void oc_island_name(OcMap *map, const OcRecipe *recipe)
{
    OcRng rng = oc_rng_new(recipe->seed, recipe->hexes);
    const Words *epithet = &epithets[oc_rng_below(&rng, G_N_ELEMENTS(epithets))];
    const Words *place = &styles[recipe->style].place;
    const Words *look = &styles[recipe->style].look;
    g_autofree char *name_en = g_strdup_printf("%s %s", epithet->english, place->english);
    g_autofree char *name_it = g_strdup_printf("%s %s", place->italian, epithet->italian);
    g_autofree char *description_en =
        g_strdup_printf("%s: %u hexes, generated from seed %" G_GUINT64_FORMAT ".", look->english,
                        recipe->hexes, recipe->seed);
    g_autofree char *description_it =
        g_strdup_printf("%s: %u esagoni, generata dal seme %" G_GUINT64_FORMAT ".", look->italian,
                        recipe->hexes, recipe->seed);

    oc_text_set(&map->name, name_en, name_it);
    oc_text_set(&map->description, description_en, description_it);
}
