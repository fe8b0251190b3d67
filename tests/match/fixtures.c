#include "tests/match/fixtures.h"

#include "app/match/guide.h"
#include "app/match/queries.h"
#include "engine/ai/player.h"
#include "engine/formats/builtin.h"

OcGame *new_small_duel(guint64 seed)
{
    g_autoptr(OcGame) guided = oc_guide_game_new(seed);
    g_autoptr(OcMap) map = oc_map_copy(oc_game_get_map(guided));

    oc_map_token(map, 0) = oc_cell(1, -2);
    oc_map_token(map, 1) = oc_cell(0, 0);

    OcGame *game = oc_game_new(map, oc_game_get_setup(guided), NULL);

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

    return oc_turn_input_click(input, territory, oc_query_cell(input->game, territory), 1);
}
