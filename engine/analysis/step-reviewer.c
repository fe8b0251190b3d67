#include "engine/analysis/step-reviewer-private.h"

#include "engine/analysis/battle-forecast-private.h"

/* A smaller loss of chance is within the error of the estimate, and is charged to nobody. */
#define LEAST_COST 0.005

/* The adviser searches further than the appraiser, so its choice often seems to gain on the chance
 * that the player had. Up to this much of that gain is taken as an error of the estimate. */
#define USUAL_ERROR 0.05

/* The odds of a card or a closing roll are found by trying the action with this many seeds. */
#define SAMPLES 2048

/* The random outcomes of an action other than an attack fall into groups that are worth about the
 * same: one for each suit of card, one for no card, and one for the end of the game. */
enum {
    GROUP_NO_CARD = OC_SUIT_JOKER + 1,
    GROUP_GAME_OVER,
    N_GROUPS,
};

static OcChances appraise(const OcStepReviewer *self, const OcState *state)
{
    return oc_chances_of_position(self->appraiser, self->rules, state);
}

static gboolean rolls_dice(const OcState *state, const OcAction *action)
{
    return action->kind == OC_ACTION_ATTACK && state->territories[action->to].armies > 0;
}

/* Expected chances */

/* Applies an action to a copy of the current position, with the given source of random numbers.
 * Returns the group of the outcome. */
static guint try_action(const OcStepReviewer *self, const OcAction *action, OcRng rng,
                        OcState *after)
{
    OcReport report;

    oc_state_copy(after, &self->state);
    after->rng = rng;
    oc_rules_apply(self->rules, after, action, &report);
    if (after->phase == OC_PHASE_OVER)
        return GROUP_GAME_OVER;
    if (report.drawn == OC_NO_CARD)
        return GROUP_NO_CARD;
    return report.drawn == OC_CARD_JOKER ? OC_SUIT_JOKER
                                         : self->rules->board->territories[report.drawn].suit;
}

/* Returns the mean chances after an action that is not a battle. `actual` receives the chances
 * after the outcome that the match's own random numbers give. */
static OcChances expect_action(const OcStepReviewer *self, const OcAction *action,
                               OcChances *actual)
{
    OcState after;
    const guint actual_group = try_action(self, action, self->state.rng, &after);

    *actual = appraise(self, &after);
    if (after.rng.state == self->state.rng.state)
        return *actual;

    OcChances groups[N_GROUPS];
    gboolean known[N_GROUPS] = {FALSE};
    OcChances mean = {0};

    groups[actual_group] = *actual;
    known[actual_group] = TRUE;
    for (guint i = 0; i < SAMPLES; i++) {
        const guint group = try_action(self, action, oc_rng_new(self->next, i), &after);

        if (!known[group])
            groups[group] = appraise(self, &after);
        known[group] = TRUE;
        oc_chances_add(&mean, &groups[group], 1.0 / SAMPLES);
    }
    return mean;
}

/* Copies the current position without the events that lie face down. Returns whether one of them
 * is on `target`. */
static gboolean hide_events(const OcStepReviewer *self, OcTerritory target, OcState *seen)
{
    gboolean on_target = FALSE;

    oc_state_copy(seen, &self->state);
    for (guint i = 0; i < seen->n_events; i++)
        if (!seen->events[i].revealed) {
            seen->events[i].event = OC_EVENT_UNKNOWN;
            on_target |= seen->events[i].territory == target;
        }
    return on_target;
}

/* Returns the mean chances after any action. An attack stands for its whole battle, which is
 * judged without a face-down event, since the attacker could not know of it. */
static OcChances expect(const OcStepReviewer *self, const OcAction *action)
{
    OcChances actual;
    OcState seen;

    if (!rolls_dice(&self->state, action))
        return expect_action(self, action, &actual);
    hide_events(self, action->to, &seen);

    g_autoptr(OcBattleForecast) forecast =
        oc_battle_forecast_new(self->appraiser, self->rules, &seen, action);
    return oc_battle_forecast_chances(forecast, &seen);
}

/* Moments */

static OcMoment begin_moment(const OcStepReviewer *self, OcMomentKind kind)
{
    return (OcMoment){
        .kind = kind,
        .player = self->state.player,
        .first = self->next,
        .played = self->log[self->next],
    };
}

/* Keeps a moment that has just ended, unless it changed nothing. */
static void end_moment(const OcStepReviewer *self, OcMoment *moment, GArray *moments)
{
    moment->last = self->next - 1;
    if (!oc_chances_are_zero(&moment->change))
        g_array_append_val(moments, *moment);
}

