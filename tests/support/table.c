#include "tests/support/table.h"

#include "engine/rules/objectives.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/start.h"
#include "tests/support/maps.h"

OcSetup test_setup_with_rules(guint n_players, const char *rules)
{
    g_auto(GStrv) list = g_strsplit(rules, " ", -1);
    g_autoptr(GError) error = NULL;
    OcSetup setup = oc_setup_default(n_players);

    oc_setup_apply_rules(&setup, (const char *const *)list, NULL, &error);
    g_assert_no_error(error);
    return setup;
}

TestTable *test_table_new(OcMap *map, const OcSetup *setup)
{
    g_autoptr(OcMap) taken = map;
    g_autoptr(GError) error = NULL;
    g_autoptr(OcBoard) board = oc_board_new(taken, &error);
    TestTable *table = g_new0(TestTable, 1);

    g_assert_no_error(error);
    table->rules = oc_rules_new(board, setup, &error);
    g_assert_no_error(error);
    table->board = board;
    oc_rules_start(table->rules, &table->state, setup->seed,
                   setup->first == OC_NOBODY ? 0 : setup->first);
    return table;
}

TestTable *test_table_new_world(const OcSetup *setup)
{
    TestTable *table = test_table_new(test_map_builtin("world"), setup);
    OcState *state = &table->state;

    for (OcTerritory t = 0; t < state->n_territories; t++)
        test_table_put(table, table->board->territories[t].id, 1, 1);
    test_table_put(table, "madagascar", 0, 1);
    test_table_put(table, "argentina", 2, 1);
    for (guint p = 0; p < setup->n_players; p++) {
        state->players[p].objective = (OcObjective){0};
        state->players[p].to_deploy = 0;
    }
    state->phase = OC_PHASE_ATTACK;
    state->reserve = 0;
    state->round = 5;
    state->turn = 13;
    return table;
}

void test_table_free(TestTable *table)
{
    oc_rules_unref(table->rules);
    g_free(table);
}

OcTerritory test_table_find(const TestTable *table, const char *id)
{
    const OcTerritory territory = oc_board_find(table->board, id);

    if (territory == OC_NO_TERRITORY)
        g_error("No territory %s", id);
    return territory;
}

const OcTerritoryState *test_table_territory(const TestTable *table, const char *id)
{
    return &table->state.territories[test_table_find(table, id)];
}

void test_table_put(TestTable *table, const char *ids, OcPlayer owner, guint32 armies)
{
    g_auto(GStrv) list = g_strsplit(ids, " ", -1);

    for (GStrv id = list; *id; id++)
        oc_start_put(&table->state, test_table_find(table, *id), owner, armies);
}

void test_table_deal(TestTable *table, const char *ids, OcPlayer player)
{
    g_auto(GStrv) list = g_strsplit(ids, " ", -1);

    for (GStrv id = list; *id; id++) {
        const OcCard card = g_str_equal(*id, "joker") ? OC_CARD_JOKER : test_table_find(table, *id);
        g_assert_true(oc_start_give_card(&table->state, player, card));
    }
}

void test_table_lay_event(TestTable *table, const char *id, const char *territory, gboolean face_up)
{
    const OcDeck *deck = table->rules->setup.deck;
    guint8 event = 0;

    while (!g_str_equal(oc_deck_event(deck, event)->id, id))
        event++;
    table->state.events[table->state.n_events++] =
        (OcEventToken){test_table_find(table, territory), event, (guint8)face_up};
    if (face_up)
        table->state.effects |= (guint16)(1U << oc_deck_event(deck, event)->effect);
}

static OcAction parse(const TestTable *table, const char *text)
{
    g_autoptr(GError) error = NULL;
    OcAction action = {0};

    oc_action_parse(text, table->board, &action, &error);
    g_assert_no_error(error);
    return action;
}

