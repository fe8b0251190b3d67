#include "engine/rules/events.h"

#include "engine/rules/rules-private.h"

/* After this many random draws of five territories, the tokens use the sites found by search. */
#define SITE_DRAWS 5000

/* The search for five separate territories gives up after this many steps. Only a map with
 * thousands of lanes comes near it. */
#define SEARCH_STEPS 2000000

int oc_events_token_at(const OcState *state, OcTerritory territory)
{
    for (int i = 0; i < state->n_events; i++)
        if (state->events[i].territory == territory)
            return i;
    return -1;
}

const OcEvent *oc_events_revealed(const OcRules *rules, const OcState *state, guint token)
{
    const OcEventToken *lying = &state->events[token];

    if (token >= state->n_events || !lying->revealed || lying->event == OC_EVENT_UNKNOWN)
        return NULL;
    return oc_deck_event(rules->setup.deck, lying->event);
}

static int combine(OcEffect effect, int so_far, int amount)
{
    switch (effect) {
    case OC_EFFECT_ATTACK_DICE_LIMIT:
    case OC_EFFECT_DEFENCE_DICE_LIMIT:
    case OC_EFFECT_SEA_DICE_LIMIT:
        return so_far == 0 ? amount : MIN(so_far, amount);
    case OC_EFFECT_MIN_REINFORCEMENTS:
        return MAX(so_far, amount);
    default:
        return so_far + amount;
    }
}

int oc_events_amount(const OcRules *rules, const OcState *state, OcEffect effect,
                     OcTerritory territory, OcEventMask *tokens)
{
    int amount = 0;

    if (!oc_events_have(state, effect))
        return 0;
    for (guint i = 0; i < state->n_events; i++) {
        const OcEvent *event = oc_events_revealed(rules, state, i);
        if (event && event->effect == effect &&
            (event->global || state->events[i].territory == territory)) {
            amount = combine(effect, amount, event->amount);
            if (tokens)
                *tokens |= (OcEventMask)(1U << i);
        }
    }
    return amount;
}

int oc_events_reveal(const OcRules *rules, OcState *state, OcTerritory territory)
{
    const int token = oc_events_token_at(state, territory);

    if (token < 0 || state->events[token].revealed)
        return -1;
    state->events[token].revealed = TRUE;

    const OcEvent *event = oc_events_revealed(rules, state, (guint)token);
    if (event)
        state->effects |= (guint16)(1U << event->effect);
    return token;
}

static gboolean search_sites(const OcBoard *board, const OcSet *links, const OcSet *free_sites,
                             OcTerritory *sites, guint wanted, guint *steps)
{
    OcSet rest = *free_sites;

    if (wanted == 0)
        return TRUE;
    OC_SET_FOREACH (t, free_sites, board->n_words) {
        OcSet apart = {0};

        if (++*steps > SEARCH_STEPS)
            return FALSE;
        oc_set_remove(&rest, t);
        for (guint w = 0; w < board->n_words; w++)
            apart.words[w] = rest.words[w] & ~links[t].words[w];
        *sites = t;
        if (search_sites(board, links, &apart, sites + 1, wanted - 1, steps))
            return TRUE;
    }
    return FALSE;
}

gboolean oc_events_find_sites(const OcBoard *board, gboolean ports,
                              OcTerritory sites[OC_EVENT_TOKENS])
{
    g_autofree OcSet *links = oc_board_add_port_links(board, board->neighbours, ports);
    OcSet land = board->all;
    guint steps = 0;

    for (guint ship = 0; ship < board->n_ships; ship++)
        oc_set_remove(&land, ship);
    return search_sites(board, links, &land, sites, OC_EVENT_TOKENS, &steps);
}

static gboolean draw_sites(const OcRules *rules, OcRng *rng, OcTerritory sites[OC_EVENT_TOKENS])
{
    const OcBoard *board = rules->board;

    for (guint i = 0; i < OC_EVENT_TOKENS; i++) {
        sites[i] = (OcTerritory)(board->n_ships +
                                 oc_rng_below(rng, board->n_territories - board->n_ships));
        for (guint j = 0; j < i; j++)
            if (sites[j] == sites[i] || oc_set_has(&rules->links[sites[j]], sites[i]) ||
                oc_set_has(&rules->incoming[sites[j]], sites[i]))
                return FALSE;
    }
    return TRUE;
}

void oc_events_lay(const OcRules *rules, OcState *state)
{
    const guint n_events = rules->setup.deck->events->len;
    guint16 events[OC_MAX_DECK_EVENTS] = {0};
    OcTerritory sites[OC_EVENT_TOKENS];
    gboolean drawn = FALSE;

    for (guint tries = 0; tries < SITE_DRAWS && !drawn; tries++)
        drawn = draw_sites(rules, &state->rng, sites);
    for (guint i = 0; i < n_events; i++)
        events[i] = (guint16)i;
    oc_rng_shuffle(&state->rng, events, n_events);

    state->n_events = OC_EVENT_TOKENS;
    for (guint i = 0; i < OC_EVENT_TOKENS; i++)
        state->events[i] =
            (OcEventToken){drawn ? sites[i] : rules->event_sites[i], (guint8)events[i], FALSE};
}
