#include "ui/sound/speaker.h"

#include <dlfcn.h>

#include "config.h"
#include "ui/sound/synth.h"

/* The little that is used of the two libraries' stable interfaces. */

enum {
    PULSE_PLAYBACK = 1,
    PULSE_S16 = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 4,
    ALSA_PLAYBACK = 0,
    ALSA_S16 = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 2 : 3,
    ALSA_INTERLEAVED = 3,
    ALSA_LATENCY_US = 80000,
};

typedef struct {
    int format;
    guint32 rate;
    guint8 channels;
} PulseSpec;

typedef struct {
    void *(*open)(const char *server, const char *program, int direction, const char *device,
                  const char *stream, const PulseSpec *spec, const void *channels,
                  const void *buffering, int *error);
    int (*write)(void *stream, const void *data, size_t size, int *error);
    int (*drain)(void *stream, int *error);
    void (*close)(void *stream);
} Pulse;

typedef void (*AlsaComplaint)(const char *file, int line, const char *function, int error,
                              const char *format, ...);

typedef struct {
    int (*set_complaint)(AlsaComplaint handler);
    int (*open)(void **pcm, const char *name, int direction, int mode);
    int (*configure)(void *pcm, int format, int access, unsigned channels, unsigned rate,
                     int resample, unsigned latency);
    long (*write)(void *pcm, const void *data, unsigned long frames);
    int (*drain)(void *pcm);
    int (*close)(void *pcm);
} Alsa;

/* The libraries stay loaded: they leave threads and handlers behind. */
static void *load(const char *name)
{
    return dlopen(name, RTLD_NOW | RTLD_NODELETE);
}

#define find(library, function, name) ((*(void **)&(function) = dlsym(library, name)) != NULL)

static gboolean play_pulse(const void *data, gsize size)
{
    void *library = load("libpulse-simple.so.0");
    Pulse pulse;

    if (!library || !find(library, pulse.open, "pa_simple_new") ||
        !find(library, pulse.write, "pa_simple_write") ||
        !find(library, pulse.drain, "pa_simple_drain") ||
        !find(library, pulse.close, "pa_simple_free"))
        return FALSE;

    void *stream = pulse.open(NULL, "Oceano", PULSE_PLAYBACK, NULL, OC_APP_ID,
                              &(PulseSpec){PULSE_S16, OC_SOUND_RATE, 1}, NULL, NULL, NULL);
    if (!stream)
        return FALSE;

    const gboolean played =
        pulse.write(stream, data, size, NULL) >= 0 && pulse.drain(stream, NULL) >= 0;
    pulse.close(stream);
    return played;
}

static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
}

static gboolean play_alsa(const void *data, gsize size)
{
    void *library = load("libasound.so.2");
    void *pcm = NULL;
    Alsa alsa;

    if (!library || !find(library, alsa.set_complaint, "snd_lib_error_set_handler") ||
        !find(library, alsa.open, "snd_pcm_open") ||
        !find(library, alsa.configure, "snd_pcm_set_params") ||
        !find(library, alsa.write, "snd_pcm_writei") ||
        !find(library, alsa.drain, "snd_pcm_drain") || !find(library, alsa.close, "snd_pcm_close"))
        return FALSE;

    alsa.set_complaint(say_nothing);
    if (alsa.open(&pcm, "default", ALSA_PLAYBACK, 0) < 0)
        return FALSE;

    const gboolean played = alsa.configure(pcm, ALSA_S16, ALSA_INTERLEAVED, 1, OC_SOUND_RATE, TRUE,
                                           ALSA_LATENCY_US) >= 0 &&
                            alsa.write(pcm, data, size / sizeof(gint16)) >= 0 &&
                            alsa.drain(pcm) >= 0;
    alsa.close(pcm);
    return played;
}

gboolean oc_speaker_play(GBytes *samples)
{
    gsize size;
    const void *data = g_bytes_get_data(samples, &size);

    return play_pulse(data, size) || play_alsa(data, size);
}
