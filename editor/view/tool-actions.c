#include "editor/view/tool-actions.h"

#include "editor/model/start-position.h"
#include "editor/view/shortcuts.h"

static const OcKey keys[] = {
    {"r", "tools.turn(1)"},
    {"<Shift>r", "tools.turn(-1)"},
    {"m", "tools.mirror"},
    {"x", "tools.swap-colours"},
    {"plus|equal|KP_Add", "tools.change-armies(1)"},
    {"minus|KP_Subtract", "tools.change-armies(-1)"},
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
};

static int clamped(GVariant *parameter, int last)
{
    const int value = g_variant_get_int32(parameter);
    return CLAMP(value, 0, last);
}

static void choose_tool(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    options.tool = (OcTool)clamped(parameter, OC_N_TOOLS - 1);
    if (options.tool == OC_TOOL_CENTRE && options.symmetry.kind == OC_SYMMETRY_NONE)
        options.symmetry = oc_symmetry_fit(OC_SYMMETRY_HALF_TURN, oc_tools_get_map(tools));
    oc_tools_set_options(tools, &options);
}

static void choose_side(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    options.side = (OcSide)clamped(parameter, OC_SIDE_NEUTRAL);
    if (!oc_tool_uses_side(options.tool))
        options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void choose_shape(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    options.shape = (OcShape)clamped(parameter, OC_N_SHAPES - 1);
    options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void choose_radius(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    options.radius = (guint)clamped(parameter, OC_MAX_BRUSH_RADIUS);
    oc_tools_set_options(tools, &options);
}

static void choose_symmetry(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    options.symmetry = oc_symmetry_fit((OcSymmetryKind)clamped(parameter, OC_SYMMETRY_TOP_BOTTOM),
                                       oc_tools_get_map(tools));
    if (options.tool == OC_TOOL_CENTRE && options.symmetry.kind == OC_SYMMETRY_NONE)
        options.tool = OC_TOOL_TILE;
    oc_tools_set_options(tools, &options);
}

static void recolour(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    oc_tools_recolour_selection(tools, (OcSide)clamped(parameter, OC_SIDE_NEUTRAL));
}

static void add_half(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    oc_tools_add_other_half(tools, (OcSymmetryKind)clamped(parameter, OC_SYMMETRY_TOP_BOTTOM));
}

static void change_armies(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    OcToolOptions options = *oc_tools_get_options(tools);
    const int armies = (int)options.armies + g_variant_get_int32(parameter);
    options.armies = (guint)CLAMP(armies, 0, OC_MAX_TOOL_ARMIES);
    oc_tools_set_options(tools, &options);
}

/* Calls one of the handlers above with a number as its parameter. */
static void call_with(void (*handler)(GSimpleAction *, GVariant *, gpointer), guint value,
                      OcTools *tools)
{
    g_autoptr(GVariant) parameter = g_variant_ref_sink(g_variant_new_int32((int)value));
    handler(NULL, parameter, tools);
}

/* The number keys choose a brush size on a classic map. On a duel map they colour the selection, or
 * else choose the colour to draw with. */
static void choose_by_number(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    static const OcSide sides[] = {OC_SIDE_NEUTRAL, OC_SIDE_A, OC_SIDE_B};
    const guint place = (guint)clamped(parameter, G_N_ELEMENTS(sides) - 1);
    if (oc_tools_get_map(tools)->mode == OC_MODE_CLASSIC)
        call_with(choose_radius, place, tools);
    else
        call_with(oc_tools_get_selection(tools)->len > 0 ? recolour : choose_side, sides[place],
                  tools);
}

static void next_shape(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    call_with(choose_shape, (oc_tools_get_options(tools)->shape + 1) % OC_N_SHAPES, tools);
}

static void next_symmetry(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    const OcSymmetryKind kind = oc_tools_get_options(tools)->symmetry.kind;
    call_with(choose_symmetry, kind == OC_SYMMETRY_TOP_BOTTOM ? OC_SYMMETRY_NONE : kind + 1, tools);
}

static void turn(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    oc_tools_turn(tools, g_variant_get_int32(parameter));
}

static void cut(OcTools *tools)
{
    oc_tools_copy(tools);
    oc_tools_delete(tools);
}

static void remove_picture(OcTools *tools)
{
    oc_tracing_set_picture(oc_tools_get_tracing(tools), NULL, oc_tools_get_map(tools));
}

static const struct {
    const char *name;
    void (*run)(OcTools *tools);
} commands[] = {
    {"mirror", oc_tools_mirror},
    {"cut", cut},
    {"copy", oc_tools_copy},
    {"paste", oc_tools_paste},
    {"delete", oc_tools_delete},
    {"select-all", oc_tools_select_all},
    {"swap-colours", oc_tools_swap_selection_colours},
    {"copy-across", oc_tools_copy_selection_across},
    {"remove-picture", remove_picture},
};

static void run_command(GSimpleAction *action, GVariant *parameter, gpointer tools)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            commands[i].run(tools);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer tools)
{
    return oc_tools_cancel(tools);
}

static void set_state(GSimpleActionGroup *group, const char *name, guint value)
{
    g_action_group_change_action_state(G_ACTION_GROUP(group), name,
                                       g_variant_new_int32((int)value));
}

static void update_actions(GSimpleActionGroup *group, OcTools *tools)
{
    const OcMap *map = oc_tools_get_map(tools);
    const OcToolOptions *options = oc_tools_get_options(tools);
    const gboolean duel = map->mode == OC_MODE_DUEL;
    const gboolean selected = oc_tools_get_selection(tools)->len > 0;

    set_state(group, "tool", options->tool);
    set_state(group, "side", options->side);
    set_state(group, "shape", options->shape);
    set_state(group, "radius", options->radius);
    set_state(group, "symmetry", options->symmetry.kind);
    oc_enable_action(group, "symmetry", duel);
    oc_enable_action(group, "next-symmetry", duel);
    oc_enable_action(group, "add-half", map->tiles->len > 0);
    oc_enable_action(group, "copy-across", selected && options->symmetry.kind != OC_SYMMETRY_NONE);
    oc_enable_action(group, "recolour", selected && duel);
    oc_enable_action(group, "swap-colours", selected && duel);
    oc_enable_action(group, "change-armies", options->tool == OC_TOOL_ARMIES);
    oc_enable_action(group, "turn", oc_tools_can_turn(tools));
    oc_enable_action(group, "mirror", oc_tools_can_turn(tools));
    oc_enable_action(group, "cut", selected);
    oc_enable_action(group, "copy", selected);
    oc_enable_action(group, "delete", selected);
    oc_enable_action(group, "paste", oc_tools_can_paste(tools));
}

GActionMap *oc_tool_actions_install(GtkWidget *widget, OcTools *tools)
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
        {"recolour", recolour, "i"},
        {"add-half", add_half, "i"},
        {"change-armies", change_armies, "i"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), tools);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_action_map_add_action_entries(G_ACTION_MAP(group),
                                        &(GActionEntry){commands[i].name, run_command}, 1, tools);
    g_signal_connect_object(tools, "changed", G_CALLBACK(update_actions), group, G_CONNECT_SWAPPED);
    update_actions(group, tools);
    gtk_widget_insert_action_group(widget, "tools", G_ACTION_GROUP(group));

    gtk_shortcut_controller_add_shortcut(
        oc_add_keys(widget, GTK_PHASE_BUBBLE, keys, G_N_ELEMENTS(keys)),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, tools, NULL)));
    return G_ACTION_MAP(group);
}
