#include "editor/view/own-tiles-dialog.h"

#include "engine/base/i18n.h"
#include "ui/render/picture.h"
#include "ui/render/pieces.h"
#include "ui/settings/own-tiles.h"

#include <adwaita.h>

/* The size of a shape's picture, and of a hex in it from its centre to a corner, in pixels. */
#define PICTURE_WIDTH 52
#define PICTURE_HEIGHT 38
#define HEX_SIZE 9

#define OC_TYPE_OWN_TILES_DIALOG (oc_own_tiles_dialog_get_type())
G_DECLARE_FINAL_TYPE(OcOwnTilesDialog, oc_own_tiles_dialog, OC, OWN_TILES_DIALOG, AdwWindow)

struct _OcOwnTilesDialog {
    AdwWindow parent_instance;

    GtkSpinButton *counts[OC_SIDE_NEUTRAL + 1][OC_N_SHAPES];
    GtkLabel *total;
};

G_DEFINE_FINAL_TYPE(OcOwnTilesDialog, oc_own_tiles_dialog, ADW_TYPE_WINDOW)

/* The colours in the order of the columns. */
static const OcSide sides[] = {OC_SIDE_NEUTRAL, OC_SIDE_A, OC_SIDE_B};

/* The tiles with which a board is laid in the standard game. */
static const OcTileCounts standard_set = {{
    [OC_SIDE_A] = {[OC_SHAPE_TRIANGLE] = 1, [OC_SHAPE_PAIR] = 1, [OC_SHAPE_SINGLE] = 1},
    [OC_SIDE_B] = {[OC_SHAPE_TRIANGLE] = 1, [OC_SHAPE_PAIR] = 1, [OC_SHAPE_SINGLE] = 1},
    [OC_SIDE_NEUTRAL] = {[OC_SHAPE_TRIANGLE] = 4, [OC_SHAPE_PAIR] = 3, [OC_SHAPE_SINGLE] = 2},
}};

const char *oc_tile_colour_name(OcSide side)
{
    if (side == OC_SIDE_NEUTRAL)
        return C_("colour of tiles", "Grey");
    return side == OC_SIDE_A ? C_("colour of tiles", "Side A") : C_("colour of tiles", "Side B");
}

static void show_total(OcOwnTilesDialog *self, const OcTileCounts *counts)
{
    const guint hexes = oc_tile_counts_hexes(counts);
    g_autofree char *text =
        g_strdup_printf(oc_ngettext("%u hex in all", "%u hexes in all", hexes), hexes);
    gtk_label_set_text(self->total, text);
}

static void on_count_changed(OcOwnTilesDialog *self)
{
    OcTileCounts counts;
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            counts.tiles[side][shape] =
                (guint)gtk_spin_button_get_value_as_int(self->counts[side][shape]);
    oc_own_tiles_store(&counts);
    show_total(self, &counts);
}

static void on_standard_clicked(OcOwnTilesDialog *self)
{
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            gtk_spin_button_set_value(self->counts[side][shape], standard_set.tiles[side][shape]);
}

/* A number that was typed counts even if the focus has not left its field. */
static gboolean oc_own_tiles_dialog_close_request(GtkWindow *window)
{
    OcOwnTilesDialog *self = OC_OWN_TILES_DIALOG(window);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            gtk_spin_button_update(self->counts[side][shape]);
    return GTK_WINDOW_CLASS(oc_own_tiles_dialog_parent_class)->close_request(window);
}

/* `data` holds the side times OC_N_SHAPES, plus the shape. */
static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OcSide side = GPOINTER_TO_UINT(data) / OC_N_SHAPES;
    g_autoptr(GArray) cells =
        oc_shape_cells(GPOINTER_TO_UINT(data) % OC_N_SHAPES, 0, oc_cell(0, 0));
    g_autoptr(OcMap) bare = oc_map_new(OC_MODE_DUEL);
    oc_paint_tile(cr, width / 2.0, height / 2.0, HEX_SIZE,
                  side == OC_SIDE_NEUTRAL ? OC_COLOUR_NEUTRAL : oc_picture_of_map(bare).sides[side],
                  (const OcCell *)cells->data, cells->len);
}

static GtkWidget *count_field_new(OcOwnTilesDialog *self, OcSide side, OcShape shape, guint count)
{
    g_autofree char *name =
        g_strdup_printf("%s (%s)", oc_shape_name(shape), oc_tile_colour_name(side));
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "tooltip-text", name, NULL);
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                     PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *field = gtk_spin_button_new_with_range(0, OC_MAX_OWN_TILES, 1);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_tile,
                                   GUINT_TO_POINTER(side * OC_N_SHAPES + shape), NULL);
    gtk_widget_set_valign(field, GTK_ALIGN_CENTER);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), count);
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(field, "value-changed", G_CALLBACK(on_count_changed), self);
    self->counts[side][shape] = GTK_SPIN_BUTTON(field);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), field);
    return box;
}

static GtkWidget *grid_new(OcOwnTilesDialog *self, const OcTileCounts *counts)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 8, NULL);
    for (guint column = 0; column < G_N_ELEMENTS(sides); column++) {
        const OcSide side = sides[column];
        GtkWidget *heading = gtk_label_new(oc_tile_colour_name(side));
        gtk_widget_add_css_class(heading, "heading");
        gtk_grid_attach(GTK_GRID(grid), heading, (int)column, 0, 1, 1);
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            gtk_grid_attach(GTK_GRID(grid),
                            count_field_new(self, side, shape, counts->tiles[side][shape]),
                            (int)column, (int)shape + 1, 1, 1);
    }
    return grid;
}

static void oc_own_tiles_dialog_class_init(OcOwnTilesDialogClass *klass)
{
    GTK_WINDOW_CLASS(klass)->close_request = oc_own_tiles_dialog_close_request;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void oc_own_tiles_dialog_init(OcOwnTilesDialog *self)
{
    const OcTileCounts counts = oc_own_tiles_load();
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                18, "margin-top", 18, "margin-bottom", 18, "margin-start", 24,
                                "margin-end", 24, NULL);
    GtkBox *footer = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkWidget *standard = gtk_button_new_with_label(_("Use the Standard Set"));

    self->total = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
    show_total(self, &counts);
    g_signal_connect_swapped(standard, "clicked", G_CALLBACK(on_standard_clicked), self);
    gtk_box_append(footer, GTK_WIDGET(self->total));
    gtk_box_append(footer, standard);
    gtk_box_append(body, g_object_new(GTK_TYPE_LABEL, "label",
                                      _("Count the tiles in your box. The editor then says whether "
                                        "a map can be built from them, and you can lay a board "
                                        "with them."),
                                      "wrap", TRUE, "max-width-chars", 50, "xalign", 0.0, NULL));
    gtk_box_append(body, grid_new(self, &counts));
    gtk_box_append(body, GTK_WIDGET(footer));
    gtk_box_append(content, adw_header_bar_new());
    gtk_box_append(content, GTK_WIDGET(body));
    adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(content));
}

void oc_own_tiles_dialog_present(GtkWidget *owner)
{
    gtk_window_present(g_object_new(OC_TYPE_OWN_TILES_DIALOG, "title", _("Your Tiles"), "modal",
                                    TRUE, "resizable", FALSE, "destroy-with-parent", TRUE,
                                    "transient-for", gtk_widget_get_root(owner), NULL));
}
