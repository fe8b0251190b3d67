#include "editor/view/tool-options-bar.h"

#include "editor/model/cells.h"
#include "editor/model/start-position.h"
#include "editor/view/picture-controls.h"
#include "editor/view/shortcuts.h"
#include "editor/view/swatch.h"
#include "engine/base/i18n.h"

/* The side of the picture on a button, in pixels. */
#define PICTURE_SIZE 32

/* For each shape, the largest hex that fits on a button however the shape is turned, in pixels. */
static const double shape_hex_sizes[OC_N_SHAPES] = {
    [OC_SHAPE_TRIANGLE] = 7, [OC_SHAPE_LINE] = 5.4, [OC_SHAPE_BEND] = 5.6,
    [OC_SHAPE_PAIR] = 7,     [OC_SHAPE_SINGLE] = 7,
};

struct _OcToolOptionsBar {
    GtkBox parent_instance;

    OcTools *tools;

    /* Each of these is a group of controls that is shown or hidden as a whole. */
    GtkWidget *shapes, *sides, *armies, *sizes, *turning, *editing, *continent, *recolouring;
    OcPictureControls *picture;

    OcSwatch *shape_swatches[OC_N_SHAPES];
    GtkSpinButton *army_count;
    OcSwatch *continent_swatch;
    GtkLabel *continent_name;
};

G_DEFINE_FINAL_TYPE(OcToolOptionsBar, oc_tool_options_bar, GTK_TYPE_BOX)

static GtkWidget *add_group(GtkWidget *row)
{
    GtkWidget *group = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(group, "floating");
    gtk_box_append(GTK_BOX(row), group);
    return group;
}

static void add_command(GtkWidget *group, const char *action, const char *icon, const char *name)
{
    oc_add_tool_button(group, GTK_TYPE_BUTTON, action, icon, name);
}

static OcSwatch *add_swatch(GtkWidget *group, GType type, const char *option, guint value,
                            const char *name)
{
    g_autofree char *action = g_strdup_printf("tools.%s(%u)", option, value);
    GtkWidget *button = oc_add_tool_button(group, type, action, NULL, name);
    OcSwatch *swatch = oc_swatch_new(PICTURE_SIZE);
    gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(swatch));
    gtk_widget_add_css_class(button, "pictured");
    return swatch;
}

static void add_sides(GtkWidget *group, GType type, const char *option)
{
    const struct {
        OcSide side;
        const char *name;
    } sides[] = {{OC_SIDE_NEUTRAL, _("Grey (1)")},
                 {OC_SIDE_A, _("Colour of Side A (2)")},
                 {OC_SIDE_B, _("Colour of Side B (3)")}};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
        oc_swatch_show_side(add_swatch(group, type, option, sides[i].side, sides[i].name),
                            sides[i].side, 12);
}

static void on_army_count_changed(OcToolOptionsBar *self)
{
    OcToolOptions options = *oc_tools_get_options(self->tools);
    const guint armies = (guint)gtk_spin_button_get_value_as_int(self->army_count);
    if (armies == options.armies)
        return;
    options.armies = armies;
    oc_tools_set_options(self->tools, &options);
}

static void add_duel_groups(OcToolOptionsBar *self, GtkWidget *row)
{
    self->shapes = add_group(row);
    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
        self->shape_swatches[shape] =
            add_swatch(self->shapes, GTK_TYPE_TOGGLE_BUTTON, "shape", shape, oc_shape_name(shape));
    add_command(self->shapes, "tools.turn(1)", "object-rotate-right-symbolic", _("Turn Right (R)"));

    self->sides = add_group(row);
    add_sides(self->sides, GTK_TYPE_TOGGLE_BUTTON, "side");

    self->armies = add_group(row);
    self->army_count = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(0, OC_MAX_TOOL_ARMIES, 1));
    oc_describe(GTK_WIDGET(self->army_count), _("Armies to put on a hex (+ and −, or the wheel)"));
    g_signal_connect_swapped(self->army_count, "value-changed", G_CALLBACK(on_army_count_changed),
                             self);
    oc_leave_fields_on_enter(GTK_WIDGET(self->army_count));
    gtk_box_append(GTK_BOX(self->armies), GTK_WIDGET(self->army_count));
}

static void add_classic_groups(OcToolOptionsBar *self, GtkWidget *row)
{
    const char *const size_names[] = {_("Small Brush (1)"), _("Medium Brush (2)"),
                                      _("Large Brush (3)")};
    self->sizes = add_group(row);
    for (guint radius = 0; radius <= OC_MAX_BRUSH_RADIUS; radius++) {
        g_autoptr(GArray) disc = oc_cells_disc(oc_cell(0, 0), radius);
        oc_swatch_show_cells(
            add_swatch(self->sizes, GTK_TYPE_TOGGLE_BUTTON, "radius", radius, size_names[radius]),
            disc, 4.5 - 0.8 * radius);
    }

    self->continent = add_group(row);
    GtkBox *current = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->continent_swatch = g_object_new(OC_TYPE_SWATCH, NULL);
    self->continent_name =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
    gtk_box_append(current, GTK_WIDGET(self->continent_swatch));
    gtk_box_append(current, GTK_WIDGET(self->continent_name));
    gtk_button_set_child(
        GTK_BUTTON(oc_add_tool_button(self->continent, GTK_TYPE_BUTTON, "editor.show-continents",
                                      NULL, _("Choose the Continent"))),
        GTK_WIDGET(current));
    add_command(self->continent, "editor.add-continent", "list-add-symbolic", _("New Continent"));

    self->picture = g_object_new(OC_TYPE_PICTURE_CONTROLS, NULL);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->picture));
}

