#include "engine/game/seat.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

static const struct {
    const char *keyword, *name;
} levels[OC_N_LEVELS] = {
    [OC_LEVEL_HUMAN] = {"human", NC_("level", "Person")},
    [OC_LEVEL_RANDOM] = {"random", NC_("level", "Random")},
    [OC_LEVEL_EASY] = {"easy", NC_("level", "Easy")},
    [OC_LEVEL_NORMAL] = {"normal", NC_("level", "Normal")},
    [OC_LEVEL_HARD] = {"hard", NC_("level", "Hard")},
};

const char *oc_level_keyword(OcLevel level)
{
    return levels[level].keyword;
}

gboolean oc_level_parse(const char *text, OcLevel *level, GError **error)
{
    g_autofree char *word = g_strstrip(g_utf8_make_valid(text, -1));

    for (OcLevel candidate = 0; candidate < OC_N_LEVELS; candidate++) {
        if (g_ascii_strcasecmp(word, levels[candidate].keyword) == 0) {
            *level = candidate;
            return TRUE;
        }
    }
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a kind of player: use human, random, easy, normal or hard."), word);
    return FALSE;
}

const char *oc_level_name(OcLevel level)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "level", levels[level].name);
}
