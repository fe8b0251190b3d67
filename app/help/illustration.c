#include "app/help/illustration.h"

#include "app/help/scene-view.h"
#include "engine/ai/odds/odds.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/rules/lay.h"
#include "engine/rules/scoring.h"
#include "ui/panels/dice-view.h"
#include "ui/panels/parts.h"

static GtkWidget *new_table(void)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 6, "halign",
                                   GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(grid, "plate");
    return grid;
}

static GtkWidget *cell_at(GtkWidget *table, guint column, guint row)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_grid_attach(GTK_GRID(table), box, (int)column, (int)row, 1, 1);
    return box;
}

static void write_at(GtkWidget *table, guint column, guint row, const char *classes,
                     const char *text)
{
    oc_part_print(oc_part_number(cell_at(table, column, row), classes), "%s", text);
}

static GtkWidget *new_dice(guint8 n_defence)
{
    const OcRoll roll = {
        .n_attack = 3, .attack = {6, 4, 2}, .n_defence = n_defence, .defence = {5, 4, 3}};
    GtkWidget *view = g_object_new(OC_TYPE_DICE_VIEW, NULL);

    oc_dice_view_show(OC_DICE_VIEW(view), &roll, OC_COLOUR_RED, OC_COLOUR_BLUE, 0);
    return view;
}

static GtkWidget *new_odds(void)
{
    static const guint attackers[] = {1, 2, 3, 5, 10, 17};
    static const guint defenders[] = {1, 2, 3, 5, 10};
    const OcCombatModifiers modifiers = oc_odds_no_modifiers(OC_MAX_DICE);
    GtkWidget *table = new_table();

    for (guint a = 0; a < G_N_ELEMENTS(attackers); a++)
        oc_part_print(oc_part_number(cell_at(table, a + 1, 0), "heading"), "%u", attackers[a]);
    for (guint d = 0; d < G_N_ELEMENTS(defenders); d++) {
        oc_part_print(oc_part_number(cell_at(table, 0, d + 1), "heading"), "%u", defenders[d]);
        for (guint a = 0; a < G_N_ELEMENTS(attackers); a++) {
            const double odds = oc_odds_conquest(modifiers, attackers[a], defenders[d]);
            g_autofree char *chance = oc_format_percent(odds, 0);
            oc_part_print(
                oc_part_number(cell_at(table, a + 1, d + 1), odds > 0.5 ? "" : "dim-label"), "%s",
                chance);
        }
    }
    for (GtkWidget *cell = gtk_widget_get_first_child(table); cell;
         cell = gtk_widget_get_next_sibling(cell))
        gtk_widget_set_halign(cell, GTK_ALIGN_END);
    return table;
}

static GtkWidget *new_tiles(void)
{
    static const OcColour colours[] = {[OC_SIDE_A] = OC_COLOUR_RED,
                                       [OC_SIDE_B] = OC_COLOUR_BLUE,
                                       [OC_SIDE_NEUTRAL] = OC_COLOUR_NEUTRAL};
    GtkWidget *table = new_table();
    const OcShape shapes[] = {OC_SHAPE_TRIANGLE, OC_SHAPE_PAIR, OC_SHAPE_SINGLE};
    const OcTileCounts counts = oc_tile_set_counts(OC_TILE_SET_STANDARD);

    for (guint side = 0; side < G_N_ELEMENTS(colours); side++) {
        for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
            GtkWidget *cell = cell_at(table, i, side);
            oc_figure_show_tile(oc_part_figure(cell, "tile"), colours[side], shapes[i]);
            oc_part_print(oc_part_number(cell, ""), "×%u", counts.tiles[side][shapes[i]]);
        }
    }
    return table;
}

static GtkWidget *new_sets(void)
{
    const struct {
        OcSuit suits[OC_SET_CARDS];
        guint worth;
        const char *name;
    } sets[] = {
        {{OC_SUIT_CANNON, OC_SUIT_CANNON, OC_SUIT_CANNON}, 4, _("Three cannons")},
        {{OC_SUIT_INFANTRY, OC_SUIT_INFANTRY, OC_SUIT_INFANTRY}, 6, _("Three infantry")},
        {{OC_SUIT_CAVALRY, OC_SUIT_CAVALRY, OC_SUIT_CAVALRY}, 8, _("Three cavalry")},
        {{OC_SUIT_INFANTRY, OC_SUIT_CAVALRY, OC_SUIT_CANNON}, 10, _("One of each")},
        {{OC_SUIT_JOKER, OC_SUIT_CAVALRY, OC_SUIT_CAVALRY}, 12, _("A joker and two alike")},
    };
    GtkWidget *table = new_table();

    for (guint row = 0; row < G_N_ELEMENTS(sets); row++) {
        GtkWidget *cell = cell_at(table, 0, row);
        for (guint i = 0; i < OC_SET_CARDS; i++)
            oc_figure_show_suit(oc_part_figure(cell, "large"), sets[row].suits[i]);
        write_at(table, 1, row, "", sets[row].name);
        oc_part_print(oc_part_number(cell_at(table, 2, row), "title-4"), "%u", sets[row].worth);
    }
    return table;
}

