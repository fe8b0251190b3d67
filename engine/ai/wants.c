#include "engine/ai/wants.h"

static void add_continent(const OcBoard *board, guint continent, OcSet *set)
{
    for (guint w = 0; w < board->n_words; w++)
        set->words[w] |= board->continents[continent].territories.words[w];
}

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
    add_continent(board, nearest, set);
}

const OcSet *oc_wants_objective(const OcRules *rules, const OcState *state, OcPlayer player,
                                OcSet *room)
{
    const OcObjective *objective = &state->players[player].objective;

    if (objective->kind == OC_OBJECTIVE_DESTROY)
        return &state->players[objective->target].held;
    if (objective->kind != OC_OBJECTIVE_CONTINENTS)
        return NULL;

    const OcBoardObjective *card = &rules->board->objectives[objective->index];

    *room = (OcSet){0};
    for (guint i = 0; i < card->n_continents; i++)
        add_continent(rules->board, card->continents[i], room);
    for (guint i = 0; i < card->others; i++)
        add_nearest_continent(rules, state, player, room);
    return room;
}
