#include "engine/mapgen/generate.h"

#include "engine/analysis/balance-run.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/generate-private.h"

/* From this many games times hexes, a round is worth sharing between the cores. */
#define LONG_ROUND 10000
/* After this many islands without a good one, the size is taken to be cramped for the style. */
#define STRICT_TRIES 120

/* A candidate plays longer and longer rounds, and is dropped as soon as it looks unlikely to pass
 * the last. That one is inside the check by play by over four standard errors, so that fresh games
 * confirm it. */
static const struct {
    guint games;
    double lean;  /* the most by which a colour's share of wins may differ from a half */
    double quick; /* the largest share of games over too soon */
    double first; /* as `lean`, for the first player */
} rounds[] = {
    {24, 0.21, 0.25, 0.40},   {80, 0.11, 0.14, 0.28},    {250, 0.055, 0.10, 0.19},
    {600, 0.03, 0.085, 0.15}, {1600, 0.018, 0.08, 0.14}, {4000, 0.015, 0.078, 0.13},
};

static const struct {
    const char *keyword, *name;
} styles[OC_N_STYLES] = {
    [OC_STYLE_COMPACT] = {"compact", NC_("map style", "Compact")},
    [OC_STYLE_BAYS] = {"bays", NC_("map style", "Bays")},
    [OC_STYLE_LAKES] = {"lakes", NC_("map style", "Lakes")},
    [OC_STYLE_STRAITS] = {"straits", NC_("map style", "Straits")},
};

typedef struct {
    OcRecipe recipe;
    OcBalance balance;
} Job;

static double lean_of(const OcBalance *balance, guint wins)
{
    return ABS((double)wins / balance->games - 0.5);
}

/* FALSE too if cancelled. */
static gboolean plays_well(const OcMap *map, guint64 seed, OcBalance *balance,
                           GCancellable *cancellable)
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    g_autoptr(OcBalanceRun) trial = board != NULL ? oc_balance_run_new(board, seed, NULL) : NULL;
    const guint hexes = oc_map_count_hexes(map);

    for (guint i = 0; trial != NULL && i < G_N_ELEMENTS(rounds); i++) {
        const guint n_threads = rounds[i].games * hexes >= LONG_ROUND ? 0 : 1;

        if (!oc_balance_run_play(trial, rounds[i].games, n_threads, balance, cancellable, NULL) ||
            lean_of(balance, balance->wins[OC_SIDE_A]) > rounds[i].lean ||
            lean_of(balance, balance->wins[OC_SIDE_B]) > rounds[i].lean ||
            lean_of(balance, balance->first_player_wins) > rounds[i].first ||
            balance->quick_games > rounds[i].quick * balance->games ||
            balance->unfinished * 100 > balance->games)
            return FALSE;
    }
    return trial != NULL;
}

static OcMap *search(const OcRecipe *recipe, OcBalance *balance, GCancellable *cancellable,
                     GError **error)
{
    if (recipe->hexes < OC_GENERATE_MIN_HEXES || recipe->hexes > OC_GENERATE_MAX_HEXES) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT, _("A generated map has from %u to %u hexes."),
                    OC_GENERATE_MIN_HEXES, OC_GENERATE_MAX_HEXES);
        return NULL;
    }

    OcRng rng = oc_rng_new(recipe->seed, (guint64)recipe->style << 32 | recipe->hexes);
    for (guint tries = 0; !g_cancellable_set_error_if_cancelled(cancellable, error); tries++) {
        const gboolean cramped = tries >= STRICT_TRIES;
        g_autoptr(GArray) land = oc_island_shape(recipe->hexes, recipe->style, &rng);
        g_autoptr(OcMap) map = land != NULL ? oc_island_populate(land, cramped, &rng) : NULL;

        if (map != NULL && plays_well(map, oc_rng_next(&rng), balance, cancellable)) {
            oc_island_name(map, recipe);
            return g_steal_pointer(&map);
        }
    }
    return NULL;
}

OcMap *oc_generate(const OcRecipe *recipe, GCancellable *cancellable, GError **error)
{
    OcBalance balance;

    return search(recipe, &balance, cancellable, error);
}

static void generate_in_thread(GTask *task, gpointer source, gpointer data,
                               GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    OcMap *map = search(&job->recipe, &job->balance, cancellable, &error);

    if (map != NULL)
        g_task_return_pointer(task, map, (GDestroyNotify)oc_map_unref);
    else
        g_task_return_error(task, error);
}

void oc_generate_async(const OcRecipe *recipe, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Job *job = g_new0(Job, 1);

    job->recipe = *recipe;
    g_task_set_task_data(task, job, g_free);
    g_task_run_in_thread(task, generate_in_thread);
}

OcMap *oc_generate_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    const Job *job = g_task_get_task_data(G_TASK(result));

    *balance = job->balance;
    return g_task_propagate_pointer(G_TASK(result), error);
}

const char *oc_style_keyword(OcStyle style)
{
    return styles[style].keyword;
}

gboolean oc_style_parse(const char *text, OcStyle *style, GError **error)
{
    g_autofree char *word = g_strstrip(g_utf8_make_valid(text, -1));

    for (OcStyle each = 0; each < OC_N_STYLES; each++)
        if (g_ascii_strcasecmp(word, styles[each].keyword) == 0) {
            *style = each;
            return TRUE;
        }
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a style. The styles are compact, bays, lakes and straits."), word);
    return FALSE;
}

const char *oc_style_name(OcStyle style)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "map style", styles[style].name);
}
