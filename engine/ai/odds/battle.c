#include "engine/ai/odds/battle.h"

#include "engine/ai/odds/dice.h"

#define SIDE 64

/* An attacker who may retreat rolls on while a fight to the end would conquer this often. */
#define WORTH_ROLLING 0.3F

/* These are the fields of an OcBattle, each multiplied by the chance of the outcome that it is
 * about. */
typedef struct {
    float chance, survivors, squares, retreating, standing;
} Sums;

struct OcBattleTable {
    Sums sums[SIDE][SIDE]; /* These are indexed by attackers and defenders. */
};

static void add_scaled(Sums *sums, const Sums *part, float share)
{
    sums->chance += part->chance * share;
    sums->survivors += part->survivors * share;
    sums->squares += part->squares * share;
    sums->retreating += part->retreating * share;
    sums->standing += part->standing * share;
}

/* `fearless` is the table of the same battles without retreat, or NULL if this is that table. */
static void fill_cell(OcBattleTable *table, const OcBattleTable *fearless,
                      OcCombatModifiers modifiers, guint attackers, guint defenders)
{
    Sums *sums = &table->sums[attackers][defenders];
    const guint dice = MIN(attackers, modifiers.attack_dice);
    const float left = (float)attackers;

    if (dice < oc_combat_least_dice(modifiers, defenders) ||
        (fearless && fearless->sums[attackers][defenders].chance < WORTH_ROLLING)) {
        *sums = (Sums){.retreating = left, .standing = (float)defenders};
    } else if (defenders == 0) {
        *sums = (Sums){.chance = 1, .survivors = left, .squares = left * left};
    } else {
        const OcRollOdds *roll =
            oc_odds_roll(modifiers, dice, MIN(defenders, modifiers.defence_dice));

        for (guint lost = 0; lost <= roll->pairs; lost++)
            add_scaled(sums, &table->sums[attackers - (roll->pairs - lost)][defenders - lost],
                       (float)roll->ways[lost] / (float)roll->total);
    }
}

static OcBattleTable *make_tables(OcCombatModifiers modifiers)
{
    OcBattleTable *tables = g_new0(OcBattleTable, OC_N_RETREAT_POLICIES);
    OcBattleTable *fearless = &tables[OC_RETREAT_NEVER];

    for (guint attackers = 0; attackers < SIDE; attackers++) {
        for (guint defenders = 0; defenders < SIDE; defenders++) {
            fill_cell(fearless, NULL, modifiers, attackers, defenders);
            fill_cell(&tables[OC_RETREAT_WHEN_UNLIKELY], fearless, modifiers, attackers, defenders);
        }
    }
    return tables;
}

const OcBattleTable *oc_battle_table(OcCombatModifiers modifiers, OcRetreatPolicy retreat)
{
    static OcBattleTable *kept[OC_DICE_EDGES][OC_MAX_DICE][OC_MAX_DICE][2];
    OcBattleTable **tables =
        &kept[oc_dice_edge(modifiers) - OC_DICE_MIN_EDGE][modifiers.attack_dice - 1]
             [modifiers.defence_dice - 1][modifiers.match_dice != 0];

    if (g_once_init_enter(tables))
        g_once_init_leave(tables, make_tables(modifiers));
    return &(*tables)[retreat];
}

OcBattle oc_battle(const OcBattleTable *table, float attackers, guint32 defenders)
{
    const float larger = MAX(attackers, (float)defenders);
    float scale = 1;
    float spare = 0;
    Sums sums = {0};

    if (larger > SIDE - 2) {
        /* Beyond five to one, more attackers change nothing but the number who survive. */
        spare = MAX(0, attackers - MAX(SIDE - 2, 5 * (float)defenders));
        attackers -= spare;
        scale = MAX(attackers, (float)defenders) / (SIDE - 2);
        attackers /= scale;
        defenders = (guint32)((float)defenders / scale + 0.5F);
    }

    const guint whole = (guint)MAX(attackers, 0);
    const float part = MAX(attackers, 0) - (float)whole;

    add_scaled(&sums, &table->sums[whole][defenders], 1 - part);
    add_scaled(&sums, &table->sums[whole + 1][defenders], part);

    const float per_win = 1 / MAX(sums.chance, 1e-9F);
    const float per_loss = scale / MAX(1 - sums.chance, 1e-6F);
    const float survivors = sums.survivors * per_win;

    return (OcBattle){
        .chance = MIN(sums.chance, 1),
        .survivors = MAX(survivors * scale + spare, 1),
        .variance = MAX(sums.squares * per_win - survivors * survivors, 0) * scale,
        .retreating = sums.retreating * per_loss + spare,
        .standing = MAX(sums.standing * per_loss, 1),
    };
}