static GtkWidget *new_port_table(void)
{
    const OcMap *map = oc_builtin_map("world");
    const char *const headings[] = {C_("port table", "Port"), C_("port table", "Territory"),
                                    C_("port table", "Link"), C_("port table", "Upgraded")};
    GtkWidget *table = new_table();

    for (guint column = 0; column < G_N_ELEMENTS(headings); column++)
        write_at(table, column, 0, "caption-heading", headings[column]);
    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        const int territory = oc_map_find_territory(map, port->territory);

        write_at(table, 0, i + 1, "heading", port->letter);
        write_at(table, 1, i + 1, "", oc_text_get(&oc_map_territory(map, territory)->name));
        write_at(table, 2, i + 1, "", port->link);
        write_at(table, 3, i + 1, "", port->upgraded_link ? port->upgraded_link : "–");
    }
    return table;
}

static GtkWidget *new_deck(void)
{
    const OcDeck *deck = oc_builtin_deck();
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

    gtk_widget_add_css_class(list, "plate");
    for (guint i = 0; i < deck->events->len; i++) {
        const OcEvent *event = oc_deck_event(deck, i);
        g_autofree char *effect = oc_event_describe(event);
        const char *kind = event->global ? _("Global event") : _("Territory event");
        g_autofree char *words =
            g_strdup_printf("%s (%s). %s", oc_text_get(&event->name), kind, effect);
        GtkWidget *row = oc_part_box(list, GTK_ORIENTATION_HORIZONTAL, 16);
        OcFigure *token = oc_part_figure(row, "tile");
        GtkWidget *text = oc_part_box(row, GTK_ORIENTATION_VERTICAL, 0);
        GtkWidget *line = oc_part_box(text, GTK_ORIENTATION_HORIZONTAL, 8);

        oc_figure_show_event(token, deck, i);
        oc_part_print(oc_part_label(line, "heading"), "%s", oc_text_get(&event->name));
        oc_part_print(oc_part_label(line, "caption dim-label"), "%s", kind);

        GtkWidget *paragraph = oc_part_paragraph(text, "");
        g_object_set(paragraph, "label", effect, "selectable", TRUE, "max-width-chars", -1, NULL);
        oc_part_name(paragraph, words);
    }
    return list;
}

static GtkWidget *new_closing(void)
{
    GtkWidget *table = new_table();

    for (guint threshold = OC_FIRST_THRESHOLD; threshold <= OC_LAST_THRESHOLD; threshold++) {
        const guint row = threshold - OC_FIRST_THRESHOLD;
        g_autofree char *chance = oc_format_percent(oc_closing_chance(threshold), 0);
        GtkWidget *dice = cell_at(table, 0, row);

        oc_figure_show_die(oc_part_figure(dice, "large"), OC_COLOUR_RED, (threshold + 1) / 2);
        oc_figure_show_die(oc_part_figure(dice, "large"), OC_COLOUR_RED, threshold / 2);
        oc_part_print(oc_part_number(cell_at(table, 1, row), ""), _("%u or less"), threshold);
        write_at(table, 2, row, "title-4", chance);
    }
    return table;
}

GtkWidget *oc_illustration_new(OcIllustration illustration)
{
    switch (illustration) {
    case OC_ILLUSTRATION_DICE:
        return new_dice(3);
    case OC_ILLUSTRATION_TWO_DICE:
        return new_dice(2);
    case OC_ILLUSTRATION_ODDS:
        return new_odds();
    case OC_ILLUSTRATION_TILES:
        return new_tiles();
    case OC_ILLUSTRATION_SETS:
        return new_sets();
    case OC_ILLUSTRATION_PORT_TABLE:
        return new_port_table();
    case OC_ILLUSTRATION_DECK:
        return new_deck();
    case OC_ILLUSTRATION_CLOSING:
        return new_closing();
    default:
        return oc_scene_view_new(illustration);
    }
}
