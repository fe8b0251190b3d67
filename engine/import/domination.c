/* Reads the ".map" files of Domination. */
#include "engine/import/game-maps.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/import/companion.h"
#include "engine/import/map-lines.h"

/* In the index picture, this blue value is the sea. Any other is a country's number. */
#define SEA_BLUE 255
#define MAX_COMMENTS 30

typedef struct {
    OcLineReader *reader;
    const char *folder;
    OcSourceMap *source;
    GHashTable *by_number; /* This maps a country's number to its territory plus one. */
    GPtrArray *comments; /* These comments precede the first section. They belong to the reader. */
    GdkPixbuf *picture;
    char *cards_path;
    gboolean has_borders;
} Parser;

static gint32 parse_colour(const char *text)
{
    /* The words are those of java.awt.Color. */
    static const struct {
        const char *word;
        gint32 colour;
    } colours[] = {
        {"black", 0x000000},   {"blue", 0x0000ff},   {"cyan", 0x00ffff},   {"darkgray", 0x404040},
        {"gray", 0x808080},    {"grey", 0x808080},   {"green", 0x00ff00},  {"lightgray", 0xc0c0c0},
        {"magenta", 0xff00ff}, {"orange", 0xffc800}, {"pink", 0xffafaf},   {"red", 0xff0000},
        {"white", 0xffffff},   {"yellow", 0xffff00}, {"purple", 0x800080}, {"brown", 0xa52a2a},
    };
    guint64 value = 0;

    if (text[0] == '#' && g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &value, NULL))
        return (gint32)value;
    for (guint i = 0; i < G_N_ELEMENTS(colours); i++)
        if (g_ascii_strcasecmp(text, colours[i].word) == 0)
            return colours[i].colour;
    return OC_SOURCE_NO_COLOUR;
}

static char *take_name(OcLineReader *reader)
{
    return g_strdelimit(oc_line_reader_take_word(reader), "_", ' ');
}

static void read_header_line(Parser *parser)
{
    const char *key = oc_line_reader_take_word(parser->reader);

    if (g_ascii_strcasecmp(key, "name") == 0 && parser->source->name == NULL)
        parser->source->name = oc_source_clean_name(g_strdelimit(parser->reader->line, "_", ' '));
    else if (g_ascii_strcasecmp(key, "author") == 0 && parser->source->author == NULL)
        parser->source->author = oc_source_clean_name(parser->reader->line);
}

static gboolean read_file_line(Parser *parser, GError **error)
{
    OcLineReader *reader = parser->reader;
    const char *key = oc_line_reader_take_word(reader);
    g_autofree char *name = oc_source_clean_name(reader->line);

    if (g_ascii_strcasecmp(key, "map") == 0)
        return oc_map_line_load_picture(reader, parser->source, parser->folder, &parser->picture,
                                        error);
    if (g_ascii_strcasecmp(key, "crd") != 0 || *name == '\0' || parser->cards_path != NULL)
        return TRUE;
    if (!oc_companion_find(reader, parser->folder, reader->line, &parser->cards_path, error))
        return FALSE;
    if (parser->cards_path == NULL)
        oc_source_map_note(parser->source,
                           _("Line %u: the cards “%s” are not beside the map, so the suits are "
                             "shared evenly and there are no continent objectives."),
                           reader->number, name);
    return TRUE;
}

static gboolean read_continent(Parser *parser, GError **error)
{
    OcLineReader *reader = parser->reader;
    const char *name = take_name(reader);
    OcSourceContinent *continent = oc_map_line_add_continent(
        reader, parser->source, name, oc_line_reader_take_word(reader), error);

    if (continent != NULL)
        continent->colour = parse_colour(oc_line_reader_take_word(reader));
    return continent != NULL;
}

static gboolean read_country(Parser *parser, GError **error)
{
    OcLineReader *reader = parser->reader;
    const char *number_text = oc_line_reader_take_word(reader);
    const char *name = take_name(reader);
    const char *continent_text = oc_line_reader_take_word(reader);
    const char *x = oc_line_reader_take_word(reader);
    const char *y = oc_line_reader_take_word(reader);
    OcSourceTerritory *territory;
    int number = 0, continent = 0;

    if (!oc_line_reader_parse_int(reader, number_text, &number, error) ||
        !oc_line_reader_parse_int(reader, continent_text, &continent, error))
        return FALSE;
    if (g_hash_table_contains(parser->by_number, GINT_TO_POINTER(number)))
        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                                   _("another country already has the number %d."), number);
    if (continent < 1 || continent > (int)parser->source->continents->len)
        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                                   _("there is no continent number %d."), continent);
    /* Some files give no label points at all. */
    territory = oc_map_line_add_territory(reader, parser->source, name, *x != '\0' ? x : "0",
                                          *x != '\0' ? y : "0", error);
    if (territory == NULL)
        return FALSE;
    territory->continent = (guint)continent - 1;
    g_hash_table_insert(parser->by_number, GINT_TO_POINTER(number),
                        GUINT_TO_POINTER(parser->source->territories->len));
    return TRUE;
}

static guint find_country(const Parser *parser, int number)
{
    const guint found =
        GPOINTER_TO_UINT(g_hash_table_lookup(parser->by_number, GINT_TO_POINTER(number)));

    return found > 0 ? found - 1 : OC_NO_TERRITORY;
}

