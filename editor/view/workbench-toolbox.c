/* The buttons that float over the board. */
#include "editor/view/workbench-private.h"

#include "editor/model/cells.h"
#include "editor/view/commands.h"
#include "engine/base/i18n.h"

#define PICTURE_SIZE 32

/* As large as fits a button, however the shape is turned. */
static const double shape_hex_sizes[OC_N_SHAPES] = {
    [OC_SHAPE_TRIANGLE] = 7, [OC_SHAPE_LINE] = 5.4, [OC_SHAPE_BEND] = 5.6,
    [OC_SHAPE_PAIR] = 7,     [OC_SHAPE_SINGLE] = 7,
};

static const struct {
    OcTool tool;
    guint key;
    const char *icon, *name;
} rail_tools[] = {
    {OC_TOOL_SELECT, GDK_KEY_v, "oc-select-symbolic", N_("Select (V)")},
    {OC_TOOL_TILE, GDK_KEY_t, "oc-tile-symbolic", N_("Lay Tiles (T)")},
    {OC_TOOL_TERRITORY, GDK_KEY_n, "oc-territory-symbolic", N_("New Territory (N)")},
    {OC_TOOL_BRUSH, GDK_KEY_b, "oc-brush-symbolic", N_("Brush (B)")},
    {OC_TOOL_ERASER, GDK_KEY_e, "oc-eraser-symbolic", N_("Eraser (E)")},
    {OC_TOOL_RECOLOUR, GDK_KEY_c, "oc-recolour-symbolic", N_("Recolour (C)")},
    {OC_TOOL_JOIN, GDK_KEY_j, "oc-join-symbolic", N_("Join and Split (J)")},
    {OC_TOOL_TOKEN, GDK_KEY_k, "oc-token-symbolic", N_("Tokens (K)")},
    {OC_TOOL_SHIP, GDK_KEY_s, "oc-ship-symbolic", N_("Ships (S)")},
    {OC_TOOL_CONTINENT, GDK_KEY_c, "oc-continent-symbolic", N_("Continents (C)")},
    {OC_TOOL_LANE, GDK_KEY_l, "oc-lane-symbolic", N_("Sea Lanes (L)")},
    {OC_TOOL_WALL, GDK_KEY_w, "oc-wall-symbolic", N_("Walls (W)")},
    {OC_TOOL_PORT, GDK_KEY_p, "oc-port-symbolic", N_("Ports (P)")},
    {OC_TOOL_PAN, GDK_KEY_h, "oc-pan-symbolic", N_("Move the View (H)")},
};

/* A click leaves the keyboard's focus on the board. */
static GtkWidget *add_button(GtkWidget *box, GType type, const char *action, const char *name)
{
    GtkWidget *button = g_object_new(type, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    oc_describe(button, name);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void add_command(GtkWidget *box, const char *action, const char *icon, const char *name)
{
    gtk_button_set_icon_name(GTK_BUTTON(add_button(box, GTK_TYPE_BUTTON, action, name)), icon);
}

static GtkWidget *add_choice(GtkWidget *box, const char *option, guint value, const char *name)
{
    g_autofree char *action = g_strdup_printf("tools.%s(%u)", option, value);
    return add_button(box, GTK_TYPE_TOGGLE_BUTTON, action, name);
}

static OcSwatch *add_pictured(GtkWidget *box, const char *option, guint value, const char *name)
{
    GtkWidget *button = add_choice(box, option, value, name);
    OcSwatch *swatch = oc_swatch_new(PICTURE_SIZE);
    gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(swatch));
    gtk_widget_add_css_class(button, "pictured");
    return swatch;
}

/* One key may stand for a tool of each mode. */
static gboolean on_tool_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const OcTool tool = (OcTool)GPOINTER_TO_INT(data);
    return oc_tool_suits(tool, oc_tools_get_map(OC_WORKBENCH(widget)->tools)->mode) &&
           gtk_widget_activate_action(widget, "tools.tool", "i", tool);
}

static void add_menu_item(GMenu *menu, const char *label, const char *action, int target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "i", target);
    g_menu_append_item(menu, item);
}

static GtkWidget *symmetry_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) centre = g_menu_new();
    add_menu_item(menu, _("No Symmetry"), "tools.symmetry", OC_SYMMETRY_NONE);
    add_menu_item(menu, _("Half-Turn"), "tools.symmetry", OC_SYMMETRY_HALF_TURN);
    add_menu_item(menu, _("Mirror Left to Right"), "tools.symmetry", OC_SYMMETRY_LEFT_RIGHT);
    add_menu_item(menu, _("Mirror Top to Bottom"), "tools.symmetry", OC_SYMMETRY_TOP_BOTTOM);
    add_menu_item(centre, _("Move the Centre"), "tools.tool", OC_TOOL_CENTRE);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(centre));

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE,
                                     "direction", GTK_ARROW_RIGHT, "focus-on-click", FALSE,
                                     "icon-name", "oc-symmetry-symbolic", NULL);
    oc_describe(button, _("Symmetric Drawing (Y)"));
    return button;
}

