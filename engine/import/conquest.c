/* Reads the ".map" files of Conquest. */
#include "engine/import/game-maps.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/import/map-lines.h"

/* A pixel is white if none of its channels is darker than this. */
#define WHITE_LEVEL 236

/* A label that is not on white looks this many pixels away for its territory. */
#define LABEL_SEARCH_RADIUS 16

/* While territories are being filled, this marks the white pixels that none has reached. */
#define UNFILLED (OC_SEA - 1)

/* Neighbours are named before they are defined, so their lists are read last. */
typedef struct {
    guint line;
    char *names; /* Commas separate the names. The text belongs to the reader. */
} NeighbourList;

/* Finds the index of a name by its exact spelling, or else in any letter case. */
typedef struct {
    GHashTable *exact, *folded; /* These map a name to its index plus one. */
} NameIndex;

typedef struct {
    OcLineReader *reader;
    const char *folder;
    OcSourceMap *source;
    NameIndex continents, territories;
    GArray *neighbours; /* NeighbourList, for each territory */
    GdkPixbuf *picture;
} Parser;

static NameIndex name_index_new(void)
{
    return (NameIndex){g_hash_table_new(g_str_hash, g_str_equal),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void name_index_clear(NameIndex *index)
{
    g_hash_table_unref(index->exact);
    g_hash_table_unref(index->folded);
}

static void name_index_add(NameIndex *index, char *name, guint position)
{
    g_hash_table_insert(index->exact, name, GUINT_TO_POINTER(position + 1));
    g_hash_table_insert(index->folded, g_utf8_casefold(name, -1), GUINT_TO_POINTER(position + 1));
}

/* Returns -1 for an unknown name. */
static int name_index_find(const NameIndex *index, const char *name)
{
    gpointer found = g_hash_table_lookup(index->exact, name);
    g_autofree char *folded = found == NULL ? g_utf8_casefold(name, -1) : NULL;

    return GPOINTER_TO_INT(found != NULL ? found : g_hash_table_lookup(index->folded, folded)) - 1;
}

static gboolean read_setting(Parser *parser, GError **error)
{
    const char *key = oc_line_reader_take_field(parser->reader, '=');

    if (g_ascii_strcasecmp(key, "image") == 0)
        return oc_map_line_load_picture(parser->reader, parser->source, parser->folder,
                                        &parser->picture, error);
    if (g_ascii_strcasecmp(key, "author") == 0 && parser->source->author == NULL)
        parser->source->author = oc_source_clean_name(parser->reader->line);
    return TRUE;
}

static gboolean add_continent(Parser *parser, char *name, const char *bonus, GError **error)
{
    if (oc_map_line_add_continent(parser->reader, parser->source, name, bonus, error) == NULL)
        return FALSE;
    name_index_add(&parser->continents, name, parser->source->continents->len - 1);
    return TRUE;
}

static gboolean read_continent(Parser *parser, GError **error)
{
    char *name = oc_line_reader_take_field(parser->reader, '=');

    return add_continent(parser, name, parser->reader->line, error);
}

static gboolean read_territory(Parser *parser, GError **error)
{
    OcLineReader *reader = parser->reader;
    OcSourceMap *source = parser->source;
    char *name = oc_line_reader_take_field(reader, ',');
    const char *x = oc_line_reader_take_field(reader, ',');
    const char *y = oc_line_reader_take_field(reader, ',');
    char *continent = oc_line_reader_take_field(reader, ',');
    const NeighbourList neighbours = {reader->number, reader->line};
    OcSourceTerritory *territory = oc_map_line_add_territory(reader, source, name, x, y, error);

    if (territory == NULL)
        return FALSE;
    if (g_hash_table_contains(parser->territories.exact, name))
        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                                   _("another territory is already called “%s”."), territory->name);
    if (name_index_find(&parser->continents, continent) < 0) {
        g_autofree char *shown = oc_source_clean_name(continent);

        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                                   _("there is no continent called “%s”."), shown);
    }
    territory->continent = (guint)name_index_find(&parser->continents, continent);
    name_index_add(&parser->territories, name, source->territories->len - 1);
    g_array_append_val(parser->neighbours, neighbours);
    return TRUE;
}

static void read_neighbours(Parser *parser, guint territory)
{
    const NeighbourList *list = &g_array_index(parser->neighbours, NeighbourList, territory);

    for (parser->reader->line = list->names; *parser->reader->line != '\0';) {
        const char *name = oc_line_reader_take_field(parser->reader, ',');
        const int neighbour = *name != '\0' ? name_index_find(&parser->territories, name) : -1;

        if (neighbour >= 0) {
            oc_map_line_add_border(list->line, parser->source, territory, (guint)neighbour);
        } else if (*name != '\0') {
            g_autofree char *shown = oc_source_clean_name(name);

            oc_source_map_note(parser->source,
                               _("Line %u: the neighbour “%s” does not exist, and was left out."),
                               list->line, shown);
        }
    }
}