/* Returns the chances that following the advice would have kept. */
static OcChances expect_advice(const OcStepReviewer *self, const OcAdvice *advice)
{
    OcChances chances = expect(self, &advice->action);
    const OcChances change = oc_chances_change(&self->chances, &chances);
    const double gain = change.of[self->state.player];

    if (gain > 0)
        oc_chances_add(&chances, &change, -MIN(USUAL_ERROR / gain, 1));
    return chances;
}

/* Adds to a decision the chance that it gave up, if the advice leads to more than `expected`. The
 * reviewer must still be at the position before the decision. */
static void charge(const OcStepReviewer *self, OcMoment *decision, const OcAdvice *advice,
                   const OcChances *expected)
{
    const OcChances best = expect_advice(self, advice);
    const OcChances change = oc_chances_change(&best, expected);

    if (change.of[decision->player] > -LEAST_COST)
        return;
    if (!decision->has_better) {
        decision->first = self->next;
        decision->played = self->log[self->next];
        decision->better = *advice;
        decision->has_better = TRUE;
    }
    oc_chances_add(&decision->change, &change, 1);
}

static void play_next(OcStepReviewer *self)
{
    oc_rules_apply(self->rules, &self->state, &self->log[self->next++], NULL);
}

/* Battles */

static gboolean battle_goes_on(const OcStepReviewer *self, const OcAction *attack)
{
    const OcAction *next = &self->log[self->next];

    return self->next < self->end && next->kind == OC_ACTION_ATTACK && next->from == attack->from &&
           next->to == attack->to;
}

/* A decision was charged for the whole forecast battle. A player who breaks it off gets back what
 * that saves, up to the whole charge. A log that merely ends in the battle earns nothing back. */
static void refund(OcMoment *decision, const OcChances *saved)
{
    const double gain = saved->of[decision->player];

    if (gain <= 0)
        return;
    if (gain < -oc_moment_swing(decision))
        oc_chances_add(&decision->change, saved, 1);
    else
        decision->change = (OcChances){0};
}

/* Judges the next attack, and plays the rolls that its forecast covers. Returns whether the battle
 * has turned bad by then. */
static gboolean review_rolls(OcStepReviewer *self, OcMoment *decision, OcMoment *luck)
{
    const OcAction *attack = &self->log[self->next];
    const OcAdvice advice = oc_appraiser_advise(self->adviser, &self->state);
    g_autoptr(OcBattleForecast) forecast =
        oc_battle_forecast_new(self->appraiser, self->rules, &self->state, attack);
    const OcChances before = oc_battle_forecast_chances(forecast, &self->state);

    if (!oc_action_equal(attack, &advice.action)) {
        OcState seen;
        const OcChances expected =
            hide_events(self, attack->to, &seen) ? expect(self, attack) : before;

        charge(self, decision, &advice, &expected);
    }
    do
        play_next(self);
    while (battle_goes_on(self, attack) &&
           self->log[self->next].count == oc_battle_forecast_dice(forecast, &self->state));

    const OcChances after = oc_battle_forecast_chances(forecast, &self->state);
    const OcChances rolled = oc_chances_change(&before, &after);

    oc_chances_add(&luck->change, &rolled, 1);
    self->chances = after;
    if (oc_battle_forecast_dice(forecast, &self->state) > 0) {
        self->chances = appraise(self, &self->state);

        const OcChances saved = oc_chances_change(&after, &self->chances);
        if (self->next < self->end)
            refund(decision, &saved);
    }
    return oc_battle_forecast_has_turned_bad(forecast, &self->state);
}

/* A battle is one decision until it turns bad, and all that follows is a second one. */
static void review_battle(OcStepReviewer *self, GArray *moments)
{
    const OcAction *attack = &self->log[self->next];
    OcMoment decision = begin_moment(self, OC_MOMENT_DECISION);
    OcMoment luck = begin_moment(self, OC_MOMENT_DICE);

    while (battle_goes_on(self, attack)) {
        const gboolean turned_bad = review_rolls(self, &decision, &luck);

        if (turned_bad && !decision.went_on && battle_goes_on(self, attack)) {
            end_moment(self, &decision, moments);
            end_moment(self, &luck, moments);
            decision = begin_moment(self, OC_MOMENT_DECISION);
            decision.went_on = TRUE;
            luck = begin_moment(self, OC_MOMENT_DICE);
        }
    }
    end_moment(self, &decision, moments);
    end_moment(self, &luck, moments);
}

