#include "ui/panels/tray-panel.h"

#include "engine/game/nouns.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define N_SIDES 3
#define N_SLOTS (N_SIDES * OC_N_SHAPES)
#define NO_SLOT (-1)

/* A slot holds the tiles of one colour and shape. The rows are colour a, grey and colour b. */
typedef struct {
    GtkWidget *button, *count;
    OcFigure *tile;
    gboolean playable;
} Slot;

struct _OcTrayPanel {
    OcPanel parent_instance;
    GtkWidget *count;
    Slot slots[N_SLOTS];
    int picked;
};

G_DEFINE_FINAL_TYPE(OcTrayPanel, oc_tray_panel, OC_TYPE_PANEL)

static guint tile_picked_signal;

static OcSide slot_side(int slot)
{
    static const OcSide sides[N_SIDES] = {OC_SIDE_A, OC_SIDE_NEUTRAL, OC_SIDE_B};

    return sides[slot / OC_N_SHAPES];
}

static OcShape slot_shape(int slot)
{
    return (OcShape)(slot % OC_N_SHAPES);
}

OcShape oc_tile_shape(const OcAction *lay)
{
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(OcCell));
    OcShape shape = OC_SHAPE_SINGLE;

    g_array_append_vals(hexes, lay->cells, lay->count);
    oc_shape_identify(hexes, &shape);
    return shape;
}

static int find_slot(OcSide side, OcShape shape)
{
    int slot = (int)shape;

    while (slot_side(slot) != side)
        slot += OC_N_SHAPES;
    return slot;
}

static gboolean applies(OcGame *game)
{
    return oc_game_get_phase(game) == OC_PHASE_LAY && oc_game_get_lay(game)->step == OC_LAY_TILES;
}

static void pick(OcTrayPanel *self, int slot)
{
    oc_panel_queue_update(OC_PANEL(self));
    if (self->picked == slot)
        return;
    self->picked = slot;
    g_signal_emit(self, tile_picked_signal, 0);
}

gboolean oc_tray_panel_get_tile(OcTrayPanel *self, OcSide *side, OcShape *shape)
{
    g_return_val_if_fail(OC_IS_TRAY_PANEL(self), FALSE);

    if (self->picked == NO_SLOT)
        return FALSE;
    *side = slot_side(self->picked);
    *shape = slot_shape(self->picked);
    return TRUE;
}

void oc_tray_panel_pick(OcTrayPanel *self, OcSide side, OcShape shape)
{
    if (self->slots[find_slot(side, shape)].playable)
        pick(self, find_slot(side, shape));
}

void oc_tray_panel_pick_next(OcTrayPanel *self, int step)
{
    g_return_if_fail(OC_IS_TRAY_PANEL(self));

    int slot = self->picked;

    if (slot == NO_SLOT)
        return;
    do
        slot = (slot + (step < 0 ? N_SLOTS - 1 : 1)) % N_SLOTS;
    while (!self->slots[slot].playable);
    pick(self, slot);
}

static void find_playable(OcTrayPanel *self, OcGame *game)
{
    g_autoptr(GArray) legal = oc_game_list_legal(game);

    for (guint i = 0; i < legal->len; i++) {
        const OcAction *action = &g_array_index(legal, OcAction, i);

        if (action->kind == OC_ACTION_LAY)
            self->slots[find_slot(action->side, oc_tile_shape(action))].playable = TRUE;
    }
}

/* This runs at once, so that the pick is made before the game emits "changed". The last pick stays
 * if it can. Otherwise the largest tile is picked, a grey one before the player's own. */
static void repick(OcPanel *panel)
{
    OcTrayPanel *self = OC_TRAY_PANEL(panel);
    OcGame *game = oc_panel_get_game(panel);
    int best = NO_SLOT;

    for (int slot = 0; slot < N_SLOTS; slot++)
        self->slots[slot].playable = FALSE;
    if (game && applies(game) &&
        oc_game_get_level(game, oc_game_get_player(game)) == OC_LEVEL_HUMAN)
        find_playable(self, game);
    for (int slot = 0; slot < N_SLOTS; slot++) {
        if (self->slots[slot].playable &&
            (best == NO_SLOT || slot_shape(slot) < slot_shape(best) ||
             (slot_shape(slot) == slot_shape(best) && slot_side(slot) == OC_SIDE_NEUTRAL)))
            best = slot;
    }
    pick(self, self->picked != NO_SLOT && self->slots[self->picked].playable ? self->picked : best);
}

