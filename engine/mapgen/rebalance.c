/* The search begins with every single change to the map. Whenever a round of games has found no
 * winner, it adds every further change to the fairest map so far. */
#include "engine/mapgen/rebalance.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/mapgen/fair-search-private.h"
#include "engine/mapgen/map-changes.h"

/* These are multiples of the games of one check: the whole search, and one round of it. */
#define BUDGET 5
#define ROUND 0.5

/* However few games a check plays, the search does the work of this many. */
#define LEAST_BUDGET 150

/* One map gives at most this many candidates. The smaller changes are more likely to be taken. */
#define MOST_CHANGES 100

/* A map whose games end too soon gives at most this many, which all move its tokens apart. */
#define MOST_SPREADING_CHANGES 24

/* Losing the symmetry of a map adds this to the size of a change. */
#define ASYMMETRY_SIZE 3

/* A change of each kind moves the figures of `hard` by about this standard deviation, beyond what
 * the games of `easy` foretell. */
static const double doubts[] = {
    [OC_CHANGE_TOKEN] = 0.15, [OC_CHANGE_SHIP] = 0.06, [OC_CHANGE_TILE] = 0.11};

typedef struct {
    OcFairSearch search;
    const OcMapCandidate *original;
    gboolean only_tokens;
    OcRng rng;
} Rebalancer;

/* A change waits in a list in which the lowest rank comes first. */
typedef struct {
    OcMapChange change;
    double rank;
} RankedChange;

static const OcMap *map_of(const OcMapCandidate *candidate)
{
    return candidate->rules->board->map;
}

static gboolean is_known(const Rebalancer *self, const OcMap *map)
{
    for (guint i = 0; i < self->search.candidates->len; i++) {
        g_autoptr(GArray) changes =
            oc_map_changes_between(map_of(self->search.candidates->pdata[i]), map);

        if (changes->len == 0)
            return TRUE;
    }
    return FALSE;
}

static double measure_change(const Rebalancer *self, const OcMapCandidate *candidate)
{
    const OcMap *original = map_of(self->original);
    g_autoptr(GArray) changes = oc_map_changes_between(original, map_of(candidate));
    double size = self->original->symmetric && !candidate->symmetric ? ASYMMETRY_SIZE : 0;

    for (guint i = 0; i < changes->len; i++)
        size += oc_map_change_size(&g_array_index(changes, OcMapChange, i), original);
    return size;
}

/* On a symmetric map, the change is made on both sides if it can be. */
static void add_changed(Rebalancer *self, const OcMapCandidate *parent, const OcMapChange *change)
{
    g_autoptr(OcMap) map = oc_map_copy(map_of(parent));
    OcIsometry symmetry;
    OcMapChange mirrored;

    if (parent->symmetric && oc_map_find_symmetry(map, &symmetry) &&
        oc_map_change_mirror(change, map, &symmetry, &mirrored))
        oc_map_change_apply(&mirrored, map);
    oc_map_change_apply(change, map);

    OcMapCandidate *candidate = is_known(self, map) ? NULL : oc_fair_search_add(&self->search, map);
    if (candidate != NULL) {
        candidate->parent = parent;
        candidate->doubt = doubts[change->kind];
        candidate->change_size = measure_change(self, candidate);
    }
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    const RankedChange *first = a, *second = b;

    return (first->rank > second->rank) - (first->rank < second->rank);
}

/* Returns how much further a change puts a token from the other two, in steps. The nearer of them
 * counts twice. It is 0 for a change to a ship or a tile. */
static int spread_gained(const OcMapChange *change, const OcMap *map)
{
    if (change->kind != OC_CHANGE_TOKEN)
        return 0;

    const OcCell places[] = {oc_map_change_origin(change, map), change->to};
    const OcCell second = oc_map_token(map, (change->index + 1) % OC_TOKENS);
    const OcCell third = oc_map_token(map, (change->index + 2) % OC_TOKENS);
    int spreads[2];

    for (guint i = 0; i < 2; i++) {
        const guint a = oc_cell_distance(places[i], second), b = oc_cell_distance(places[i], third);

        spreads[i] = (int)(a + b + MIN(a, b));
    }
    return spreads[1] - spreads[0];
}

/* Returns an array of RankedChange: every change, with the small ones tending to come first, or if
 * `spreading` only those that move the tokens apart, with the furthest tending to come first. */
static GArray *rank_changes(Rebalancer *self, const OcMapCandidate *parent, gboolean spreading)
{
    g_autoptr(GArray) changes = oc_map_changes_list(parent->rules->board, self->only_tokens);
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(RankedChange));

    for (guint i = 0; i < changes->len; i++) {
        const OcMapChange *change = &g_array_index(changes, OcMapChange, i);
        const int gain = spread_gained(change, map_of(parent));
        const double rank = (spreading ? -gain : oc_map_change_size(change, map_of(parent))) *
                            (1 + oc_rng_unit(&self->rng));

        if (!spreading || gain > 0)
            g_array_append_val(ranked, ((RankedChange){*change, rank}));
    }
    return ranked;
}

