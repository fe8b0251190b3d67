#include "engine/formats/warnings.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "engine/formats/map-keys-private.h"
#include "engine/map/borders.h"

#define MAX_UNKNOWN_KEYS 100

/* Keys of this many bytes or more resemble no known key. */
#define MAX_KEY_BYTES 48

static void clear_warning(gpointer data)
{
    OcMapWarning *warning = data;

    g_free(warning->message);
    g_array_unref(warning->cells);
}

static GArray *warnings_new(void)
{
    GArray *warnings = g_array_new(FALSE, FALSE, sizeof(OcMapWarning));

    g_array_set_clear_func(warnings, clear_warning);
    return warnings;
}

/* Adds a warning, which takes the message. If an earlier one has the same message, that one stands
 * for both. Returns the warning's array of cells. */
static GArray *warn(GArray *warnings, OcMapWarningCode code, char *message)
{
    for (guint i = 0; i < warnings->len; i++) {
        if (g_str_equal(g_array_index(warnings, OcMapWarning, i).message, message)) {
            g_free(message);
            return g_array_index(warnings, OcMapWarning, i).cells;
        }
    }

    const OcMapWarning warning = {code, message, oc_cells_new(NULL, 0)};

    g_array_append_val(warnings, warning);
    return warning.cells;
}

/* Counts the letters that must be added, removed, changed or swapped with the next one to turn `a`
 * into `b`, ignoring case. Both are shorter than MAX_KEY_BYTES. */
