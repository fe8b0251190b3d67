#include "ui/panels/objective-panel.h"

#include "engine/rules/objectives.h"
#include "engine/rules/scoring.h"
#include "ui/board/thumbnail.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

/* A popover does not ask the map for its height at a given width, so the map needs a least size. */
#define MAP_WIDTH 200
#define MAP_HEIGHT 125

struct _OcObjectivePanel {
    OcPanel parent_instance;

    GtkWidget *box, *text, *progress;
    AdwBin *map;
    OcMeter *meter;
    OcPlayer player;
};

G_DEFINE_FINAL_TYPE(OcObjectivePanel, oc_objective_panel, OC_TYPE_PANEL)

OcSet oc_objective_places(OcGame *game, OcPlayer player)
{
    const OcState *state = oc_game_get_state(game);
    const OcObjective *objective = &state->players[player].objective;

    switch (objective->kind) {
    case OC_OBJECTIVE_DESTROY:
        return state->players[objective->target].held;
    case OC_OBJECTIVE_CONTINENTS:
        return oc_game_get_board(game)->objectives[objective->index].territories;
    case OC_OBJECTIVE_HOLD:
        return *oc_objective_territories(oc_game_get_rules(game), objective);
    default:
        return (OcSet){0};
    }
}

static void show_score(OcObjectivePanel *self, OcGame *game, const OcSet *places)
{
    const OcRules *rules = oc_game_get_rules(game);
    const guint score = oc_rules_score(rules, oc_game_get_state(game), self->player);
    const guint total = oc_rules_sum_points(rules, places);

    if (!adw_bin_get_child(self->map)) {
        OcThumbnail *map = OC_THUMBNAIL(oc_thumbnail_new());

        oc_thumbnail_set_map(map, oc_game_get_map(game), NULL);
        oc_thumbnail_set_highlight(map, places, oc_panel_colour(game, self->player));
        adw_bin_set_child(self->map, GTK_WIDGET(map));
    }
    oc_part_print(self->progress, oc_ngettext("%u point out of %u", "%u points out of %u", score),
                  score, total);
    oc_meter_set(self->meter, oc_panel_colour(game, self->player), score, total);
}

static void show_progress(OcObjectivePanel *self, OcGame *game, const OcObjective *objective)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcObjectiveProgress progress =
        oc_objective_progress(rules, oc_game_get_state(game), self->player, objective);
    const guint left = progress.need - MIN(progress.have, progress.need);
    /* A player to be destroyed never held the whole board, so the meter counts from an even share.
     */
    const guint share = (rules->board->n_territories - 1) / rules->setup.n_players + 1;
    const guint total = objective->kind == OC_OBJECTIVE_DESTROY ? MAX(share, left) : progress.need;

    if (left > 0)
        oc_part_print(self->progress,
                      oc_ngettext("%u territory to go", "%u territories to go", left), left);
    else
        oc_part_print(self->progress, "%s", C_("objective", "Complete"));
    oc_meter_set(self->meter, oc_panel_colour(game, self->player), total - left, total);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcObjectivePanel *self = OC_OBJECTIVE_PANEL(panel);

    if (self->player == OC_NOBODY)
        return;

    const OcObjective *objective = &oc_game_get_state(game)->players[self->player].objective;
    const OcSet places = oc_objective_places(game, self->player);
    const gboolean has_map = objective->kind == OC_OBJECTIVE_HOLD;
    g_autofree char *text = oc_objective_describe(oc_game_get_rules(game), objective);

    /* The map takes the place of a long list of territories, which stays as its description. */
    oc_part_show_text(self->text, has_map ? NULL : text);
    oc_part_explain(self->box, text);
    gtk_widget_set_visible(GTK_WIDGET(self->map), has_map);
    gtk_widget_set_visible(self->box, TRUE);
    oc_panel_point_from(panel, self->box, &places);
    if (has_map)
        show_score(self, game, &places);
    else
        show_progress(self, game, objective);
}

static void erase(OcPanel *panel)
{
    OcObjectivePanel *self = OC_OBJECTIVE_PANEL(panel);

    gtk_widget_set_visible(self->box, FALSE);
    oc_part_show_text(self->text, NULL);
    oc_part_print(self->progress, "%s", "");
    oc_part_name(self->box, "");
    adw_bin_set_child(self->map, NULL);
}

void oc_objective_panel_set_player(OcObjectivePanel *self, OcPlayer player)
{
    if (player == self->player)
        return;
    self->player = player;
    erase(OC_PANEL(self));
    oc_panel_queue_update(OC_PANEL(self));
}

static gboolean applies(OcGame *game)
{
    return oc_panel_is_classic(game) &&
           oc_game_get_state(game)->players[0].objective.kind != OC_OBJECTIVE_NONE;
}

static void oc_objective_panel_class_init(OcObjectivePanelClass *klass)
{
    static const char *const signals[] = {"secrets-changed", "territory-changed", NULL};
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    panel_class->signals = signals;
    panel_class->applies = applies;
    panel_class->forget = erase;
    panel_class->update = update;
}

static void oc_objective_panel_init(OcObjectivePanel *self)
{
    self->player = OC_NOBODY;
    self->box = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(self->box, "objective");
    self->text = oc_part_paragraph(self->box, "name");
    self->map = g_object_new(ADW_TYPE_BIN, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_set_size_request(GTK_WIDGET(self->map), MAP_WIDTH, MAP_HEIGHT);
    gtk_widget_add_css_class(GTK_WIDGET(self->map), "objective-map");
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->map));

    GtkWidget *row = oc_part_box(self->box, GTK_ORIENTATION_HORIZONTAL, 6);

    self->meter = oc_part_meter(row);
    self->progress = oc_part_number(row, "caption");
    erase(OC_PANEL(self));
}
