/* The start of a classic game: the three ways to share out the territories. */
#include "engine/rules/rules-private.h"

/* The tournament deal tries this many exchanges for each territory. Saved games depend on it. */
#define EXCHANGES_EACH 20

static void give(OcState *state, OcTerritory territory, OcPlayer player)
{
    oc_state_set_owner(state, territory, player);
    state->territories[territory].armies = 1;
}

static void shuffle_territories(OcState *state, OcTerritory order[OC_MAX_TERRITORIES])
{
    for (OcTerritory t = 0; t < state->n_territories; t++)
        order[t] = t;
    oc_rng_shuffle(&state->rng, order, state->n_territories);
}

static void deal_at_random(const OcRules *rules, OcState *state)
{
    OcTerritory order[OC_MAX_TERRITORIES];
    OcPlayer seat = state->first;

    shuffle_territories(state, order);
    for (guint i = 0; i < state->n_territories; i++, seat = oc_seat_after(rules, seat))
        give(state, order[i], seat);
}

/* Says whether a player may get one more territory of a continent. The limit is half of it, or an
 * even share where there are too few players for that. */
static gboolean is_below_limit(const OcRules *rules, const OcState *state, OcPlayer player,
                               guint continent)
{
    const OcBoardContinent *whole = &rules->board->continents[continent];
    const guint n_players = rules->setup.n_players;
    const guint limit = MAX(whole->size / 2U, (whole->size + n_players - 1) / n_players);

    return oc_rules_count_held(rules, state, player, &whole->territories) < limit;
}

/* Dealing continent by continent always keeps the limit. Random exchanges that also keep it then
 * make every such deal about equally likely. */
static void deal_for_tournament(const OcRules *rules, OcState *state)
{
    const OcBoard *board = rules->board;
    const guint n = state->n_territories;
    OcTerritory order[OC_MAX_TERRITORIES];
    OcPlayer seat = state->first;

    shuffle_territories(state, order);
    for (guint continent = 0; continent < board->n_continents; continent++) {
        for (guint i = 0; i < n; i++) {
            if (board->territories[order[i]].continent == continent) {
                seat = (OcPlayer)((seat == 0 ? (int)rules->setup.n_players : seat) - 1);
                give(state, order[i], seat);
            }
        }
    }

    for (guint i = 0; i < EXCHANGES_EACH * n; i++) {
        const OcTerritory a = (OcTerritory)oc_rng_below(&state->rng, n);
        const OcTerritory b = (OcTerritory)oc_rng_below(&state->rng, n);
        const OcPlayer owner_a = state->territories[a].owner, owner_b = state->territories[b].owner;
        const guint in_a = board->territories[a].continent, in_b = board->territories[b].continent;

        if (in_a == in_b || (is_below_limit(rules, state, owner_a, in_b) &&
                             is_below_limit(rules, state, owner_b, in_a))) {
            give(state, a, owner_b);
            give(state, b, owner_a);
        }
    }
}

static gboolean one_player_has_every_port(const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;

    return rules->setup.ports &&
           oc_rules_holds(rules, state, state->territories[board->ports[0].territory].owner,
                          &board->port_territories);
}

static void start_deployment(const OcRules *rules, OcState *state, OcReport *report)
{
    const guint armies = oc_setup_starting_armies(&rules->setup, rules->board);

    for (guint p = 0; p < rules->setup.n_players; p++) {
        OcPlayerState *player = &state->players[p];
        player->to_deploy = player->out ? 0 : (guint16)(armies - MIN(armies, player->n_held));
    }
    oc_turn_deploy_from(rules, state, (guint)state->first, report);
}

static OcSet list_unclaimed(const OcState *state)
{
    OcSet unclaimed = {0};

    for (OcTerritory t = 0; t < state->n_territories; t++)
        if (state->territories[t].armies == 0)
            oc_set_add(&unclaimed, t);
    return unclaimed;
}

static OcPlayer next_claimant(const OcRules *rules, const OcState *state)
{
    OcPlayer next = oc_seat_after(rules, state->player);

    while (state->players[next].out)
        next = oc_seat_after(rules, next);
    return next;
}

/* Returns the one port that a player lacks, or OC_NO_TERRITORY if they lack several. */
static OcTerritory find_last_port(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const OcBoard *board = rules->board;

    if (oc_rules_count_held(rules, state, player, &board->port_territories) + 1 != board->n_ports)
        return OC_NO_TERRITORY;
    OC_SET_FOREACH (t, &board->port_territories, board->n_words)
        if (state->territories[t].owner != player)
            return t;
    return OC_NO_TERRITORY;
}

OcSet oc_rules_claimable(const OcRules *rules, const OcState *state)
{
    OcSet claimable = list_unclaimed(state);
    const guint n_left = oc_set_count(&claimable, rules->board->n_words);

    if (!rules->setup.ports || n_left < 2)
        return claimable;

    /* Nobody may claim every port, nor leave the next player no other choice. */
    const OcTerritory own = find_last_port(rules, state, state->player);
    const OcTerritory next = find_last_port(rules, state, next_claimant(rules, state));

    if (n_left == 2 && next != OC_NO_TERRITORY && oc_set_has(&claimable, next)) {
        claimable = (OcSet){0};
        oc_set_add(&claimable, next);
    } else if (own != OC_NO_TERRITORY) {
        oc_set_remove(&claimable, own);
    }
    return claimable;
}

void oc_classic_next_claim(const OcRules *rules, OcState *state, OcReport *report)
{
    const OcSet unclaimed = list_unclaimed(state);

    if (oc_set_count(&unclaimed, rules->board->n_words) > 0)
        state->player = next_claimant(rules, state);
    else
        start_deployment(rules, state, report);
}

static void deal(const OcRules *rules, OcState *state)
{
    do {
        if (rules->setup.deal == OC_DEAL_TOURNAMENT)
            deal_for_tournament(rules, state);
        else
            deal_at_random(rules, state);
    } while (one_player_has_every_port(rules, state));
}

static void set_up(const OcRules *rules, OcState *state)
{
    if (rules->setup.deal != OC_DEAL_CHOOSE)
        deal(rules, state);
    oc_cards_stack_pile(rules, state);
    oc_objectives_deal(rules, state);
    if (rules->setup.deal == OC_DEAL_CHOOSE)
        state->phase = OC_PHASE_CHOOSE;
    else
        start_deployment(rules, state, NULL);
}

const OcModeRules oc_classic_rules = {
    .divisor = 3,
    .after_reinforce = OC_PHASE_ATTACK,
    .protected_rounds = OC_PROTECTED_ROUNDS,
    .dice_move_in = TRUE,
    .has_cards = TRUE,
    .set_up = set_up,
};
