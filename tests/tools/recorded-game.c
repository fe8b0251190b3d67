#include "tests/tools/recorded-game.h"

#include "engine/ai/bot.h"
#include "engine/ai/heuristic/styles.h"
#include "engine/ai/search/planner.h"
#include "tests/tools/exploration.h"
#include "tests/tools/training-rules.h"

/* Games with two defence dice are short, so half of the games have them. */
#define TWO_DICE 2

/* Long games teach little for their cost, so only a few may go beyond the usual rounds. */
#define USUAL_ROUNDS 22
#define MOST_ROUNDS 60

typedef enum {
    STREAM_SETUP,
    STREAM_PLAYERS,
} Stream;

typedef struct {
    OcSearchOptions options;
    OcPlayStyle style;
    gboolean piles; /* It deploys most of its armies on its largest stack. */
} Seat;

/* Some whole turns are played differently, to reach positions that a search would only imagine. */
typedef enum {
    TURN_USUAL,
    TURN_VARIED,
    TURN_EASY,
} TurnKind;

typedef struct {
    OcRng rng;
    OcBotContext context;
    OcState state;
    Seat seats[OC_MAX_PLAYERS];
    TurnKind turn;
} Table;

static OcRules *start(const GPtrArray *boards, guint64 seed, OcState *state)
{
    OcRng rng = oc_rng_new(seed, STREAM_SETUP);
    OcRules *rules = training_rules_draw(&rng, boards, TWO_DICE);

    oc_rules_start(rules, state, oc_rng_next(&rng), OC_NOBODY);
    return rules;
}

OcRules *recorded_game_start(const RecordedGame *game, const GPtrArray *boards, OcState *state)
{
    return start(boards, game->seed, state);
}

static RecordedOrder pack(const OcOrder *order, gboolean exploring)
{
    const OcAction *action = &order->action;
    RecordedOrder recorded = {
        action->kind, exploring, {action->from, action->to}, action->count, order->stop};

    if (action->kind == OC_ACTION_TRADE)
        memcpy(recorded.places, action->cards, sizeof recorded.places);
    return recorded;
}

OcOrder recorded_order_unpack(const RecordedOrder *recorded)
{
    OcOrder order =
        oc_order(recorded->kind, recorded->places[0], recorded->places[1], recorded->count);

    G_STATIC_ASSERT(sizeof order.action.cards == sizeof recorded->places);
    if (recorded->kind == OC_ACTION_TRADE)
        memcpy(order.action.cards, recorded->places, sizeof recorded->places);
    order.stop = recorded->stop;
    return order;
}

/* `piling` is the number of seats in six that pile up their starting armies. */
static Seat draw_seat(Table *table, guint piling)
{
    const OcRules *rules = table->context.rules;
    Seat seat = {oc_search_options(rules, OC_LEVEL_HARD),
                 .piles = oc_rng_below(&table->rng, 6) < piling};

    /* The network of `normal` makes a player far more aggressive. */
    if (one_in(&table->rng, 7))
        seat.options.network = oc_search_options(rules, OC_LEVEL_NORMAL).network;
    else if (one_in(&table->rng, 25))
        seat.style = OC_PLAY_STYLE_CONTINENTS;
    return seat;
}

/* Returns a bit for each seat that the pupil takes. */
static guint32 draw_seats(Table *table, const OcSearchOptions *pupil)
{
    const guint n_players = table->context.rules->setup.n_players;
    const guint piling = oc_rng_below(&table->rng, 6);
    guint32 experts = 0;

    for (guint p = 0; p < n_players; p++)
        table->seats[p] = draw_seat(table, piling);
    for (guint i = 0; pupil && i < 2; i++) {
        const guint p = oc_rng_below(&table->rng, n_players);

        table->seats[p] = (Seat){*pupil};
        experts |= 1U << p;
    }
    return experts;
}

static OcOrder decide(Table *table)
{
    const OcState *state = &table->state;
    const Seat *seat = &table->seats[state->player];
    OcSearchOptions options = seat->options;
    OcPlan plan;

    if (seat->style != OC_PLAY_STYLE_NONE)
        return oc_play_style_decide(&table->context, state, seat->style);
    if (table->turn == TURN_EASY)
        return oc_bot_decide(&table->context, state, OC_LEVEL_EASY);
    if (seat->piles && state->phase == OC_PHASE_DEPLOY && !one_in(&table->rng, 5)) {
        const OcTerritory largest = find_largest_stack(state);

        if (state->territories[largest].armies > 1)
            return oc_order(OC_ACTION_PLACE, 0, largest, state->reserve);
    }
    options.varied = table->turn == TURN_VARIED;
    return oc_planner_decide(&table->context, state, &options, &plan);
}

static void play_turn(Table *table, GArray *orders)
{
    OcState *state = &table->state;
    const OcPlayer player = state->player;
    const guint32 turn = state->turn;

    table->turn = one_in(&table->rng, 30)   ? TURN_EASY
                  : one_in(&table->rng, 16) ? TURN_VARIED
                                            : TURN_USUAL;
    while (state->phase != OC_PHASE_OVER && state->player == player && state->turn == turn) {
        const gboolean random = one_in(&table->rng, state->phase == OC_PHASE_ATTACK ? 150 : 60);
        const OcOrder order =
            random ? decide_at_random(&table->context, state, &table->rng) : decide(table);
        const RecordedOrder recorded = pack(&order, random || table->turn != TURN_USUAL);

        g_array_append_val(orders, recorded);
        oc_order_apply(table->context.rules, state, &order);
    }
}

RecordedGame *recorded_game_play(const GPtrArray *boards, guint64 seed,
                                 const OcSearchOptions *pupil)
{
    g_autofree Table *table = g_new0(Table, 1);
    g_autoptr(OcRules) rules = start(boards, seed, &table->state);
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(RecordedOrder));

    table->rng = oc_rng_new(seed, STREAM_PLAYERS);
    oc_bot_context_init(&table->context, rules);
    oc_bot_context_seed(&table->context, oc_rng_new(oc_rng_next(&table->rng), 0));

    const guint32 experts = draw_seats(table, pupil);
    const guint rounds = one_in(&table->rng, 5) ? MOST_ROUNDS : USUAL_ROUNDS;

    while (table->state.phase != OC_PHASE_OVER && table->state.round <= rounds)
        play_turn(table, orders);

    const gsize size = orders->len * sizeof(RecordedOrder);
    RecordedGame *game = g_malloc(sizeof *game + size);

    *game = (RecordedGame){seed, experts, orders->len};
    memcpy(game->orders, orders->data, size);
    return game;
}
