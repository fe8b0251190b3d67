#include "engine/formats/map-keys-private.h"

#include "engine/rules/rule-options.h"

#define COMMON_KEYS "format", "version", "mode", "name", "author", "description"
#define DUEL_KEYS COMMON_KEYS, "tiles", "tokens", "ships"
#define CLASSIC_KEYS                                                                               \
    COMMON_KEYS, "continents", "territories", "lanes", "walls", "ports", "objectives"

const OcJsonKeys oc_tile_keys = {{"colour", "hexes"}};
const OcJsonKeys oc_ship_keys = {{"colour", "at"}};
const OcJsonKeys oc_port_keys = {{"letter", "territory", "link", "upgraded_link"}};
const OcJsonKeys oc_objective_keys = {{"continents", "others"}};
const OcJsonKeys oc_position_keys = {{"player", "phase", "reserve", "territories", "ships"}};
const OcJsonKeys oc_position_territory_keys = {{"owner", "armies"}};
const OcJsonKeys oc_puzzle_keys = {{"chance"}};
const OcJsonKeys oc_deck_keys = {{"format", "version", "name", "events"}};
const OcJsonKeys oc_event_keys = {{"id", "name", "kind", "effect", "amount", "emblem"}};

OcJsonKeys oc_map_keys(OcMode mode, int version)
{
    static const OcJsonKeys by_version[][2] = {
        {[OC_MODE_DUEL] = {{DUEL_KEYS}}, [OC_MODE_CLASSIC] = {{CLASSIC_KEYS}}},
        {[OC_MODE_DUEL] = {{DUEL_KEYS, "rules", "deck", "position", "puzzle"}},
         [OC_MODE_CLASSIC] = {{CLASSIC_KEYS, "rules", "deck", "dead_ends", "one_way"}}},
    };

    return by_version[version - 1][mode];
}

OcJsonKeys oc_map_rule_keys(void)
{
    OcJsonKeys keys = {{"ports", "events", "preset"}};
    const guint n_fixed = 3;

    g_assert(n_fixed + oc_rule_count() <= OC_JSON_MAX_KEYS);
    for (guint i = 0; i < oc_rule_count(); i++)
        keys.names[n_fixed + i] = oc_rule_at(i)->key;
    return keys;
}

OcJsonKeys oc_continent_keys(const OcMapContinent *continent)
{
    const gboolean all = continent == NULL;

    return (OcJsonKeys){{
        "id",
        "name",
        "bonus",
        all || continent->name.articles != NULL ? "article" : NULL,
        all || continent->has_colour ? "colour" : NULL,
        all || continent->has_label ? "label" : NULL,
    }};
}

OcJsonKeys oc_territory_keys(const OcMapTerritory *territory)
{
    const gboolean all = territory == NULL;

    return (OcJsonKeys){{
        "id",
        "name",
        "continent",
        "card",
        "hexes",
        all || territory->name.articles != NULL ? "article" : NULL,
        all || territory->has_label ? "label" : NULL,
    }};
}
