#include "tests/tools/entrant.h"

#include "engine/ai/bot.h"
#include "engine/ai/search/planner.h"
#include "tests/tools/map-sets.h"

#define LIMIT(field)                                                                               \
    {                                                                                              \
#field, G_STRUCT_OFFSET(OcSearchLimits, field)                                             \
    }

static const struct {
    const char *key;
    glong offset;
} limits[] = {
    LIMIT(width),    LIMIT(depth),   LIMIT(local_depth), LIMIT(patience), LIMIT(nodes),
    LIMIT(breadth),  LIMIT(others),  LIMIT(move_ins),    LIMIT(splits),   LIMIT(sites),
    LIMIT(partners), LIMIT(refined), LIMIT(stack),       LIMIT(guesses),  LIMIT(marches),
};

static void apply_setting(Entrant *entrant, const char *setting)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);

    if (parts[0] && parts[1] && g_str_equal(parts[0], "network")) {
        entrant->network = tool_read_network(parts[1]);
        return;
    }
    if (parts[0] && parts[1] && g_str_equal(parts[0], "graph")) {
        entrant->graph = tool_read_graph(parts[1]);
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(limits) && parts[0] && parts[1]; i++) {
        if (g_str_equal(parts[0], limits[i].key)) {
            G_STRUCT_MEMBER(guint, &entrant->limits, limits[i].offset) =
                (guint)g_ascii_strtoull(parts[1], NULL, 10);
            return;
        }
    }
    tool_fail(
        g_error_new(G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "Unknown setting: %s", setting));
}

void entrant_init(Entrant *entrant, const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, ":,", -1);
    GError *error = NULL;

    *entrant = (Entrant){.name = name};
    if (g_str_has_prefix(name, "other:")) {
        entrant->other_level = strchr(name, ':') + 1;
        return;
    }
    for (OcPlayStyle style = OC_PLAY_STYLE_NONE + 1; style < OC_N_PLAY_STYLES; style++) {
        if (g_str_equal(name, oc_play_style_keyword(style))) {
            entrant->style = style;
            return;
        }
    }
    if (!oc_level_parse(parts[0] ? parts[0] : "", &entrant->level, &error))
        tool_fail(error);
    memset(&entrant->limits, 0xff, sizeof entrant->limits);
    for (char **setting = parts + 1; *setting; setting++)
        apply_setting(entrant, *setting);
}

void entrant_clear(Entrant *entrant)
{
    g_clear_pointer(&entrant->network, oc_network_free);
    g_clear_pointer(&entrant->graph, oc_graph_network_free);
}

OcOrder entrant_decide(const Entrant *entrant, OcBotContext *context, const OcState *state)
{
    const OcLevelInfo *level = oc_level_info(entrant->level);
    OcPlan plan;

    if (entrant->style != OC_PLAY_STYLE_NONE)
        return oc_play_style_decide(context, state, entrant->style);
    if (level->policy != OC_POLICY_SEARCH)
        return oc_bot_decide(context, state, entrant->level);

    OcSearchOptions options = oc_search_options(context->rules, entrant->level);

    for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
        const guint limit = G_STRUCT_MEMBER(guint, &entrant->limits, limits[i].offset);

        if (limit != G_MAXUINT)
            G_STRUCT_MEMBER(guint, &options.limits, limits[i].offset) = limit;
    }
    if (entrant->network || entrant->graph) {
        options.network = entrant->network;
        options.graph = entrant->graph;
    }
    return oc_planner_decide(context, state, &options, &plan);
}
