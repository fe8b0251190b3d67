#include "engine/story/roll.h"

#include "engine/base/grammar.h"
#include "engine/rules/events.h"

static OcSortedDice sort(const guint8 *faces, guint n_dice, guint8 bonus)
{
    OcSortedDice dice = {.n_dice = n_dice, .bonus = bonus};

    for (guint i = 0; i < n_dice; i++) {
        guint rank = 0;
        for (guint j = 0; j < n_dice; j++)
            rank += faces[j] > faces[i] || (faces[j] == faces[i] && j < i);
        dice.faces[rank] = faces[i];
        dice.rolled_as[rank] = (guint8)i;
    }
    return dice;
}

OcSortedDice oc_roll_sort_attack(const OcRoll *roll)
{
    return sort(roll->attack, roll->n_attack, roll->modifiers.attack_bonus);
}

OcSortedDice oc_roll_sort_defence(const OcRoll *roll)
{
    return sort(roll->defence, roll->n_defence, roll->modifiers.defence_bonus);
}

gboolean oc_roll_has_tie(const OcRoll *roll)
{
    const OcSortedDice attack = oc_roll_sort_attack(roll);
    const OcSortedDice defence = oc_roll_sort_defence(roll);

    for (guint rank = 0; rank < MIN(attack.n_dice, defence.n_dice); rank++)
        if (oc_sorted_dice_value(&attack, rank) == oc_sorted_dice_value(&defence, rank))
            return TRUE;
    return FALSE;
}

OcBattleSummary oc_battle_sum(OcGame *game, guint first, guint n_actions)
{
    OcBattleSummary battle = {.revealed = oc_game_get_report(game, first)->revealed};

    for (guint i = first; i < first + n_actions; i++) {
        const OcRoll *roll = &oc_game_get_report(game, i)->roll;
        if (roll->n_attack == 0)
            continue;
        battle.rolls++;
        battle.attacker_losses += roll->attacker_losses;
        battle.defender_losses += roll->defender_losses;
        battle.events |= roll->modifiers.events;
    }
    return battle;
}

char *oc_event_names(OcGame *game, OcEventMask tokens)
{
    GString *names = g_string_new(NULL);

    for (guint token = 0; token < OC_EVENT_TOKENS; token++) {
        if (!(tokens >> token & 1))
            continue;
        const OcEvent *event =
            oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), token);
        if (event)
            oc_sentence_add(names, ", ", "%s", oc_text_get(&event->name));
    }
    return g_string_free(names, FALSE);
}
