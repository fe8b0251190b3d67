/* Builds an OcRules, and answers the questions about who can attack or move where. */
#include "engine/base/error.h"
#include "engine/rules/rules-private.h"
#include "engine/rules/scoring.h"
#include "engine/rules/start.h"

static guint16 *list_points(const OcBoard *board)
{
    guint16 *points = g_new(guint16, board->n_territories);

    for (OcTerritory t = 0; t < board->n_territories; t++)
        points[t] = (guint16)oc_set_count(&board->neighbours[t], board->n_words);
    return points;
}

static gboolean check_map_position(const OcRules *rules, GError **error)
{
    g_autoptr(GError) cause = NULL;
    OcState start;

    oc_rules_start(rules, &start, 0, OC_NOBODY);
    if (oc_start_check(rules, &start, &cause))
        return TRUE;
    g_set_error_literal(error, OC_ERROR, OC_ERROR_FAULTS, cause->message);
    return FALSE;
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
    if (board->mode == OC_MODE_CLASSIC) {
        rules->setup.goal = oc_setup_classic_goal(setup);
        if (setup->strategic_move == OC_MOVE_ANY)
            rules->setup.strategic_move = OC_MOVE_STANDARD;
    }
    rules->protected_rounds = rules->mode->protected_rounds;

    rules->links = oc_board_add_port_links(board, board->borders, setup->ports);
    rules->incoming = oc_board_add_port_links(board, board->attackers, setup->ports);
    rules->points = list_points(board);
    if (setup->goal == OC_GOAL_TOURNAMENT)
        oc_tournament_objectives_build(rules);
    if (setup->deck) {
        oc_deck_ref(setup->deck);
        oc_events_find_sites(board, setup->ports, rules->event_sites);
    }
    oc_combat_prepare();
    if (board->map->position && !check_map_position(rules, error))
        g_clear_pointer(&rules, oc_rules_unref);
    return rules;
}

static void clear_rules(gpointer data)
{
    OcRules *rules = data;

    if (rules->setup.deck)
        oc_deck_unref((OcDeck *)rules->setup.deck);
    g_free(rules->links);
    g_free(rules->incoming);
    g_free(rules->points);
    g_free(rules->tournament_objectives);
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
    state->closing.seat = OC_NOBODY;
    state->closing.threshold = OC_FIRST_THRESHOLD;
    if (rules->setup.goal == OC_GOAL_TOURNAMENT && rules->setup.minutes == 0)
        state->closing.last_round = rules->setup.rounds;

    if (rules->setup.deck)
        oc_events_lay(rules, state);
    rules->mode->set_up(rules, state);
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

OcSet oc_rules_reached_by(const OcRules *rules, const OcState *state, OcTerritory t)
{
    const OcBoard *board = rules->board;

    if (board->mode == OC_MODE_DUEL)
        return oc_rules_reach(rules, state, t);

    OcSet sources = rules->incoming[t];
    if (board->territories[t].port >= 0) {
        /* Upgraded links come in mutual pairs, so this port names the one that can reach it. */
        const OcTerritory far = board->ports[board->territories[t].port].upgraded_link;
        if (far != OC_NO_TERRITORY && state->territories[far].upgraded)
            oc_set_add(&sources, far);
    }
    return sources;
}

/* Says whether an enemy can attack `t` from any territory other than `ignored`. */
static gboolean borders_enemy(const OcRules *rules, const OcState *state, OcTerritory t,
                              OcTerritory ignored)
{
    const OcSet sources = oc_rules_reached_by(rules, state, t);

    OC_SET_FOREACH (source, &sources, rules->board->n_words) {
        const OcPlayer owner = state->territories[source].owner;
        if (source != ignored && owner != OC_NOBODY && owner != state->territories[t].owner)
            return TRUE;
    }
    return FALSE;
}

gboolean oc_rules_borders_enemy(const OcRules *rules, const OcState *state, OcTerritory t)
{
    return borders_enemy(rules, state, t, OC_NO_TERRITORY);
}

/* Returns the armies that may leave a territory. `conquered` no longer counts as an enemy's. */
static guint32 count_spare(const OcRules *rules, const OcState *state, OcTerritory from,
                           OcTerritory conquered)
{
    const guint garrison = rules->setup.garrison;
    const guint32 stay =
        garrison > 1 && borders_enemy(rules, state, from, conquered) ? garrison : 1;

    return MAX(state->territories[from].armies, stay) - stay;
}

guint32 oc_rules_max_move_in(const OcRules *rules, const OcState *state)
{
    const guint32 spare = count_spare(rules, state, state->conquest.from, state->conquest.to);

    return MAX(spare, state->conquest.least);
}

guint32 oc_rules_move_limit(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const guint32 spare = count_spare(rules, state, from, OC_NO_TERRITORY);

    return rules->mode->moves_one_by_chain && rules->setup.strategic_move != OC_MOVE_ANY
               ? MIN(spare, 1)
               : spare;
}

static gboolean has_enough_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                                OcTerritory to)
{
    return !rules->setup.match_dice ||
           oc_rules_min_dice(rules, state, from, to) < state->territories[from].armies;
}

gboolean oc_rules_can_attack(const OcRules *rules, const OcState *state, OcTerritory from,
                             OcTerritory to)
{
    const OcPlayer attacker = state->territories[from].owner;
    const OcPlayer defender = state->territories[to].owner;

    return attacker != OC_NOBODY && attacker != defender && state->territories[from].armies >= 2 &&
           oc_rules_reaches(rules, state, from, to) && !oc_rules_is_peace(rules, state) &&
           !oc_rules_is_protected(rules, state, defender) &&
           has_enough_dice(rules, state, from, to);
}

OcSet oc_rules_attack_targets(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const OcTerritoryState *source = &state->territories[from];
    const gboolean restricted = oc_rules_attacks_are_restricted(rules, state);
    OcSet targets = {0};

    if (source->owner == OC_NOBODY || source->armies < 2)
        return targets;
    for (guint w = 0; w < rules->board->n_words; w++) {
        targets.words[w] = oc_rules_reach_word(rules, state, from, w) &
                           ~state->players[source->owner].held.words[w];
        OC_WORD_FOREACH (to, w, restricted ? targets.words[w] : 0)
            if (!oc_rules_can_attack(rules, state, from, (OcTerritory)to))
                oc_set_remove(&targets, (guint)to);
    }
    return targets;
}

OcSet oc_rules_move_targets(const OcRules *rules, const OcState *state, OcTerritory from)
{
    const OcPlayer owner = state->territories[from].owner;
    const gboolean chains =
        rules->mode->moves_one_by_chain || rules->setup.strategic_move == OC_MOVE_CHAIN;
    OcTerritory queue[OC_MAX_TERRITORIES];
    guint n_queued = 0;
    OcSet found = {0};

    if (owner == OC_NOBODY || oc_rules_move_limit(rules, state, from) == 0)
        return found;

    /* This is a breadth-first search through the owner's territories. */
    oc_set_add(&found, from);
    queue[n_queued++] = from;
    for (guint i = 0; i < (chains ? n_queued : 1); i++) {
        for (guint w = 0; w < rules->board->n_words; w++) {
            const guint64 fresh = oc_rules_reach_word(rules, state, queue[i], w) &
                                  state->players[owner].held.words[w] & ~found.words[w];

            found.words[w] |= fresh;
            OC_WORD_FOREACH (t, w, fresh)
                queue[n_queued++] = (OcTerritory)t;
        }
    }
    oc_set_remove(&found, from);
    return found;
}
