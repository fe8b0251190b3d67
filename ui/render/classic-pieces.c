/* Paints what stands on a classic map: ports, continent labels, names and armies. */
#include "ui/render/painter-private.h"

/* A port's token lists its links once it is this many pixels wide. */
#define MIN_LINKS_PIXELS 22

static void paint_port(const OcPainter *painter, cairo_t *cr, guint index)
{
    const OcPortSite *site = &painter->scene->ports[index];
    const OcMapPort *port = oc_map_port(painter->scene->map, index);
    const OcState *state = painter->picture.state;
    const gboolean upgraded = state && state->territories[site->territory].upgraded;
    const double size = painter->layout->port_size;
    g_autofree char *links = g_strconcat(port->link, upgraded ? port->upgraded_link : NULL, NULL);

    cairo_move_to(cr, site->quay.x, site->quay.y);
    cairo_line_to(cr, site->at.x, site->at.y);
    oc_stroke_under(cr, painter->theme.line, 1, size * 0.2);
    oc_stroke(cr, oc_rgb(0xd9c39a), 1, size * 0.12);
    oc_paint_port(cr, site->at.x, site->at.y, size, port->letter,
                  size * painter->scale >= MIN_LINKS_PIXELS ? links : NULL, upgraded);
}

/* Calls oc_paint_text() or oc_draw_text() for each line of a block that is centred on a point. */
static void set_lines(cairo_t *cr, const OcTextBlock *text, OcFont font, OcPoint centre,
                      double size,
                      void (*set)(cairo_t *, OcFont, const char *, double, double, double))
{
    for (guint i = 0; i < text->n_lines; i++)
        set(cr, font, oc_text_block_line(text, i), centre.x,
            centre.y + size * OC_LINE_HEIGHT * (i - (text->n_lines - 1) / 2.0), size);
}

typedef struct {
    const OcLabel *label;
    const OcTheme *theme;
} Name;

/* A name has a pale halo, so that it reads on any holder's colour and on the sea. */
static void paint_name_sprite(cairo_t *cr, OcBox box, gconstpointer data)
{
    const Name *name = data;
    const OcTextBlock *text = &name->label->text;
    const double size = oc_box_height(box) / (OC_LINE_HEIGHT * text->n_lines);

    cairo_save(cr);
    cairo_set_tolerance(cr, 0.4);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    set_lines(cr, text, OC_FONT_BOLD, oc_box_centre(box), size, oc_draw_text);
    oc_stroke(cr, OC_IVORY, name->theme->ornament > 0 ? 0.85 : 1, size * 0.26);
    oc_set_source(cr, name->theme->text, 1);
    set_lines(cr, text, OC_FONT_BOLD, oc_box_centre(box), size, oc_paint_text);
    cairo_restore(cr);
}

static void paint_name(const OcPainter *painter, cairo_t *cr, const OcLabel *label)
{
    g_autoptr(GString) key = g_string_new(NULL);

    g_string_printf(key, "name %d", painter->picture.look);
    for (guint i = 0; i < label->text.n_lines; i++)
        g_string_append_printf(key, "\n%s", oc_text_block_line(&label->text, i));
    oc_sprite_cache_paint(painter->sprites, cr, label->box, key->str, paint_name_sprite,
                          &(Name){label, &painter->theme});
}

/* The plate has the colour of the continent's frame. Its holder's shape replaces the disc. */
static void paint_continent_label(const OcPainter *painter, cairo_t *cr, guint continent)
{
    const OcMap *map = painter->scene->map;
    const OcLabel *label = &painter->layout->continents[continent];
    const OcColour holder = oc_painter_continent_holder(painter, continent);
    const gboolean held = holder != OC_COLOUR_NEUTRAL;
    const double size = label->font_size;
    const OcBox plate = oc_box_grow(label->box, -size * 0.06);
    const OcPoint middle = oc_box_centre(plate);
    const OcPoint disc = {label->box.x1 - size * 0.85, middle.y};
    g_autofree char *bonus = g_strdup_printf("+%u", oc_map_continent(map, continent)->bonus);

    oc_draw_rounded(cr, plate, size * 0.79);
    oc_fill_edged(cr, held ? oc_palette_player(holder) : oc_palette_map_continent(map, continent),
                  held ? OC_IVORY : oc_darker(painter->theme.line, 0.45),
                  size * (held ? 0.12 : 0.09));
    oc_set_source(cr, held ? oc_palette_on_player(holder) : OC_NIGHT, 1);
    set_lines(cr, &label->text, OC_FONT_TITLE, (OcPoint){middle.x - size * 0.68, middle.y}, size,
              oc_paint_text);
    if (held)
        oc_draw_star(cr, disc.x, disc.y, 12, size * 0.95, size * 0.76);
    else
        oc_draw_circle(cr, disc.x, disc.y, size * 0.66);
    oc_fill_edged(cr, held ? OC_GOLD : OC_IVORY, OC_NIGHT, size * 0.05);
    oc_paint_text_within(cr, OC_FONT_BOLD, bonus, disc.x, disc.y, size * 0.88, size * 1.12);
}

static void paint_armies(const OcPainter *painter, cairo_t *cr, OcTerritory territory,
                         gboolean labelled)
{
    const OcTerritoryLayout *layout = &painter->layout->territories[territory];
    const OcColour colour = oc_painter_holder(painter, territory);
    const guint32 armies = painter->picture.state->territories[territory].armies;

    /* A territory that nobody has claimed yet is empty. */
    if (colour == OC_COLOUR_NEUTRAL && armies == 0)
        return;
    if (painter->detailed && !labelled && !layout->tag_under_name) {
        /* One tank stands closer to the badge than a group does. */
        const double side = oc_box_centre(layout->tag).x - layout->anchor.x;

        oc_sprite_cache_paint_troops(painter->sprites, cr,
                                     oc_box_move(layout->tag, armies == 1 ? -side * 0.2 : 0, 0),
                                     colour, armies, painter->piece * painter->scale < 30 ? 2 : 3);
    }
    oc_sprite_cache_paint_count(painter->sprites, cr, layout->badge, colour, armies);
}

void oc_paint_classic_pieces(const OcPainter *painter, cairo_t *cr, OcBox view,
                             const OcAnnotations *annotations)
{
    const OcScene *scene = painter->scene;
    const OcLabelLayout *layout = painter->layout;
    const OcBox near = oc_box_grow(view, painter->piece * 0.7);
    const gboolean ports = oc_painter_shows_ports(painter) && !painter->picture.highlight;

    for (guint i = 0; ports && i < scene->map->ports->len; i++) {
        const OcPortSite *site = &scene->ports[i];

        if (site->territory >= 0 &&
            oc_box_meets(near, oc_box_add(oc_box_around(site->at, 0, 0), site->quay)))
            paint_port(painter, cr, i);
    }
    for (guint c = 0; c < layout->n_continents; c++)
        if (oc_box_meets(layout->continents[c].box, near))
            paint_continent_label(painter, cr, c);
    for (guint t = 0; t < oc_painter_count_territories(painter); t++) {
        const OcTerritoryLayout *territory = &layout->territories[t];

        if (oc_box_meets(territory->name.box, near) && !oc_set_has(&annotations->hidden_names, t))
            paint_name(painter, cr, &territory->name);
        if (oc_box_meets(oc_territory_layout_pieces(territory), near))
            paint_armies(painter, cr, (OcTerritory)t, annotations->labels[t] != NULL);
    }
}
