/* Printed pages: the board under its name, and the set-up sheet. For a duel map the first page
 * numbers the tiles, and the sheet lists them, each drawn as it lies; for a classic map the sheet
 * lists the continents, the territories with their cards, and the ports. */
#include "ui/render/sheet.h"

#include "engine/base/i18n.h"
#include "engine/map/board.h"
#include "ui/render/painter-private.h"

#define MARGIN 36.0
#define HEADER 50.0
#define ROW 36.0
#define COLUMN 165.0
#define ICON 40.0
/* The board is laid out as for a screen this much finer than points, as paper shows more. */
#define FINENESS 1.6

typedef enum {
    ENTRY_HEADING,
    ENTRY_TILE,
    ENTRY_SHIP,
    ENTRY_TOKEN,
    ENTRY_CONTINENT,
    ENTRY_TERRITORY,
    ENTRY_PORT,
} EntryKind;

typedef struct {
    EntryKind kind;
    guint index; /* into the map's array of that kind; a territory's suit */
    char *title, *detail;
} Entry;

typedef struct {
    const OcPicture *picture;
    OcBoard *board;  /* NULL for a draft */
    GArray *entries; /* Entry */
    guint rows, columns;
} Sheet;

static void entry_clear(gpointer data)
{
    Entry *entry = data;

    g_free(entry->title);
    g_free(entry->detail);
}

/* Takes the two strings. A heading never ends a column. */
static void add(Sheet *sheet, EntryKind kind, guint index, char *title, char *detail)
{
    const Entry entry = {kind, index, title, detail};

    if (kind == ENTRY_HEADING && sheet->entries->len % sheet->rows == sheet->rows - 1)
        g_array_set_size(sheet->entries, sheet->entries->len + 1);
    g_array_append_val(sheet->entries, entry);
}

static OcColour colour_of(const Sheet *sheet, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : sheet->picture->sides[side];
}

static const char *name_of_side(const Sheet *sheet, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? C_("colour of a tile", "Grey")
                                   : oc_colour_name(colour_of(sheet, side));
}

/* The numbers of the tiles on a cell, or round it. */
static char *list_tiles(const OcCellTable *land, OcCell cell, gboolean around, guint *count)
{
    GString *list = g_string_new(NULL);
    int seen[OC_DIRECTIONS];

    *count = 0;
    for (guint d = 0; d < (around ? OC_DIRECTIONS : 1); d++) {
        const int tile = oc_cell_table_get(land, around ? oc_cell_neighbour(cell, d) : cell);
        gboolean known = tile < 0;

        for (guint i = 0; i < *count; i++)
            known |= seen[i] == tile;
        if (!known) {
            g_string_append_printf(list, *count ? ", %d" : "%d", tile + 1);
            seen[(*count)++] = tile;
        }
    }
    return g_string_free(list, FALSE);
}

static void list_duel(Sheet *sheet)
{
    const OcMap *map = sheet->picture->map;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    const guint hexes = oc_map_count_hexes(map);
    guint count;

    add(sheet, ENTRY_HEADING, 0,
        g_strdup_printf(oc_ngettext("%u tile", "%u tiles", map->tiles->len), map->tiles->len),
        g_strdup_printf(oc_ngettext("%u hex in all", "%u hexes in all", hexes), hexes));
    for (guint i = 0; i < map->tiles->len; i++) {
        const OcTile *tile = oc_map_tile(map, i);
        add(sheet, ENTRY_TILE, i, g_strdup_printf(_("Tile %u"), i + 1),
            /* Translators: the colour of a tile, and its size. */
            g_strdup_printf(oc_ngettext("%s, %u hex", "%s, %u hexes", tile->hexes->len),
                            name_of_side(sheet, tile->side), tile->hexes->len));
    }

    add(sheet, ENTRY_HEADING, 0, g_strdup(_("Ships and tokens")), NULL);
    for (guint i = 0; i < map->ships->len; i++) {
        g_autofree char *tiles = list_tiles(land, oc_map_ship(map, i)->at, TRUE, &count);
        add(sheet, ENTRY_SHIP, i, g_strdup(name_of_side(sheet, oc_map_ship(map, i)->side)),
            count ? g_strdup_printf(oc_ngettext("Beside tile %s", "Beside tiles %s", count), tiles)
                  : NULL);
    }
    for (guint i = 0; i < map->tokens->len; i++) {
        g_autofree char *tile = list_tiles(land, oc_map_token(map, i), FALSE, &count);
        add(sheet, ENTRY_TOKEN, i, g_strdup(_("Reinforcement token")),
            count ? g_strdup_printf(_("On tile %s"), tile) : NULL);
    }

    add(sheet, ENTRY_HEADING, 0, g_strdup(_("Starting armies")), NULL);
    add(sheet, ENTRY_TERRITORY, OC_SUIT_ANY, g_strdup(_("3 of the owner’s")),
        g_strdup(_("On each coloured hex and each ship")));
    add(sheet, ENTRY_TERRITORY, OC_SUIT_ANY, g_strdup(_("1 neutral army")),
        g_strdup(_("On each grey hex without a token")));
}

