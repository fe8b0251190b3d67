/* Reads the ".cards" files of Domination, which hold a map's cards and missions. */
#include "engine/import/game-maps.h"

#include <string.h>

#include "engine/base/i18n.h"

#define CONTINENTS_IN_A_MISSION 3

/* Returns FALSE for a card that names no suit or no country of this map. */
static gboolean read_card(OcLineReader *reader, OcSourceMap *source, GHashTable *by_number)
{
    static const char *const suits[] = {[OC_SUIT_INFANTRY] = "infantry",
                                        [OC_SUIT_CAVALRY] = "cavalry",
                                        [OC_SUIT_CANNON] = "cannon"};
    const char *word = oc_line_reader_take_word(reader);
    int number = 0;
    guint found = 0;

    if (g_ascii_strcasecmp(word, "wildcard") == 0)
        return TRUE;
    if (oc_line_reader_parse_int(reader, oc_line_reader_take_word(reader), &number, NULL))
        found = GPOINTER_TO_UINT(g_hash_table_lookup(by_number, GINT_TO_POINTER(number)));
    for (guint suit = 0; found > 0 && suit < G_N_ELEMENTS(suits); suit++) {
        OcSourceTerritory *territory = oc_source_territory(source, found - 1);

        if (g_ascii_strcasecmp(word, suits[suit]) != 0)
            continue;
        /* A territory has one card in Oceano, so the first one counts. */
        if (territory->suit != OC_SUIT_ANY)
            return FALSE;
        territory->suit = (OcSuit)suit;
        return TRUE;
    }
    return FALSE;
}

/* Oceano has one objective for a number of territories, and one for a number of them with two
 * armies each. Returns FALSE if the mission is neither, or if its place is taken. */
static gboolean add_territory_mission(OcSourceMap *source, int territories, int armies)
{
    guint *objective = armies == 2 ? &source->objective_garrisons : &source->objective_territories;

    if (armies > 2 || territories < 1 || territories > (int)source->territories->len)
        return FALSE;
    if (*objective == 0)
        *objective = (guint)territories;
    return *objective == (guint)territories;
}

/* Returns FALSE for a mission that Oceano has no objective for. */
static gboolean read_mission(OcLineReader *reader, OcSourceMap *source)
{
    int player = 0, territories = 0, armies = 0;
    OcSet continents = {0};
    guint listed[CONTINENTS_IN_A_MISSION], n_listed = 0, others = 0;

    if (!oc_line_reader_parse_int(reader, oc_line_reader_take_word(reader), &player, NULL) ||
        !oc_line_reader_parse_int(reader, oc_line_reader_take_word(reader), &territories, NULL) ||
        !oc_line_reader_parse_int(reader, oc_line_reader_take_word(reader), &armies, NULL))
        return FALSE;
    /* Every Oceano map already has the objectives of destroying a player. */
    if (player != 0)
        return TRUE;
    for (guint i = 0; i < CONTINENTS_IN_A_MISSION; i++) {
        const char *word = oc_line_reader_take_word(reader);
        int number = 0;

        if (strcmp(word, "*") == 0) {
            others++;
        } else if (!oc_line_reader_parse_int(reader, word, &number, NULL) || number < 0 ||
                   number > (int)source->continents->len) {
            return FALSE;
        } else if (number > 0 && !oc_set_has(&continents, (guint)number - 1)) {
            oc_set_add(&continents, (guint)number - 1);
            listed[n_listed++] = (guint)number - 1;
        }
    }
    if (n_listed + others == 0)
        return add_territory_mission(source, territories, armies);
    if (source->objectives->len == OC_MAX_OBJECTIVES)
        return FALSE;
    if (territories > 0 || armies > 1)
        oc_source_map_note(source,
                           _("Line %u of the cards: the mission keeps its continents, but not its "
                             "number of territories or armies."),
                           reader->number);
    g_array_append_vals(oc_source_map_add_objective(source, others)->continents, listed, n_listed);
    return TRUE;
}

gboolean oc_domination_read_cards(GBytes *bytes, OcSourceMap *source, GHashTable *by_number,
                                  GError **error)
{
    g_autoptr(OcLineReader) reader = oc_line_reader_new(bytes, error);
    guint unused_cards = 0;

    if (reader == NULL)
        return FALSE;
    while (oc_line_reader_next(reader)) {
        if (reader->line[0] == ';')
            continue;
        if (oc_line_reader_in(reader, "cards"))
            unused_cards += !read_card(reader, source, by_number);
        else if (oc_line_reader_in(reader, "missions") && !read_mission(reader, source))
            oc_source_map_note(source,
                               _("Line %u of the cards: Oceano has no objective like this mission, "
                                 "so it was left out."),
                               reader->number);
    }
    if (unused_cards > 0)
        oc_source_map_note(
            source,
            oc_ngettext("%u card was left out, because each territory has exactly one.",
                        "%u cards were left out, because each territory has exactly one.",
                        unused_cards),
            unused_cards);
    return TRUE;
}
