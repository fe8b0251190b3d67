/* Random games on random maps, in every mode, with the invariants checked after each action. */
#include <stdlib.h>

#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/rules/cards.h"
#include "engine/rules/events.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/view.h"
#include "tests/support/maps.h"
#include "tests/support/queries.h"
#include "tests/support/table.h"

#define PROBES 6

typedef struct {
    TestTable *table;
    OcRng rng;
    GArray *legal;
    guint64 signature; /* of everything that happened */
    guint victories[OC_N_VICTORIES];
    OcGame *game;      /* is NULL, or follows the table and is saved and loaded along the way */
    guint save_period; /* is the actions between two saves */
} Run;

static void collect(const OcAction *action, gpointer legal)
{
    g_array_append_vals(legal, action, 1);
}

static gboolean has_count(OcActionKind kind)
{
    return kind == OC_ACTION_PLACE || kind == OC_ACTION_ATTACK || kind == OC_ACTION_OCCUPY ||
           kind == OC_ACTION_MOVE;
}

static guint32 least_count(const TestTable *table, const OcAction *action)
{
    if (action->kind == OC_ACTION_ATTACK)
        return oc_rules_min_dice(table->rules, &table->state, action->from, action->to);
    return action->kind == OC_ACTION_OCCUPY ? table->state.conquest.least : 1;
}

static gboolean is_listed(const Run *run, const OcAction *probe)
{
    for (guint i = 0; i < run->legal->len; i++) {
        OcAction listed = g_array_index(run->legal, OcAction, i);
        if (listed.kind != probe->kind)
            continue;
        if (has_count(listed.kind))
            listed.count = CLAMP(probe->count, least_count(run->table, &listed), listed.count);
        if (oc_action_equal(&listed, probe))
            return TRUE;
    }
    return FALSE;
}

/* A listed action with one field changed, which is how a wrong one is likeliest to slip by. */
static OcAction mutate(Run *run)
{
    OcAction probe = g_array_index(run->legal, OcAction, oc_rng_below(&run->rng, run->legal->len));
    const OcTerritory any =
        (OcTerritory)oc_rng_below(&run->rng, run->table->state.n_territories + 1U);

    switch (oc_rng_below(&run->rng, 5)) {
    case 0:
        probe.kind = (OcActionKind)oc_rng_below(&run->rng, OC_ACTION_RESIGN);
        break;
    case 1:
        probe.from = any;
        break;
    case 2:
        probe.to = any;
        break;
    case 3:
        probe.count++;
        break;
    default:
        probe.count = oc_rng_below(&run->rng, probe.count + 1);
    }
    return probe;
}

static void check_legality(Run *run)
{
    const TestTable *table = run->table;

    g_array_set_size(run->legal, 0);
    oc_rules_foreach_legal(table->rules, &table->state, collect, run->legal);
    g_assert_cmpuint(run->legal->len, >, 0);
    for (guint i = 0; i < run->legal->len; i++)
        g_assert_cmpint(
            oc_rules_check(table->rules, &table->state, &g_array_index(run->legal, OcAction, i)),
            ==, OC_ALLOWED);
    for (guint i = 0; i < PROBES; i++) {
        const OcAction probe = mutate(run);
        g_assert_cmpint(oc_rules_check(table->rules, &table->state, &probe) == OC_ALLOWED, ==,
                        is_listed(run, &probe));
    }
}

static gint64 count_armies(const OcState *state)
{
    gint64 armies = state->reserve;

    for (guint t = 0; t < state->n_territories; t++)
        armies += state->territories[t].armies;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        armies += state->players[p].to_deploy;
    return armies;
}

static gint64 reported_change(const OcReport *report)
{
    const OcIncome *income = &report->income;

    return (gint64)income->to_place + income->on_tokens + income->on_ports + income->on_events +
           report->traded_for - report->ambushed - report->roll.attacker_losses -
           report->roll.defender_losses -
           (report->action.kind == OC_ACTION_UPGRADE ? OC_UPGRADE_COST : 0);
}

static int descending(const void *a, const void *b)
{
    return *(const guint8 *)b - *(const guint8 *)a;
}

/* Works the losses out again, the plain way. */
static void check_roll(OcRoll roll)
{
    guint wins = 0;

    qsort(roll.attack, roll.n_attack, 1, descending);
    qsort(roll.defence, roll.n_defence, 1, descending);
    roll.attack[0] += roll.modifiers.attack_bonus;
    roll.defence[0] += roll.modifiers.defence_bonus;
    for (guint i = 0; i < MIN(roll.n_attack, roll.n_defence); i++)
        wins += roll.attack[i] > roll.defence[i];
    g_assert_cmpuint(roll.defender_losses, ==, wins);
    g_assert_cmpuint(roll.attacker_losses, ==, MIN(roll.n_attack, roll.n_defence) - wins);
}

