/* The objectives from which a tournament deals. The world map has the 16 published ones. Any other
 * map gets connected sets of territories, grown at random. Saved games are replayed with these, so
 * the list for a given map must never change. */
#include "engine/rules/rules-private.h"
#include "engine/rules/scoring.h"

/* An objective is worth 86 of the world's 164 points, and the same share of any other map's. */
#define OBJECTIVE_POINTS 86
#define WORLD_POINTS 164

/* After this many tries that add no objective, the next may be worth one point less. */
#define PATIENCE 64

/* Each row lists the ids of one objective's territories. */
static const char *const published[] = {
    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale venezuela peru brasile argentina africa_del_nord "
    "egitto congo africa_orientale medio_oriente india siam indonesia nuova_guinea "
    "australia_occidentale",

    "groenlandia ontario quebec stati_uniti_orientali islanda scandinavia gran_bretagna "
    "europa_settentrionale europa_occidentale europa_meridionale ucraina africa_del_nord egitto "
    "congo africa_orientale africa_del_sud madagascar urali afghanistan medio_oriente",

    "islanda scandinavia gran_bretagna europa_settentrionale europa_occidentale "
    "europa_meridionale ucraina africa_del_nord egitto congo africa_orientale africa_del_sud "
    "madagascar urali afghanistan medio_oriente india siam indonesia nuova_guinea "
    "australia_occidentale australia_orientale",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale islanda scandinavia gran_bretagna "
    "europa_settentrionale europa_meridionale ucraina africa_del_nord egitto congo "
    "africa_orientale africa_del_sud madagascar",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale islanda scandinavia ucraina urali afghanistan cina "
    "medio_oriente india siam indonesia nuova_guinea australia_occidentale australia_orientale",

    "venezuela peru brasile argentina islanda scandinavia gran_bretagna europa_settentrionale "
    "europa_occidentale europa_meridionale ucraina africa_del_nord egitto africa_orientale "
    "afghanistan medio_oriente india siam indonesia nuova_guinea australia_occidentale "
    "australia_orientale",

    "venezuela peru brasile argentina africa_del_nord egitto congo africa_orientale "
    "africa_del_sud madagascar urali siberia jacuzia cita kamchatka giappone mongolia "
    "afghanistan cina medio_oriente india siam",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale venezuela peru brasile argentina islanda "
    "scandinavia gran_bretagna europa_settentrionale europa_occidentale europa_meridionale "
    "ucraina kamchatka giappone",

    "islanda scandinavia gran_bretagna europa_settentrionale europa_occidentale "
    "europa_meridionale ucraina urali siberia jacuzia cita kamchatka giappone mongolia "
    "afghanistan cina medio_oriente india siam indonesia",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale islanda scandinavia gran_bretagna "
    "europa_settentrionale europa_occidentale europa_meridionale ucraina urali siberia jacuzia "
    "kamchatka giappone",

    "venezuela peru brasile argentina islanda scandinavia gran_bretagna europa_settentrionale "
    "europa_occidentale europa_meridionale ucraina africa_del_nord egitto congo "
    "africa_orientale africa_del_sud madagascar urali siberia afghanistan medio_oriente",

    "europa_meridionale ucraina africa_del_nord egitto congo africa_orientale africa_del_sud "
    "madagascar urali siberia jacuzia cita kamchatka giappone mongolia afghanistan cina "
    "medio_oriente india siam",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale urali siberia jacuzia cita kamchatka giappone "
    "mongolia afghanistan cina medio_oriente india siam",

    "venezuela peru brasile argentina europa_occidentale europa_meridionale africa_del_nord "
    "egitto congo africa_orientale africa_del_sud madagascar cita giappone mongolia cina "
    "medio_oriente india siam indonesia nuova_guinea australia_occidentale australia_orientale",

    "alaska alberta egitto congo africa_orientale africa_del_sud madagascar urali siberia "
    "jacuzia cita kamchatka giappone mongolia afghanistan cina medio_oriente india siam "
    "indonesia nuova_guinea australia_occidentale australia_orientale",

    "alaska territori_del_nord_ovest groenlandia alberta ontario quebec stati_uniti_occidentali "
    "stati_uniti_orientali america_centrale venezuela peru brasile argentina europa_occidentale "
    "europa_meridionale ucraina africa_del_nord egitto congo africa_orientale africa_del_sud "
    "madagascar",
};

/* Fails unless the board has the world's territories, with the world's points. */
static gboolean read_published(OcRules *rules)
{
    const OcBoard *board = rules->board;

    if (board->n_territories != OC_WORLD_TERRITORIES)
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(published); i++) {
        g_auto(GStrv) ids = g_strsplit(published[i], " ", -1);
        OcSet objective = {0};

        for (char **id = ids; *id; id++) {
            const OcTerritory t = oc_board_find(board, *id);
            if (t == OC_NO_TERRITORY)
                return FALSE;
            oc_set_add(&objective, t);
        }
        if (oc_rules_sum_points(rules, &objective) != OBJECTIVE_POINTS)
            return FALSE;
        rules->tournament_objectives[i] = objective;
    }
    rules->n_tournament_objectives = G_N_ELEMENTS(published);
    return TRUE;
}

/* Grows a connected set from a random territory, for as long as it stays within `budget` points. */
static OcSet grow(const OcRules *rules, guint budget, OcRng *rng)
{
    const guint n_words = rules->board->n_words;
    OcSet objective = {0}, tried = {0}, frontier = {0};

    oc_set_add(&frontier, oc_rng_below(rng, rules->board->n_territories));
    for (guint n = 1; n > 0; n = oc_set_count(&frontier, n_words)) {
        const OcTerritory t = oc_set_nth(&frontier, oc_rng_below(rng, n));

        oc_set_remove(&frontier, t);
        oc_set_add(&tried, t);
        if (rules->points[t] > budget)
            continue;
        budget -= rules->points[t];
        oc_set_add(&objective, t);
        for (guint w = 0; w < n_words; w++)
            frontier.words[w] |= rules->board->neighbours[t].words[w] & ~tried.words[w];
    }
    return objective;
}

static gboolean is_listed(const OcRules *rules, const OcSet *objective)
{
    for (guint i = 0; i < rules->n_tournament_objectives; i++)
        if (memcmp(&rules->tournament_objectives[i], objective, sizeof *objective) == 0)
            return TRUE;
    return FALSE;
}

/* Objectives of exactly equal worth are preferred. A small map that has too few of them for six
 * players also gets some that are worth a little less. */
static void generate(OcRules *rules)
{
    const guint total = oc_rules_sum_points(rules, &rules->board->all);
    const guint worth = (total * OBJECTIVE_POINTS + WORLD_POINTS / 2) / WORLD_POINTS;
    OcRng rng = oc_rng_new(0, 0);

    for (guint least = worth; least > 0 && rules->n_tournament_objectives < OC_MAX_PLAYERS;
         least--) {
        for (guint failures = 0; failures < PATIENCE; failures++) {
            const OcSet objective = grow(rules, worth, &rng);

            if (oc_rules_sum_points(rules, &objective) < least || is_listed(rules, &objective))
                continue;
            rules->tournament_objectives[rules->n_tournament_objectives++] = objective;
            if (rules->n_tournament_objectives == OC_MAX_TOURNAMENT_OBJECTIVES)
                return;
            failures = 0;
        }
    }
}

void oc_tournament_objectives_build(OcRules *rules)
{
    rules->tournament_objectives = g_new(OcSet, OC_MAX_TOURNAMENT_OBJECTIVES);
    if (!read_published(rules))
        generate(rules);
}
