#include "tests/tools/self-play.h"

#include "engine/ai/bot.h"
#include "engine/ai/heuristic/styles.h"
#include "engine/ai/search/planner.h"
#include "tests/tools/exploration.h"
#include "tests/tools/training-rules.h"

#define LONGEST_GAME 60 /* A game is given up after this many rounds. */

/* In the duel, this share of each turn's luck is taken out of the targets. The luck is measured
 * against the search's own forecast, which is a little biased, so some of it is left in. */
#define LUCK_REMOVED 0.6F

/* A classic game is learnt from this many points of view, each of which shows other objectives. */
#define MAX_VIEWS 2

/* A seat has the network's player unless it has a style or is `easy`. */
typedef struct {
    OcPlayStyle style;
    gboolean easy;
    gboolean piles; /* It deploys all of its armies on its largest stack. */
} Seat;

/* A step is the end of one turn, or a moment of the deployment. */
typedef struct {
    OcPlayer player;
    Sample *samples[2];            /* These are from before and after the strategic move. */
    float chances[OC_MAX_PLAYERS]; /* This is the network's estimate. */
    /* In the duel, this is the chance that the next player's search gave them before their dice. */
    float searched;
    gboolean has_searched;
    gboolean unreliable; /* A random order came before the next step. */
} Step;

typedef struct {
    OcEvaluator evaluator;
    SelfPlay *play;
    OcBotContext context;
    OcState state;
    Seat seats[OC_MAX_PLAYERS];
    guint n_views;
    guint shown[MAX_VIEWS]; /* Each view has a bit for each seat whose objective it shows. */
    GArray *steps[MAX_VIEWS];
} Game;

static Seat draw_seat(SelfPlay *play, OcMode mode)
{
    const gboolean duel = mode == OC_MODE_DUEL;
    Seat seat = {.easy = !play->limits, .piles = one_in(&play->rng, 6)};

    if (one_in(&play->rng, !play->limits ? 3 : duel ? 30 : 12))
        seat.style =
            duel ? OC_PLAY_STYLE_RUSH + oc_rng_below(&play->rng, 3) : OC_PLAY_STYLE_CONTINENTS;
    else if (one_in(&play->rng, duel ? 60 : 30))
        seat.easy = TRUE;
    return seat;
}

/* Evaluates the position in one view, and returns its sample. */
static Sample *observe(Game *game, guint view, OcPhase phase, const OcAction *move, float *chances)
{
    OcExpectedState expected;

    oc_expected_state_init(&expected, &game->state);
    expected.state.phase = phase;
    expected.state.players[game->state.player].to_deploy += game->state.reserve;
    if (move && move->kind == OC_ACTION_MOVE) {
        expected.state.territories[move->from].armies -= move->count;
        expected.state.territories[move->to].armies += move->count;
    }
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        if (!(game->shown[view] >> p & 1))
            expected.state.players[p].objective = (OcObjective){0};
    oc_evaluator_init(&game->evaluator, &game->context, game->play->teacher, &expected.state);
    oc_evaluate_chances(&game->evaluator, &expected, chances);
    return sample_new(&game->evaluator.features, &game->play->teacher->shape);
}

static void record(Game *game, const OcAction *action, gboolean random)
{
    for (guint view = 0; view < game->n_views; view++) {
        Step step = {game->state.player};

        if (game->state.phase == OC_PHASE_FORTIFY && !random)
            step.samples[0] = observe(game, view, OC_PHASE_ATTACK, NULL, step.chances);
        step.samples[1] = observe(game, view, game->state.phase, action, step.chances);
        g_array_append_val(game->steps[view], step);
    }
}

static void mark_last_step_unreliable(Game *game)
{
    for (guint view = 0; view < game->n_views && game->steps[view]->len > 0; view++)
        g_array_index(game->steps[view], Step, game->steps[view]->len - 1).unreliable = TRUE;
}

static OcOrder decide(Game *game)
{
    const OcState *state = &game->state;
    const Seat *seat = &game->seats[state->player];
    OcPlan plan;

    if (seat->style != OC_PLAY_STYLE_NONE)
        return oc_play_style_decide(&game->context, state, seat->style);
    if (seat->piles && state->phase == OC_PHASE_DEPLOY &&
        state->players[state->player].to_deploy < 15)
        return oc_order(OC_ACTION_PLACE, 0, find_largest_stack(state), state->reserve);
    if (seat->easy)
        return oc_bot_decide(&game->context, state, OC_LEVEL_EASY);

    const OcSearchOptions options = {*game->play->limits, game->play->player,
                                     .varied = game->n_views == 1 && state->turn <= 2};
    const OcOrder order = oc_planner_decide(&game->context, state, &options, &plan);

    if (game->n_views == 1 && state->phase == OC_PHASE_ATTACK && game->steps[0]->len > 0) {
        Step *last = &g_array_index(game->steps[0], Step, game->steps[0]->len - 1);

        last->searched = last->has_searched ? last->searched : CLAMP(plan.value, 0, 1);
        last->has_searched = TRUE;
    }
    return order;
}

