/* The actions "tools.*" and their keys. */
#include "editor/view/workbench-private.h"

#include "editor/view/commands.h"

#define ZOOM_STEP 1.25

static const OcKey keys[] = {
    {"r", "tools.turn(1)"},
    {"<Shift>r", "tools.turn(-1)"},
    {"m", "tools.mirror"},
    {"q", "tools.next-shape"},
    {"y", "tools.next-symmetry"},
    {"1|KP_1", "tools.number(0)"},
    {"2|KP_2", "tools.number(1)"},
    {"3|KP_3", "tools.number(2)"},
    {"<Control>x", "tools.cut"},
    {"<Control>c", "tools.copy"},
    {"<Control>v", "tools.paste"},
    {"<Control>a", "tools.select-all"},
    {"Delete|BackSpace", "tools.delete"},
    {"<Control>plus|<Control>equal", "tools.zoom(1)"},
    {"<Control>minus", "tools.zoom(-1)"},
    {"<Control>0", "tools.zoom(0)"},
};

static int clamped(GVariant *parameter, int last)
{
    const int value = g_variant_get_int32(parameter);
    return CLAMP(value, 0, last);
}

static gboolean is_duel(OcWorkbench *self)
{
    return oc_tools_get_map(self->tools)->mode == OC_MODE_DUEL;
}

static void choose_tool(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcTools *tools = OC_WORKBENCH(data)->tools;
    OcToolOptions options = *oc_tools_get_options(tools);
    options.tool = (OcTool)clamped(parameter, OC_N_TOOLS - 1);
    if (options.tool == OC_TOOL_CENTRE && options.symmetry.kind == OC_SYMMETRY_NONE)
        options.symmetry = oc_symmetry_fit(OC_SYMMETRY_HALF_TURN, oc_tools_get_map(tools));
    oc_tools_set_options(tools, &options);
}

static void choose_side(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcTools *tools = OC_WORKBENCH(data)->tools;
    OcToolOptions options = *oc_tools_get_options(tools);
    options.side = (OcSide)clamped(parameter, OC_SIDE_NEUTRAL);
    if (!oc_tool_uses_side(options.tool))
        options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void choose_shape(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcTools *tools = OC_WORKBENCH(data)->tools;
    OcToolOptions options = *oc_tools_get_options(tools);
    options.shape = (OcShape)clamped(parameter, OC_N_SHAPES - 1);
    options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void choose_radius(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcTools *tools = OC_WORKBENCH(data)->tools;
    OcToolOptions options = *oc_tools_get_options(tools);
    options.radius = (guint)clamped(parameter, OC_MAX_BRUSH_RADIUS);
    oc_tools_set_options(tools, &options);
}

static void choose_symmetry(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcTools *tools = OC_WORKBENCH(data)->tools;
    OcToolOptions options = *oc_tools_get_options(tools);
    options.symmetry = oc_symmetry_fit((OcSymmetryKind)clamped(parameter, OC_SYMMETRY_TOP_BOTTOM),
                                       oc_tools_get_map(tools));
    if (options.tool == OC_TOOL_CENTRE && options.symmetry.kind == OC_SYMMETRY_NONE)
        options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void choose(OcWorkbench *self, const char *action, guint value)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), action,
                                   g_variant_new_int32((int)value));
}

/* The number keys go along the row of colours, or of brush sizes. */
static void choose_by_number(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    static const OcSide sides[] = {OC_SIDE_NEUTRAL, OC_SIDE_A, OC_SIDE_B};
    const guint place = (guint)clamped(parameter, G_N_ELEMENTS(sides) - 1);
    if (is_duel(data))
        choose(data, "side", sides[place]);
    else
        choose(data, "radius", place);
}

static void next_shape(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    choose(data, "shape",
           (oc_tools_get_options(OC_WORKBENCH(data)->tools)->shape + 1) % OC_N_SHAPES);
}

static void next_symmetry(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const OcSymmetryKind kind = oc_tools_get_options(OC_WORKBENCH(data)->tools)->symmetry.kind;
    choose(data, "symmetry", kind == OC_SYMMETRY_TOP_BOTTOM ? OC_SYMMETRY_NONE : kind + 1);
}

static void turn(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    oc_tools_turn(OC_WORKBENCH(data)->tools, g_variant_get_int32(parameter));
}

static void zoom(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcCanvas *canvas = OC_WORKBENCH(data)->canvas;
    const int direction = g_variant_get_int32(parameter);
    if (direction == 0)
        oc_canvas_fit(canvas);
    else
        oc_canvas_zoom_by(canvas, direction > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void cut(OcTools *tools)
{
    oc_tools_copy(tools);
    oc_tools_delete(tools);
}

static const struct {
    const char *name;
    void (*run)(OcTools *tools);
} commands[] = {
    {"mirror", oc_tools_mirror}, {"cut", cut},
    {"copy", oc_tools_copy},     {"paste", oc_tools_paste},
    {"delete", oc_tools_delete}, {"select-all", oc_tools_select_all},
};

static void run_command(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            commands[i].run(OC_WORKBENCH(data)->tools);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return oc_tools_cancel(OC_WORKBENCH(widget)->tools);
}

GtkShortcutController *oc_workbench_add_actions(OcWorkbench *self)
{
    static const GActionEntry entries[] = {
        {"tool", choose_tool, "i", "0"},
        {"side", choose_side, "i", "0"},
        {"shape", choose_shape, "i", "0"},
        {"radius", choose_radius, "i", "0"},
        {"symmetry", choose_symmetry, "i", "0"},
        {"number", choose_by_number, "i"},
        {"next-shape", next_shape},
        {"next-symmetry", next_symmetry},
        {"turn", turn, "i"},
        {"zoom", zoom, "i"},
    };

    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(G_ACTION_MAP(self->actions),
                                        &(GActionEntry){commands[i].name, run_command}, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "tools", G_ACTION_GROUP(self->actions));

    GtkShortcutController *controller =
        oc_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, keys, G_N_ELEMENTS(keys));
    gtk_shortcut_controller_add_shortcut(
        controller, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                     gtk_callback_action_new(on_escape, NULL, NULL)));
    return controller;
}

static void set_state(OcWorkbench *self, const char *name, guint value)
{
    g_action_group_change_action_state(G_ACTION_GROUP(self->actions), name,
                                       g_variant_new_int32((int)value));
}

void oc_workbench_update_actions(OcWorkbench *self)
{
    const OcToolOptions *options = oc_tools_get_options(self->tools);
    const gboolean selected = oc_tools_get_selection(self->tools)->len > 0;

    set_state(self, "tool", options->tool);
    set_state(self, "side", options->side);
    set_state(self, "shape", options->shape);
    set_state(self, "radius", options->radius);
    set_state(self, "symmetry", options->symmetry.kind);
    oc_enable_action(self->actions, "symmetry", is_duel(self));
    oc_enable_action(self->actions, "turn", oc_tools_can_turn(self->tools));
    oc_enable_action(self->actions, "mirror", oc_tools_can_turn(self->tools));
    oc_enable_action(self->actions, "cut", selected);
    oc_enable_action(self->actions, "copy", selected);
    oc_enable_action(self->actions, "delete", selected);
    oc_enable_action(self->actions, "paste", oc_tools_can_paste(self->tools));
}
