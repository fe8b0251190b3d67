#include "engine/analysis/luck.h"

#include <math.h>

#include "engine/ai/odds/odds.h"

static OcPlayerLuck *side_of(OcLuck *luck, OcPlayer player)
{
    return player == OC_NOBODY ? &luck->neutrals : &luck->players[player];
}

static void add_side(OcPlayerLuck *side, const guint8 *faces, guint n_faces, guint pairs,
                     guint lost, double expected, double variance)
{
    side->rolls++;
    for (guint i = 0; i < n_faces; i++)
        side->faces[faces[i] - 1]++;
    side->lost += lost;
    side->destroyed += pairs - lost;
    side->expected_lost += expected;
    side->expected_destroyed += pairs - expected;
    side->variance += variance;
}

void oc_luck_add(OcLuck *luck, const OcReport *report)
{
    const OcRoll *roll = &report->roll;

    if (report->action.kind != OC_ACTION_ATTACK || roll->n_defence == 0)
        return;

    const OcRollOdds *odds = oc_odds_roll(roll->modifiers, roll->n_attack, roll->n_defence);
    double mean = 0;
    double variance = 0;

    for (guint lost = 0; lost <= odds->pairs; lost++)
        mean += (double)lost * odds->ways[lost] / odds->total;
    for (guint lost = 0; lost <= odds->pairs; lost++)
        variance += (lost - mean) * (lost - mean) * odds->ways[lost] / odds->total;

    add_side(side_of(luck, report->player), roll->attack, roll->n_attack, odds->pairs,
             roll->attacker_losses, odds->pairs - mean, variance);
    add_side(side_of(luck, report->defender), roll->defence, roll->n_defence, odds->pairs,
             roll->defender_losses, mean, variance);
}

double oc_luck_percentile(const OcPlayerLuck *luck)
{
    if (luck->variance <= 0)
        return 0.5;
    return erfc(((double)luck->lost - luck->expected_lost) / sqrt(2 * luck->variance)) / 2;
}
