#include "ui/render/setup-sheet.h"

#include "engine/base/i18n.h"
#include "engine/map/tile-counts.h"
#include "ui/render/pieces.h"

/* Entries stand in columns. These lengths are in points. */
#define ROW 36.0
#define COLUMN 165.0
#define GUTTER 12.0
#define ICON 44.0

/* At this size the tallest tile, a slanting line of three, fits into its row. */
#define HEX_SIZE 5.6

typedef enum {
    ENTRY_HEADING,
    ENTRY_TOTAL,
    ENTRY_TILE,
    ENTRY_SHIP,
    ENTRY_TOKEN,
    ENTRY_CONTINENT,
    ENTRY_TERRITORY,
    ENTRY_PORT,
} EntryKind;

typedef struct {
    EntryKind kind;
    /* This indexes the map's array of that kind, or is a territory's suit or a total's OcShape. */
    guint index;
    char *title, *detail;
    OcSide side; /* A total counts the tiles of this side. */
} Entry;

struct OcSetupSheet {
    const OcPicture *picture;
    OcPaper paper;
    GArray *entries; /* Entry; one without a title is a gap */
    guint rows, columns;
};

static void entry_clear(gpointer data)
{
    Entry *entry = data;

    g_free(entry->title);
    g_free(entry->detail);
}

static gboolean is_heading(EntryKind kind)
{
    return kind == ENTRY_HEADING || kind == ENTRY_CONTINENT;
}

/* Adds an entry, and takes ownership of the two strings. A heading never ends a column. */
static void add(OcSetupSheet *sheet, EntryKind kind, guint index, char *title, char *detail)
{
    const Entry entry = {kind, index, title, detail};

    if (is_heading(kind) && sheet->entries->len % sheet->rows == sheet->rows - 1)
        g_array_set_size(sheet->entries, sheet->entries->len + 1);
    g_array_append_val(sheet->entries, entry);
}

static OcColour colour_of(const OcSetupSheet *sheet, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : sheet->picture->sides[side];
}

static const char *name_of_side(const OcSetupSheet *sheet, OcSide side)
{
    return side == OC_SIDE_NEUTRAL ? C_("colour of a tile", "Grey")
                                   : oc_colour_name(colour_of(sheet, side));
}

/* Returns the numbers of the tiles on a cell, or around it, as a list. */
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

static void list_totals(OcSetupSheet *sheet)
{
    const OcTileCounts counts = oc_tile_counts_of_map(sheet->picture->map);

    for (OcSide side = 0; side <= OC_SIDE_NEUTRAL; side++) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            if (counts.tiles[side][shape] == 0)
                continue;
            add(sheet, ENTRY_TOTAL, shape,
                g_strdup_printf("%u × %s", counts.tiles[side][shape], oc_shape_name(shape)),
                g_strdup(name_of_side(sheet, side)));
            g_array_index(sheet->entries, Entry, sheet->entries->len - 1).side = side;
        }
    }
}

static void list_duel(OcSetupSheet *sheet)
{
    const OcMap *map = sheet->picture->map;
    g_autoptr(OcCellTable) land = oc_map_index_land(map);
    const guint hexes = oc_map_count_hexes(map);
    guint count;

    add(sheet, ENTRY_HEADING, 0,
        g_strdup_printf(oc_ngettext("%u tile", "%u tiles", map->tiles->len), map->tiles->len),
        g_strdup_printf(oc_ngettext("%u hex in all", "%u hexes in all", hexes), hexes));
    list_totals(sheet);

    add(sheet, ENTRY_HEADING, 0, g_strdup(_("The tiles as they lie")), NULL);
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

    add(sheet, ENTRY_HEADING, 0, g_strdup(_("Starting armies")),
        map->position ? g_strdup(_("As shown on the board")) : NULL);
    if (map->position)
        return;
    add(sheet, ENTRY_TERRITORY, OC_SUIT_ANY, g_strdup(_("3 of the owner’s")),
        g_strdup(_("On each coloured hex and each ship")));
    add(sheet, ENTRY_TERRITORY, OC_SUIT_ANY, g_strdup(_("1 neutral army")),
        g_strdup(_("On each grey hex without a token")));
}

