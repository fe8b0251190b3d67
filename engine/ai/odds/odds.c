/* A battle is a walk down the diagonals on which attackers + defenders is constant. While both
 * sides roll all their dice its steps are alike and independent, so a long battle jumps to its last
 * diagonals at once, through the characteristic function of one roll. */
#include "engine/ai/odds/odds.h"

#include <complex.h>
#include <float.h>
#include <math.h>

#include "engine/ai/odds/dice.h"

#define ROWS (OC_MAX_DICE + 1)
#define NEGLIGIBLE 1e-24
#define LEAST_JUMP 256

/* A diagonal holds the chance of each number of defenders, for one total of armies. */
typedef struct {
    double *chances;
    gint64 low, high; /* The chances outside this range are 0. */
} Diagonal;

typedef struct {
    const OcDiceTable *dice;
    OcCombatModifiers modifiers;
    guint32 keep;
    Diagonal rows[ROWS]; /* These are indexed by the total of armies, modulo ROWS. */
    double won;
} Walk;

const OcRollOdds *oc_odds_roll(OcCombatModifiers modifiers, guint attack_dice, guint defence_dice)
{
    g_return_val_if_fail(attack_dice >= 1 && attack_dice <= OC_MAX_DICE, NULL);
    g_return_val_if_fail(defence_dice >= 1 && defence_dice <= OC_MAX_DICE, NULL);

    return &oc_dice_table(oc_dice_edge(modifiers))->rolls[attack_dice - 1][defence_dice - 1];
}

/* Returns the roll that is made with `attackers` armies that may yet be lost, or NULL if the rules
 * allow none. */
static const OcRollOdds *roll_at(const Walk *walk, gint64 attackers, gint64 defenders)
{
    const gint64 defence = MIN(defenders, walk->modifiers.defence_dice);
    gint64 attack = MIN(attackers + walk->keep - 1, walk->modifiers.attack_dice);

    if (MIN(attack, defence) > attackers)
        attack = attackers;
    if (attack < oc_combat_least_dice(walk->modifiers, (guint32)defence))
        return NULL;
    return &walk->dice->rolls[attack - 1][defence - 1];
}

static void arrive(Walk *walk, gint64 attackers, gint64 defenders, double chance)
{
    if (defenders <= 0) {
        walk->won += chance;
    } else if (attackers > 0 && chance > NEGLIGIBLE) {
        Diagonal *row = &walk->rows[(attackers + defenders) % ROWS];
        row->chances[defenders] += chance;
        row->low = MIN(row->low, defenders);
        row->high = MAX(row->high, defenders);
    }
}

static void descend(Walk *walk, gint64 diagonal)
{
    for (; diagonal > 1; diagonal--) {
        Diagonal *row = &walk->rows[diagonal % ROWS];

        for (gint64 defenders = row->low; defenders <= row->high; defenders++) {
            const gint64 attackers = diagonal - defenders;
            const OcRollOdds *roll = roll_at(walk, attackers, defenders);
            const double chance = row->chances[defenders];

            row->chances[defenders] = 0;
            for (guint lost = 0; roll && lost <= roll->pairs; lost++)
                arrive(walk, attackers - (roll->pairs - lost), defenders - lost,
                       chance / roll->total * roll->ways[lost]);
        }
        row->low = G_MAXINT64;
        row->high = 0;
    }
}

/* Returns a number of armies against which a side that is down to its last two has no chance that a
 * double could hold. Beyond that diagonal it makes no difference that it rolls fewer dice. */
static gint64 hopeless_odds(const Walk *walk, guint pairs)
{
    double least_risk = 1;

    for (guint dice = 1; !walk->modifiers.match_dice && dice <= walk->modifiers.attack_dice;
         dice++) {
        const OcRollOdds *roll = &walk->dice->rolls[dice - 1][walk->modifiers.defence_dice - 1];
        least_risk = MIN(least_risk, 1 - (double)roll->ways[roll->pairs] / roll->total);
    }
    for (guint dice = 1; dice <= walk->modifiers.defence_dice; dice++) {
        const OcRollOdds *roll = &walk->dice->rolls[walk->modifiers.attack_dice - 1][dice - 1];
        least_risk = MIN(least_risk, 1 - (double)roll->ways[0] / roll->total);
    }
    return (gint64)(40 / least_risk) * pairs + 8;
}

