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
