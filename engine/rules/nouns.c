#include "engine/rules/nouns.h"

#include "engine/base/i18n.h"

const char *oc_colour_noun(OcColour colour)
{
    static const char *const phrases[OC_N_COLOURS] = {
        [OC_COLOUR_RED] = NC_("in a sentence, with its article", "Red"),
        [OC_COLOUR_YELLOW] = NC_("in a sentence, with its article", "Yellow"),
        [OC_COLOUR_GREEN] = NC_("in a sentence, with its article", "Green"),
        [OC_COLOUR_BLUE] = NC_("in a sentence, with its article", "Blue"),
        [OC_COLOUR_BLACK] = NC_("in a sentence, with its article", "Black"),
        [OC_COLOUR_PURPLE] = NC_("in a sentence, with its article", "Purple"),
    };

    return oc_noun_from_phrase(
        g_dpgettext2(GETTEXT_PACKAGE, "in a sentence, with its article", phrases[colour]),
        OC_NOUN_PLAIN);
}
