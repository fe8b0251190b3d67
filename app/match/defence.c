#include "app/match/defence.h"

gboolean oc_defence_hold(OcDefence *self, const OcTurnInput *input, const OcAction *action)
{
    if (!self->enabled || self->rolled || action->kind != OC_ACTION_ATTACK)
        return FALSE;

    const OcPlayer defender = oc_game_get_state(input->game)->territories[action->to].owner;

    if (defender == OC_NOBODY || oc_game_get_level(input->game, defender) != OC_LEVEL_HUMAN)
        return FALSE;
    self->waiting = TRUE;
    self->attack = *action;
    self->fighting = input->fighting;
    return TRUE;
}

void oc_defence_roll(OcDefence *self, OcTurnInput *input)
{
    self->waiting = FALSE;
    self->rolled = TRUE;
    if (self->fighting)
        oc_turn_input_fight(input);
    else if (input->stage != OC_STAGE_COMPUTER)
        oc_turn_input_act(input, &self->attack);
}
