#include "engine/formats/puzzles.h"

#include <gio/gio.h>

#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"

static const struct {
    const char *keyword, *name, *explanation;
} ideas[OC_N_IDEAS] = {
    [OC_IDEA_LANDING] = {"landing", N_("Landing from a Ship"),
                         N_("A ship carries its armies to where the enemy is weak.")},
    [OC_IDEA_CAPTURE] = {"capture", N_("Capturing a Ship"),
                         N_("An enemy ship is a territory too, and your armies can cross it.")},
    [OC_IDEA_ORDER] = {"order", N_("The Order of Attacks"),
                       N_("It matters which battle comes first, and which stack fights it.")},
    [OC_IDEA_SPLIT] =
        {"split", N_("Splitting a Stack"),
         N_("Armies that move in cannot come back, so leave some for the next attack.")},
    [OC_IDEA_GOAL] =
        {"goal", N_("Tokens or Home"),
         N_("There are two ways to win, and the nearer one is not always the easier.")},
};

const char *oc_puzzle_idea_keyword(OcPuzzleIdea idea)
{
    return ideas[idea].keyword;
}

const char *oc_puzzle_idea_name(OcPuzzleIdea idea)
{
    return _(ideas[idea].name);
}

const char *oc_puzzle_idea_explanation(OcPuzzleIdea idea)
{
    return _(ideas[idea].explanation);
}

static GStrv list_ids(void)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++) {
        for (guint number = 1;; number++) {
            g_autofree char *id = g_strdup_printf("%s-%u", ideas[idea].keyword, number);
            g_autofree char *path =
                g_strconcat("/games/oceano/Oceano/maps/", id, OC_MAP_SUFFIX, NULL);

            if (!g_resources_get_info(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
                break;
            g_strv_builder_add(ids, id);
        }
    }
    return g_strv_builder_end(ids);
}

const char *const *oc_puzzle_ids(void)
{
    static char **ids;

    if (g_once_init_enter(&ids))
        g_once_init_leave(&ids, list_ids());
    return (const char *const *)ids;
}

gboolean oc_puzzle_has_idea(const char *id, OcPuzzleIdea idea)
{
    return g_str_has_prefix(id, ideas[idea].keyword);
}
