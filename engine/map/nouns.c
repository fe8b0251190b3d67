#include "engine/map/nouns.h"

#include "engine/base/i18n.h"

static const char *place_noun(const OcText *name, const char *shown)
{
    return oc_noun(oc_text_article(name, oc_i18n_language()), shown, OC_NOUN_PLAIN);
}

const char *oc_map_territory_noun(const OcMap *map, guint territory)
{
    const OcMapTerritory *place = oc_map_territory(map, territory);

    return place_noun(&place->name, oc_map_territory_name(place));
}

const char *oc_map_continent_noun(const OcMap *map, guint continent)
{
    const OcMapContinent *place = oc_map_continent(map, continent);

    return place_noun(&place->name, oc_map_continent_name(place));
}

const char *oc_board_noun(const OcBoard *board, OcTerritory territory)
{
    if (board->mode == OC_MODE_CLASSIC)
        return oc_map_territory_noun(board->map, territory);

    g_autofree char *name =
        oc_board_is_ship(board, territory)
            ? g_strdup_printf(C_("in a sentence, with its article", "Ship %u"), territory + 1U)
            : oc_board_name(board, territory);

    return oc_noun_from_phrase(name, OC_NOUN_SURFACE);
}
