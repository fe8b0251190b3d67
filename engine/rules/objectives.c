#include "engine/rules/objectives.h"

#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/map/nouns.h"
#include "engine/rules/rules-private.h"
#include "engine/rules/scoring.h"

#define MANY_TERRITORIES 24
#define GARRISONED_TERRITORIES 18
#define GARRISON 2

/* The objective cards are numbered: two for territories, one to destroy each colour, and then the
 * board's own. */
enum {
    CARD_MANY,
    CARD_GARRISONED,
    CARD_DESTROY,
    CARD_CONTINENTS = CARD_DESTROY + OC_N_COLOURS,
};

/* Returns the objective to hold some territories with at least `armies` on each. */
static OcObjective territories(const OcRules *rules, guint16 armies)
{
    const OcSetup *setup = &rules->setup;
    const guint chosen = armies == 1 ? setup->objective_territories : setup->objective_garrisons;
    const guint on_world = armies == 1 ? MANY_TERRITORIES : GARRISONED_TERRITORIES;

    return (OcObjective){
        .kind = OC_OBJECTIVE_TERRITORIES,
        .territories = (guint16)(chosen > 0 ? chosen : oc_scale_to_board(on_world, rules->board)),
        .armies = armies,
    };
}

static OcObjective read_card(const OcRules *rules, const OcState *state, guint card, guint holder)
{
    if (card >= CARD_CONTINENTS)
        return (OcObjective){.kind = OC_OBJECTIVE_CONTINENTS,
                             .index = (guint16)(card - CARD_CONTINENTS)};
    if (card == CARD_GARRISONED)
        return territories(rules, GARRISON);
    for (guint p = 0; p < rules->setup.n_players; p++)
        if (card == CARD_DESTROY + (guint)rules->setup.colours[p] && p != holder &&
            !state->players[p].out)
            return (OcObjective){.kind = OC_OBJECTIVE_DESTROY, .target = (OcPlayer)p};
    return territories(rules, 1);
}

/* A map may list an objective that asks for no continent, or for more than there are. */
static gboolean is_playable(const OcBoard *board, guint card)
{
    if (card < CARD_CONTINENTS)
        return TRUE;

    const OcBoardObjective *objective = &board->objectives[card - CARD_CONTINENTS];
    const guint wanted = (guint)objective->n_continents + objective->others;
    return wanted > 0 && wanted <= board->n_continents;
}

/* Each player gets a different objective, and not one that they hold already. Only a tiny map can
 * run out of such objectives, and then the last one is taken as it is. */
static void deal_for_tournament(const OcRules *rules, OcState *state)
{
    guint16 pile[OC_MAX_TOURNAMENT_OBJECTIVES] = {0};
    guint n = rules->n_tournament_objectives;

    for (guint i = 0; i < n; i++)
        pile[i] = (guint16)i;
    for (OcPlayer player = 0; player < (OcPlayer)rules->setup.n_players; player++) {
        guint pick = oc_rng_below(&state->rng, MAX(n, 1));
        for (guint tried = 1; tried < n; tried++) {
            if (!oc_rules_holds(rules, state, player, &rules->tournament_objectives[pile[pick]]))
                break;
            pick = (pick + 1) % n;
        }
        state->players[player].objective =
            (OcObjective){.kind = OC_OBJECTIVE_HOLD, .index = pile[pick]};
        if (n > 0)
            pile[pick] = pile[--n];
    }
}

gboolean oc_objective_is_valid(const OcRules *rules, OcPlayer holder, const OcObjective *objective)
{
    const OcBoard *board = rules->board;
    const gboolean secret = rules->setup.goal == OC_GOAL_OBJECTIVES;

    switch (objective->kind) {
    case OC_OBJECTIVE_NONE:
        return !secret && rules->setup.goal != OC_GOAL_TOURNAMENT;
    case OC_OBJECTIVE_TERRITORIES:
        return secret && objective->territories <= board->n_territories &&
               (objective->armies == 1 || objective->armies == GARRISON);
    case OC_OBJECTIVE_CONTINENTS:
        return secret && objective->index < board->n_objectives &&
               is_playable(board, CARD_CONTINENTS + (guint)objective->index);
    case OC_OBJECTIVE_DESTROY:
        return secret && objective->target != holder && objective->target >= 0 &&
               objective->target < (int)rules->setup.n_players;
    case OC_OBJECTIVE_HOLD:
        return objective->index < rules->n_tournament_objectives;
    }
    return FALSE;
}

