/* The translated sentence for each reason that a hint can give. */
#include "engine/ai/player.h"

#include "engine/base/i18n.h"

const char *oc_reason_message(OcReason reason)
{
    static const char *const messages[] = {
        [OC_REASON_LAY] = N_("This keeps the board fair and your land together."),
        [OC_REASON_CLAIM] = N_("This is the most useful territory that is still free."),
        [OC_REASON_ATTACK_TO_PLAY_ON] =
            N_("A third conquest avoids the closing roll, so the match goes on."),
        [OC_REASON_TRADE] = N_("This is your most valuable set."),
        [OC_REASON_UPGRADE] = N_("An upgraded port soon repays its two armies."),
        [OC_REASON_PLACE_TO_WIN] = N_("From here you can try to win this turn."),
        [OC_REASON_PLACE_TO_ATTACK] = N_("Your best attack starts here."),
        [OC_REASON_PLACE_TO_DEFEND] = N_("This is where your armies are needed most."),
        [OC_REASON_SAIL_TO_ATTACK] = N_("From there the ship has a good attack."),
        [OC_REASON_SAIL_TO_POSITION] = N_("The ship will be more useful there."),
        [OC_REASON_STAY_MOORED] = N_("Your ships are best left where they are."),
        [OC_REASON_ATTACK_TO_WIN] = N_("This attack can lead to victory this turn."),
        [OC_REASON_ATTACK_TO_BLOCK] = N_("This sets back an opponent who is close to winning."),
        [OC_REASON_ATTACK_FOR_TOKEN] = N_("This is the way to a reinforcement token."),
        [OC_REASON_ATTACK_FOR_PORT] = N_("This is the way to a port."),
        [OC_REASON_ATTACK_FOR_CONTINENT] = N_("You can complete a continent."),
        [OC_REASON_ATTACK_TO_BREAK] = N_("This takes away an opponent’s continent bonus."),
        [OC_REASON_ATTACK_TO_ELIMINATE] = N_("You can eliminate a player and take their cards."),
        [OC_REASON_ATTACK_FOR_CARD] = N_("One conquest earns you a card."),
        [OC_REASON_ATTACK_TO_GROW] = N_("The ground gained is worth the risk."),
        [OC_REASON_HOLD_BACK] = N_("No attack is worth its cost now."),
        [OC_REASON_ADVANCE] = N_("Your armies are more useful ahead."),
        [OC_REASON_STAY_BEHIND] = N_("Your armies are more useful where they are."),
        [OC_REASON_SHARE] = N_("Both territories need armies."),
        [OC_REASON_FORTIFY] = N_("This brings armies to where they are needed."),
        [OC_REASON_END_TURN] = N_("No move would improve your position."),
    };

    return reason == OC_REASON_NONE ? "" : _(messages[reason]);
}

char *oc_advice_explain(const OcAdvice *advice)
{
    const char *reason = oc_reason_message(advice->reason);

    if (advice->reason != OC_REASON_PLACE_TO_WIN && advice->reason != OC_REASON_ATTACK_TO_WIN)
        return *reason ? g_strdup(reason) : NULL;

    g_autofree char *chance = oc_format_percent(advice->chance, 0);

    /* Translators: a whole sentence about a plan to win, then a percentage. */
    return g_strdup_printf(_("%s Estimated chance: %s."), reason, chance);
}
