#include "app/help/scenes.h"

#include "engine/ai/odds/odds.h"
#include "engine/ai/player.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"

#define DUEL_MAP "skerry"
#define TILES_LAID 6

/* Returns a duel of Red against Blue, with Red to play. */
static OcSetup duel_setup(void)
{
    OcSetup setup = oc_setup_default(2);

    setup.colours[0] = OC_COLOUR_RED;
    setup.colours[1] = OC_COLOUR_BLUE;
    setup.first = 0;
    return setup;
}

/* The scene gets its own copy of the position, which it may then change. */
static const OcBoard *start(OcRulesScene *scene, const char *map, const OcSetup *setup)
{
    scene->game = oc_game_new(oc_builtin_map(map), setup, NULL);
    scene->picture = oc_picture_of_game(scene->game);
    oc_state_copy(&scene->state, oc_game_get_state(scene->game));
    scene->picture.state = &scene->state;
    return oc_game_get_board(scene->game);
}

static const OcBoard *start_duel(OcRulesScene *scene)
{
    const OcSetup setup = duel_setup();

    return start(scene, DUEL_MAP, &setup);
}

static void set_victory(OcRulesScene *scene)
{
    const OcBoard *board = start_duel(scene);

    OC_SET_FOREACH (t, &board->tokens, board->n_words)
        oc_marks_add_territory(scene->marks, OC_MARK_POINTED, t, NULL);
    OC_SET_FOREACH (t, &board->homes[1], board->n_words)
        oc_marks_add_territory(scene->marks, OC_MARK_TARGET, t, NULL);
}

static void set_sailing(OcRulesScene *scene)
{
    const OcBoard *board = start_duel(scene);
    const OcTerritory ship = 0;
    OcBerth berths[OC_MAX_DESTINATIONS];
    const guint n_berths = oc_rules_destinations(scene->picture.rules, &scene->state, ship, berths);

    oc_marks_add_territory(scene->marks, OC_MARK_SELECTED, ship, NULL);
    for (guint i = 0; i < n_berths; i++) {
        const OcCell cell = oc_shore_cell(board->shore, berths[i]);
        oc_marks_add_cell(scene->marks, OC_MARK_DESTINATION, cell, NULL);
        oc_marks_add_ghost_ship(scene->marks, OC_SIDE_A, cell, TRUE);
    }
}

/* The attacker is the home hex that has the most targets. */
static void set_targets(OcRulesScene *scene)
{
    const OcBoard *board = start_duel(scene);
    const OcRules *rules = scene->picture.rules;
    OcTerritory from = 0;
    OcSet targets = {0};

    OC_SET_FOREACH (t, &board->homes[0], board->n_words) {
        const OcSet reach = oc_rules_attack_targets(rules, &scene->state, t);
        if (oc_set_count(&reach, board->n_words) > oc_set_count(&targets, board->n_words)) {
            targets = reach;
            from = t;
        }
    }
    scene->state.territories[from].armies = 5;
    oc_marks_add_territory(scene->marks, OC_MARK_SELECTED, from, NULL);

    guint extra = 0;
    OC_SET_FOREACH (t, &targets, board->n_words) {
        if (scene->state.territories[t].armies > 0)
            scene->state.territories[t].armies += extra++;

        const double odds = oc_odds_fight(oc_rules_combat_modifiers(rules, &scene->state, from, t),
                                          scene->state.territories[from].armies,
                                          scene->state.territories[t].armies, 1);
        g_autofree char *chance = oc_format_percent(odds, 0);
        oc_marks_add_territory(scene->marks, OC_MARK_TARGET, t, chance);
    }
}

static void set_neighbours(OcRulesScene *scene)
{
    scene->map = oc_map_new(OC_MODE_DUEL);
    oc_map_add_tile(scene->map, OC_SIDE_NEUTRAL, (const OcCell[]){{-2, 0}, {-2, 1}, {-3, 1}}, 3);
    oc_map_add_tile(scene->map, OC_SIDE_NEUTRAL, (const OcCell[]){{-1, -1}, {0, -1}, {-1, 0}}, 3);
    oc_map_add_tile(scene->map, OC_SIDE_NEUTRAL, (const OcCell[]){{-1, 1}}, 1);
    oc_map_add_tile(scene->map, OC_SIDE_NEUTRAL, (const OcCell[]){{0, 0}, {1, 0}}, 2);
    scene->picture = oc_picture_of_map(scene->map);
    oc_marks_add_cell(scene->marks, OC_MARK_FAULT, oc_cell(1, 0), NULL);
    oc_marks_add_cell(scene->marks, OC_MARK_SUGGESTED, oc_cell(1, -1), NULL);
    oc_marks_add_cell(scene->marks, OC_MARK_SUGGESTED, oc_cell(0, 1), NULL);
}