static gboolean take_country(Parser *parser, guint *territory, GError **error)
{
    OcLineReader *reader = parser->reader;
    int number = 0;

    if (!oc_line_reader_parse_int(reader, oc_line_reader_take_word(reader), &number, error))
        return FALSE;
    *territory = find_country(parser, number);
    return *territory != OC_NO_TERRITORY ||
           oc_line_reader_fail(reader, error, OC_ERROR_INVALID, _("there is no country number %d."),
                               number);
}

static gboolean read_borders(Parser *parser, GError **error)
{
    guint from = 0, to = 0;

    if (!take_country(parser, &from, error))
        return FALSE;
    while (*parser->reader->line != '\0' && *parser->reader->line != ';') {
        if (!take_country(parser, &to, error))
            return FALSE;
        oc_map_line_add_border(parser->reader->number, parser->source, from, to);
    }
    parser->has_borders = TRUE;
    return TRUE;
}

static gboolean read_line(Parser *parser, GError **error)
{
    OcLineReader *reader = parser->reader;

    if (reader->line[0] == ';') {
        if (oc_line_reader_in(reader, "") && parser->comments->len < MAX_COMMENTS)
            g_ptr_array_add(parser->comments, reader->line + 1);
    } else if (oc_line_reader_in(reader, "")) {
        read_header_line(parser);
    } else if (oc_line_reader_in(reader, "files")) {
        return read_file_line(parser, error);
    } else if (oc_line_reader_in(reader, "continents")) {
        return read_continent(parser, error);
    } else if (oc_line_reader_in(reader, "countries")) {
        return read_country(parser, error);
    } else if (oc_line_reader_in(reader, "borders")) {
        return read_borders(parser, error);
    }
    return TRUE;
}

/* The format has no field for the author, who signs in the opening comments if at all. Those
 * comments become the description, apart from the ones that Domination's own editor writes. */
static void read_credit(const Parser *parser)
{
    static const char *const written_by_editor =
        "^(map:|OS:|Made with|map made with|yura\\.net|Dimensions|Resolution|[\\d.]+\\+? \\(UTF|$)";
    g_autoptr(GRegex) signature =
        g_regex_new("(?:\\bby:?|^author:?)\\s+(?!yura\\.net)(\\S.*)", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GString) description = g_string_new(NULL);
    g_autofree char *first_name = NULL;
    OcSourceMap *source = parser->source;

    for (guint i = 0; i < parser->comments->len; i++) {
        g_autofree char *comment = oc_source_clean_name(parser->comments->pdata[i]);
        g_autoptr(GMatchInfo) match = NULL;

        if (g_regex_match_simple(written_by_editor, comment, G_REGEX_CASELESS, 0))
            continue;
        if (source->author == NULL && g_regex_match(signature, comment, 0, &match))
            source->author = g_match_info_fetch(match, 1);
        if (i == 0 &&
            g_regex_match_simple("^(?!.*(Map|Risk))\\p{Lu}\\p{Ll}+( \\p{Lu}\\p{Ll}+){1,2}$",
                                 comment, 0, 0))
            first_name = g_strdup(comment);
        g_string_append_printf(description, "%s%s", description->len > 0 ? "\n" : "", comment);
    }
    if (source->author == NULL)
        source->author = g_steal_pointer(&first_name);
    if (description->len > 0)
        source->description = g_strdup(description->str);
}

static OcRaster *read_index_picture(const Parser *parser)
{
    const GdkPixbuf *picture = parser->picture;
    OcRaster *raster = oc_raster_new(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    const int channels = gdk_pixbuf_get_n_channels(picture);
    guint16 owners[SEA_BLUE + 1];

    for (int blue = 0; blue <= SEA_BLUE; blue++) {
        const guint territory = blue == SEA_BLUE ? OC_NO_TERRITORY : find_country(parser, blue);

        owners[blue] = territory == OC_NO_TERRITORY ? OC_SEA : (guint16)territory;
    }
    for (int y = 0; y < raster->height; y++) {
        const guint8 *row =
            gdk_pixbuf_read_pixels(picture) + (gsize)y * gdk_pixbuf_get_rowstride(picture);

        for (int x = 0; x < raster->width; x++)
            raster->owners[y * raster->width + x] = owners[row[x * channels + 2]];
    }
    return raster;
}

static gboolean read_cards(const Parser *parser, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read(parser->cards_path, error);

    if (bytes == NULL)
        return FALSE;
    if (oc_domination_read_cards(bytes, parser->source, parser->by_number, error))
        return TRUE;
    oc_file_prefix_error(error, parser->cards_path);
    return FALSE;
}

static gboolean parse(Parser *parser, GError **error)
{
    while (oc_line_reader_next(parser->reader))
        if (!read_line(parser, error))
            return FALSE;
    if (!parser->has_borders)
        return oc_line_reader_fail(parser->reader, error, OC_ERROR_INVALID,
                                   _("the file ends without any borders."));
    read_credit(parser);
    if (parser->picture != NULL)
        oc_source_map_take_raster(parser->source, read_index_picture(parser));
    return parser->cards_path == NULL || read_cards(parser, error);
}

OcSourceMap *oc_domination_read(OcLineReader *reader, const char *folder, GError **error)
{
    g_autoptr(OcSourceMap) source = oc_source_map_new();
    g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) comments = g_ptr_array_new();
    Parser parser = {reader, folder, source, by_number, comments};
    const gboolean parsed = parse(&parser, error);

    g_clear_object(&parser.picture);
    g_free(parser.cards_path);
    return parsed ? g_steal_pointer(&source) : NULL;
}
