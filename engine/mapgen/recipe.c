#include "engine/mapgen/recipe.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

typedef struct {
    const char *keyword, *name;
} Choice;

static const Choice styles[OC_N_STYLES] = {
    [OC_STYLE_COMPACT] = {"compact", NC_("map style", "Compact")},
    [OC_STYLE_BAYS] = {"bays", NC_("map style", "Bays")},
    [OC_STYLE_LAKES] = {"lakes", NC_("map style", "Lakes")},
    [OC_STYLE_STRAITS] = {"straits", NC_("map style", "Straits")},
};

static const Choice symmetries[OC_N_ISLAND_SYMMETRIES] = {
    [OC_ISLAND_ASYMMETRIC] = {"none", NC_("map symmetry", "None")},
    [OC_ISLAND_HALF_TURN] = {"turn", NC_("map symmetry", "Half-Turn")},
    [OC_ISLAND_MIRROR] = {"mirror", NC_("map symmetry", "Mirror")},
};

/* Returns the index of the choice with a keyword, or `n_choices` if there is none. */
static guint find_choice(const Choice *choices, guint n_choices, const char *word)
{
    guint index = 0;

    while (index < n_choices && g_ascii_strcasecmp(word, choices[index].keyword) != 0)
        index++;
    return index;
}

gboolean oc_island_style_parse(const char *text, OcIslandStyle *style, GError **error)
{
    g_autofree char *word = g_strstrip(g_utf8_make_valid(text, -1));
    const guint index = find_choice(styles, OC_N_STYLES, word);

    if (index < OC_N_STYLES)
        *style = index;
    else
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                    _("“%s” is not a style. The styles are compact, bays, lakes and straits."),
                    word);
    return index < OC_N_STYLES;
}

gboolean oc_island_symmetry_parse(const char *text, OcIslandSymmetry *symmetry, GError **error)
{
    g_autofree char *word = g_strstrip(g_utf8_make_valid(text, -1));
    const guint index = find_choice(symmetries, OC_N_ISLAND_SYMMETRIES, word);

    if (index < OC_N_ISLAND_SYMMETRIES)
        *symmetry = index;
    else
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                    _("“%s” is not a symmetry. The symmetries are none, turn and mirror."), word);
    return index < OC_N_ISLAND_SYMMETRIES;
}

const char *oc_island_style_name(OcIslandStyle style)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "map style", styles[style].name);
}

const char *oc_island_symmetry_name(OcIslandSymmetry symmetry)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "map symmetry", symmetries[symmetry].name);
}