void oc_objectives_deal(const OcRules *rules, OcState *state)
{
    guint16 cards[CARD_CONTINENTS + OC_MAX_OBJECTIVES] = {0};
    guint n = 0;

    if (rules->setup.goal == OC_GOAL_TOURNAMENT)
        deal_for_tournament(rules, state);
    if (rules->setup.goal != OC_GOAL_OBJECTIVES)
        return;

    for (guint card = 0;
         card < CARD_CONTINENTS + MIN(rules->board->n_objectives, OC_MAX_OBJECTIVES); card++)
        if (is_playable(rules->board, card))
            cards[n++] = (guint16)card;
    oc_rng_shuffle(&state->rng, cards, n);
    for (guint p = 0; p < rules->setup.n_players; p++)
        state->players[p].objective = read_card(rules, state, cards[p], p);
}

OcObjective oc_objective_fallback(const OcRules *rules)
{
    return territories(rules, 1);
}

GArray *oc_objectives_list(const OcRules *rules)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OcObjective));

    if (rules->setup.goal == OC_GOAL_TOURNAMENT)
        for (guint16 i = 0; i < rules->n_tournament_objectives; i++)
            g_array_append_vals(list, &(OcObjective){OC_OBJECTIVE_HOLD, .index = i}, 1);
    if (rules->setup.goal != OC_GOAL_OBJECTIVES)
        return list;

    const OcObjective counts[] = {territories(rules, 1), territories(rules, GARRISON)};

    for (guint i = 0; i < rules->board->n_objectives; i++)
        if (is_playable(rules->board, CARD_CONTINENTS + i))
            g_array_append_vals(list, &(OcObjective){OC_OBJECTIVE_CONTINENTS, .index = (guint16)i},
                                1);
    g_array_append_vals(list, counts, G_N_ELEMENTS(counts));
    for (OcPlayer p = 0; p < (OcPlayer)rules->setup.n_players; p++)
        g_array_append_vals(list, &(OcObjective){OC_OBJECTIVE_DESTROY, .target = p}, 1);
    return list;
}

void oc_objectives_retarget(const OcRules *rules, OcState *state, OcPlayer gone, OcPlayer destroyer)
{
    for (guint p = 0; p < rules->setup.n_players; p++) {
        OcObjective *objective = &state->players[p].objective;
        if (objective->kind == OC_OBJECTIVE_DESTROY && objective->target == gone &&
            (OcPlayer)p != destroyer)
            *objective = territories(rules, 1);
    }
}

static guint count_garrisoned(const OcRules *rules, const OcState *state, OcPlayer player,
                              guint armies)
{
    guint count = 0;

    OC_SET_FOREACH (t, &state->players[player].held, rules->board->n_words)
        count += state->territories[t].armies >= armies;
    return count;
}

/* Counts the named continents and, as the others, those with the fewest territories missing. */
static OcObjectiveProgress continents_progress(const OcRules *rules, const OcState *state,
                                               OcPlayer player, const OcBoardObjective *objective)
{
    const OcBoardContinent *continents = rules->board->continents;
    OcObjectiveProgress progress = {0, 0};
    OcSet counted = {0};

    for (guint i = 0; i < (guint)objective->n_continents + objective->others; i++) {
        guint chosen = i < objective->n_continents ? objective->continents[i] : 0;
        guint fewest = G_MAXUINT;

        for (guint c = 0; i >= objective->n_continents && c < rules->board->n_continents; c++) {
            const guint missing =
                continents[c].size -
                oc_rules_count_held(rules, state, player, &continents[c].territories);
            if (!oc_set_has(&counted, c) && missing < fewest) {
                chosen = c;
                fewest = missing;
            }
        }
        oc_set_add(&counted, chosen);
        progress.have += oc_rules_count_held(rules, state, player, &continents[chosen].territories);
        progress.need += continents[chosen].size;
    }
    return progress;
}

OcObjectiveProgress oc_objective_progress(const OcRules *rules, const OcState *state,
                                          OcPlayer player, const OcObjective *objective)
{
    switch (objective->kind) {
    case OC_OBJECTIVE_TERRITORIES:
        return (OcObjectiveProgress){count_garrisoned(rules, state, player, objective->armies),
                                     objective->territories};
    case OC_OBJECTIVE_CONTINENTS:
        return continents_progress(rules, state, player,
                                   &rules->board->objectives[objective->index]);
    case OC_OBJECTIVE_DESTROY:
        return (OcObjectiveProgress){(guint)state->n_territories -
                                         state->players[objective->target].n_held,
                                     state->n_territories};
    case OC_OBJECTIVE_HOLD: {
        const OcSet *listed = oc_objective_territories(rules, objective);
        return (OcObjectiveProgress){oc_rules_count_held(rules, state, player, listed),
                                     oc_set_count(listed, rules->board->n_words)};
    }
    case OC_OBJECTIVE_NONE:
        break;
    }
    return (OcObjectiveProgress){state->players[player].n_held, state->n_territories};
}