static void build_rail(OcWorkbench *self, GtkShortcutController *keys)
{
    for (guint i = 0; i < G_N_ELEMENTS(rail_tools); i++) {
        const OcTool tool = rail_tools[i].tool;
        self->tool_buttons[tool] = add_choice(self->rail, "tool", tool, _(rail_tools[i].name));
        gtk_button_set_icon_name(GTK_BUTTON(self->tool_buttons[tool]), rail_tools[i].icon);
        gtk_shortcut_controller_add_shortcut(
            keys,
            gtk_shortcut_new(gtk_keyval_trigger_new(rail_tools[i].key, 0),
                             gtk_callback_action_new(on_tool_key, GINT_TO_POINTER(tool), NULL)));
    }

    self->symmetry = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->symmetry), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self->symmetry), symmetry_button_new());
    gtk_box_append(GTK_BOX(self->rail), self->symmetry);
}

static void build_choices(OcWorkbench *self)
{
    const struct {
        OcSide side;
        const char *name;
    } sides[] = {{OC_SIDE_NEUTRAL, _("Grey (1)")},
                 {OC_SIDE_A, _("Colour of Side A (2)")},
                 {OC_SIDE_B, _("Colour of Side B (3)")}};
    const char *const size_names[] = {_("Small Brush (1)"), _("Medium Brush (2)"),
                                      _("Large Brush (3)")};

    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
        self->shape_swatches[shape] =
            add_pictured(self->shapes, "shape", shape, oc_shape_name(shape));
    add_command(self->shapes, "tools.turn(1)", "object-rotate-right-symbolic", _("Turn Right (R)"));
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
        oc_swatch_show_side(add_pictured(self->sides, "side", sides[i].side, sides[i].name),
                            sides[i].side, 12);
    for (guint radius = 0; radius <= OC_MAX_BRUSH_RADIUS; radius++) {
        g_autoptr(GArray) disc = oc_cells_disc(oc_cell(0, 0), radius);
        oc_swatch_show_cells(add_pictured(self->sizes, "radius", radius, size_names[radius]), disc,
                             4.5 - 0.8 * radius);
    }
}

void oc_workbench_build_toolbox(OcWorkbench *self)
{
    build_rail(self, oc_workbench_add_actions(self));
    build_choices(self);

    add_command(self->turning, "tools.turn(-1)", "object-rotate-left-symbolic",
                _("Turn Left (Shift+R)"));
    add_command(self->turning, "tools.turn(1)", "object-rotate-right-symbolic",
                _("Turn Right (R)"));
    add_command(self->turning, "tools.mirror", "object-flip-horizontal-symbolic", _("Mirror (M)"));
    add_command(self->grouping, "tools.select-all", "edit-select-all-symbolic", _("Select All"));
    add_command(self->grouping, "tools.cut", "edit-cut-symbolic", _("Cut"));
    add_command(self->grouping, "tools.copy", "edit-copy-symbolic", C_("clipboard", "Copy"));
    add_command(self->grouping, "tools.paste", "edit-paste-symbolic", _("Paste"));
    add_command(self->grouping, "tools.delete", "user-trash-symbolic", _("Delete the Selection"));
    add_command(self->zooming, "tools.zoom(1)", "zoom-in-symbolic", _("Zoom In"));
    add_command(self->zooming, "tools.zoom(-1)", "zoom-out-symbolic", _("Zoom Out"));
    add_command(self->zooming, "tools.zoom(0)", "zoom-fit-best-symbolic", _("Fit the Map"));
}

void oc_workbench_update_toolbox(OcWorkbench *self)
{
    const OcMap *map = oc_tools_get_map(self->tools);
    const OcToolOptions *options = oc_tools_get_options(self->tools);
    const OcTool tool = options->tool;
    const gboolean duel = map->mode == OC_MODE_DUEL;

    oc_workbench_update_actions(self);
    for (guint i = 0; i < G_N_ELEMENTS(rail_tools); i++)
        gtk_widget_set_visible(self->tool_buttons[rail_tools[i].tool],
                               oc_tool_suits(rail_tools[i].tool, map->mode));
    gtk_widget_set_visible(self->symmetry, duel);
    gtk_widget_set_css_classes(
        self->symmetry,
        (const char *[]){options->symmetry.kind == OC_SYMMETRY_NONE ? NULL : "engaged", NULL});
    gtk_widget_set_visible(self->shapes, tool == OC_TOOL_TILE);
    gtk_widget_set_visible(self->sides, duel && oc_tool_uses_side(tool));
    gtk_widget_set_visible(self->sizes, !duel && oc_tool_uses_radius(tool));
    gtk_widget_set_visible(self->turning, tool == OC_TOOL_SELECT);
    gtk_widget_set_visible(self->grouping, tool == OC_TOOL_SELECT);
    gtk_widget_set_visible(self->continent, options->continent >= 0 && (tool == OC_TOOL_TERRITORY ||
                                                                        tool == OC_TOOL_CONTINENT));

    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
        g_autoptr(GArray) cells =
            oc_shape_cells(shape, shape == options->shape ? options->turns : 0, oc_cell(0, 0));
        oc_swatch_show_tile(self->shape_swatches[shape], cells, options->side,
                            shape_hex_sizes[shape]);
    }
    if (options->continent >= 0) {
        oc_swatch_show_continent(self->continent_swatch, (guint)options->continent);
        gtk_label_set_text(self->continent_name,
                           oc_text_get(&oc_map_continent(map, options->continent)->name));
    }
}
