#include "tests/match/fixtures.h"

#include "app/match/guide.h"
#include "app/match/queries.h"
#include "app/match/turn-clicks.h"
#include "engine/ai/player.h"
#include "engine/formats/builtin.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/start.h"

OcGame *new_small_duel(guint64 seed)
{
    g_autoptr(OcGame) guided = oc_guide_game_new(seed);
    g_autoptr(OcMap) map = oc_map_copy(oc_game_get_map(guided));

    oc_map_token(map, 0) = oc_cell(1, -2);
    oc_map_token(map, 1) = oc_cell(0, 0);

    OcSetup setup = *oc_game_get_setup(guided);

    setup.first = 1;

    OcGame *game = oc_game_new(map, &setup, NULL);

    act(game, "pass; pass; pass");
    return game;
}

OcGame *new_world_game(guint n_players, guint64 seed)
{
    OcSetup setup = oc_setup_default(n_players);

    setup.seed = seed;
    setup.first = 0;
    setup.ports = TRUE;
    setup.deck = oc_builtin_deck();
    return oc_game_new(oc_builtin_map("world"), &setup, NULL);
}

OcGame *new_ruled_game(const char *rules)
{
    g_auto(GStrv) list = g_strsplit(rules, ",", -1);
    OcSetup setup = oc_setup_default(3);

    setup.seed = 1;
    setup.first = 0;
    g_assert_true(oc_setup_apply_rules(&setup, (const char *const *)list, NULL, NULL));
    return oc_game_new(oc_builtin_map("world"), &setup, NULL);
}

OcGame *new_battle_game(const char *rules, guint32 attackers, guint32 defenders)
{
    g_autoptr(OcGame) dealt = new_ruled_game(rules);
    g_autoptr(GError) error = NULL;
    const OcBoard *board = oc_game_get_board(dealt);
    const OcTerritory from = find(dealt, "indonesia"), to = find(dealt, "siam");
    OcState state = *oc_game_get_state(dealt);

    for (OcTerritory t = 0; t < board->n_territories; t++) {
        const guint continent = board->territories[t].continent;

        if (continent == board->territories[from].continent)
            oc_start_put(&state, t, 0, t == from ? attackers : 1);
        else if (continent == board->territories[to].continent)
            oc_start_put(&state, t, 1, t == to ? defenders : 1);
        else
            oc_start_put(&state, t, (OcPlayer)(1 + t % 2), 1);
    }
    for (OcPlayer p = 0; p < 3 && state.players[0].objective.kind != OC_OBJECTIVE_HOLD; p++)
        state.players[p].objective =
            (OcObjective){OC_OBJECTIVE_DESTROY, .target = (OcPlayer)((p + 1) % 3)};
    oc_start_open_turn(oc_game_get_rules(dealt), &state, 0, OC_PHASE_ATTACK, 0);

    OcGame *game = oc_game_new_at(board->map, oc_game_get_setup(dealt), &state, &error);

    g_assert_no_error(error);
    return game;
}

void conquer(OcGame *game, const char *from, const char *to)
{
    const OcAction attack = {OC_ACTION_ATTACK, 3, .from = find(game, from), .to = find(game, to)};

    while (oc_game_get_phase(game) == OC_PHASE_ATTACK)
        g_assert_cmpint(oc_game_act(game, &attack), ==, OC_ALLOWED);
    oc_game_act(game, &(OcAction){OC_ACTION_OCCUPY, oc_rules_max_move_in(oc_game_get_rules(game),
                                                                         oc_game_get_state(game))});
}

OcGame *new_laying_game(guint64 seed)
{
    OcSetup setup = oc_setup_default(2);

    setup.seed = seed;
    setup.first = 0;
    return oc_game_new_laying(OC_TILE_SET_SMALL, &setup, NULL);
}

OcTerritory find(OcGame *game, const char *id)
{
    const OcTerritory territory = oc_board_find(oc_game_get_board(game), id);

    g_assert_cmpuint(territory, !=, OC_NO_TERRITORY);
    return territory;
}

void act(OcGame *game, const char *actions)
{
    g_auto(GStrv) texts = g_strsplit(actions, ";", -1);

    for (guint i = 0; texts[i]; i++) {
        g_autoptr(GError) error = NULL;

        oc_game_act_text(game, g_strstrip(texts[i]), &error);
        g_assert_no_error(error);
    }
}

void act_sensibly(OcGame *game)
{
    const OcAdvice advice = oc_player_advise(game, OC_LEVEL_EASY);

    g_assert_cmpint(oc_game_act(game, &advice.action), ==, OC_ALLOWED);
}

const char *click(OcTurnInput *input, const char *id)
{
    const OcTerritory territory = find(input->game, id);

    return oc_turn_click(input, territory, oc_query_cell(input->game, territory), 1);
}
