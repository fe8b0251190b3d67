#include "app/match/guide-games.h"

#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/game/match-info.h"
#include "engine/rules/start.h"

#define OPPONENT 1
#define OTHER_OPPONENT 2

/* These index the world map's objectives. */
enum {
    NORTH_AMERICA_AND_OCEANIA = 1,
    ASIA_AND_SOUTH_AMERICA = 2,
    ASIA_AND_AFRICA = 3,
};

typedef struct {
    const char *territory;
    OcPlayer owner;
    guint32 armies;
} Garrison;

/* The opponents hold every other territory in turn, with two armies on each. */
static const Garrison garrisons[] = {
    {"alaska", OC_GUIDE_LEARNER, 8},
    {"territori_del_nord_ovest", OC_GUIDE_LEARNER, 1},
    {"groenlandia", OC_GUIDE_LEARNER, 8},
    {"alberta", OC_GUIDE_LEARNER, 1},
    {"ontario", OC_GUIDE_LEARNER, 1},
    {"quebec", OC_GUIDE_LEARNER, 8},
    {"stati_uniti_occidentali", OC_GUIDE_LEARNER, 3},
    {"stati_uniti_orientali", OC_GUIDE_LEARNER, 1},
    {"america_centrale", OC_GUIDE_LEARNER, 8},
    {OC_GUIDE_PORT, OC_GUIDE_LEARNER, 4},
    {OC_GUIDE_LANDING, OPPONENT, 3},
    {"nuova_guinea", OTHER_OPPONENT, 3},
    {"australia_occidentale", OPPONENT, 4},
    {"indonesia", OTHER_OPPONENT, 9},
    /* These two ports are guarded, so that holding every port is no quicker way to win. */
    {"africa_del_sud", OPPONENT, 9},
    {"india", OTHER_OPPONENT, 9},
};

static const struct {
    const char *territory, *event;
} events[OC_EVENT_TOKENS] = {
    {OC_GUIDE_LANDING, "plain"}, {"indonesia", "conscription"},
    {"ucraina", "fortress"},     {"brasile", "barracks"},
    {"congo", "swamp"},
};

static OcMap *load_island(void)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data("/games/oceano/Oceano/match/guide.oceano-map",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return oc_map_from_bytes(bytes, NULL);
}

/* Starts a match from `state`, with the learner about to place their usual reinforcements. */
static OcGame *start_from(OcGame *dealt, OcState *state)
{
    const OcRules *rules = oc_game_get_rules(dealt);
    g_autoptr(GError) error = NULL;

    oc_start_open_turn(rules, state, OC_GUIDE_LEARNER, OC_PHASE_REINFORCE,
                       oc_rules_income(rules, state, OC_GUIDE_LEARNER).to_place);

    OcGame *game = oc_game_new_at(oc_game_get_map(dealt), oc_game_get_setup(dealt), state, &error);

    if (!game)
        g_error("A guided match cannot start: %s", error->message);
    for (guint seat = OPPONENT; seat < rules->setup.n_players; seat++)
        oc_game_set_level(game, (OcPlayer)seat, OC_LEVEL_EASY);
    oc_game_add_marks(game, OC_MARK_PRACTICE);
    return game;
}

OcGame *oc_guide_game_new(guint64 seed)
{
    g_autoptr(OcMap) map = load_island();
    OcSetup setup = oc_setup_default(2);

    setup.seed = seed;
    setup.colours[OPPONENT] = OC_COLOUR_BLUE;
    setup.first = OC_GUIDE_LEARNER;

    g_autoptr(OcGame) dealt = oc_game_new(map, &setup, NULL);
    OcState state = *oc_game_get_state(dealt);

    return start_from(dealt, &state);
}

static void put_events(const OcRules *rules, OcState *state)
{
    for (guint token = 0; token < OC_EVENT_TOKENS; token++) {
        guint8 index = 0;

        while (!g_str_equal(oc_deck_event(rules->setup.deck, index)->id, events[token].event))
            index++;
        state->events[token] =
            (OcEventToken){oc_board_find(rules->board, events[token].territory), index};
    }
}

/* Gives the learner one card of each suit, for territories that they do not hold. */
static void give_set(const OcBoard *board, OcState *state)
{
    guint suits = 0;

    for (OcTerritory t = 0; t < board->n_territories; t++) {
        if (state->territories[t].owner == OC_GUIDE_LEARNER ||
            suits >> board->territories[t].suit & 1)
            continue;
        suits |= 1U << board->territories[t].suit;
        oc_start_give_card(state, OC_GUIDE_LEARNER, t);
    }
}

OcGame *oc_guide_classic_game_new(guint64 seed)
{
    static const guint16 objectives[] = {NORTH_AMERICA_AND_OCEANIA, ASIA_AND_SOUTH_AMERICA,
                                         ASIA_AND_AFRICA};
    OcSetup setup = oc_setup_default(G_N_ELEMENTS(objectives));

    setup.seed = seed;
    setup.first = OC_GUIDE_LEARNER;
    setup.ports = TRUE;
    setup.deck = oc_builtin_deck();

    g_autoptr(OcGame) dealt = oc_game_new(oc_builtin_map("world"), &setup, NULL);
    const OcBoard *board = oc_game_get_board(dealt);
    OcState state = *oc_game_get_state(dealt);

    for (OcTerritory t = 0; t < board->n_territories; t++)
        oc_start_put(&state, t, t % 2 ? OPPONENT : OTHER_OPPONENT, 2);
    for (guint i = 0; i < G_N_ELEMENTS(garrisons); i++)
        oc_start_put(&state, oc_board_find(board, garrisons[i].territory), garrisons[i].owner,
                     garrisons[i].armies);
    for (guint seat = 0; seat < setup.n_players; seat++)
        state.players[seat].objective =
            (OcObjective){OC_OBJECTIVE_CONTINENTS, .index = objectives[seat]};
    put_events(oc_game_get_rules(dealt), &state);
    give_set(board, &state);
    return start_from(dealt, &state);
}

/* Version 1 of the saved game has no starting position, so in such a save the guided duel begins
 * with a turn in which the computer only passes. */
static gboolean begins_with_passes(OcGame *game)
{
    guint n_passes = 0;

    for (; n_passes < oc_game_count_actions(game); n_passes++) {
        const OcReport *report = oc_game_get_report(game, n_passes);

        if (report->player != OPPONENT)
            break;
        if (report->action.kind != OC_ACTION_PASS)
            return FALSE;
    }
    return n_passes > 0;
}

gboolean oc_guide_made(OcGame *game)
{
    if (oc_game_get_start(game))
        return (oc_game_get_info(game)->marks & OC_MARK_PRACTICE) != 0;
    if (!begins_with_passes(game))
        return FALSE;

    g_autoptr(OcMap) map = load_island();

    return oc_map_equal(map, oc_game_get_map(game));
}