static void play_order(Game *game)
{
    OcState *state = &game->state;
    const gboolean random = one_in(&game->play->rng, game->play->random_orders *
                                                         (state->phase == OC_PHASE_ATTACK ? 3 : 1));
    const OcOrder order =
        random ? decide_at_random(&game->context, state, &game->play->rng) : decide(game);

    if (random && game->play->limits && state->turn > 0)
        mark_last_step_unreliable(game);
    if ((state->phase == OC_PHASE_FORTIFY && order.action.kind != OC_ACTION_UPGRADE) ||
        (state->phase == OC_PHASE_DEPLOY && one_in(&game->play->rng, 8)))
        record(game, &order.action, random);
    oc_order_apply(game->context.rules, state, &order);
}

/* Works back from the result. What followed a random order says nothing about the position before
 * it, so that position is dropped and passes on only its own estimate. The network gives the
 * chances if the game goes on, so a position that ended it on points is dropped too. */
static void set_targets(const Game *game, GArray *steps, GPtrArray *samples)
{
    const OcState *end = &game->state;
    const float lambda = game->play->lambda;
    float ahead[OC_MAX_PLAYERS] = {0};

    if (end->winner != OC_NOBODY)
        ahead[end->winner] = 1;
    for (guint i = steps->len; i-- > 0;) {
        const Step *step = &g_array_index(steps, Step, i);
        const gboolean last = i + 1 == steps->len;
        const gboolean unknown = step->unreliable || (last && end->winner == OC_NOBODY);

        if (step->has_searched) {
            const OcPlayer next = (OcPlayer)(1 - step->player);
            const float reached = last ? ahead[next] : step[1].chances[next];

            ahead[next] -= LUCK_REMOVED * (reached - step->searched);
            ahead[step->player] = 1 - ahead[next];
        }
        for (guint s = 0; s < G_N_ELEMENTS(step->samples); s++) {
            if (!step->samples[s] || unknown || (last && end->victory == OC_VICTORY_POINTS)) {
                g_free(step->samples[s]);
            } else {
                sample_set_targets(step->samples[s], ahead);
                g_ptr_array_add(samples, step->samples[s]);
            }
        }
        for (guint p = 0; p < OC_MAX_PLAYERS; p++)
            ahead[p] =
                unknown ? step->chances[p] : lambda * ahead[p] + (1 - lambda) * step->chances[p];
    }
}

void self_play_game(SelfPlay *play, GPtrArray *samples)
{
    const OcBoard *first = play->boards->pdata[0];
    g_autoptr(OcRules) rules =
        training_rules_draw(&play->rng, play->boards, first->mode == OC_MODE_DUEL ? 12 : 4);
    const guint n_players = rules->setup.n_players;
    const guint viewer = oc_rng_below(&play->rng, n_players);
    Game game;

    game.play = play;
    game.n_views = rules->board->mode == OC_MODE_DUEL ? 1 : MAX_VIEWS;
    /* A player sees one objective, and the review of a match sees them all. */
    game.shown[0] = 1U << viewer;
    game.shown[1] = one_in(&play->rng, 2) ? G_MAXUINT : 1U << (viewer + 1) % n_players;
    for (guint view = 0; view < game.n_views; view++)
        game.steps[view] = g_array_new(FALSE, FALSE, sizeof(Step));
    for (guint p = 0; p < n_players; p++)
        game.seats[p] = draw_seat(play, rules->board->mode);
    oc_bot_context_init(&game.context, rules);
    oc_bot_context_seed(&game.context, oc_rng_new(oc_rng_next(&play->rng), 0));
    oc_rules_start(rules, &game.state, oc_rng_next(&play->rng), OC_NOBODY);

    while (game.state.phase != OC_PHASE_OVER && game.state.round <= LONGEST_GAME)
        play_order(&game);
    for (guint view = 0; view < game.n_views; view++) {
        set_targets(&game, game.steps[view], samples);
        g_array_unref(game.steps[view]);
    }
    play->n_games++;
    play->n_turns += game.state.turn;
    play->n_unfinished += game.state.phase != OC_PHASE_OVER;
}
