#include "engine/rules/view.h"

#include "engine/rules/rules-private.h"

void oc_view_take(const OcRules *rules, const OcState *state, OcPlayer viewer, OcState *view)
{
    oc_state_copy(view, state);
    view->rng = (OcRng){0};

    for (guint p = 0; p < rules->setup.n_players; p++) {
        if ((OcPlayer)p == viewer)
            continue;
        view->players[p].objective = (OcObjective){0};
        oc_cards_move_all(view, &view->players[p].cards, &view->pile);
    }
    oc_cards_renumber_jokers(rules, view);

    for (guint i = 0; i < view->n_events; i++)
        if (!view->events[i].revealed)
            view->events[i].event = OC_EVENT_UNKNOWN;
}

void oc_view_guess(const OcRules *rules, OcState *view, OcPlayer viewer, OcRng *rng)
{
    view->rng = oc_rng_new(oc_rng_next(rng), 0);

    for (guint p = 0; p < rules->setup.n_players; p++) {
        if ((OcPlayer)p == viewer)
            continue;
        guint wanted = view->players[p].n_cards;
        view->players[p].n_cards = 0;
        for (; wanted > 0; wanted--)
            oc_cards_draw(view, (OcPlayer)p);
    }
    oc_objectives_deal(rules, view, viewer);
    oc_events_draw_unknown(rules, view);
}
