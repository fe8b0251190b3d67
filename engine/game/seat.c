#include "engine/game/seat.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

static const OcSearchLimits classic_expert = {
    .width = 4,
    .depth = 12,
    .local_depth = 8,
    .patience = 1,
    .nodes = 400,
    .breadth = 24,
    .others = 4,
    .move_ins = 4,
    .splits = 8,
    .sites = 16,
    .partners = 6,
    .refined = 6,
    .stack = 3,
    .guesses = 3,
    .marches = TRUE,
};

static const OcLevelInfo levels[OC_N_LEVELS] = {
    [OC_LEVEL_HUMAN] = {"human", NC_("level", "Person"), 0, OC_POLICY_PERSON},
    [OC_LEVEL_RANDOM] = {"random", NC_("level", "Random"), 0, OC_POLICY_RANDOM},
    [OC_LEVEL_EASY] = {"easy", NC_("level", "Easy"), 1000, OC_POLICY_HEURISTIC},
    [OC_LEVEL_NORMAL] = {"normal",
                         NC_("level", "Normal"),
                         1200,
                         OC_POLICY_SEARCH,
                         "normal",
                         {.width = 1,
                          .depth = 1,
                          .local_depth = 1,
                          .nodes = 40,
                          .breadth = 8,
                          .move_ins = 2,
                          .splits = 4,
                          .sites = 3,
                          .partners = 1,
                          .stack = 2}},
    [OC_LEVEL_HARD] = {"hard",
                       NC_("level", "Hard"),
                       1400,
                       OC_POLICY_SEARCH,
                       "hard",
                       {.width = 1,
                        .depth = 6,
                        .local_depth = 2,
                        .nodes = 24,
                        .breadth = 6,
                        .others = 1,
                        .move_ins = 2,
                        .splits = 3,
                        .sites = 3,
                        .partners = 1,
                        .stack = 2,
                        .marches = TRUE}},
    [OC_LEVEL_EXPERT] = {"expert",
                         NC_("level", "Expert"),
                         1600,
                         OC_POLICY_SEARCH,
                         "expert",
                         {.width = 4,
                          .depth = 12,
                          .local_depth = 8,
                          .patience = 1,
                          .nodes = 500,
                          .breadth = 24,
                          .others = 4,
                          .move_ins = 4,
                          .splits = 7,
                          .sites = 12,
                          .partners = 3,
                          .refined = 3,
                          .stack = 2,
                          .marches = TRUE},
                         &classic_expert},
};

const OcLevelInfo *oc_level_info(OcLevel level)
{
    return &levels[level];
}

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

    g_autofree char *keywords = oc_level_list_keywords(OC_LEVEL_HUMAN);

    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a kind of player: use one of %s."), word, keywords);
    return FALSE;
}

const char *oc_level_name(OcLevel level)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "level", levels[level].name);
}

gboolean oc_level_is_offered(OcLevel level)
{
    return levels[level].policy != OC_POLICY_RANDOM;
}

char *oc_level_list_keywords(OcLevel first)
{
    GString *list = g_string_new(levels[first].keyword);

    for (OcLevel level = first + 1; level < OC_N_LEVELS; level++)
        g_string_append_printf(list, ", %s", levels[level].keyword);
    return g_string_free(list, FALSE);
}