static gboolean holds_continents(const OcRules *rules, const OcState *state, OcPlayer player,
                                 const OcBoardObjective *objective)
{
    const OcBoardContinent *continents = rules->board->continents;
    guint whole = 0;

    if (!oc_rules_holds(rules, state, player, &objective->territories))
        return FALSE;
    for (guint c = 0; c < rules->board->n_continents; c++)
        whole += oc_rules_holds(rules, state, player, &continents[c].territories);
    return whole >= (guint)objective->n_continents + objective->others;
}

gboolean oc_objective_met(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const OcObjective *objective = &state->players[player].objective;

    switch (objective->kind) {
    case OC_OBJECTIVE_TERRITORIES:
        return state->players[player].n_held >= objective->territories &&
               count_garrisoned(rules, state, player, objective->armies) >= objective->territories;
    case OC_OBJECTIVE_CONTINENTS:
        return holds_continents(rules, state, player, &rules->board->objectives[objective->index]);
    case OC_OBJECTIVE_DESTROY:
        return state->players[objective->target].out;
    case OC_OBJECTIVE_HOLD:
        return oc_rules_holds(rules, state, player, oc_objective_territories(rules, objective));
    case OC_OBJECTIVE_NONE:
        break;
    }
    return FALSE;
}

/* Returns "Europe, Africa and Asia", or the names with commas alone if the sentence adds more. */
static char *list_continents(const OcBoard *board, const OcBoardObjective *objective)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < objective->n_continents; i++) {
        const char *name = oc_map_continent_noun(board->map, objective->continents[i]);

        if (i > 0 && i + 1 == objective->n_continents && objective->others == 0) {
            g_autofree char *start = g_strdup(list->str);
            g_string_printf(list, C_("list of continents", "%s and %s"), start, name);
        } else {
            g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", name);
        }
    }
    return g_string_free(list, FALSE);
}

static char *describe_continents(const OcBoard *board, const OcBoardObjective *objective)
{
    g_autofree char *list = list_continents(board, objective);
    const guint others = objective->others;

    if (objective->n_continents == 0)
        return g_strdup_printf(oc_ngettext("Conquer %u continent of your choice.",
                                           "Conquer %u continents of your choice.", others),
                               others);
    if (others == 0)
        /* Translators: %s is a list of continents. */
        return oc_sentence(_("Conquer %s."), list);
    if (others == 1)
        return oc_sentence(_("Conquer %s and one more continent of your choice."), list);
    return oc_sentence(oc_ngettext("Conquer %s and %u more continent of your choice.",
                                   "Conquer %s and %u more continents of your choice.", others),
                       list, others);
}

char *oc_objective_describe(const OcRules *rules, const OcObjective *objective)
{
    static const char *const destroy[OC_N_COLOURS] = {
        [OC_COLOUR_RED] = N_("Destroy the red armies."),
        [OC_COLOUR_YELLOW] = N_("Destroy the yellow armies."),
        [OC_COLOUR_GREEN] = N_("Destroy the green armies."),
        [OC_COLOUR_BLUE] = N_("Destroy the blue armies."),
        [OC_COLOUR_BLACK] = N_("Destroy the black armies."),
        [OC_COLOUR_PURPLE] = N_("Destroy the purple armies."),
    };
    const guint n = objective->territories;

    switch (objective->kind) {
    case OC_OBJECTIVE_TERRITORIES:
        if (objective->armies == GARRISON)
            return g_strdup_printf(oc_ngettext("Hold %u territory with at least two armies.",
                                               "Hold %u territories with at least two armies each.",
                                               n),
                                   n);
        return g_strdup_printf(oc_ngettext("Hold %u territory.", "Hold %u territories.", n), n);
    case OC_OBJECTIVE_CONTINENTS:
        return describe_continents(rules->board, &rules->board->objectives[objective->index]);
    case OC_OBJECTIVE_DESTROY:
        return g_strdup(_(destroy[rules->setup.colours[objective->target]]));
    case OC_OBJECTIVE_HOLD: {
        const OcSet *listed = oc_objective_territories(rules, objective);
        const guint count = oc_set_count(listed, rules->board->n_words);
        return g_strdup_printf(oc_ngettext("Hold the %u marked territory, worth %u points.",
                                           "Hold the %u marked territories, worth %u points.",
                                           count),
                               count, oc_rules_sum_points(rules, listed));
    }
    case OC_OBJECTIVE_NONE:
        break;
    }
    if (rules->setup.goal == OC_GOAL_TOURNAMENT)
        return g_strdup(_("Have the most points inside your own objective."));
    if (rules->setup.goal == OC_GOAL_POINTS)
        return g_strdup_printf(oc_ngettext("Have the most points after %u round.",
                                           "Have the most points after %u rounds.",
                                           rules->setup.rounds),
                               rules->setup.rounds);
    return g_strdup(_("Be the last player left on the board."));
}