static void check_holdings(const TestTable *table)
{
    const OcState *state = &table->state;
    const OcSetup *setup = &table->rules->setup;
    guint held[OC_MAX_PLAYERS] = {0};

    for (OcTerritory t = 0; t < state->n_territories; t++) {
        const OcTerritoryState *territory_state = &state->territories[t];
        if (territory_state->owner == OC_NOBODY)
            continue;
        held[territory_state->owner]++;
        g_assert_true(oc_set_has(&state->players[territory_state->owner].held, t));
        g_assert_true(territory_state->armies > 0 ||
                      (state->phase == OC_PHASE_OCCUPY && state->conquest.to == t));
    }
    for (guint card = 0; card < state->n_territories + (guint)OC_JOKERS; card++) {
        guint places = oc_set_has(&state->pile, card) + oc_set_has(&state->discards, card);

        for (guint p = 0; p < OC_MAX_PLAYERS; p++)
            places += oc_set_has(&state->players[p].cards, card);
        g_assert_cmpuint(places, ==, table->board->mode == OC_MODE_CLASSIC);
    }
    for (guint p = 0; p < table->rules->setup.n_players; p++) {
        g_assert_cmpuint(state->players[p].n_held, ==, held[p]);
        g_assert_cmpuint(oc_set_count(&state->players[p].held, OC_SET_WORDS), ==, held[p]);
        g_assert_cmpuint(state->players[p].n_cards, ==,
                         oc_set_count(&state->players[p].cards, OC_SET_WORDS));
        g_assert_true(state->phase == OC_PHASE_CHOOSE || state->players[p].out == (held[p] == 0));
        g_assert_true(setup->hand_cap == 0 || state->players[p].n_cards <= setup->hand_cap);
        g_assert_true(setup->army_cap == 0 ||
                      oc_rules_count_armies(table->rules, state, (OcPlayer)p) +
                              ((OcPlayer)p == state->player ? state->reserve : 0) <=
                          setup->army_cap);
    }
}

static OcCell cell_of(const TestTable *table, OcTerritory t)
{
    return oc_board_is_ship(table->board, t)
               ? oc_shore_cell(table->board->shore, table->state.berths[t])
               : table->board->territories[t].cell;
}

static void check_ships(const TestTable *table)
{
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        for (OcTerritory t = 0; t < table->state.n_territories; t++) {
            const guint distance = oc_cell_distance(cell_of(table, ship), cell_of(table, t));
            g_assert_true(distance > 0 || t == ship);
            g_assert_cmpint(oc_rules_reaches(table->rules, &table->state, ship, t), ==,
                            distance == 1);
            g_assert_cmpint(oc_rules_reaches(table->rules, &table->state, t, ship), ==,
                            distance == 1);
        }
    }
}

static void check_event_sites(const TestTable *table)
{
    const OcEventToken *tokens = table->state.events;

    for (guint i = 0; i < table->state.n_events; i++) {
        g_assert_false(oc_board_is_ship(table->board, tokens[i].territory));
        for (guint j = 0; j < i; j++) {
            g_assert_cmpuint(tokens[i].event, !=, tokens[j].event);
            g_assert_cmpuint(tokens[i].territory, !=, tokens[j].territory);
            g_assert_false(oc_rules_reaches(table->rules, &table->state, tokens[i].territory,
                                            tokens[j].territory));
        }
    }
}

/* A view must be the same whatever the secrets are: deal them anew, and look again. */
static void check_view(Run *run)
{
    const OcRules *rules = run->table->rules;
    const OcPlayer viewer = run->table->state.player;
    OcState view, other, other_view;
    OcCard set[OC_SET_CARDS];
    guint best = 0;

    oc_view_take(rules, &run->table->state, viewer, &view);
    oc_state_copy(&other, &view);
    oc_view_guess(rules, &other, viewer, &run->rng);
    oc_view_take(rules, &other, viewer, &other_view);
    g_assert_true(test_state_equal(&view, &other_view));

    g_array_set_size(run->legal, 0);
    oc_cards_foreach_set(rules, &view, viewer, collect, run->legal);
    for (guint i = 0; i < run->legal->len; i++)
        best = MAX(best, oc_cards_worth(rules, &view, viewer,
                                        g_array_index(run->legal, OcAction, i).cards));
    g_assert_cmpuint(oc_cards_best_set(rules, &view, viewer, set), ==, best);
}