static void list_classic(OcSetupSheet *sheet, const OcBoard *board)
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
                add(sheet, ENTRY_TERRITORY, board ? board->territories[t].suit : territory->suit,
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

OcSetupSheet *oc_setup_sheet_new(const OcPicture *picture, const OcBoard *board, OcPaper paper)
{
    const OcBox body = oc_page_body(paper);
    OcSetupSheet *sheet = g_new(OcSetupSheet, 1);

    *sheet = (OcSetupSheet){
        .picture = picture,
        .paper = paper,
        .entries = g_array_new(FALSE, TRUE, sizeof(Entry)),
        .rows = (guint)MAX(2, oc_box_height(body) / ROW),
        .columns = (guint)MAX(1, oc_box_width(body) / COLUMN),
    };
    g_array_set_clear_func(sheet->entries, entry_clear);
    if (picture->map->mode == OC_MODE_DUEL)
        list_duel(sheet);
    else
        list_classic(sheet, board);
    return sheet;
}

void oc_setup_sheet_free(OcSetupSheet *sheet)
{
    g_array_unref(sheet->entries);
    g_free(sheet);
}

/* A faulty tile has no shape that would fit, and is shown as a single hex. */
static void paint_tile(const OcSetupSheet *sheet, cairo_t *cr, double x, double y, OcSide side,
                       const GArray *hexes)
{
    OcShape shape;

    oc_paint_tile(cr, x, y - 1.5, HEX_SIZE, colour_of(sheet, side), (const OcCell *)hexes->data,
                  oc_shape_identify(hexes, &shape) ? hexes->len : MIN(hexes->len, 1));
}

static void paint_icon(const OcSetupSheet *sheet, const Entry *entry, cairo_t *cr, double x,
                       double y)
{
    const OcMap *map = sheet->picture->map;

    switch (entry->kind) {
    case ENTRY_TOTAL: {
        g_autoptr(GArray) hexes = oc_shape_cells((OcShape)entry->index, 0, oc_cell(0, 0));

        paint_tile(sheet, cr, x, y, entry->side, hexes);
        break;
    }
    case ENTRY_TILE:
        paint_tile(sheet, cr, x, y, oc_map_tile(map, entry->index)->side,
                   oc_map_tile(map, entry->index)->hexes);
        break;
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

static void paint_entry(const OcSetupSheet *sheet, const Entry *entry, cairo_t *cr, double x,
                        double y, double width)
{
    const gboolean heading = is_heading(entry->kind);
    const double indent = entry->kind == ENTRY_HEADING ? 0 : ICON;

    if (!entry->title)
        return;
    if (indent > 0)
        paint_icon(sheet, entry, cr, x + ICON / 2 - 3, y);
    oc_page_write(cr, heading ? OC_FONT_TITLE : OC_FONT_BOLD, entry->title, x + indent,
                  y - (entry->detail ? 6 : 0), heading ? 13 : 9.5, width - indent);
    if (entry->detail)
        oc_page_write(cr, OC_FONT_PLAIN, entry->detail, x + indent, y + 7, 8.5, width - indent);
    cairo_rectangle(cr, x, y + ROW / 2 - 1, width, heading ? 0.8 : 0.3);
    oc_fill(cr, OC_NAVY, heading ? 1 : 0.3);
}

guint oc_setup_sheet_count_pages(const OcSetupSheet *sheet)
{
    const guint each = sheet->rows * sheet->columns;

    return (sheet->entries->len + each - 1) / each;
}

void oc_setup_sheet_paint_page(const OcSetupSheet *sheet, guint page, cairo_t *cr)
{
    const OcBox body = oc_page_body(sheet->paper);
    const guint each = sheet->rows * sheet->columns;
    const double step = (oc_box_width(body) + GUTTER) / sheet->columns;

    oc_page_paint_heading(cr, sheet->paper, sheet->picture->map, _("Set-up sheet"));
    for (guint i = 0; i < each && page * each + i < sheet->entries->len; i++) {
        const guint column = i / sheet->rows;

        paint_entry(sheet, &g_array_index(sheet->entries, Entry, page * each + i), cr,
                    body.x0 + column * step, body.y0 + (i % sheet->rows + 0.5) * ROW,
                    step - GUTTER);
    }
}

OcMarks *oc_setup_sheet_number_tiles(const OcMap *map)
{
    OcMarks *numbers = oc_marks_new();

    for (guint i = 0; i < map->tiles->len; i++) {
        const GArray *hexes = oc_map_tile(map, i)->hexes;
        g_autofree char *number = g_strdup_printf("%u", i + 1);

        if (hexes->len > 0)
            oc_marks_add_caption(numbers, g_array_index(hexes, OcCell, 0), number);
    }
    return numbers;
}
