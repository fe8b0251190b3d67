#include "editor/view/tool-palette.h"

#include "editor/view/shortcuts.h"
#include "engine/base/i18n.h"

static const struct {
    OcTool tool;
    guint key;
    const char *icon, *name;
} entries[] = {
    {OC_TOOL_SELECT, GDK_KEY_v, "oc-select-symbolic", N_("Select (V)")},
    {OC_TOOL_TILE, GDK_KEY_t, "oc-tile-symbolic", N_("Lay Tiles (T)")},
    {OC_TOOL_TERRITORY, GDK_KEY_n, "oc-territory-symbolic", N_("New Territory (N)")},
    {OC_TOOL_BRUSH, GDK_KEY_b, "oc-brush-symbolic", N_("Brush (B)")},
    {OC_TOOL_FILL, GDK_KEY_f, "oc-fill-symbolic", N_("Fill (F)")},
    {OC_TOOL_ERASER, GDK_KEY_e, "oc-eraser-symbolic", N_("Eraser (E)")},
    {OC_TOOL_RECOLOUR, GDK_KEY_c, "oc-recolour-symbolic", N_("Recolour (C)")},
    {OC_TOOL_JOIN, GDK_KEY_j, "oc-join-symbolic", N_("Join and Split (J)")},
    {OC_TOOL_TOKEN, GDK_KEY_k, "oc-token-symbolic", N_("Tokens (K)")},
    {OC_TOOL_SHIP, GDK_KEY_s, "oc-ship-symbolic", N_("Ships (S)")},
    {OC_TOOL_ARMIES, GDK_KEY_a, "oc-flag-symbolic", N_("Starting Armies (A)")},
    {OC_TOOL_CONTINENT, GDK_KEY_c, "oc-continent-symbolic", N_("Continents (C)")},
    {OC_TOOL_LANE, GDK_KEY_l, "oc-lane-symbolic", N_("Sea Lanes (L)")},
    {OC_TOOL_WALL, GDK_KEY_w, "oc-wall-symbolic", N_("Walls (W)")},
    {OC_TOOL_ONE_WAY, GDK_KEY_o, "oc-one-way-symbolic", N_("One-Way Borders (O)")},
    {OC_TOOL_PORT, GDK_KEY_p, "oc-port-symbolic", N_("Ports (P)")},
    {OC_TOOL_LABEL, GDK_KEY_t, "oc-label-symbolic", N_("Move Names (T)")},
    {OC_TOOL_PICTURE, GDK_KEY_i, "image-x-generic-symbolic", N_("Picture to Trace (I)")},
    {OC_TOOL_PAN, GDK_KEY_h, "oc-pan-symbolic", N_("Move the View (H)")},
};

struct _OcToolPalette {
    GtkBox parent_instance;

    GtkWidget *buttons[OC_N_TOOLS]; /* This is NULL for a tool without a button. */
    GtkWidget *symmetry;
};

G_DEFINE_FINAL_TYPE(OcToolPalette, oc_tool_palette, GTK_TYPE_BOX)

/* One key may stand for a tool of each mode. Only the one whose button is shown takes it. */
static gboolean on_tool_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const OcTool tool = (OcTool)GPOINTER_TO_INT(data);
    return gtk_widget_get_visible(OC_TOOL_PALETTE(widget)->buttons[tool]) &&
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
    g_autoptr(GMenu) menu = g_menu_new(), commands = g_menu_new(), halves = g_menu_new();
    add_menu_item(menu, _("No Symmetry"), "tools.symmetry", OC_SYMMETRY_NONE);
    add_menu_item(menu, _("Half-Turn"), "tools.symmetry", OC_SYMMETRY_HALF_TURN);
    add_menu_item(menu, _("Mirror Left to Right"), "tools.symmetry", OC_SYMMETRY_LEFT_RIGHT);
    add_menu_item(menu, _("Mirror Top to Bottom"), "tools.symmetry", OC_SYMMETRY_TOP_BOTTOM);
    add_menu_item(commands, _("Move the Centre"), "tools.tool", OC_TOOL_CENTRE);
    g_menu_append(commands, _("Copy the Selection to the Other Side"), "tools.copy-across");
    add_menu_item(halves, _("After a Half-Turn"), "tools.add-half", OC_SYMMETRY_HALF_TURN);
    add_menu_item(halves, _("Mirrored to the Right"), "tools.add-half", OC_SYMMETRY_LEFT_RIGHT);
    add_menu_item(halves, _("Mirrored Below"), "tools.add-half", OC_SYMMETRY_TOP_BOTTOM);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(commands));
    g_menu_append_section(menu, _("Add the Other Half, with Colours Swapped"),
                          G_MENU_MODEL(halves));

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE,
                                     "direction", GTK_ARROW_RIGHT, "focus-on-click", FALSE,
                                     "icon-name", "oc-symmetry-symbolic", NULL);
    oc_describe(button, _("Symmetric Drawing (Y)"));
    return button;
}

static void on_tools_changed(OcToolPalette *self, OcTools *tools)
{
    const OcMode mode = oc_tools_get_map(tools)->mode;
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        gtk_widget_set_visible(self->buttons[entries[i].tool],
                               oc_tool_suits(entries[i].tool, mode));
    gtk_widget_set_visible(self->symmetry, mode == OC_MODE_DUEL);
    if (oc_tools_get_options(tools)->symmetry.kind == OC_SYMMETRY_NONE)
        gtk_widget_remove_css_class(self->symmetry, "engaged");
    else
        gtk_widget_add_css_class(self->symmetry, "engaged");
}

void oc_tool_palette_bind(OcToolPalette *self, OcTools *tools)
{
    g_signal_connect_object(tools, "changed", G_CALLBACK(on_tools_changed), self,
                            G_CONNECT_SWAPPED);
    on_tools_changed(self, tools);
}

static void oc_tool_palette_class_init(OcToolPaletteClass *klass)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void oc_tool_palette_init(OcToolPalette *self)
{
    GtkShortcutController *keys = oc_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, NULL, 0);
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
        const OcTool tool = entries[i].tool;
        g_autofree char *action = g_strdup_printf("tools.tool(%u)", tool);
        self->buttons[tool] = oc_add_tool_button(GTK_WIDGET(self), GTK_TYPE_TOGGLE_BUTTON, action,
                                                 entries[i].icon, _(entries[i].name));
        gtk_shortcut_controller_add_shortcut(
            keys,
            gtk_shortcut_new(gtk_keyval_trigger_new(entries[i].key, 0),
                             gtk_callback_action_new(on_tool_key, GINT_TO_POINTER(tool), NULL)));
    }

    self->symmetry = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->symmetry), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self->symmetry), symmetry_button_new());
    gtk_box_append(GTK_BOX(self), self->symmetry);
}
