#include "engine/analysis/battle-forecast-private.h"

#include "engine/ai/odds/odds.h"

/* The forecast ends once the two sides together have lost this many armies. */
#define MOST_LOSSES 30
#define TABLE_SIZE (MOST_LOSSES + OC_MAX_DICE)

/* A stage of the battle is described by the armies on its two territories. */
typedef struct {
    guint32 attackers, defenders;
} Stage;

typedef struct {
    gboolean known;
    OcChances chances;
} Entry;

struct OcBattleForecast {
    OcAppraiser *appraiser;
    const OcRules *rules;
    OcAction attack;
    OcState position; /* This is the start, with any event token on the target turned face up. */
    OcCombatModifiers modifiers;
    guint most_dice;
    Stage start;
    double first_odds;
    Entry table[TABLE_SIZE][TABLE_SIZE]; /* It is indexed by each side's losses, attacker first. */
};

static Stage stage_of(const OcBattleForecast *self, const OcState *state)
{
    return (Stage){state->territories[self->attack.from].armies,
                   state->territories[self->attack.to].armies};
}

static void set_stage(const OcBattleForecast *self, OcState *state, Stage stage)
{
    state->territories[self->attack.from].armies = stage.attackers;
    state->territories[self->attack.to].armies = stage.defenders;
}

static double conquest_odds(const OcBattleForecast *self, Stage stage)
{
    return oc_odds_conquest(self->modifiers, stage.attackers - 1, stage.defenders);
}

static gboolean has_turned_bad(const OcBattleForecast *self, Stage stage)
{
    return stage.defenders > 0 && conquest_odds(self, stage) < self->first_odds / 2;
}

static OcAction attack_at(const OcBattleForecast *self, Stage stage)
{
    OcAction attack = self->attack;

    attack.count = MIN(self->most_dice, stage.attackers - 1);
    return attack;
}

static guint dice_at(const OcBattleForecast *self, Stage stage)
{
    const guint losses =
        self->start.attackers - stage.attackers + self->start.defenders - stage.defenders;
    const OcAction attack = attack_at(self, stage);
    OcState state;

    if (losses == 0)
        return attack.count;
    if (losses >= MOST_LOSSES || stage.defenders == 0 || has_turned_bad(self, stage))
        return 0;
    oc_state_copy(&state, &self->position);
    set_stage(self, &state, stage);
    return oc_rules_check(self->rules, &state, &attack) == OC_ALLOWED ? attack.count : 0;
}

/* Makes the position in which the attacker has just won. The rules decide what follows a conquest,
 * so this tries one seed after another until a roll against a single army succeeds. */
static void make_conquest(const OcBattleForecast *self, guint32 attackers, OcState *state)
{
    const Stage last = {attackers, 1};
    const OcAction attack = attack_at(self, last);
    guint64 seed = 0;

    do {
        oc_state_copy(state, &self->position);
        set_stage(self, state, last);
        state->rng = oc_rng_new(seed++, 0);
        oc_rules_apply(self->rules, state, &attack, NULL);
    } while (stage_of(self, state).defenders > 0);
}

static OcChances appraise_stage(const OcBattleForecast *self, Stage stage)
{
    OcState state;

    if (stage.defenders == 0) {
        make_conquest(self, stage.attackers, &state);
    } else {
        oc_state_copy(&state, &self->position);
        set_stage(self, &state, stage);
    }
    return oc_chances_of_position(self->appraiser, self->rules, &state);
}

/* Every call in the recursion has lost at least one more army, so MOST_LOSSES bounds its depth. */
static const OcChances *chances_at(OcBattleForecast *self, Stage stage) // NOLINT(misc-no-recursion)
{
    Entry *entry = &self->table[self->start.attackers - stage.attackers]
                               [self->start.defenders - stage.defenders];

    if (entry->known)
        return &entry->chances;
    entry->known = TRUE;

    const guint dice = dice_at(self, stage);
    if (dice == 0) {
        entry->chances = appraise_stage(self, stage);
        return &entry->chances;
    }

    const OcRollOdds *roll =
        oc_odds_roll(self->modifiers, dice, MIN(stage.defenders, self->modifiers.defence_dice));
    for (guint won = 0; won <= roll->pairs; won++) {
        const Stage next = {stage.attackers - (roll->pairs - won), stage.defenders - won};

        if (roll->ways[won] > 0)
            oc_chances_add(&entry->chances, chances_at(self, next),
                           (double)roll->ways[won] / roll->total);
    }
    return &entry->chances;
}

/* Lets the rules turn over an event token on the target, by a roll that cannot end the battle. */
static void reveal_event(OcBattleForecast *self)
{
    set_stage(self, &self->position, (Stage){self->start.attackers, OC_MAX_DICE + 1});
    oc_rules_apply(self->rules, &self->position, &self->attack, NULL);
    set_stage(self, &self->position, self->start);
}

OcBattleForecast *oc_battle_forecast_new(OcAppraiser *appraiser, const OcRules *rules,
                                         const OcState *state, const OcAction *attack)
{
    OcBattleForecast *self = g_new0(OcBattleForecast, 1);
    const gboolean uses_all_dice =
        attack->count == oc_rules_max_dice(rules, state, attack->from, attack->to);

    self->appraiser = appraiser;
    self->rules = rules;
    self->attack = *attack;
    self->start = stage_of(self, state);
    oc_state_copy(&self->position, state);
    reveal_event(self);
    self->modifiers = oc_rules_combat_modifiers(rules, &self->position, attack->from, attack->to);
    self->most_dice = MIN(uses_all_dice ? OC_MAX_DICE : attack->count, self->modifiers.attack_dice);
    self->first_odds = conquest_odds(self, self->start);
    return self;
}

void oc_battle_forecast_free(OcBattleForecast *self)
{
    g_free(self);
}

OcChances oc_battle_forecast_chances(OcBattleForecast *self, const OcState *state)
{
    return *chances_at(self, stage_of(self, state));
}

guint oc_battle_forecast_dice(const OcBattleForecast *self, const OcState *state)
{
    return dice_at(self, stage_of(self, state));
}

gboolean oc_battle_forecast_has_turned_bad(const OcBattleForecast *self, const OcState *state)
{
    return has_turned_bad(self, stage_of(self, state));
}