/* Other steps */

/* Counts the placements from the next action on that together use at most `armies`. They must all
 * be on `territory`, unless that is OC_NO_TERRITORY. */
static guint count_placements(const OcStepReviewer *self, OcTerritory territory, guint32 armies)
{
    guint n = 0;

    for (const OcAction *action = &self->log[self->next]; self->next + n < self->end; action++) {
        if (action->kind != OC_ACTION_PLACE || action->count > armies ||
            (territory != OC_NO_TERRITORY && action->to != territory))
            break;
        armies -= action->count;
        n++;
    }
    return n;
}

/* Placements that follow the advice are a step of their own, which costs nothing. From the first
 * one that does not, the rest of the run is one decision. */
static void review_placements(OcStepReviewer *self, GArray *moments)
{
    const OcAdvice advice = oc_appraiser_advise(self->adviser, &self->state);
    const guint advised = advice.action.kind == OC_ACTION_PLACE
                              ? count_placements(self, advice.action.to, advice.action.count)
                              : 0;
    const guint n =
        advised > 0 ? advised : count_placements(self, OC_NO_TERRITORY, self->state.reserve);
    OcMoment decision = begin_moment(self, OC_MOMENT_DECISION);
    OcState after;

    oc_state_copy(&after, &self->state);
    for (guint i = 0; i < n; i++)
        oc_rules_apply(self->rules, &after, &self->log[self->next + i], NULL);

    const OcChances reached = appraise(self, &after);

    if (advised == 0)
        charge(self, &decision, &advice, &reached);
    self->chances = reached;
    for (guint i = 1; i < n; i++)
        if (self->log[self->next + i].to == decision.played.to)
            decision.played.count += self->log[self->next + i].count;
    oc_state_copy(&self->state, &after);
    self->next += n;
    end_moment(self, &decision, moments);
}

static void review_action(OcStepReviewer *self, GArray *moments)
{
    const OcAction *action = &self->log[self->next];
    const OcAdvice advice = oc_appraiser_advise(self->adviser, &self->state);
    OcChances reached;
    const OcChances expected = expect_action(self, action, &reached);
    OcMoment decision = begin_moment(self, OC_MOMENT_DECISION);
    OcMoment luck = begin_moment(self, OC_MOMENT_DICE);

    if (!oc_action_equal(action, &advice.action))
        charge(self, &decision, &advice, &expected);
    luck.change = oc_chances_change(&expected, &reached);
    self->chances = reached;
    play_next(self);
    end_moment(self, &decision, moments);
    end_moment(self, &luck, moments);
}

/* No player chooses a draw or the end of the clock, so what they change is remainder. */
static void review_imposed_action(OcStepReviewer *self)
{
    play_next(self);
    self->chances = appraise(self, &self->state);
}

/* A resignation costs all the chance that the player had left. */
static void review_resignation(OcStepReviewer *self, GArray *moments)
{
    const OcChances before = self->chances;
    OcMoment decision = begin_moment(self, OC_MOMENT_DECISION);

    decision.player = (OcPlayer)decision.played.count;
    decision.has_better = decision.player == self->state.player;
    if (decision.has_better)
        decision.better = oc_appraiser_advise(self->adviser, &self->state);
    play_next(self);
    self->chances = appraise(self, &self->state);
    decision.change = oc_chances_change(&before, &self->chances);
    if (oc_moment_swing(&decision) < 0)
        end_moment(self, &decision, moments);
}

void oc_step_reviewer_advance(OcStepReviewer *self, GArray *moments)
{
    const OcAction *action = &self->log[self->next];
    const guint n_earlier = moments->len;
    OcChances explained = self->chances;
    OcMoment remainder = begin_moment(self, OC_MOMENT_OTHER);

    if (rolls_dice(&self->state, action))
        review_battle(self, moments);
    else if (action->kind == OC_ACTION_PLACE)
        review_placements(self, moments);
    else if (action->kind == OC_ACTION_RESIGN)
        review_resignation(self, moments);
    else if (action->kind == OC_ACTION_TIME || action->kind == OC_ACTION_DRAW)
        review_imposed_action(self);
    else
        review_action(self, moments);

    for (guint i = n_earlier; i < moments->len; i++)
        oc_chances_add(&explained, &g_array_index(moments, OcMoment, i).change, 1);
    remainder.change = oc_chances_change(&explained, &self->chances);
    end_moment(self, &remainder, moments);
}
