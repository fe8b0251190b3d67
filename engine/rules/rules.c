#include "engine/rules/rules-private.h"

void oc_board_link_ports(const OcBoard *board, gboolean ports, OcSet *links)
{
    memcpy(links, board->borders, board->n_territories * sizeof(OcSet));
    for (guint i = 0; ports && i < board->n_ports; i++)
        oc_set_add(&links[board->ports[i].territory], board->ports[i].link);
}

OcRules *oc_rules_new(const OcBoard *board, const OcSetup *setup, GError **error)
{
    if (!oc_setup_check(setup, board, error))
        return NULL;

    OcRules *rules = g_atomic_rc_box_new0(OcRules);
    rules->board = oc_board_ref(board);
    rules->mode = board->mode == OC_MODE_DUEL ? &oc_duel_rules : &oc_classic_rules;
    rules->setup = *setup;
    rules->setup.seed = 0;
    if (board->mode == OC_MODE_CLASSIC && setup->goal == OC_GOAL_DEFAULT)
        rules->setup.goal = setup->n_players == 2 ? OC_GOAL_WORLD : OC_GOAL_OBJECTIVES;

    rules->links = g_new(OcSet, board->n_territories);
    oc_board_link_ports(board, setup->ports, rules->links);
    if (setup->deck) {
        oc_deck_ref(setup->deck);
        oc_events_find_sites(board, rules->links, rules->event_sites);
    }
    oc_combat_prepare();
    return rules;
}

static void clear_rules(gpointer data)
{
    OcRules *rules = data;

    if (rules->setup.deck)
        oc_deck_unref((OcDeck *)rules->setup.deck);
    g_free(rules->links);
    oc_board_unref(rules->board);
}

OcRules *oc_rules_ref(const OcRules *rules)
{
    return g_atomic_rc_box_acquire((OcRules *)rules);
}

void oc_rules_unref(OcRules *rules)
{
    g_atomic_rc_box_release_full(rules, clear_rules);
}

void oc_rules_start(const OcRules *rules, OcState *state, guint64 seed, OcPlayer first)
{
    memset(state, 0, offsetof(OcState, territories));
    state->n_territories = (guint16)rules->board->n_territories;
    for (guint t = 0; t < state->n_territories; t++)
        state->territories[t] = (OcTerritoryState){.owner = OC_NOBODY};

    state->rng = oc_rng_new(seed, 0);
    const OcPlayer drawn = (OcPlayer)oc_rng_below(&state->rng, rules->setup.n_players);
    state->player = state->first = first == OC_NOBODY ? drawn : first;
    state->winner = OC_NOBODY;
    state->round = 1;

    if (rules->setup.deck)
        oc_events_lay(rules, state);
    rules->mode->set_out(rules, state);
}

guint oc_rules_count_playing(const OcRules *rules, const OcState *state)
{
    guint count = 0;

    for (guint p = 0; p < rules->setup.n_players; p++)
        count += !state->players[p].out;
    return count;
}

OcSet oc_rules_reach(const OcRules *rules, const OcState *state, OcTerritory t)
{
    OcSet reach = {0};

    for (guint w = 0; w < rules->board->n_words; w++)
        reach.words[w] = oc_rules_reach_word(rules, state, t, w);
    return reach;
}

OcSet oc_rules_attack_targets(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const OcTerritoryState *territory_state = &state->territories[from];
    OcSet targets = {0};

    if (territory_state->owner == OC_NOBODY || territory_state->armies < 2)
        return targets;
    for (guint w = 0; w < rules->board->n_words; w++) {
        guint64 barred = state->players[territory_state->owner].held.words[w];
        for (guint p = 0; p < rules->setup.n_players; p++)
            if (oc_rules_is_protected(rules, state, (OcPlayer)p))
                barred |= state->players[p].held.words[w];
        targets.words[w] = oc_rules_reach_word(rules, state, from, w) & ~barred;
    }
    return targets;
}

/* Inlined, so that a board of one word gets code without the loop over them. */
static inline __attribute__((always_inline)) void follow_chains(const OcRules *rules,
                                                                const OcState *state,
                                                                OcTerritory from, OcSet *found,
                                                                guint n_words)
{
    const OcSet *held = &state->players[state->territories[from].owner].held;
    guint64 reached[OC_SET_WORDS] = {0};
    guint64 visited[OC_SET_WORDS] = {0};

    for (OcTerritory t = from; t != OC_NO_TERRITORY;) {
        const OcTerritory here = t;

        visited[n_words == 1 ? 0 : here / 64] |= (guint64)1 << here % 64;
        t = OC_NO_TERRITORY;
        for (guint w = 0; w < n_words; w++) {
            reached[w] |= oc_rules_reach_word(rules, state, here, w) & held->words[w];
            if (reached[w] & ~visited[w] && rules->mode->moves_one_by_chain)
                t = (OcTerritory)(w * 64 + (guint)__builtin_ctzll(reached[w] & ~visited[w]));
        }
    }
    memcpy(found->words, reached, n_words * sizeof *reached);
}

OcSet oc_rules_move_targets(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const OcTerritoryState *territory_state = &state->territories[from];
    OcSet found = {0};

    if (territory_state->owner == OC_NOBODY || territory_state->armies < 2)
        return found;
    if (rules->board->n_words == 1)
        follow_chains(rules, state, from, &found, 1);
    else
        follow_chains(rules, state, from, &found, rules->board->n_words);
    oc_set_remove(&found, from);
    return found;
}

guint32 oc_rules_move_limit(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const guint32 spare = MAX(state->territories[from].armies, 1) - 1;
    return rules->mode->moves_one_by_chain && !rules->setup.move_any ? MIN(spare, 1) : spare;
}
