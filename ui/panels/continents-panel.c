#include "ui/panels/continents-panel.h"

#include "engine/story/sentences.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

typedef struct {
    GtkWidget *row, *count;
    OcMeter *meter;
    OcFigure *leader;
} ContinentRow;

struct _OcContinentsPanel {
    OcPanel parent_instance;
    GtkWidget *list;
    GArray *rows; /* ContinentRow */
};

G_DEFINE_FINAL_TYPE(OcContinentsPanel, oc_continents_panel, OC_TYPE_PANEL)

/* Lists the players who hold part of a continent, the largest share first. Returns how many. */
static guint rank_holders(OcGame *game, const OcSet *territories, OcPlayer players[OC_MAX_PLAYERS],
                          OcMeterSegment shares[OC_MAX_PLAYERS])
{
    const OcRules *rules = oc_game_get_rules(game);
    guint n = 0;

    for (guint player = 0; player < rules->setup.n_players; player++) {
        const guint held =
            oc_rules_count_held(rules, oc_game_get_state(game), (OcPlayer)player, territories);
        if (held == 0)
            continue;

        guint at = n++;
        for (; at > 0 && shares[at - 1].steps < held; at--) {
            shares[at] = shares[at - 1];
            players[at] = players[at - 1];
        }
        shares[at] = (OcMeterSegment){rules->setup.colours[player], held};
        players[at] = (OcPlayer)player;
    }
    return n;
}

static void show_continent(const ContinentRow *row, OcGame *game, guint index)
{
    const OcBoard *board = oc_game_get_board(game);
    const OcBoardContinent *continent = &board->continents[index];
    OcPlayer players[OC_MAX_PLAYERS];
    OcMeterSegment shares[OC_MAX_PLAYERS] = {{OC_COLOUR_NEUTRAL, 0}};
    const guint n_holders = rank_holders(game, &continent->territories, players, shares);
    g_autoptr(GString) words = g_string_new(NULL);

    oc_sentence_add(words, "",
                    oc_ngettext("Holding %s gives %u army a turn.",
                                "Holding %s gives %u armies a turn.", continent->bonus),
                    oc_map_continent_noun(board->map, index), continent->bonus);
    for (guint i = 0; i < n_holders; i++)
        oc_sentence_add(words, "\n",
                        oc_ngettext("%s holds %u territory out of %u.",
                                    "%s holds %u territories out of %u.", shares[i].steps),
                        oc_game_noun(game, players[i]), shares[i].steps, continent->size);

    oc_meter_set_shares(row->meter, shares, n_holders, continent->size);
    oc_figure_show_badge(row->leader, shares[0].colour);
    oc_part_print(row->count, "%u/%u", shares[0].steps, continent->size);
    oc_part_set_class(row->row, "whole", shares[0].steps == continent->size);
    oc_part_explain(row->row, words->str);
}

static void update(OcPanel *panel, OcGame *game)
{
    const GArray *rows = OC_CONTINENTS_PANEL(panel)->rows;

    for (guint i = 0; i < rows->len; i++)
        show_continent(&g_array_index(rows, ContinentRow, i), game, i);
}

static void build(OcPanel *panel, OcGame *game)
{
    OcContinentsPanel *self = OC_CONTINENTS_PANEL(panel);
    const OcBoard *board = oc_game_get_board(game);

    oc_part_clear(self->list);
    g_array_set_size(self->rows, board->n_continents);
    for (guint i = 0; i < board->n_continents; i++) {
        ContinentRow *row = &g_array_index(self->rows, ContinentRow, i);
        GtkWidget *box = oc_part_row(self->list);
        GtkWidget *name = oc_part_label(box, "name");

        g_object_set(name, "label", oc_text_get(&oc_map_continent(board->map, i)->name), "hexpand",
                     TRUE, "max-width-chars", 6, NULL);
        oc_part_print(oc_part_number(box, "caption quiet"), "+%u", board->continents[i].bonus);
        row->row = gtk_widget_get_parent(box);
        row->meter = oc_part_meter(box);
        row->leader = oc_part_figure(box, "");
        row->count = oc_part_number(box, "caption count");
        gtk_widget_set_hexpand(GTK_WIDGET(row->meter), FALSE);
        oc_panel_point_from(panel, row->row, &board->continents[i].territories);
    }
}

static void oc_continents_panel_finalize(GObject *object)
{
    g_array_unref(OC_CONTINENTS_PANEL(object)->rows);
    G_OBJECT_CLASS(oc_continents_panel_parent_class)->finalize(object);
}

static void oc_continents_panel_class_init(OcContinentsPanelClass *klass)
{
    static const char *const signals[] = {"territory-changed", NULL};
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_continents_panel_finalize;
    panel_class->signals = signals;
    panel_class->applies = oc_panel_is_classic;
    panel_class->build = build;
    panel_class->update = update;
}

static void oc_continents_panel_init(OcContinentsPanel *self)
{
    self->list = oc_part_list(GTK_WIDGET(self), C_("panel", "Continents"));
    oc_part_name(GTK_WIDGET(self), C_("panel", "Continents"));
    self->rows = g_array_new(FALSE, TRUE, sizeof(ContinentRow));
}