/* A whole battle at once must be the same as its rolls one by one. */
static void check_assault(const TestTable *table, OcAction attack)
{
    OcState quick, slow;

    oc_state_copy(&quick, &table->state);
    oc_state_copy(&slow, &table->state);
    oc_rules_assault(table->rules, &quick, attack.from, attack.to, 1);
    while (slow.phase == OC_PHASE_ATTACK &&
           oc_rules_can_attack(table->rules, &slow, attack.from, attack.to)) {
        attack.count = oc_rules_max_dice(table->rules, &slow, attack.from, attack.to);
        g_assert_cmpint(oc_rules_check(table->rules, &slow, &attack), ==, OC_ALLOWED);
        oc_rules_apply(table->rules, &slow, &attack, NULL);
    }
    g_assert_true(test_state_equal(&quick, &slow));
}

/* Makes the action in the game too, and now and then goes on with a saved and loaded copy. */
static void follow_in_game(Run *run, const OcAction *action)
{
    g_assert_cmpint(oc_game_act(run->game, action), ==, OC_ALLOWED);
    if (oc_game_count_actions(run->game) % run->save_period == 0 ||
        oc_game_get_phase(run->game) == OC_PHASE_OVER) {
        g_autoptr(GBytes) bytes = oc_game_to_bytes(run->game, NULL);
        g_autoptr(GError) error = NULL;

        g_object_unref(run->game);
        run->game = oc_game_from_bytes(bytes, &error);
        g_assert_no_error(error);
    }
    g_assert_true(test_state_equal(oc_game_get_state(run->game), &run->table->state));
}

static void step(Run *run)
{
    TestTable *table = run->table;
    const gint64 armies = count_armies(&table->state);

    check_legality(run);
    OcAction action = g_array_index(run->legal, OcAction, oc_rng_below(&run->rng, run->legal->len));
    const guint32 least = least_count(table, &action);
    if (has_count(action.kind) && oc_rng_below(&run->rng, 4) == 0)
        action.count = least + oc_rng_below(&run->rng, action.count - least + 1);

    if (table->rules->setup.minutes > 0 && test_table_check(table, "time") == OC_ALLOWED &&
        oc_rng_below(&run->rng, 30) == 0)
        action = (OcAction){.kind = OC_ACTION_TIME};
    if (run->game && action.kind == OC_ACTION_ATTACK)
        check_assault(table, action);

    g_autofree char *text = oc_action_to_text(&action, table->board);
    test_table_play(table, text);
    g_assert_true(oc_action_equal(&table->report.action, &action));
    if (run->game)
        follow_in_game(run, &action);
    if (action.kind != OC_ACTION_CLAIM)
        g_assert_cmpint(count_armies(&table->state), ==, armies + reported_change(&table->report));
    check_roll(table->report.roll);
    check_holdings(table);
    if (action.kind == OC_ACTION_SAIL)
        check_ships(table);
    if (table->report.turn_began)
        check_view(run);
    run->signature = (run->signature * 1000003 + g_str_hash(text)) * 31 + (guint64)armies * 7 +
                     table->report.roll.attack[0] + table->report.drawn;
}

static void play_game(Run *run, const OcMap *map, const OcSetup *setup, guint max_actions)
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);

    if (!oc_setup_check(setup, board, NULL))
        return;

    g_autoptr(TestTable) table = test_table_new(oc_map_ref(map), setup);
    g_autoptr(GArray) legal = g_array_new(FALSE, FALSE, sizeof(OcAction));
    run->table = table;
    run->legal = legal;
    check_event_sites(table);
    for (guint i = 0; i < max_actions && table->state.phase != OC_PHASE_OVER; i++)
        step(run);
    run->victories[table->state.victory]++;
}

static Run play_duels(guint n_games)
{
    Run run = {.rng = oc_rng_new(1, 0)};

    for (guint game = 0; game < n_games; game++) {
        const guint n_hexes = game % 100 == 99 ? 150 : 12 + game % 24;
        g_autoptr(OcMap) map = test_map_random_duel(&run.rng, n_hexes);
        OcSetup setup = oc_setup_default(2);

        setup.seed = game;
        setup.first = (OcPlayer)(game % 2);
        setup.deck = game % 3 == 0 ? oc_builtin_deck() : NULL;
        setup.defence_dice = game % 5 == 0 ? 2 : 3;
        setup.strategic_move = game % 7 == 0 ? OC_MOVE_ANY : OC_MOVE_STANDARD;
        play_game(&run, map, &setup, 250);
    }
    return run;
}

