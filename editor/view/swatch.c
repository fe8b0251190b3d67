#include "editor/view/swatch.h"

#include "editor/model/cells.h"
#include "ui/render/picture.h"
#include "ui/render/pieces.h"

#include <math.h>

#define DEFAULT_SIZE 20

typedef enum {
    SHOWS_TILE,
    SHOWS_CELLS,
    SHOWS_CONTINENT,
} Shows;

struct _OcSwatch {
    GtkDrawingArea parent_instance;

    Shows shows;
    GArray *cells;
    double hex_size;
    const char *letter; /* This may be NULL. */
    guint colour;       /* This is an OcColour, or for a continent 0xRRGGBB. */
};

G_DEFINE_FINAL_TYPE(OcSwatch, oc_swatch, GTK_TYPE_DRAWING_AREA)

OcColour oc_side_colour(OcSide side)
{
    g_autoptr(OcMap) bare = oc_map_new(OC_MODE_DUEL);
    return side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : oc_picture_of_map(bare).sides[side];
}

guint32 oc_rgb_pack(OcRgb colour)
{
    return (guint32)lround(colour.r * 255) << 16 | (guint32)lround(colour.g * 255) << 8 |
           (guint32)lround(colour.b * 255);
}

static void draw_letter(OcSwatch *self, cairo_t *cr, int width, int height)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), self->letter);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Bold");
    PangoRectangle ink;
    pango_font_description_unset_fields(font, PANGO_FONT_MASK_FAMILY);
    pango_font_description_set_absolute_size(font, 1.1 * self->hex_size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_move_to(cr, (width - ink.width) / 2.0 - ink.x, (height - ink.height) / 2.0 - ink.y - 1);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.8);
    pango_cairo_show_layout(cr, layout);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
    OcSwatch *self = OC_SWATCH(area);
    if (self->cells->len == 0)
        return;
    if (self->shows == SHOWS_TILE) {
        oc_paint_tile(cr, width / 2.0, height / 2.0, self->hex_size, (OcColour)self->colour,
                      &oc_cells_at(self->cells, 0), self->cells->len);
        if (self->letter)
            draw_letter(self, cr, width, height);
        return;
    }

    for (guint i = 0; i < self->cells->len; i++) {
        const OcPoint centre = oc_cell_centre(oc_cells_at(self->cells, i));
        for (guint corner = 0; corner < OC_DIRECTIONS; corner++) {
            const OcPoint offset = oc_cell_corner(oc_cell(0, 0), corner);
            cairo_line_to(cr, width / 2.0 + (centre.x + 0.85 * offset.x) * self->hex_size,
                          height / 2.0 + (centre.y + 0.85 * offset.y) * self->hex_size);
        }
        cairo_close_path(cr);
        cairo_new_sub_path(cr);
    }

    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    if (self->shows == SHOWS_CELLS) {
        gdk_cairo_set_source_rgba(cr, &ink);
        cairo_fill(cr);
        return;
    }
    oc_set_source(cr, oc_rgb(self->colour), 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, 0.45);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void oc_swatch_finalize(GObject *object)
{
    g_array_unref(OC_SWATCH(object)->cells);
    G_OBJECT_CLASS(oc_swatch_parent_class)->finalize(object);
}

static void oc_swatch_class_init(OcSwatchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_swatch_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_swatch_init(OcSwatch *self)
{
    self->cells = oc_cells_new(NULL, 0);
    gtk_widget_set_size_request(GTK_WIDGET(self), DEFAULT_SIZE, DEFAULT_SIZE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

OcSwatch *oc_swatch_new(int size)
{
    return g_object_new(OC_TYPE_SWATCH, "width-request", size, "height-request", size, NULL);
}

static void show(OcSwatch *self, Shows shows, const GArray *cells, guint colour, double hex_size)
{
    if (self->shows == shows && self->colour == colour && self->hex_size == hex_size &&
        self->cells->len == cells->len &&
        memcmp(self->cells->data, cells->data, cells->len * sizeof(OcCell)) == 0)
        return;
    self->shows = shows;
    self->colour = colour;
    self->hex_size = hex_size;
    g_array_set_size(self->cells, 0);
    oc_cells_add_all(self->cells, cells);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_swatch_show_tile(OcSwatch *self, const GArray *cells, OcSide side, double hex_size)
{
    show(self, SHOWS_TILE, cells, oc_side_colour(side), hex_size);
}

void oc_swatch_show_side(OcSwatch *self, OcSide side, double hex_size)
{
    g_autoptr(GArray) hex = oc_cells_disc(oc_cell(0, 0), 0);
    self->letter = side == OC_SIDE_A ? "A" : side == OC_SIDE_B ? "B" : NULL;
    oc_swatch_show_tile(self, hex, side, hex_size);
}

void oc_swatch_show_cells(OcSwatch *self, const GArray *cells, double hex_size)
{
    show(self, SHOWS_CELLS, cells, 0, hex_size);
}

void oc_swatch_show_continent(OcSwatch *self, const OcMap *map, guint continent)
{
    g_autoptr(GArray) hex = oc_cells_disc(oc_cell(0, 0), 0);
    show(self, SHOWS_CONTINENT, hex, oc_rgb_pack(oc_palette_map_continent(map, continent)),
         DEFAULT_SIZE * 0.55);
}
