#include "tests/storage/kill.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/storage/matches.h"
#include "engine/storage/recovery.h"
#include "tests/support/queries.h"

#define SLOW_KILLS 200
#define REPORT_FD 3
#define LIFETIME 240 /* in seconds, of a victim that never gets as far as being killed */

typedef struct {
    const char *program;
    guint n_kills, longest;
} Plan;

static char *fingerprint(GBytes *owned)
{
    g_autoptr(GBytes) bytes = owned;

    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
}

static void report(GBytes *owned)
{
    g_autofree char *line = fingerprint(owned);
    const int written = dprintf(REPORT_FD, "%s\n", line);

    g_assert_cmpint(written, >, 0);
}

/* Returns a game's save without the id and dates, which the autosave sets in its own time. */
static GBytes *describe_game(OcGame *game)
{
    g_autoptr(GBytes) bytes = oc_game_to_bytes(game, NULL);
    const char *text = g_bytes_get_data(bytes, NULL);
    const gsize start =
        (gsize)(g_strstr_len(text, (gssize)g_bytes_get_size(bytes), "\"seats\"") - text);

    return g_bytes_new_from_bytes(bytes, start, g_bytes_get_size(bytes) - start);
}

void kill_report_game(OcGame *game)
{
    report(describe_game(game));
}

void kill_report_map(const OcMap *map)
{
    report(oc_map_to_bytes(map));
}

static GSubprocess *start_victim(const Plan *plan, guint seed, FILE **reports)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_autofree char *number = g_strdup_printf("%u", seed);
    int ends[2];

    g_assert_no_errno(pipe2(ends, O_CLOEXEC));
    *reports = fdopen(ends[0], "r");
    g_subprocess_launcher_take_fd(launcher, ends[1], REPORT_FD);
    g_subprocess_launcher_setenv(launcher, "KILL_VICTIM", number, TRUE);
    return g_subprocess_launcher_spawn(launcher, NULL, plan->program, NULL);
}

static void kill_later(GSubprocess *victim, guint microseconds)
{
    g_usleep(microseconds);
    g_subprocess_force_exit(victim);
    g_assert_true(g_subprocess_wait(victim, NULL, NULL));
    g_assert_true(g_subprocess_get_if_signaled(victim));
    g_assert_cmpint(g_subprocess_get_term_sig(victim), ==, SIGKILL);
}

/* The positions that a victim reported before it was killed. */
static GPtrArray *run_victim(const Plan *plan, guint seed)
{
    GPtrArray *positions = g_ptr_array_new_with_free_func(g_free);
    OcRng rng = oc_rng_new(seed, 1);
    FILE *reports;
    g_autoptr(GSubprocess) victim = start_victim(plan, seed, &reports);
    char line[64];

    while (fgets(line, sizeof line, reports) != NULL) {
        g_ptr_array_add(positions, g_strdup(g_strchomp(line)));
        if (positions->len == 3)
            kill_later(victim, oc_rng_below(&rng, plan->longest));
    }
    fclose(reports);
    g_assert_cmpuint(positions->len, >=, 3);
    return positions;
}

static char *recover_match(void)
{
    g_autoptr(GPtrArray) matches = test_matches_list();
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) filed = NULL;
    g_autoptr(OcGame) game = NULL;
    const OcStoredMatch *match;

    g_assert_cmpuint(matches->len, ==, 1);
    match = g_ptr_array_index(matches, 0);
    filed = oc_game_load(match->path, &error);
    g_assert_no_error(error);
    g_assert_nonnull(filed);
    game = oc_matches_load(match->path, NULL);
    g_assert_true(oc_matches_delete(match->path, NULL));
    return fingerprint(describe_game(game));
}

static char *recover_draft(void)
{
    g_autoptr(GPtrArray) drafts = oc_drafts_list();
    const OcDraft *draft;

    g_assert_cmpuint(drafts->len, ==, 1);
    draft = g_ptr_array_index(drafts, 0);
    oc_draft_discard(draft);
    return fingerprint(oc_map_to_bytes(draft->map));
}

static void test_kills(gconstpointer data)
{
    const Plan *plan = data;
    guint n_actions = 0;
    guint n_lost = 0;

    for (guint seed = 0; seed < plan->n_kills; seed++) {
        g_autoptr(GPtrArray) positions = run_victim(plan, seed);
        g_autofree char *recovered = seed % 2 == KILL_PLAYING ? recover_match() : recover_draft();
        const char *const *last = (const char *const *)positions->pdata + positions->len - 1;

        n_actions += positions->len - 1;
        if (!g_str_equal(recovered, last[0])) {
            g_assert_cmpstr(recovered, ==, last[-1]);
            n_lost++;
        }
    }
    g_test_message("%u kills over %u actions; %u lost the last action, and none lost more",
                   plan->n_kills, n_actions, n_lost);
}

int kill_main(int argc, char **argv, KillVictim victim, guint n_quick, guint longest)
{
    const char *role = g_getenv("KILL_VICTIM");
    g_autofree char *home = NULL;
    Plan plan = {argv[0], n_quick, longest};
    int status;

    if (role != NULL) {
        const guint seed = (guint)g_ascii_strtoull(role, NULL, 10);

        alarm(LIFETIME);
        victim((KillWork)(seed % 2), seed / 2);
    }
    /* The folders are set by hand, as the victims must inherit them. */
    home = g_dir_make_tmp("oceano-kill-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_STATE_HOME", home, TRUE);
    g_test_init(&argc, &argv, NULL);
    if (g_test_slow())
        plan.n_kills = SLOW_KILLS;
    g_test_add_data_func("/kill/loses-at-most-the-last-action", &plan, test_kills);
    status = g_test_run();
    g_spawn_sync(NULL, (char **)(const char *[]){"rm", "-r", home, NULL}, NULL, G_SPAWN_SEARCH_PATH,
                 NULL, NULL, NULL, NULL, NULL, NULL);
    return status;
}
