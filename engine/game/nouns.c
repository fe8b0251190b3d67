#include "engine/game/nouns.h"

#include "engine/base/i18n.h"

const char *oc_game_noun(OcGame *game, OcPlayer player)
{
    if (player == OC_NOBODY)
        return oc_noun_from_phrase(C_("in a sentence, with its article", "the neutrals"),
                                   OC_NOUN_PLAIN);

    const char *name = oc_game_get_chosen_name(game, player);

    return name != NULL ? oc_noun(NULL, name, OC_NOUN_PLAIN)
                        : oc_colour_noun(oc_game_get_setup(game)->colours[player]);
}
