#include "engine/ai/odds/battle.h"

#include "engine/ai/odds/dice.h"

#define SIDE 64

/* A careful attacker rolls on while a fight to the end would conquer this often. */
#define WORTH_ROLLING 0.3F

/* The fields of an OcBattle, each multiplied by the chance of the outcome that it is about. */
typedef struct {
    float chance, survivors, squares, retreating, standing;
} Sums;

typedef struct {
    Sums sums[OC_N_NERVES][SIDE][SIDE]; /* by attackers and defenders */
} Table;

static void add_scaled(Sums *sums, const Sums *part, float share)
{
    sums->chance += part->chance * share;
    sums->survivors += part->survivors * share;
    sums->squares += part->squares * share;
    sums->retreating += part->retreating * share;
    sums->standing += part->standing * share;
}

static void fill_cell(Table *table, OcCombatModifiers modifiers, OcNerve nerve, guint attackers,
                      guint defenders)
{
    Sums *sums = &table->sums[nerve][attackers][defenders];
    const float left = (float)attackers;

    if (attackers == 0 ||
        (nerve == OC_NERVE_CAREFUL &&
         table->sums[OC_NERVE_TO_THE_END][attackers][defenders].chance < WORTH_ROLLING)) {
        *sums = (Sums){.retreating = left, .standing = (float)defenders};
    } else if (defenders == 0) {
        *sums = (Sums){.chance = 1, .survivors = left, .squares = left * left};
    } else {
        const OcRollOdds *roll = oc_odds_roll(modifiers, MIN(attackers, modifiers.attack_dice),
                                              MIN(defenders, modifiers.defence_dice));
        for (guint lost = 0; lost <= roll->pairs; lost++)
            add_scaled(sums,
                       &table->sums[nerve][attackers - (roll->pairs - lost)][defenders - lost],
                       (float)roll->ways[lost] / (float)roll->total);
    }
}

/* The tables of terms that never occur are never touched, and so take no memory. */
static const Table *table_for(OcCombatModifiers modifiers)
{
    static Table tables[OC_DICE_EDGES * OC_MAX_DICE * OC_MAX_DICE];
    static gsize filled[G_N_ELEMENTS(tables)];
    const int index =
        ((oc_dice_edge(modifiers) - OC_DICE_MIN_EDGE) * OC_MAX_DICE + modifiers.attack_dice - 1) *
            OC_MAX_DICE +
        modifiers.defence_dice - 1;

    if (g_once_init_enter(&filled[index])) {
        for (guint attackers = 0; attackers < SIDE; attackers++) {
            for (guint defenders = 0; defenders < SIDE; defenders++) {
                fill_cell(&tables[index], modifiers, OC_NERVE_TO_THE_END, attackers, defenders);
                fill_cell(&tables[index], modifiers, OC_NERVE_CAREFUL, attackers, defenders);
            }
        }
        g_once_init_leave(&filled[index], TRUE);
    }
    return &tables[index];
}

OcBattle oc_battle(OcCombatModifiers modifiers, OcNerve nerve, float attackers, guint32 defenders)
{
    const Table *table = table_for(modifiers);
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

    add_scaled(&sums, &table->sums[nerve][whole][defenders], 1 - part);
    add_scaled(&sums, &table->sums[nerve][whole + 1][defenders], part);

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