/* Every number of players, with every goal and every combination of the variants. */
static Run play_classics(guint n_games)
{
    g_autoptr(OcMap) world = test_map_builtin("world");
    Run run = {.rng = oc_rng_new(2, 0)};

    for (guint game = 0; game < n_games; game++) {
        const guint lap = game / 60;
        g_autoptr(OcMap) map = lap == 5
                                   ? oc_map_ref(world)
                                   : test_map_random_classic(&run.rng, lap == 4 ? 70 : 18 + lap);
        OcSetup setup = oc_setup_default(2 + game % 5);

        setup.seed = game;
        setup.goal = (OcGoal)(OC_GOAL_OBJECTIVES + game % 3);
        setup.ports = game % 2 == 1;
        setup.deck = game % 4 >= 2 ? oc_builtin_deck() : NULL;
        setup.defence_dice = lap == 1 ? 2 : 3;
        play_game(&run, map, &setup, 1000);
    }
    return run;
}

/* Gives each option, half of the time, one of its values. Numbers are kept small, so that limits
 * are reached and matches end. */
static OcSetup draw_setup(OcRng *rng, const OcBoard *board)
{
    OcSetup setup = oc_setup_default(board->mode == OC_MODE_DUEL ? 2 : 2 + oc_rng_below(rng, 4));

    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        guint n_choices = 0;

        while (option->choices[n_choices].keyword)
            n_choices++;
        if (option->most == 0)
            oc_rule_set(option, &setup, option->choices[oc_rng_below(rng, n_choices)].value);
        else if (n_choices == 0 || oc_rng_below(rng, 2) == 0)
            oc_rule_set(option, &setup, option->least + oc_rng_below(rng, option->usual / 4 + 2));
    }
    setup.seed = oc_rng_below(rng, 1000000);
    setup.first = (OcPlayer)oc_rng_below(rng, setup.n_players);
    setup.ports = board->n_ports > 0 && oc_rng_below(rng, 2) == 0;
    setup.deck = oc_rng_below(rng, 2) == 0 ? oc_builtin_deck() : NULL;
    oc_setup_drop_unavailable(&setup, board);
    return setup;
}

static void test_every_option(void)
{
    Run run = {.rng = oc_rng_new(3, 0)};

    for (guint game = 0; game < (g_test_thorough() ? 3000 : 150); game++) {
        g_autoptr(OcMap) map = game % 10 == 0   ? test_map_random_duel(&run.rng, 20)
                               : game % 10 == 1 ? test_map_builtin("world")
                                                : test_map_random_classic(&run.rng, 15 + game % 6);
        g_autoptr(OcBoard) board = oc_board_new(map, NULL);
        const OcSetup setup = draw_setup(&run.rng, board);

        /* Loading replays the whole log, so only some games are saved after every action. */
        run.save_period = game % 10 == 2 ? 1 : 50;
        run.game = oc_game_new(map, &setup, NULL);
        play_game(&run, map, &setup, run.save_period == 1 ? 120 : 400);
        g_clear_object(&run.game);
    }
    g_assert_cmpuint(run.victories[OC_VICTORY_POINTS], >, 20);
    g_assert_cmpuint(run.victories[OC_VICTORY_OBJECTIVE], >, 5);
}

static void test_duels(void)
{
    const Run run = play_duels(3000);

    g_assert_cmpuint(run.victories[OC_VICTORY_HOME], >, 100);
    g_assert_cmpuint(run.victories[OC_VICTORY_TOKENS], >, 100);
}

static void test_classics(void)
{
    const Run run = play_classics(360);

    for (OcVictory kind = OC_VICTORY_OBJECTIVE; kind <= OC_VICTORY_POINTS; kind++)
        g_assert_cmpuint(run.victories[kind], >, 0);
}

/* The same seed and actions give the same game, on every machine and in every release: saved games
 * are replayed from their seed. */
static void test_same_seed_same_game(void)
{
    g_assert_cmphex(play_duels(60).signature, ==, G_GUINT64_CONSTANT(0x4531e90fa40b7bad));
    g_assert_cmphex(play_classics(60).signature, ==, G_GUINT64_CONSTANT(0xc34a3dcb8cb1cd83));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/harness/duels", test_duels);
    g_test_add_func("/harness/classics", test_classics);
    g_test_add_func("/harness/every-option", test_every_option);
    g_test_add_func("/harness/same-seed-same-game", test_same_seed_same_game);
    return g_test_run();
}
