#include "tests/fuzz/fuzz.h"

#include "engine/formats/game-file.h"
#include "tests/support/samples.h"

#define STEPS 40

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

void oc_fuzz_check_error(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(*error->message != '\0' && g_utf8_validate(error->message, -1, NULL));
}

void oc_fuzz_play_on(OcGame *game, guint64 seed)
{
    OcRng rng = oc_rng_new(seed, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(OcGame) loaded = NULL;

    for (guint i = 0; i < STEPS && oc_game_get_phase(game) != OC_PHASE_OVER; i++)
        g_assert_true(oc_sample_step(game, &rng));
    bytes = oc_game_to_bytes(game, &error);
    g_assert_no_error(error);
    loaded = oc_game_from_bytes(bytes, &error);
    g_assert_no_error(error);
    oc_sample_assert_same(game, loaded);
}