static char *name_slot(OcGame *game, int slot, guint left)
{
    const char *shape = oc_shape_name(slot_shape(slot));

    if (slot_side(slot) == OC_SIDE_NEUTRAL)
        /* Translators: a shape such as "Pair of Hexes". */
        return g_strdup_printf(oc_ngettext("%s, grey: %u left", "%s, grey: %u left", left), shape,
                               left);
    /* Translators: a shape such as "Pair of Hexes", and the player who owns the tile. */
    return oc_sentence(oc_ngettext("%s (%s): %u left", "%s (%s): %u left", left), shape,
                       oc_game_get_name(game, (OcPlayer)slot_side(slot)), left);
}

/* Shows only the shapes that the set has. With more than three, each count goes under its tile. */
static void build(OcPanel *panel, OcGame *game)
{
    OcTrayPanel *self = OC_TRAY_PANEL(panel);
    const OcTileCounts *counts = &oc_game_get_lay(game)->counts;
    gboolean in_set[OC_N_SHAPES] = {0};
    guint n_shapes = 0;

    for (int i = 0; i < N_SLOTS; i++)
        in_set[slot_shape(i)] |= counts->tiles[slot_side(i)][slot_shape(i)] > 0;
    for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
        n_shapes += in_set[shape] ? 1 : 0;
    for (int i = 0; i < N_SLOTS; i++) {
        gtk_widget_set_visible(self->slots[i].button, in_set[slot_shape(i)]);
        gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_parent(self->slots[i].count)),
                                       n_shapes > 3 ? GTK_ORIENTATION_VERTICAL
                                                    : GTK_ORIENTATION_HORIZONTAL);
    }
}

static void update(OcPanel *panel, OcGame *game)
{
    OcTrayPanel *self = OC_TRAY_PANEL(panel);
    guint total = 0;

    for (int i = 0; i < N_SLOTS; i++) {
        const Slot *slot = &self->slots[i];
        const OcSide side = slot_side(i);
        const guint left = oc_game_get_lay(game)->left.tiles[side][slot_shape(i)];
        g_autofree char *name = name_slot(game, i, left);

        oc_figure_show_tile(
            slot->tile, oc_panel_colour(game, side == OC_SIDE_NEUTRAL ? OC_NOBODY : (OcPlayer)side),
            slot_shape(i));
        oc_part_print(slot->count, "×%u", left);
        oc_part_set_class(slot->button, "spent", left == 0);
        oc_part_explain(slot->button, name);
        gtk_widget_set_sensitive(slot->button, slot->playable);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(slot->button), i == self->picked);
        total += left;
    }
    oc_part_print(self->count, oc_ngettext("%u tile to lay", "%u tiles to lay", total), total);
}

static void on_clicked(OcTrayPanel *self, GtkWidget *button)
{
    for (int slot = 0; slot < N_SLOTS; slot++)
        if (self->slots[slot].button == button && self->slots[slot].playable)
            pick(self, slot);
}

static void oc_tray_panel_class_init(OcTrayPanelClass *klass)
{
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->applies = applies;
    panel_class->forget = repick;
    panel_class->build = build;
    panel_class->update = update;
    tile_picked_signal = g_signal_new("tile-picked", OC_TYPE_TRAY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void oc_tray_panel_init(OcTrayPanel *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, NULL);

    self->picked = NO_SLOT;
    self->count = oc_part_number(oc_panel_get_header(OC_PANEL(self)), "caption quiet");
    g_object_set(self, "title", C_("panel", "Tray"), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
    for (int i = 0; i < N_SLOTS; i++) {
        Slot *slot = &self->slots[i];
        GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 4, NULL);

        slot->tile = oc_part_figure(box, "tile");
        slot->count = oc_part_number(box, "caption");
        slot->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE,
                                    "hexpand", TRUE, NULL);
        gtk_widget_add_css_class(slot->button, "slot");
        gtk_grid_attach(grid, slot->button, i % OC_N_SHAPES, i / OC_N_SHAPES, 1, 1);
        g_signal_connect_object(slot->button, "clicked", G_CALLBACK(on_clicked), self,
                                G_CONNECT_SWAPPED);
    }
    oc_panel_connect(OC_PANEL(self), "acted", G_CALLBACK(repick));
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(repick));
    oc_panel_connect(OC_PANEL(self), "seat-changed", G_CALLBACK(repick));
}