static void list_classic(Sheet *sheet)
{
    const OcMap *map = sheet->picture->map;

    for (guint c = 0; c < map->continents->len; c++) {
        const OcMapContinent *continent = oc_map_continent(map, c);

        add(sheet, ENTRY_CONTINENT, c, g_strdup(oc_text_get(&continent->name)),
            g_strdup_printf(oc_ngettext("Worth %u army", "Worth %u armies", continent->bonus),
                            continent->bonus));
        for (guint t = 0; t < map->territories->len; t++) {
            const OcMapTerritory *territory = oc_map_territory(map, t);
            if (g_strcmp0(territory->continent, continent->id) == 0)
                add(sheet, ENTRY_TERRITORY,
                    sheet->board ? sheet->board->territories[t].suit : territory->suit,
                    g_strdup(oc_text_get(&territory->name)), NULL);
        }
    }
    if (map->ports->len > 0)
        add(sheet, ENTRY_HEADING, 0, g_strdup(C_("set-up sheet", "Ports")), NULL);
    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        const int t = oc_map_find_territory(map, port->territory);

        add(sheet, ENTRY_PORT, i,
            g_strdup(t >= 0 ? oc_text_get(&oc_map_territory(map, t)->name) : port->territory),
            port->upgraded_link ? g_strdup_printf(_("To %s; once upgraded, also to %s"), port->link,
                                                  port->upgraded_link)
                                : g_strdup_printf(C_("a port's link", "To %s"), port->link));
    }
}

static void sheet_init(Sheet *sheet, const OcPicture *picture, double width, double height)
{
    *sheet = (Sheet){
        .picture = picture,
        .entries = g_array_new(FALSE, TRUE, sizeof(Entry)),
        .rows = (guint)MAX(2, (height - 2 * MARGIN - HEADER) / ROW),
        .columns = (guint)MAX(1, (width - 2 * MARGIN) / COLUMN),
    };
    g_array_set_clear_func(sheet->entries, entry_clear);
    if (picture->state)
        return;
    if (picture->map->mode == OC_MODE_DUEL) {
        list_duel(sheet);
    } else {
        sheet->board = oc_board_new(picture->map, NULL);
        list_classic(sheet);
    }
}