static void add_selection_groups(OcToolOptionsBar *self, GtkWidget *row)
{
    self->turning = add_group(row);
    add_command(self->turning, "tools.turn(-1)", "object-rotate-left-symbolic",
                _("Turn Left (Shift+R)"));
    add_command(self->turning, "tools.turn(1)", "object-rotate-right-symbolic",
                _("Turn Right (R)"));
    add_command(self->turning, "tools.mirror", "object-flip-horizontal-symbolic", _("Mirror (M)"));

    self->editing = add_group(row);
    add_command(self->editing, "tools.select-all", "edit-select-all-symbolic", _("Select All"));
    add_command(self->editing, "tools.cut", "edit-cut-symbolic", _("Cut"));
    add_command(self->editing, "tools.copy", "edit-copy-symbolic", C_("clipboard", "Copy"));
    add_command(self->editing, "tools.paste", "edit-paste-symbolic", _("Paste"));
    add_command(self->editing, "tools.delete", "user-trash-symbolic", _("Delete the Selection"));

    self->recolouring = add_group(GTK_WIDGET(self));
    add_sides(self->recolouring, GTK_TYPE_BUTTON, "recolour");
    add_command(self->recolouring, "tools.swap-colours", "media-playlist-shuffle-symbolic",
                _("Swap the Two Sides’ Colours (X)"));
}

static void show_groups(OcToolOptionsBar *self, const OcToolOptions *options, gboolean duel)
{
    const OcTool tool = options->tool;
    gtk_widget_set_visible(self->shapes, tool == OC_TOOL_TILE);
    gtk_widget_set_visible(self->sides, duel && oc_tool_uses_side(tool));
    gtk_widget_set_visible(self->armies, tool == OC_TOOL_ARMIES);
    gtk_widget_set_visible(self->sizes, !duel && oc_tool_uses_radius(tool));
    gtk_widget_set_visible(self->turning, tool == OC_TOOL_SELECT);
    gtk_widget_set_visible(self->editing, tool == OC_TOOL_SELECT);
    gtk_widget_set_visible(self->recolouring, duel && oc_tools_get_selection(self->tools)->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->picture), tool == OC_TOOL_PICTURE);
    gtk_widget_set_visible(self->continent,
                           options->continent >= 0 &&
                               (oc_tool_adds_territories(tool) || tool == OC_TOOL_CONTINENT));
}

static void on_tools_changed(OcToolOptionsBar *self)
{
    const OcMap *map = oc_tools_get_map(self->tools);
    const OcToolOptions *options = oc_tools_get_options(self->tools);

    show_groups(self, options, map->mode == OC_MODE_DUEL);
    gtk_spin_button_set_value(self->army_count, options->armies);
    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
        g_autoptr(GArray) cells =
            oc_shape_cells(shape, shape == options->shape ? options->turns : 0, oc_cell(0, 0));
        oc_swatch_show_tile(self->shape_swatches[shape], cells, options->side,
                            shape_hex_sizes[shape]);
    }
    if (options->continent >= 0) {
        oc_swatch_show_continent(self->continent_swatch, map, (guint)options->continent);
        gtk_label_set_text(self->continent_name,
                           oc_map_continent_name(oc_map_continent(map, options->continent)));
    }
}

void oc_tool_options_bar_bind(OcToolOptionsBar *self, OcTools *tools)
{
    self->tools = g_object_ref(tools);
    oc_picture_controls_bind(self->picture, tools);
    g_signal_connect_object(tools, "changed", G_CALLBACK(on_tools_changed), self,
                            G_CONNECT_SWAPPED);
    on_tools_changed(self);
}

/* Clicks beside the groups go through to the board. */
static gboolean oc_tool_options_bar_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void oc_tool_options_bar_finalize(GObject *object)
{
    g_clear_object(&OC_TOOL_OPTIONS_BAR(object)->tools);
    G_OBJECT_CLASS(oc_tool_options_bar_parent_class)->finalize(object);
}

static void oc_tool_options_bar_class_init(OcToolOptionsBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_tool_options_bar_finalize;
    GTK_WIDGET_CLASS(klass)->contains = oc_tool_options_bar_contains;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void oc_tool_options_bar_init(OcToolOptionsBar *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self), row);
    add_duel_groups(self, row);
    add_classic_groups(self, row);
    add_selection_groups(self, row);
}
