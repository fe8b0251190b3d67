#include "engine/mapgen/generate.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/map/validate.h"
#include "engine/mapgen/fair-search-private.h"
#include "engine/mapgen/island-private.h"

/* After this many maps without a fair one, the size is taken to be cramped for the style. */
#define STRICT_MAPS 200

/* After this many attempts at one map, the island is made compact instead. A few small sizes have
 * no room for their style: a half-turn of 21 hexes would need two lakes. */
#define MOST_ATTEMPTS 600

/* The search draws at most this many maps. */
#define MOST_MAPS 1500

/* A new map is drawn unless a known one has this promise. The figure halves after the second number
 * of maps and goes on falling, so that the search also ends where good maps are rare. */
#define LEAST_PROMISE 0.12
#define PATIENCE 150

/* The search plays at most this many times the games of one check. On land of more than
 * SLOW_HEXES, where games are slow, it plays fewer in proportion, down to the second figure. */
#define BUDGET 12
#define LEAST_BUDGET 4
#define SLOW_HEXES 40

static OcRng rng_of(const OcRecipe *recipe)
{
    return oc_rng_new(recipe->seed, (guint64)recipe->symmetry << 48 | (guint64)recipe->style << 32 |
                                        recipe->hexes);
}

static gboolean is_valid(const OcMap *map)
{
    g_autoptr(GArray) faults = oc_map_validate(map);

    return faults->len == 0;
}

/* Makes attempts until one gives a valid map. Land that has failed many times counts as cramped. */
static OcMap *draw_map(const OcRecipe *recipe, gboolean cramped, OcRng *rng)
{
    OcRecipe compact = *recipe;

    compact.style = OC_STYLE_COMPACT;
    for (guint attempts = 0, failures = 0;; attempts++) {
        OcIsometry symmetry;
        g_autoptr(GArray) land =
            oc_island_shape(attempts < MOST_ATTEMPTS ? recipe : &compact, &symmetry, rng);

        if (land == NULL)
            continue;

        g_autoptr(OcMap) map =
            oc_island_populate(land, recipe->symmetry != OC_ISLAND_ASYMMETRIC ? &symmetry : NULL,
                               cramped || failures++ >= STRICT_MAPS, rng);
        if (map != NULL && is_valid(map))
            return g_steal_pointer(&map);
    }
}

OcMap *oc_generate_unchecked(const OcRecipe *recipe)
{
    OcRng rng = rng_of(recipe);
    OcMap *map = draw_map(recipe, FALSE, &rng);

    oc_island_name(map, recipe);
    return map;
}

static void set_budget(OcFairSearch *search, const OcRecipe *recipe, const OcMap *map)
{
    const double ratio = MIN(1, (double)SLOW_HEXES / recipe->hexes);
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);

    search->strong_games =
        recipe->strong_games > 0 ? recipe->strong_games : oc_balance_strong_games(board);
    search->budget = search->strong_games * MAX((guint)(BUDGET * ratio * ratio), LEAST_BUDGET);
}

OcMap *oc_generate_fair(const OcRecipe *recipe, OcBalance *balance, GCancellable *cancellable,
                        OcFractionFunc progress, gpointer user_data, GError **error)
{
    if (recipe->hexes < OC_GENERATE_MIN_HEXES || recipe->hexes > OC_GENERATE_MAX_HEXES) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT, _("A generated map has from %u to %u hexes."),
                    OC_GENERATE_MIN_HEXES, OC_GENERATE_MAX_HEXES);
        return NULL;
    }

    g_autoptr(OcMap) first = oc_generate_unchecked(recipe);
    OcRng rng = oc_rng_new(rng_of(recipe).state, 1);
    g_auto(OcFairSearch) search = {.setup = oc_setup_default(2),
                                   .seed = recipe->seed,
                                   .cancellable = cancellable,
                                   .progress = progress,
                                   .user_data = user_data};

    set_budget(&search, recipe, first);
    oc_fair_search_begin(&search);
    oc_fair_search_add(&search, first);
    do {
        OcMapCandidate *best = oc_fair_search_most_promising(&search);
        const guint drawn = search.candidates->len;
        const double least_promise = LEAST_PROMISE * PATIENCE / (PATIENCE + drawn);

        if (best != NULL &&
            (drawn >= MOST_MAPS || oc_map_candidate_promise(best) >= least_promise)) {
            oc_fair_search_test(&search, best);
        } else {
            g_autoptr(OcMap) map = draw_map(recipe, drawn >= STRICT_MAPS, &rng);

            oc_fair_search_add(&search, map);
        }
    } while (!oc_fair_search_is_over(&search));

    OcMap *map = oc_fair_search_finish(&search, balance, error);
    if (map != NULL)
        oc_island_name(map, recipe);
    return map;
}

typedef struct {
    OcRecipe recipe;
    OcBalance balance;
} Job;

static void generate_in_thread(GTask *task, gpointer source, gpointer data,
                               GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    OcMap *map = oc_generate_fair(&job->recipe, &job->balance, cancellable, oc_task_report_fraction,
                                  task, &error);

    if (map != NULL)
        g_task_return_pointer(task, map, (GDestroyNotify)oc_map_unref);
    else
        g_task_return_error(task, error);
}

void oc_generate_fair_async(const OcRecipe *recipe, GCancellable *cancellable,
                            OcFractionFunc progress, GAsyncReadyCallback callback,
                            gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Job *job = g_new0(Job, 1);

    job->recipe = *recipe;
    oc_task_set_fraction_func(task, progress, user_data);
    g_task_set_task_data(task, job, g_free);
    g_task_run_in_thread(task, generate_in_thread);
}

OcMap *oc_generate_fair_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    const Job *job = g_task_get_task_data(G_TASK(result));

    *balance = job->balance;
    return g_task_propagate_pointer(G_TASK(result), error);
}