static guint edit_distance(const char *a, const char *b)
{
    const gsize n = strlen(a), m = strlen(b);
    guint steps[MAX_KEY_BYTES][MAX_KEY_BYTES] = {{0}};

    for (gsize i = 0; i <= n; i++) {
        for (gsize j = 0; j <= m; j++) {
            if (i == 0 || j == 0) {
                steps[i][j] = (guint)(i + j);
                continue;
            }

            const gboolean differs = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);

            steps[i][j] =
                MIN(MIN(steps[i - 1][j], steps[i][j - 1]) + 1, steps[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                steps[i][j] = MIN(steps[i][j], steps[i - 2][j - 2] + 1);
        }
    }
    return steps[n][m];
}

/* Returns the known key that `key` is most probably a misspelling of, or NULL. Up to a third of
 * the letters of the longer one may differ. */
static const char *find_similar_key(const char *key, const OcJsonKeys *known)
{
    const char *best = NULL;
    guint best_distance = G_MAXUINT;

    if (strlen(key) >= MAX_KEY_BYTES)
        return NULL;
    for (guint i = 0; i < OC_JSON_MAX_KEYS; i++) {
        const char *name = known->names[i];
        const guint distance = name != NULL ? edit_distance(key, name) : G_MAXUINT;

        if (distance < best_distance && 3 * distance <= MAX(strlen(key), strlen(name))) {
            best = name;
            best_distance = distance;
        }
    }
    return best;
}

/* `path` leads to the key's object, as in "deck.events", and is empty for the map's own keys. */
static char *describe_unknown_key(const char *path, const char *key, const OcJsonKeys *known)
{
    g_autofree char *excerpt = oc_json_excerpt(key);
    g_autofree char *shown = *path != '\0' ? g_strdup_printf("“%s” (%s)", excerpt, path)
                                           : g_strdup_printf("“%s”", excerpt);
    const char *similar = find_similar_key(key, known);

    if (oc_json_keys_contain(known, key))
        /* Translators: %s is a key in quotation marks, perhaps followed by its place in the file.
         */
        return g_strdup_printf(_("The key %s has no effect, because its value cannot be read."),
                               shown);
    if (similar != NULL)
        return g_strdup_printf(_("The key %s is not known and has no effect. Did you mean “%s”?"),
                               shown, similar);
    return g_strdup_printf(_("The key %s is not known and has no effect."), shown);
}

static void check_extras(GArray *warnings, const char *path, const OcDict *extras, OcJsonKeys known)
{
    for (guint i = 0; i < oc_dict_size(extras) && i < MAX_UNKNOWN_KEYS; i++)
        if (warnings->len < MAX_UNKNOWN_KEYS)
            warn(warnings, OC_MAP_WARNING_UNKNOWN_KEY,
                 describe_unknown_key(path, oc_dict_key(extras, i), &known));
}

static void check_text_extras(GArray *warnings, const char *path, const OcText *text)
{
    check_extras(warnings, path, text->extras, (OcJsonKeys){{"en", "it"}});
}

static void check_deck_keys(const OcDeck *deck, GArray *warnings)
{
    check_extras(warnings, "deck", deck->extras, oc_deck_keys);
    check_text_extras(warnings, "deck.name", &deck->name);
    for (guint i = 0; i < deck->events->len; i++) {
        check_extras(warnings, "deck.events", oc_deck_event(deck, i)->extras, oc_event_keys);
        check_text_extras(warnings, "deck.events.name", &oc_deck_event(deck, i)->name);
    }
}

/* A key of the map's own object may be one that only a later version or the other game has. */
static char *describe_map_key(const OcMap *map, const char *key)
{
    const gboolean duel = map->mode == OC_MODE_DUEL;
    const OcJsonKeys own = oc_map_keys(map->mode, OC_MAP_VERSION);
    const OcJsonKeys other = oc_map_keys(duel ? OC_MODE_CLASSIC : OC_MODE_DUEL, OC_MAP_VERSION);
    g_autofree char *shown = oc_json_excerpt(key);

    if (oc_json_keys_contain(&own, key))
        return g_strdup_printf(_("The key “%s” has no effect in a file of version 1."), shown);
    if (oc_json_keys_contain(&other, key))
        return g_strdup_printf(duel ? _("The key “%s” has no effect in a duel map.")
                                    : _("The key “%s” has no effect in a classic map."),
                               shown);
    return describe_unknown_key("", key, &own);
}

static void check_duel_keys(const OcMap *map, GArray *warnings)
{
    for (guint i = 0; i < map->tiles->len; i++)
        check_extras(warnings, "tiles", oc_map_tile(map, i)->extras, oc_tile_keys);
    for (guint i = 0; i < map->ships->len; i++)
        check_extras(warnings, "ships", oc_map_ship(map, i)->extras, oc_ship_keys);
    check_extras(warnings, "puzzle", map->puzzle_extras, oc_puzzle_keys);
    if (map->position == NULL)
        return;
    check_extras(warnings, "position", map->position->extras, oc_position_keys);
    for (guint i = 0; i < map->position->territories->len; i++)
        check_extras(warnings, "position.territories",
                     oc_map_position_territory(map->position, i)->extras,
                     oc_position_territory_keys);
}

static void check_classic_keys(const OcMap *map, GArray *warnings)
{
    for (guint i = 0; i < map->continents->len; i++) {
        const OcMapContinent *continent = oc_map_continent(map, i);

        check_extras(warnings, "continents", continent->extras, oc_continent_keys(NULL));
        check_text_extras(warnings, "continents.name", &continent->name);
    }
    for (guint i = 0; i < map->territories->len; i++) {
        const OcMapTerritory *territory = oc_map_territory(map, i);

        check_extras(warnings, "territories", territory->extras, oc_territory_keys(NULL));
        check_text_extras(warnings, "territories.name", &territory->name);
    }
    for (guint i = 0; i < map->ports->len; i++)
        check_extras(warnings, "ports", oc_map_port(map, i)->extras, oc_port_keys);
    for (guint i = 0; i < map->objectives->len; i++)
        check_extras(warnings, "objectives", oc_map_objective(map, i)->extras, oc_objective_keys);
}

static void check_keys(const OcMap *map, GArray *warnings)
{
    for (guint i = 0; i < oc_dict_size(map->extras) && i < MAX_UNKNOWN_KEYS; i++)
        warn(warnings, OC_MAP_WARNING_UNKNOWN_KEY,
             describe_map_key(map, oc_dict_key(map->extras, i)));
    check_text_extras(warnings, "name", &map->name);
    check_text_extras(warnings, "author", &map->author);
    check_text_extras(warnings, "description", &map->description);
    check_extras(warnings, "rules", map->rules_extras, oc_map_rule_keys());
    check_duel_keys(map, warnings);
    check_classic_keys(map, warnings);
    if (map->deck != NULL)
        check_deck_keys(map->deck, warnings);
}

static void add_hexes(GArray *cells, const OcMap *map, guint territory)
{
    const GArray *hexes = oc_map_territory(map, territory)->hexes;

    g_array_append_vals(cells, hexes->data, hexes->len);
}

/* Returns the name that speakers of a language see. */
static const char *name_seen_in(const OcText *name, const char *language)
{
    const char *own = oc_text_in(name, language);

    return own != NULL && *own != '\0' ? own : name->en;
}

/* Records that the element at `index` has a name. Returns the index of the first element that has
 * the same name, ignoring letter case and spaces round it. */
static guint first_with_name(GHashTable *seen, const char *name, guint index)
{
    g_autofree char *trimmed = oc_json_trim(name != NULL ? name : "");
    g_autofree char *composed = g_utf8_normalize(trimmed, -1, G_NORMALIZE_NFC);
    g_autofree char *folded = g_utf8_casefold(composed != NULL ? composed : "", -1);
    gpointer first;

    if (g_hash_table_lookup_extended(seen, folded, NULL, &first))
        return GPOINTER_TO_UINT(first);
    if (*folded != '\0')
        g_hash_table_insert(seen, g_steal_pointer(&folded), GUINT_TO_POINTER(index));
    return index;
}

/* Adds to `reported` the indices of the territories and continents that it warns about, and skips
 * those that are there already. */
static void check_names_in(const OcMap *map, const char *language, OcSet reported[2],
                           GArray *warnings)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint t = 0; t < map->territories->len; t++) {
        const char *name = name_seen_in(&oc_map_territory(map, t)->name, language);
        const guint first = first_with_name(seen, name, t);

        if (first == t || oc_set_has(&reported[0], t))
            continue;

        GArray *cells = warn(warnings, OC_MAP_WARNING_REPEATED_NAME,
                             g_strdup_printf(_("More than one territory is called “%s”."), name));
        if (cells->len == 0)
            add_hexes(cells, map, first);
        add_hexes(cells, map, t);
        oc_set_add(&reported[0], t);
    }
    g_hash_table_remove_all(seen);
    for (guint c = 0; c < map->continents->len; c++) {
        const char *name = name_seen_in(&oc_map_continent(map, c)->name, language);

        if (first_with_name(seen, name, c) == c || oc_set_has(&reported[1], c))
            continue;
        warn(warnings, OC_MAP_WARNING_REPEATED_NAME,
             g_strdup_printf(_("More than one continent is called “%s”."), name));
        oc_set_add(&reported[1], c);
    }
}

