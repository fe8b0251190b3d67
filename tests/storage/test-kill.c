/* The kill test on the stores alone, with actions that come faster than any disk takes them. */
#include <unistd.h>

#include "engine/formats/builtin.h"
#include "engine/storage/autosave.h"
#include "engine/storage/recovery.h"
#include "tests/storage/kill.h"
#include "tests/support/samples.h"

#define MAX_ACTIONS 1000

static void play(guint seed)
{
    g_autoptr(OcGame) game = oc_sample_game(seed % OC_SAMPLE_KINDS, seed);
    g_autoptr(OcAutosave) autosave = NULL;
    OcRng rng = oc_rng_new(seed, 0);

    /* The report comes first, so that an action is never saved without being known. */
    g_signal_connect(game, "acted", G_CALLBACK(kill_report_game), NULL);
    g_signal_connect(game, "rewound", G_CALLBACK(kill_report_game), NULL);
    autosave = oc_autosave_new(game, NULL);
    kill_report_game(game);
    for (guint i = 0; i < MAX_ACTIONS && oc_sample_step(game, &rng); i++)
        continue;
    g_assert_true(oc_autosave_flush(autosave, NULL));
    pause();
}

static void edit(guint seed)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map(seed % 2 == 0 ? "crossing" : "world"));
    g_autoptr(OcRecovery) recovery = oc_recovery_new();

    kill_report_map(map);
    for (guint i = 0; i < MAX_ACTIONS; i++) {
        g_autofree char *name = g_strdup_printf("Edit %u", i);

        oc_text_set(&map->name, name, NULL);
        kill_report_map(map);
        oc_recovery_update(recovery, map, NULL);
    }
    pause();
}

static void be_victim(KillWork work, guint seed)
{
    (work == KILL_PLAYING ? play : edit)(seed);
}

int main(int argc, char **argv)
{
    return kill_main(argc, argv, be_victim, 60, 30 * G_TIME_SPAN_MILLISECOND);
}
