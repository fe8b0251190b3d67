#include "engine/ai/common/objective-targets.h"

#include "engine/rules/objectives.h"

/* Adds the continent, of those not in the set, that lacks the fewest territories. */
static void add_nearest_continent(const OcRules *rules, const OcState *state, OcPlayer player,
                                  OcSet *set)
{
    const OcBoard *board = rules->board;
    guint nearest = 0;
    guint least = G_MAXUINT;

    for (guint c = 0; c < board->n_continents; c++) {
        const OcBoardContinent *continent = &board->continents[c];

        if (oc_set_covers(set, &continent->territories, board->n_words))
            continue;

        const guint lacking =
            continent->size - oc_rules_count_held(rules, state, player, &continent->territories);
        const guint cost = lacking * OC_MAX_TERRITORIES + continent->size;
        if (cost < least) {
            least = cost;
            nearest = c;
        }
    }
    for (guint w = 0; w < board->n_words; w++)
        set->words[w] |= board->continents[nearest].territories.words[w];
}

gboolean oc_objective_targets_of(const OcRules *rules, const OcState *state, OcPlayer player,
                                 const OcObjective *objective, OcSet *targets)
{
    if (objective->kind == OC_OBJECTIVE_DESTROY) {
        *targets = state->players[objective->target].held;
        return TRUE;
    }
    if (objective->kind == OC_OBJECTIVE_HOLD) {
        *targets = *oc_objective_territories(rules, objective);
        return TRUE;
    }
    if (objective->kind != OC_OBJECTIVE_CONTINENTS)
        return FALSE;

    const OcBoardObjective *card = &rules->board->objectives[objective->index];

    *targets = card->territories;
    for (guint i = 0; i < card->others; i++)
        add_nearest_continent(rules, state, player, targets);
    return TRUE;
}