static void check_names(const OcMap *map, GArray *warnings)
{
    const char *const languages[] = {oc_i18n_language(), "en", "it"};
    OcSet reported[2] = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
        check_names_in(map, languages[i], reported, warnings);
}

static gboolean is_inland(const OcCellTable *land, const GArray *hexes)
{
    for (guint h = 0; h < hexes->len; h++)
        if (oc_cell_table_count_around(land, g_array_index(hexes, OcCell, h)) < OC_DIRECTIONS)
            return FALSE;
    return hexes->len > 0;
}

static void check_ports(const OcMap *map, GArray *warnings)
{
    g_autoptr(OcCellTable) land = oc_map_index_land(map);

    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        const int t = oc_map_find_territory(map, port->territory);

        if (t < 0 || !is_inland(land, oc_map_territory(map, t)->hexes))
            continue;

        char *message =
            g_strdup_printf(_("Port %s is on the territory “%s”, which has no coast."),
                            port->letter, oc_map_territory_name(oc_map_territory(map, t)));
        add_hexes(warn(warnings, OC_MAP_WARNING_INLAND_PORT, message), map, (guint)t);
    }
}

/* Warns if a territory of `joined` is missing from `reached`, which is what the first territory
 * can reach if `outwards` is TRUE, and otherwise what can reach the first territory. */
static gboolean warn_unreached(const OcMap *map, const OcSet *joined, const OcSet *reached,
                               gboolean outwards, GArray *warnings)
{
    OC_SET_FOREACH (t, joined, OC_SET_WORDS) {
        if (oc_set_has(reached, t))
            continue;

        const guint from = outwards ? 0 : t;
        const guint to = outwards ? t : 0;
        GArray *cells =
            warn(warnings, OC_MAP_WARNING_UNREACHABLE,
                 g_strdup_printf(_("Because of one-way borders, “%s” cannot be reached from “%s”."),
                                 oc_map_territory_name(oc_map_territory(map, to)),
                                 oc_map_territory_name(oc_map_territory(map, from))));

        add_hexes(cells, map, from);
        add_hexes(cells, map, to);
        return TRUE;
    }
    return FALSE;
}

/* Every territory can reach every other if one of them can reach all, and all can reach it. */
static void check_reachable(const OcMap *map, GArray *warnings)
{
    g_autofree OcSet *neighbours = oc_map_find_neighbours(map);
    g_autofree OcSet *targets = oc_map_find_targets(map, neighbours);
    g_autofree OcSet *attackers = oc_map_find_attackers(map, neighbours);
    const OcSet joined = oc_borders_reach(neighbours, 0);
    const OcSet outwards = oc_borders_reach(targets, 0);
    const OcSet inwards = oc_borders_reach(attackers, 0);

    if (!warn_unreached(map, &joined, &outwards, TRUE, warnings))
        warn_unreached(map, &joined, &inwards, FALSE, warnings);
}

GArray *oc_map_warnings(const OcMap *map)
{
    GArray *warnings = warnings_new();

    check_keys(map, warnings);
    check_names(map, warnings);
    if (map->ports->len > 0)
        check_ports(map, warnings);
    if (map->one_way->len > 0 && map->territories->len > 0)
        check_reachable(map, warnings);
    return warnings;
}

GArray *oc_deck_warnings(const OcDeck *deck)
{
    GArray *warnings = warnings_new();

    check_deck_keys(deck, warnings);
    return warnings;
}

const char *oc_map_warning_keyword(OcMapWarningCode code)
{
    static const char *const keywords[] = {
        [OC_MAP_WARNING_UNKNOWN_KEY] = "unknown-key",
        [OC_MAP_WARNING_REPEATED_NAME] = "repeated-name",
        [OC_MAP_WARNING_INLAND_PORT] = "inland-port",
        [OC_MAP_WARNING_UNREACHABLE] = "unreachable",
    };

    return keywords[code];
}
