#include "engine/ai/player.h"

#include "engine/ai/bot.h"
#include "engine/ai/tile-laying-bot.h"
#include "engine/rules/view.h"

/* A question holds all that a player may know, copied out of a game. */
typedef struct {
    OcLevel level;
    OcRng rng;
    OcRules *rules; /* It is NULL while the tiles are laid. */
    OcLay lay;
    OcState view;
    gboolean in_battle;  /* The last action was a roll that conquered nothing. */
    OcReport first_roll; /* This began the run of rolls between those two territories. */
} Question;

static void question_free(Question *question)
{
    g_clear_pointer(&question->rules, oc_rules_unref);
    g_free(question);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

/* Returns random numbers that differ from game to game, and from which the dice cannot be worked
 * out. */
static OcRng hash_seed(OcGame *game)
{
    const guint64 words[] = {GUINT64_TO_LE(oc_game_get_setup(game)->seed),
                             GUINT64_TO_LE(oc_game_count_actions(game))};
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)words, sizeof words);

    digest[16] = '\0';
    return (OcRng){g_ascii_strtoull(digest, NULL, 16)};
}

static void find_battle(Question *question, OcGame *game)
{
    for (guint i = oc_game_count_actions(game); i > 0; i--) {
        const OcReport *report = oc_game_get_report(game, i - 1);
        const OcAction *later = &question->first_roll.action;

        if (report->action.kind != OC_ACTION_ATTACK || report->conquered ||
            (question->in_battle &&
             (report->action.from != later->from || report->action.to != later->to)))
            return;
        question->in_battle = TRUE;
        question->first_roll = *report;
    }
}

static Question *question_new(OcGame *game, OcLevel level)
{
    Question *question = g_new0(Question, 1);
    const OcState *state = oc_game_get_state(game);

    question->level = level;
    if (!state) {
        question->lay = *oc_game_get_lay(game);
        question->rng = hash_seed(game);
        return question;
    }
    question->rules = oc_rules_ref(oc_game_get_rules(game));
    oc_view_take(question->rules, state, state->player, &question->view);
    if (level == OC_LEVEL_RANDOM) {
        question->rng = hash_seed(game);
    } else {
        /* Ties fall the same way for a whole turn, so a plan is not dropped for an equal one. */
        question->rng = oc_rng_new(state->turn, state->player);
        if (state->phase == OC_PHASE_ATTACK)
            find_battle(question, game);
    }
    return question;
}

static OcAdvice advise_laying(Question *question)
{
    OcReservoirSampler sampler = {.rng = &question->rng};

    if (question->level != OC_LEVEL_RANDOM)
        return (OcAdvice){oc_tile_laying_bot_choose(&question->lay, &question->rng), OC_REASON_LAY};
    oc_lay_foreach_legal(&question->lay, oc_reservoir_sampler_offer, &sampler);
    return (OcAdvice){sampler.action, OC_REASON_NONE};
}

/* A battle is one order, but a game asks for it roll by roll. So the order is worked out again from
 * the position before the first roll, and followed while it lasts. */
static gboolean advise_battle(const Question *question, OcBotContext *context, OcAdvice *advice)
{
    const OcTerritory from = question->first_roll.action.from;
    const OcTerritory to = question->first_roll.action.to;
    OcState before;

    oc_state_copy(&before, &question->view);
    before.territories[from].armies = question->first_roll.roll.attackers;
    before.territories[to].armies = question->first_roll.roll.defenders;

    const OcOrder order = oc_bot_advise(context, &before, question->level, advice);

    if (order.action.kind != OC_ACTION_ATTACK || order.action.from != from ||
        order.action.to != to || question->view.territories[from].armies <= order.stop ||
        !oc_rules_can_attack(question->rules, &question->view, from, to))
        return FALSE;
    advice->action.count = oc_rules_max_dice(question->rules, &question->view, from, to);
    return TRUE;
}

static OcAdvice answer(Question *question)
{
    if (!question->rules)
        return advise_laying(question);

    g_autofree OcBotContext *context = g_new(OcBotContext, 1);
    OcAdvice advice;

    oc_bot_context_init(context, question->rules);
    oc_bot_context_seed(context, question->rng);
    if (!question->in_battle || !advise_battle(question, context, &advice))
        oc_bot_advise(context, &question->view, question->level, &advice);
    return advice;
}

static gboolean can_advise(OcGame *game, OcLevel level)
{
    return level > OC_LEVEL_HUMAN && level < OC_N_LEVELS &&
           oc_game_get_phase(game) != OC_PHASE_OVER;
}

OcAdvice oc_player_advise(OcGame *game, OcLevel level)
{
    g_return_val_if_fail(can_advise(game, level), (OcAdvice){0});

    g_autoptr(Question) question = question_new(game, level);
    return answer(question);
}

static void think(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
    if (g_task_return_error_if_cancelled(task))
        return;

    const OcAdvice advice = answer(task_data);
    g_task_return_pointer(task, g_memdup2(&advice, sizeof advice), g_free);
}

void oc_player_advise_async(OcGame *game, OcLevel level, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data)
{
    g_return_if_fail(can_advise(game, level));

    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_set_source_tag(task, oc_player_advise_async);
    g_task_set_task_data(task, question_new(game, level), (GDestroyNotify)question_free);
    g_task_run_in_thread(task, think);
}

gboolean oc_player_advise_finish(GAsyncResult *result, OcAdvice *advice, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), FALSE);

    g_autofree OcAdvice *found = g_task_propagate_pointer(G_TASK(result), error);

    if (found)
        *advice = *found;
    return found != NULL;
}
