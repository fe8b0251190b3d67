#include "ui/sound/speaker.h"

#include <dlfcn.h>

#include "config.h"
#include "ui/sound/synth.h"

#define LATENCY_US 80000

#if OC_HAVE_PULSEAUDIO
#include <pulse/simple.h>

static pa_simple *open_pulse_stream(void)
{
    const pa_sample_spec format = {PA_SAMPLE_S16NE, OC_SOUND_RATE, 1};
    /* The server's default buffer holds two seconds, and playback starts only when it is full. */
    const pa_buffer_attr buffering = {
        .maxlength = G_MAXUINT32,
        .tlength = (guint32)pa_usec_to_bytes(LATENCY_US, &format),
        .prebuf = sizeof(gint16),
        .minreq = G_MAXUINT32,
        .fragsize = G_MAXUINT32,
    };

    return pa_simple_new(NULL, "Oceano", PA_STREAM_PLAYBACK, NULL, OC_APP_ID, &format, NULL,
                         &buffering, NULL);
}

/* One stream stays open, because opening and draining one can take seconds on a slow sink. */
static gboolean play_pulse(const void *data, gsize size)
{
    static pa_simple *stream;

    if (stream && pa_simple_write(stream, data, size, NULL) >= 0)
        return TRUE;

    /* This is the first sound, or the server has been restarted since the last one. */
    g_clear_pointer(&stream, pa_simple_free);
    stream = open_pulse_stream();
    return stream && pa_simple_write(stream, data, size, NULL) >= 0;
}
#else
static gboolean play_pulse(const void *data, gsize size)
{
    return FALSE;
}
#endif

/* These declarations cover the part of ALSA's stable interface that is used here. */
enum {
    ALSA_PLAYBACK = 0,
    ALSA_S16 = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 2 : 3,
    ALSA_INTERLEAVED = 3,
};

typedef void (*AlsaErrorHandler)(const char *file, int line, const char *function, int error,
                                 const char *format, ...);

typedef struct {
    int (*set_error_handler)(AlsaErrorHandler handler);
    int (*open)(void **pcm, const char *name, int direction, int mode);
    int (*configure)(void *pcm, int format, int access, unsigned channels, unsigned rate,
                     int resample, unsigned latency);
    long (*write)(void *pcm, const void *data, unsigned long frames);
    int (*drain)(void *pcm);
    int (*close)(void *pcm);
} Alsa;

#define find(library, function, name) ((*(void **)&(function) = dlsym(library, name)) != NULL)

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...)
{
}

static gboolean play_alsa(const void *data, gsize size)
{
    /* The library stays loaded, because it leaves threads and handlers behind. */
    void *library = dlopen("libasound.so.2", RTLD_NOW | RTLD_NODELETE);
    void *pcm = NULL;
    Alsa alsa;

    if (!library || !find(library, alsa.set_error_handler, "snd_lib_error_set_handler") ||
        !find(library, alsa.open, "snd_pcm_open") ||
        !find(library, alsa.configure, "snd_pcm_set_params") ||
        !find(library, alsa.write, "snd_pcm_writei") ||
        !find(library, alsa.drain, "snd_pcm_drain") || !find(library, alsa.close, "snd_pcm_close"))
        return FALSE;

    alsa.set_error_handler(ignore_alsa_error);
    if (alsa.open(&pcm, "default", ALSA_PLAYBACK, 0) < 0)
        return FALSE;

    const gboolean played =
        alsa.configure(pcm, ALSA_S16, ALSA_INTERLEAVED, 1, OC_SOUND_RATE, TRUE, LATENCY_US) >= 0 &&
        alsa.write(pcm, data, size / sizeof(gint16)) >= 0 && alsa.drain(pcm) >= 0;
    alsa.close(pcm);
    return played;
}

gboolean oc_speaker_play(GBytes *samples)
{
    gsize size;
    const void *data = g_bytes_get_data(samples, &size);

    return play_pulse(data, size) || play_alsa(data, size);
}
