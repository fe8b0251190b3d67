/* Checks how the speaker uses PulseAudio. The functions here take the place of libpulse's. */
#include <pulse/simple.h>

#include "ui/sound/speaker.h"
#include "ui/sound/synth.h"

struct pa_simple {
    gboolean connected;
};

static pa_simple the_stream;
static guint n_opened, n_closed;
static gsize bytes_played;

pa_simple *pa_simple_new(const char *server, const char *name, pa_stream_direction_t direction,
                         const char *device, const char *stream_name, const pa_sample_spec *format,
                         const pa_channel_map *channels, const pa_buffer_attr *buffering,
                         int *error)
{
    /* A sound must start at once, however short it is. */
    g_assert_cmpuint(pa_bytes_to_usec(buffering->tlength, format), <=, 100000);
    g_assert_cmpuint(buffering->prebuf, ==, pa_frame_size(format));
    the_stream.connected = TRUE;
    n_opened++;
    return &the_stream;
}

int pa_simple_write(pa_simple *stream, const void *data, size_t size, int *error)
{
    if (!stream->connected)
        return -1;
    bytes_played += size;
    return 0;
}

void pa_simple_free(pa_simple *stream)
{
    n_closed++;
}

static void test_one_stream(void)
{
    g_autoptr(GBytes) dice = oc_synth_render(OC_CUE_DICE);

    for (guint i = 0; i < 3; i++)
        g_assert_true(oc_speaker_play(dice));
    g_assert_cmpuint(n_opened, ==, 1);
    g_assert_cmpuint(n_closed, ==, 0);

    /* A restart of the server costs no sound. */
    the_stream.connected = FALSE;
    g_assert_true(oc_speaker_play(dice));
    g_assert_cmpuint(n_opened, ==, 2);
    g_assert_cmpuint(n_closed, ==, 1);
    g_assert_cmpuint(bytes_played, ==, 4 * g_bytes_get_size(dice));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("ALSA_CONFIG_PATH", "/dev/null", TRUE);
    g_test_add_func("/pulseaudio/one-stream", test_one_stream);
    return g_test_run();
}