static void sheet_clear(Sheet *sheet)
{
    g_clear_pointer(&sheet->board, oc_board_unref);
    g_array_unref(sheet->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* A line that starts at `x`, made smaller if it would be wider than `room`. */
static void write_line(cairo_t *cr, OcFont font, const char *text, double x, double y, double size,
                       double room)
{
    const double width = MIN(oc_measure_text(font, text) * size, room);

    oc_set_source(cr, font == OC_FONT_PLAIN ? oc_rgb(0x4a5260) : OC_NAVY, 1);
    oc_paint_text_within(cr, font, text, x + width / 2, y, size, room);
}

static void paint_icon(const Sheet *sheet, const Entry *entry, cairo_t *cr, double x, double y)
{
    const OcMap *map = sheet->picture->map;

    switch (entry->kind) {
    case ENTRY_TILE: {
        const OcTile *tile = oc_map_tile(map, entry->index);
        oc_paint_tile(cr, x, y, 7.5, colour_of(sheet, tile->side),
                      (const OcCell *)tile->hexes->data, MIN(tile->hexes->len, OC_MAX_TILE_HEXES));
        break;
    }
    case ENTRY_SHIP:
        oc_paint_ship(cr, x, y, 32, colour_of(sheet, oc_map_ship(map, entry->index)->side), 0);
        break;
    case ENTRY_TOKEN:
        oc_paint_token(cr, x, y, 22);
        break;
    case ENTRY_CONTINENT:
        oc_draw_star(cr, x, y, 3, 13, 13);
        oc_fill_edged(cr, oc_palette_map_continent(map, entry->index), OC_NAVY, 0.8);
        break;
    case ENTRY_TERRITORY:
        if (entry->index == OC_SUIT_ANY)
            oc_paint_tank(cr, x, y, 24, OC_COLOUR_NEUTRAL);
        else
            oc_paint_suit(cr, x, y, 18, (OcSuit)entry->index, OC_NAVY);
        break;
    default:
        oc_paint_port(cr, x, y, 24, oc_map_port(map, entry->index)->letter, NULL, FALSE);
    }
}

static void paint_entry(const Sheet *sheet, const Entry *entry, cairo_t *cr, double x, double y,
                        double width)
{
    const gboolean heading = entry->kind == ENTRY_HEADING || entry->kind == ENTRY_CONTINENT;
    const double indent = entry->kind == ENTRY_HEADING ? 0 : ICON;

    if (!entry->title)
        return;
    if (indent > 0)
        paint_icon(sheet, entry, cr, x + ICON / 2 - 3, y);
    write_line(cr, heading ? OC_FONT_TITLE : OC_FONT_BOLD, entry->title, x + indent,
               y - (entry->detail ? 6 : 0), heading ? 13 : 9.5, width - indent);
    if (entry->detail)
        write_line(cr, OC_FONT_PLAIN, entry->detail, x + indent, y + 7, 8.5, width - indent);
    cairo_rectangle(cr, x, y + ROW / 2 - 1, width, heading ? 0.8 : 0.3);
    oc_fill(cr, OC_NAVY, heading ? 1 : 0.3);
}

static void paint_list(const Sheet *sheet, guint page, cairo_t *cr, double width)
{
    const guint each = sheet->rows * sheet->columns;
    const double step = (width - 2 * MARGIN + 12) / sheet->columns;

    for (guint i = 0; i < each && page * each + i < sheet->entries->len; i++) {
        const guint column = i / sheet->rows;
        paint_entry(sheet, &g_array_index(sheet->entries, Entry, page * each + i), cr,
                    MARGIN + column * step, MARGIN + HEADER + (i % sheet->rows + 0.5) * ROW,
                    step - 12);
    }
}

static void paint_board(const OcPicture *picture, cairo_t *cr, double width, double height)
{
    g_autoptr(OcMarks) numbers = oc_marks_new();
    OcPicture printed = *picture;

    for (guint i = 0; !picture->state && i < picture->map->tiles->len; i++) {
        const GArray *hexes = oc_map_tile(picture->map, i)->hexes;
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        if (hexes->len > 0)
            oc_marks_add_caption(numbers, g_array_index(hexes, OcCell, 0), number);
    }
    printed.look = OC_LOOK_PAPER;
    printed.marks = numbers;

    cairo_save(cr);
    cairo_translate(cr, MARGIN, MARGIN + HEADER);
    cairo_scale(cr, 1 / FINENESS, 1 / FINENESS);
    width = (width - 2 * MARGIN) * FINENESS;
    height = (height - 2 * MARGIN - HEADER) * FINENESS;
    oc_picture_paint(&printed, cr, width, height);
    cairo_rectangle(cr, 0, 0, width, height);
    oc_stroke(cr, OC_NAVY, 1, 0.8);
    cairo_rectangle(cr, -4, -4, width + 8, height + 8);
    oc_stroke(cr, OC_NAVY, 1, 2);
    cairo_restore(cr);
}

guint oc_sheet_count_pages(const OcPicture *picture, double width, double height)
{
    g_auto(Sheet) sheet;

    sheet_init(&sheet, picture, width, height);

    const guint each = sheet.rows * sheet.columns;
    return 1 + (sheet.entries->len + each - 1) / each;
}

void oc_sheet_paint_page(const OcPicture *picture, guint page, cairo_t *cr, double width,
                         double height)
{
    const char *name = oc_text_get(&picture->map->name);
    const char *author = oc_text_get(&picture->map->author);
    g_autofree char *credit = *author ? g_strdup_printf(_("A map by %s"), author) : NULL;
    const char *subtitle = page > 0 ? _("Set-up sheet")
                           : credit ? credit
                                    : oc_text_get(&picture->map->description);

    cairo_save(cr);
    write_line(cr, OC_FONT_TITLE, *name ? name : "Oceano", MARGIN, MARGIN + 10, 22,
               width - 2 * MARGIN);
    write_line(cr, OC_FONT_PLAIN, subtitle, MARGIN, MARGIN + 32, 10, width - 2 * MARGIN);
    if (page == 0) {
        paint_board(picture, cr, width, height);
    } else {
        g_auto(Sheet) sheet;
        sheet_init(&sheet, picture, width, height);
        paint_list(&sheet, page - 1, cr, width);
    }
    cairo_restore(cr);
}