static OcRaster *find_white_pixels(const GdkPixbuf *picture)
{
    OcRaster *raster = oc_raster_new(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    const int channels = gdk_pixbuf_get_n_channels(picture);

    for (int y = 0; y < raster->height; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(picture) + (gsize)y * gdk_pixbuf_get_rowstride(picture);

        for (int x = 0; x < raster->width; x++, pixel += channels)
            if (MIN(pixel[0], MIN(pixel[1], pixel[2])) >= WHITE_LEVEL)
                raster->owners[y * raster->width + x] = UNFILLED;
    }
    return raster;
}

/* Gives a white pixel that is still free to `owner`, and queues it. */
static gboolean claim(OcRaster *raster, GArray *queue, int x, int y, guint16 owner)
{
    if (!oc_raster_contains(raster, x, y) || raster->owners[y * raster->width + x] != UNFILLED)
        return FALSE;
    raster->owners[y * raster->width + x] = owner;
    g_array_append_val(queue, ((int){y * raster->width + x}));
    return TRUE;
}

/* Fills from all the queued pixels at once, so that two territories with a hole in the line
 * between them share the white area. */
static void flood_fill(OcRaster *raster, GArray *queue)
{
    for (guint i = 0; i < queue->len; i++) {
        const int pixel = g_array_index(queue, int, i);
        const int x = pixel % raster->width, y = pixel / raster->width;

        claim(raster, queue, x - 1, y, raster->owners[pixel]);
        claim(raster, queue, x + 1, y, raster->owners[pixel]);
        claim(raster, queue, x, y - 1, raster->owners[pixel]);
        claim(raster, queue, x, y + 1, raster->owners[pixel]);
    }
    g_array_set_size(queue, 0);
}

static void claim_nearby(OcRaster *raster, GArray *queue, OcPoint label, guint16 owner)
{
    for (int radius = 1; radius <= LABEL_SEARCH_RADIUS; radius++)
        for (int dy = -radius; dy <= radius; dy++)
            for (int dx = -radius; dx <= radius; dx++)
                if (claim(raster, queue, (int)label.x + dx, (int)label.y + dy, owner))
                    return;
}

static OcRaster *fill_territories(const OcSourceMap *source, const GdkPixbuf *picture)
{
    OcRaster *raster = find_white_pixels(picture);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    OcSet off_white = {0};

    for (guint t = 0; t < source->territories->len; t++) {
        const OcPoint label = oc_source_territory(source, t)->label;

        if (!claim(raster, queue, (int)label.x, (int)label.y, (guint16)t))
            oc_set_add(&off_white, t);
    }
    flood_fill(raster, queue);
    OC_SET_FOREACH (t, &off_white, OC_SET_WORDS)
        claim_nearby(raster, queue, oc_source_territory(source, t)->label, t);
    flood_fill(raster, queue);
    for (int i = 0; i < raster->width * raster->height; i++)
        if (raster->owners[i] == UNFILLED)
            raster->owners[i] = OC_SEA;
    return raster;
}

static gboolean read_line(Parser *parser, GError **error)
{
    if (parser->reader->line[0] == ';')
        return TRUE;
    if (oc_line_reader_in(parser->reader, "map"))
        return read_setting(parser, error);
    if (oc_line_reader_in(parser->reader, "continents"))
        return read_continent(parser, error);
    return !oc_line_reader_in(parser->reader, "territories") || read_territory(parser, error);
}

static gboolean parse(Parser *parser, GError **error)
{
    OcSourceMap *source = parser->source;

    while (oc_line_reader_next(parser->reader))
        if (!read_line(parser, error))
            return FALSE;
    if (source->territories->len == 0)
        return oc_line_reader_fail(parser->reader, error, OC_ERROR_INVALID,
                                   _("the file ends without any territories."));
    for (guint t = 0; t < source->territories->len; t++)
        read_neighbours(parser, t);
    if (parser->picture != NULL)
        oc_source_map_take_raster(source, fill_territories(source, parser->picture));
    return TRUE;
}

OcSourceMap *oc_conquest_read(OcLineReader *reader, const char *folder, GError **error)
{
    g_autoptr(OcSourceMap) source = oc_source_map_new();
    g_autoptr(GArray) neighbours = g_array_new(FALSE, FALSE, sizeof(NeighbourList));
    Parser parser = {reader, folder, source, name_index_new(), name_index_new(), neighbours};
    const gboolean parsed = parse(&parser, error);

    name_index_clear(&parser.continents);
    name_index_clear(&parser.territories);
    g_clear_object(&parser.picture);
    return parsed ? g_steal_pointer(&source) : NULL;
}