static void set_laying(OcRulesScene *scene)
{
    const OcSetup setup = duel_setup();

    scene->game = oc_game_new_laying(OC_TILE_SET_STANDARD, &setup, NULL);

    OcAction next = oc_player_advise(scene->game, OC_LEVEL_EASY).action;
    while (oc_game_count_actions(scene->game) < TILES_LAID || next.kind != OC_ACTION_LAY) {
        oc_game_act(scene->game, &next);
        next = oc_player_advise(scene->game, OC_LEVEL_EASY).action;
    }
    scene->picture = oc_picture_of_game(scene->game);
    oc_marks_add_ghost_tile(scene->marks, next.side, next.cells, next.count, TRUE);
}

static void set_port_routes(OcRulesScene *scene)
{
    OcSetup setup = oc_setup_default(4);

    setup.ports = TRUE;

    const OcBoard *board = start(scene, "world", &setup);
    scene->state.territories[board->ports[0].territory].upgraded = TRUE;
}

static void set_hidden_events(OcRulesScene *scene)
{
    OcSetup setup = duel_setup();
    /* These say whether a territory event and a global one are shown. */
    gboolean shown[2] = {FALSE, FALSE};

    setup.deck = oc_builtin_deck();
    start(scene, DUEL_MAP, &setup);
    for (guint i = 0, n_shown = 0; i < setup.deck->events->len; i++) {
        const gboolean global = oc_deck_event(setup.deck, i)->global != FALSE;
        if (shown[global])
            continue;
        shown[global] = TRUE;
        scene->state.events[n_shown].event = (guint8)i;
        scene->state.events[n_shown++].revealed = TRUE;
    }
}

static void set_world(OcRulesScene *scene)
{
    scene->map = oc_map_copy(oc_builtin_map("world"));
    g_array_set_size(scene->map->ports, 0); /* Ports have their own chapter. */
    scene->picture = oc_picture_of_map(scene->map);
}

static void set_objective(OcRulesScene *scene)
{
    OcSetup setup = oc_setup_default(4);

    setup.goal = OC_GOAL_TOURNAMENT;
    scene->game = oc_game_new(oc_builtin_map("world"), &setup, NULL);
    set_world(scene);

    const OcRules *rules = oc_game_get_rules(scene->game);
    scene->picture.highlight = &rules->tournament_objectives[0];
    scene->picture.highlight_colour = OC_COLOUR_RED;
    OC_SET_FOREACH (t, scene->picture.highlight, rules->board->n_words) {
        g_autofree char *points = oc_format_count(rules->points[t]);
        oc_marks_add_territory(scene->marks, OC_MARK_OBJECTIVE, t, points);
    }
}

OcRulesScene *oc_rules_scene_new(OcIllustration illustration)
{
    static void (*const setters[])(OcRulesScene *) = {
        [OC_ILLUSTRATION_VICTORY] = set_victory,
        [OC_ILLUSTRATION_SAILING] = set_sailing,
        [OC_ILLUSTRATION_TARGETS] = set_targets,
        [OC_ILLUSTRATION_NEIGHBOURS] = set_neighbours,
        [OC_ILLUSTRATION_LAYING] = set_laying,
        [OC_ILLUSTRATION_WORLD] = set_world,
        [OC_ILLUSTRATION_PORT_ROUTES] = set_port_routes,
        [OC_ILLUSTRATION_HIDDEN_EVENTS] = set_hidden_events,
        [OC_ILLUSTRATION_OBJECTIVE] = set_objective,
    };

    g_return_val_if_fail(illustration < G_N_ELEMENTS(setters), NULL);

    OcRulesScene *scene = g_new0(OcRulesScene, 1);
    scene->marks = oc_marks_new();
    setters[illustration](scene);
    scene->picture.marks = scene->marks;
    scene->picture.names = illustration == OC_ILLUSTRATION_WORLD;
    return scene;
}

void oc_rules_scene_free(OcRulesScene *scene)
{
    g_clear_pointer(&scene->map, oc_map_unref);
    g_clear_object(&scene->game);
    oc_marks_free(scene->marks);
    g_free(scene);
}
