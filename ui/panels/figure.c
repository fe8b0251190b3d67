#include "ui/panels/figure.h"

#include "ui/panels/parts.h"
#include "ui/render/pieces.h"

typedef enum {
    FIGURE_NONE,
    FIGURE_BADGE,
    FIGURE_TANK,
    FIGURE_MOMENT,
    FIGURE_SUIT,
    FIGURE_EVENT,
    FIGURE_TILE,
    FIGURE_DIE,
} FigureKind;

struct _OcFigure {
    GtkWidget parent_instance;
    FigureKind kind;
    OcColour colour;
    guint detail; /* This is the suit, the kind of moment, the event's index, the shape or the face.
                   */
    OcDeck *deck;
};

G_DEFINE_FINAL_TYPE(OcFigure, oc_figure, GTK_TYPE_WIDGET)

static void show(OcFigure *self, FigureKind kind, OcColour colour, guint detail)
{
    if (self->kind == kind && self->colour == colour && self->detail == detail)
        return;
    self->kind = kind;
    self->colour = colour;
    self->detail = detail;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_figure_show_badge(OcFigure *self, OcColour colour)
{
    show(self, FIGURE_BADGE, colour, 0);
}

void oc_figure_show_tank(OcFigure *self, OcColour colour)
{
    show(self, FIGURE_TANK, colour, 0);
}

void oc_figure_show_moment(OcFigure *self, OcColour colour, OcMomentKind kind)
{
    show(self, FIGURE_MOMENT, colour, kind);
}

void oc_figure_show_suit(OcFigure *self, OcSuit suit)
{
    show(self, FIGURE_SUIT, OC_COLOUR_NEUTRAL, suit);
}

void oc_figure_show_event(OcFigure *self, const OcDeck *deck, guint index)
{
    if (deck != self->deck) {
        g_clear_pointer(&self->deck, oc_deck_unref);
        self->deck = deck ? oc_deck_ref(deck) : NULL;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    show(self, FIGURE_EVENT, OC_COLOUR_NEUTRAL, index);
}

void oc_figure_show_tile(OcFigure *self, OcColour colour, OcShape shape)
{
    show(self, FIGURE_TILE, colour, shape);
}

void oc_figure_show_die(OcFigure *self, OcColour colour, guint face)
{
    show(self, FIGURE_DIE, colour, face);
}

static void paint_tile(cairo_t *cr, double x, double y, double size, OcColour colour, OcShape shape)
{
    g_autoptr(GArray) cells = oc_shape_cells(shape, 0, oc_cell(0, 0));
    const gboolean is_long = shape == OC_SHAPE_LINE || shape == OC_SHAPE_BEND;

    oc_paint_tile(cr, x, y, size / (is_long ? 5.2 : 3.7), colour, &g_array_index(cells, OcCell, 0),
                  cells->len);
}

void oc_paint_moment(cairo_t *cr, double x, double y, double size, OcColour colour,
                     OcMomentKind kind)
{
    if (kind == OC_MOMENT_DICE) {
        oc_paint_die(cr, x, y, size * 0.9, colour, 3, 0);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size, size);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, 0.48, 0, 2 * G_PI);
    oc_set_source(cr, oc_palette_player(colour), 1);
    cairo_fill_preserve(cr);
    oc_set_source(cr, oc_palette_on_player(colour), 1);
    cairo_set_line_width(cr, 0.05);
    cairo_stroke(cr);
    cairo_arc(cr, 0, -0.12, 0.15, G_PI, G_PI * 2.3);
    cairo_line_to(cr, 0, 0.08);
    cairo_move_to(cr, 0, 0.27);
    cairo_close_path(cr);
    cairo_set_line_width(cr, 0.12);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void oc_figure_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{

    const OcFigure *self = OC_FIGURE(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const double x = width / 2.0;
    const double y = height / 2.0;
    const double size = MIN(width, height);
    const GdkRGBA ink = oc_part_ink(widget);
    /* The margin is for shadows. */
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(-2, -2, width + 4, height + 4));

    switch (self->kind) {
    case FIGURE_NONE:
        break;
    case FIGURE_BADGE:
        oc_paint_badge(cr, x, y, size, self->colour);
        break;
    case FIGURE_TANK:
        oc_paint_tank(cr, x, y, size, self->colour);
        break;
    case FIGURE_MOMENT:
        oc_paint_moment(cr, x, y, size, self->colour, self->detail);
        break;
    case FIGURE_SUIT:
        oc_paint_suit(cr, x, y, size, self->detail, (OcRgb){ink.red, ink.green, ink.blue});
        break;
    case FIGURE_EVENT:
        oc_paint_event(cr, x, y, size, self->deck ? oc_deck_event(self->deck, self->detail) : NULL);
        break;
    case FIGURE_TILE:
        paint_tile(cr, x, y, size, self->colour, self->detail);
        break;
    case FIGURE_DIE:
        oc_paint_die(cr, x, y, size, self->colour, self->detail, 0);
        break;
    }
    cairo_destroy(cr);
}

static void oc_figure_finalize(GObject *object)
{
    g_clear_pointer(&OC_FIGURE(object)->deck, oc_deck_unref);
    G_OBJECT_CLASS(oc_figure_parent_class)->finalize(object);
}

static void oc_figure_class_init(OcFigureClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_figure_finalize;
    widget_class->snapshot = oc_figure_snapshot;
    gtk_widget_class_set_css_name(widget_class, "figure");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_figure_init(OcFigure *self)
{

    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
