#include "engine/rules/state.h"

gboolean oc_state_equal(const OcState *a, const OcState *b)
{
    return a->n_territories == b->n_territories && memcmp(a, b, oc_state_size(a)) == 0;
}

const char *oc_phase_keyword(OcPhase phase)
{
    static const char *const keywords[] = {"lay",    "deploy", "reinforce", "sail",
                                           "attack", "occupy", "fortify",   "over"};
    return keywords[phase];
}

const char *oc_victory_keyword(OcVictory victory)
{
    static const char *const keywords[OC_N_VICTORIES] = {NULL,    "home",  "tokens", "objective",
                                                         "ports", "world", "points", "resignation"};
    return keywords[victory];
}