/* Makes `n_rolls` rolls with all the dice. */
static void jump(Walk *walk, const OcRollOdds *roll, gint64 attackers, gint64 defenders,
                 gint64 n_rolls)
{
    double mean = 0;
    double square = 0;

    for (guint lost = 1; lost <= roll->pairs; lost++) {
        mean += (double)lost * roll->ways[lost] / roll->total;
        square += (double)lost * lost * roll->ways[lost] / roll->total;
    }

    const gint64 fallen = n_rolls * roll->pairs;
    const double reach = 10 * sqrt((square - mean * mean) * (double)n_rolls) + 40;
    const gint64 least = (gint64)MAX(0, mean * (double)n_rolls - reach);
    const gint64 most = (gint64)MIN((double)fallen, mean * (double)n_rolls + reach);
    const gint64 width = most - least + 1;

    if (least >= defenders)
        walk->won = 1;
    if (least >= defenders || fallen - most >= attackers)
        return;

    g_autofree double *sums = g_new0(double, width);
    for (gint64 wave = 1; 2 * wave <= width; wave++) {
        const double angle = 2 * G_PI * (double)wave / (double)width;
        double complex once = 0;

        for (guint lost = 0; lost <= roll->pairs; lost++)
            once += cexp(I * angle * lost) * roll->ways[lost] / roll->total;

        const double size = pow(cabs(once), (double)n_rolls) * (2 * wave == width ? 1 : 2);
        if (size < NEGLIGIBLE)
            continue;

        const double complex turn = cexp(-I * angle);
        double complex term =
            size * cexp(I * (carg(once) * (double)n_rolls - angle * (double)(least % width)));
        for (gint64 i = 0; i < width; i++) {
            sums[i] += creal(term);
            term *= turn;
        }
    }
    for (gint64 i = 0; i < width; i++)
        arrive(walk, attackers - (fallen - least - i), defenders - least - i,
               (1 + sums[i]) / (double)width);
}

double oc_odds_fight(OcCombatModifiers modifiers, guint32 armies, guint32 defenders, guint32 keep)
{
    g_return_val_if_fail(keep >= 1, 0);
    g_return_val_if_fail(modifiers.attack_dice >= 1 && modifiers.attack_dice <= OC_MAX_DICE, 0);
    g_return_val_if_fail(modifiers.defence_dice >= 1 && modifiers.defence_dice <= OC_MAX_DICE, 0);

    const int edge = oc_dice_edge(modifiers);

    if (armies <= keep)
        return 0;
    if (defenders == 0 || (edge == OC_DICE_MAX_EDGE && !modifiers.match_dice))
        return 1;
    if (edge == OC_DICE_MIN_EDGE)
        return 0;

    Walk walk = {.dice = oc_dice_table(edge), .modifiers = modifiers, .keep = keep};
    const OcRollOdds *full =
        &walk.dice->rolls[modifiers.attack_dice - 1][modifiers.defence_dice - 1];
    const gint64 attackers = armies - keep;

    if (!roll_at(&walk, attackers, defenders))
        return 0;

    gint64 n_rolls = (attackers + defenders - hopeless_odds(&walk, full->pairs)) / full->pairs;

    if (n_rolls < LEAST_JUMP)
        n_rolls = 0;

    const gint64 diagonal = attackers + defenders - n_rolls * full->pairs;
    g_autofree double *chances = g_new0(double, diagonal *ROWS);

    for (guint row = 0; row < ROWS; row++)
        walk.rows[row] = (Diagonal){chances + row * diagonal, G_MAXINT64, 0};
    if (n_rolls > 0)
        jump(&walk, full, attackers, defenders, n_rolls);
    else
        arrive(&walk, attackers, defenders, 1);
    descend(&walk, diagonal);
    return CLAMP(walk.won, DBL_MIN, 1 - DBL_EPSILON);
}

double oc_odds_conquest(OcCombatModifiers modifiers, guint32 attackers, guint32 defenders)
{
    return oc_odds_fight(modifiers, MIN(attackers, G_MAXUINT32 - 1) + 1, defenders, 1);
}
