/* The sounds. ALSA is set up to write to a file, and PulseAudio to find no server. */
#include <dlfcn.h>
#include <glib/gstdio.h>

#include "engine/ai/player.h"
#include "engine/formats/builtin.h"
#include "ui/sound/sound.h"
#include "ui/sound/speaker.h"
#include "ui/sound/synth.h"

static char *in_folder(const char *name)
{
    return g_build_filename(g_getenv("OCEANO_TEST_FOLDER"), name, NULL);
}

static void configure_alsa(const char *configuration)
{
    g_autofree char *path = in_folder("alsa.conf");

    g_assert_true(g_file_set_contents(path, configuration, -1, NULL));
    g_setenv("ALSA_CONFIG_PATH", path, TRUE);
}

static void test_short_and_quiet(void)
{
    for (OcCue cue = 0; cue < OC_N_CUES; cue++) {
        g_autoptr(GBytes) bytes = oc_synth_render(cue);
        const gint16 *samples = g_bytes_get_data(bytes, NULL);
        const gsize length = g_bytes_get_size(bytes) / sizeof *samples;
        int peak = 0;

        for (gsize i = 0; i < length; i++)
            peak = MAX(peak, ABS(samples[i]));
        g_assert_cmpuint(length, <, (cue == OC_CUE_VICTORY ? 2 : 1) * OC_SOUND_RATE);
        g_assert_cmpint(peak, >, G_MAXINT16 / 10);
        g_assert_cmpint(peak, <, G_MAXINT16 / 4);
        g_assert_cmpint(samples[length - 1], ==, 0);
    }
}

static void test_no_audio(void)
{
    if (g_test_subprocess()) {
        g_autoptr(GBytes) bytes = oc_synth_render(OC_CUE_DICE);
        configure_alsa("");
        g_assert_false(oc_speaker_play(bytes));
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
}

static void play_until(OcGame *game, OcPhase phase)
{
    while (oc_game_get_phase(game) != phase) {
        const OcAdvice advice = oc_player_advise(game, OC_LEVEL_EASY);
        oc_game_act(game, &advice.action);
    }
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void test_follows_the_game(void)
{
    if (!dlopen("libasound.so.2", RTLD_NOW)) {
        g_test_skip("ALSA's library is not installed");
        return;
    }

    g_autofree char *path = in_folder("heard.raw");
    g_autofree char *configuration =
        g_strdup_printf("pcm.default { type file; slave.pcm { type null }; file \"%s\"; format "
                        "raw; truncate false }",
                        path);
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcGame) game = oc_game_new(oc_builtin_map("skerry"), &setup, NULL);
    g_autoptr(GBytes) victory = oc_synth_render(OC_CUE_VICTORY);
    const gsize size = g_bytes_get_size(victory);
    OcSound *sound = oc_sound_new();
    g_autofree char *heard = NULL;
    GStatBuf file;

    configure_alsa(configuration);
    g_object_set(sound, "game", game, "enabled", FALSE, NULL);
    play_until(game, OC_PHASE_OCCUPY);
    g_object_set(sound, "enabled", TRUE, NULL);
    play_until(game, OC_PHASE_OVER);
    while (g_stat(path, &file) != 0 || (gsize)file.st_size < size)
        g_usleep(10000);

    /* The muted conquest was not heard, and the rest of the match made one sound. */
    g_assert_true(g_file_get_contents(path, &heard, NULL, NULL));
    g_assert_cmpmem(heard, size, g_bytes_get_data(victory, NULL), size);
    g_assert_finalize_object(sound);
    g_remove(path);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autofree char *folder = g_dir_make_tmp("oceano-sound-XXXXXX", NULL);
    g_autofree char *server = g_strdup_printf("unix:%s/none", folder);

    g_setenv("OCEANO_TEST_FOLDER", folder, TRUE);
    g_setenv("PULSE_SERVER", server, TRUE);
    g_test_add_func("/sound/short-and-quiet", test_short_and_quiet);
    g_test_add_func("/sound/no-audio", test_no_audio);
    g_test_add_func("/sound/follows-the-game", test_follows_the_game);

    const int status = g_test_run();
    g_autofree char *configuration = in_folder("alsa.conf");

    g_remove(configuration);
    g_rmdir(folder);
    return status;
}
