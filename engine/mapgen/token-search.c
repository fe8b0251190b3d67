/* A knockout: many placings play a few games, and the best quarter of them four times as many. */
#include "engine/mapgen/token-search.h"

#include "engine/analysis/balance-run.h"

#define ENTRANTS 192
#define FIRST_GAMES 48
#define ROUNDS 4
#define DRAWS 3 /* an entrant is the most spread out of this many placings drawn at random */

typedef struct {
    OcCell tokens[OC_TOKENS];
    OcBalanceRun *trial;
    double fault;
} Entrant;

static void entrant_clear(gpointer entrant)
{
    oc_balance_run_free(((Entrant *)entrant)->trial);
}

static gboolean enter(GArray *entrants, const OcMap *map, const OcCell tokens[OC_TOKENS],
                      GError **error)
{
    Entrant entrant = {{tokens[0], tokens[1], tokens[2]}};
    g_autoptr(OcMap) variant = oc_map_copy(map);

    g_array_set_size(variant->tokens, 0);
    g_array_append_vals(variant->tokens, tokens, OC_TOKENS);

    g_autoptr(OcBoard) board = oc_board_new(variant, error);

    entrant.trial = board ? oc_balance_run_new(board, 0, error) : NULL;
    if (entrant.trial)
        g_array_append_val(entrants, entrant);
    return entrant.trial != NULL;
}

static guint closest_gap(const OcCell tokens[OC_TOKENS])
{
    guint gap = G_MAXUINT;

    for (guint i = 0; i < OC_TOKENS; i++)
        gap = MIN(gap, oc_cell_distance(tokens[i], tokens[(i + 1) % OC_TOKENS]));
    return gap;
}

static void enter_at_random(GArray *entrants, const OcMap *map)
{
    g_autoptr(GArray) grey = oc_cells_new(NULL, 0);
    OcRng rng = oc_rng_new(0, 0);

    for (guint i = 0; i < map->tiles->len; i++)
        if (oc_map_tile(map, i)->side == OC_SIDE_NEUTRAL)
            g_array_append_vals(grey, oc_map_tile(map, i)->hexes->data,
                                oc_map_tile(map, i)->hexes->len);
    for (guint i = 1; i < ENTRANTS; i++) {
        OcCell best[OC_TOKENS] = {0}, drawn[OC_TOKENS];

        for (guint draw = 0; draw < DRAWS; draw++) {
            for (guint t = 0; t < OC_TOKENS; t++)
                drawn[t] = g_array_index(grey, OcCell, oc_rng_below(&rng, grey->len));
            if (closest_gap(drawn) > closest_gap(best))
                memcpy(best, drawn, sizeof best);
        }
        if (closest_gap(best) > 0)
            enter(entrants, map, best, NULL);
    }
}

static double rate(const OcBalance *balance)
{
    const double lead = ABS((double)balance->wins[OC_SIDE_A] - balance->wins[OC_SIDE_B]);

    return (lead / 2 + balance->quick_games / 2.0 + balance->unfinished) / balance->games;
}

static int compare_entrants(gconstpointer a, gconstpointer b)
{
    const Entrant *first = a, *second = b;

    return (first->fault > second->fault) - (first->fault < second->fault);
}

gboolean oc_tokens_try_out(const OcMap *map, OcCell tokens[OC_TOKENS], GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(OcBoard) board = oc_board_new(map, error);
    g_autoptr(GArray) entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));

    g_array_set_clear_func(entrants, entrant_clear);
    if (!board || !enter(entrants, map, &oc_map_token(map, 0), error))
        return FALSE;
    enter_at_random(entrants, map);

    for (guint round = 0, games = FIRST_GAMES; round < ROUNDS; round++, games *= 4) {
        for (guint i = 0; i < entrants->len; i++) {
            Entrant *entrant = &g_array_index(entrants, Entrant, i);
            OcBalance balance;

            if (!oc_balance_run_play(entrant->trial, games, 1, &balance, cancellable, error))
                return FALSE;
            entrant->fault = rate(&balance);
        }
        g_array_sort(entrants, compare_entrants);
        g_array_set_size(entrants, (entrants->len + 3) / 4);
    }
    memcpy(tokens, g_array_index(entrants, Entrant, 0).tokens, OC_TOKENS * sizeof *tokens);
    return TRUE;
}

static void run(GTask *task, gpointer source, gpointer map, GCancellable *cancellable)
{
    OcCell tokens[OC_TOKENS];
    GError *error = NULL;

    if (oc_tokens_try_out(map, tokens, cancellable, &error))
        g_task_return_pointer(task, g_memdup2(tokens, sizeof tokens), g_free);
    else
        g_task_return_error(task, error);
}

void oc_tokens_try_out_async(const OcMap *map, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

    g_task_set_source_tag(task, oc_tokens_try_out_async);
    g_task_set_task_data(task, oc_map_copy(map), (GDestroyNotify)oc_map_unref);
    g_task_run_in_thread(task, run);
}

gboolean oc_tokens_try_out_finish(GAsyncResult *result, OcCell tokens[OC_TOKENS], GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), FALSE);

    g_autofree OcCell *found = g_task_propagate_pointer(G_TASK(result), error);

    if (found)
        memcpy(tokens, found, OC_TOKENS * sizeof *tokens);
    return found != NULL;
}