/* Games end too soon mostly because the tokens lie close together. */
static void expand(Rebalancer *self, OcMapCandidate *parent)
{
    g_autoptr(GArray) spreading = rank_changes(self, parent, TRUE);
    const gboolean spread = spreading->len > 0 && oc_map_candidate_is_too_quick(parent);
    g_autoptr(GArray) ranked = spread ? g_array_ref(spreading) : rank_changes(self, parent, FALSE);
    const guint most =
        self->search.candidates->len + (spread ? MOST_SPREADING_CHANGES : MOST_CHANGES);

    g_array_sort(ranked, compare_ranks);
    parent->expanded = TRUE;
    for (guint i = 0; i < ranked->len && self->search.candidates->len < most &&
                      !oc_fair_search_is_over(&self->search);
         i++)
        add_changed(self, parent, &g_array_index(ranked, RankedChange, i).change);
}

/* Tests candidates until the search has spent `round_end`, or longer while one looks fair. A round
 * ends early if even its best candidate fails the screening, and so needs a further change. */
static void play_round(OcFairSearch *search, double round_end)
{
    while (!oc_fair_search_is_over(search)) {
        OcMapCandidate *candidate = oc_fair_search_most_promising(search);

        if (candidate == NULL)
            return;
        oc_fair_search_test(search, candidate);
        if (candidate->balance == NULL && oc_map_candidate_is_safely_fair(candidate))
            continue;
        if (search->spent >= round_end ||
            (candidate->rollouts > 0 && !oc_map_candidate_passes_screening(candidate)))
            return;
    }
}

static void search_in_rounds(Rebalancer *self)
{
    OcFairSearch *search = &self->search;

    while (!oc_fair_search_is_over(search)) {
        const double round_end = search->spent + ROUND * search->strong_games;
        OcMapCandidate *parent = oc_fair_search_fairest(search, TRUE);

        if (parent != NULL)
            expand(self, parent);
        if (oc_fair_search_most_promising(search) == NULL)
            return;
        play_round(search, round_end);
    }
}

static gboolean check_map(const OcMap *map, GError **error)
{
    if (map->mode == OC_MODE_DUEL && map->position == NULL)
        return TRUE;
    g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP,
                        map->mode != OC_MODE_DUEL
                            ? _("Only a duel map can be rebalanced.")
                            : _("A map with a starting position cannot be rebalanced."));
    return FALSE;
}

OcMap *oc_rebalance(const OcRules *rules, const OcRebalanceOptions *options, OcBalance *balance,
                    GCancellable *cancellable, OcFractionFunc progress, gpointer user_data,
                    GError **error)
{
    if (!check_map(rules->board->map, error))
        return NULL;

    const guint games =
        options->strong_games > 0 ? options->strong_games : oc_balance_strong_games(rules->board);
    Rebalancer self = {
        .search = {rules->setup, options->seed, games, MAX(BUDGET * games, LEAST_BUDGET),
                   cancellable, progress, user_data},
        .only_tokens = options->only_tokens,
        .rng = oc_rng_new(options->seed, 0),
    };

    self.search.setup.first = OC_NOBODY;
    oc_fair_search_begin(&self.search);

    OcMapCandidate *original = oc_fair_search_add(&self.search, rules->board->map);
    self.original = original;
    oc_fair_search_try_first(&self.search, original);
    search_in_rounds(&self);

    OcMap *map = oc_fair_search_finish(&self.search, balance, error);
    oc_fair_search_clear(&self.search);
    return map;
}

typedef struct {
    OcRules *rules;
    OcRebalanceOptions options;
    OcBalance balance;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;

    oc_rules_unref(job->rules);
    g_free(job);
}

static void rebalance_in_thread(GTask *task, gpointer source, gpointer data,
                                GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    OcMap *map = oc_rebalance(job->rules, &job->options, &job->balance, cancellable,
                              oc_task_report_fraction, task, &error);

    if (map != NULL)
        g_task_return_pointer(task, map, (GDestroyNotify)oc_map_unref);
    else
        g_task_return_error(task, error);
}

void oc_rebalance_async(const OcRules *rules, const OcRebalanceOptions *options,
                        GCancellable *cancellable, OcFractionFunc progress,
                        GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Job *job = g_new0(Job, 1);

    job->rules = oc_rules_ref(rules);
    job->options = *options;
    oc_task_set_fraction_func(task, progress, user_data);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, rebalance_in_thread);
}

OcMap *oc_rebalance_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    const Job *job = g_task_get_task_data(G_TASK(result));

    *balance = job->balance;
    return g_task_propagate_pointer(G_TASK(result), error);
}