OcRefusal test_table_check(const TestTable *table, const char *action)
{
    const OcAction parsed = parse(table, action);
    return oc_rules_check(table->rules, &table->state, &parsed);
}

void test_table_play(TestTable *table, const char *action)
{
    const OcAction parsed = parse(table, action);
    const OcRefusal refusal = oc_rules_check(table->rules, &table->state, &parsed);

    if (refusal != OC_ALLOWED)
        g_error("%s: %s", action, oc_refusal_message(refusal));
    oc_rules_apply(table->rules, &table->state, &parsed, &table->report);
}

void test_table_win_roll(TestTable *table, const char *action)
{
    const OcState before = table->state;
    guint64 seed = 0;

    do {
        table->state = before;
        table->state.rng = oc_rng_new(seed++, 0);
        test_table_play(table, action);
    } while (table->report.roll.attacker_losses > 0);
}

void test_table_skip_to(TestTable *table, OcPlayer player)
{
    OcState *state = &table->state;

    do {
        const OcAction action = {
            .kind = state->reserve > 0 ? OC_ACTION_PLACE : OC_ACTION_PASS,
            .to = oc_set_next(&state->players[state->player].held, table->board->n_words, 0),
            .count = state->reserve,
        };
        g_assert_cmpint(oc_rules_check(table->rules, state, &action), ==, OC_ALLOWED);
        oc_rules_apply(table->rules, state, &action, &table->report);
    } while (state->phase != OC_PHASE_OVER && table->report.next != player);
}

typedef struct {
    const OcBoard *board;
    GString *text;
} Listing;

static void list_action(const OcAction *action, gpointer data)
{
    const Listing *listing = data;
    g_autofree char *text = oc_action_to_text(action, listing->board);

    g_string_append_printf(listing->text, "%s%s", listing->text->len > 0 ? "; " : "", text);
}

char *test_table_legal(const TestTable *table)
{
    Listing listing = {table->board, g_string_new(NULL)};

    oc_rules_foreach_legal(table->rules, &table->state, list_action, &listing);
    return g_string_free(listing.text, FALSE);
}

static void guess_cards(OcState *view, OcPlayerState *player)
{
    for (guint i = 0; i < player->n_cards; i++) {
        const guint n_left = oc_set_count(&view->pile, OC_SET_WORDS);
        const guint card = oc_set_nth(&view->pile, oc_rng_below(&view->rng, n_left));

        oc_set_remove(&view->pile, card);
        oc_set_add(&player->cards, card);
    }
}

static OcObjective guess_objective(const OcRules *rules, OcState *view, OcPlayer player)
{
    g_autoptr(GArray) all = oc_objectives_list(rules);

    if (all->len == 0)
        return (OcObjective){0};

    const OcObjective drawn = g_array_index(all, OcObjective, oc_rng_below(&view->rng, all->len));
    const gboolean impossible = drawn.kind == OC_OBJECTIVE_DESTROY &&
                                (drawn.target == player || view->players[drawn.target].out);
    return impossible ? oc_objective_fallback(rules) : drawn;
}

static gboolean has_event(const OcState *view, guint event)
{
    for (guint i = 0; i < view->n_events; i++)
        if (view->events[i].event == event)
            return TRUE;
    return FALSE;
}

void oc_view_guess(const OcRules *rules, OcState *view, OcPlayer viewer, OcRng *rng)
{
    view->rng = oc_rng_new(oc_rng_next(rng), 0);
    for (OcPlayer player = 0; player < (OcPlayer)rules->setup.n_players; player++) {
        if (player != viewer) {
            guess_cards(view, &view->players[player]);
            view->players[player].objective = guess_objective(rules, view, player);
        }
    }
    for (guint i = 0; i < view->n_events; i++) {
        while (view->events[i].event == OC_EVENT_UNKNOWN) {
            const guint event = oc_rng_below(&view->rng, rules->setup.deck->events->len);

            if (!has_event(view, event))
                view->events[i].event = (guint8)event;
        }
    }
}
