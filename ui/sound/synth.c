#include "ui/sound/synth.h"

#include <math.h>

#include "engine/base/rng.h"

#define FADE_SECONDS 0.03 /* Every sound fades out at its end, so that nothing clicks. */

typedef struct {
    double *samples;
    gsize length;
    OcRng rng;
} Track;

static double noise(Track *track)
{
    return 2 * oc_rng_unit(&track->rng) - 1;
}

/* A die striking the table: a short knock of two partials with a scratch of noise. */
static void add_knock(Track *track, double start, double hertz, double gain)
{
    const gsize first = (gsize)(start * OC_SOUND_RATE);

    for (gsize i = first; i < track->length; i++) {
        const double t = (double)(i - first) / OC_SOUND_RATE;
        const double wood = sin(2 * G_PI * hertz * t) + 0.5 * sin(2 * G_PI * hertz * 2.31 * t);
        track->samples[i] += gain * (wood * exp(-t * 160) + 0.6 * noise(track) * exp(-t * 500));
    }
}

/* A soft bell, whose higher partials die first. `note` is in semitones from middle C. */
static void add_bell(Track *track, double start, int note, double decay, double gain)
{
    const double hertz = 261.63 * pow(2, note / 12.0);
    const gsize first = (gsize)(start * OC_SOUND_RATE);

    for (gsize i = first; i < track->length; i++) {
        const double t = (double)(i - first) / OC_SOUND_RATE;
        double tone = 0;
        for (int partial = 1; partial <= 3; partial++)
            tone += sin(2 * G_PI * hertz * partial * t) * exp(-t * decay * partial) /
                    (partial * partial);
        track->samples[i] += gain * tone * MIN(t / 0.006, 1);
    }
}

static void make_dice(Track *track)
{
    static const double bounces[] = {0, 0.045, 0.075, 0.13, 0.165, 0.205, 0.235, 0.255};

    for (guint i = 0; i < G_N_ELEMENTS(bounces); i++)
        add_knock(track, bounces[i], 1150 + 350 * noise(track), pow(0.8, i));
}

/* A wave along the hull: noise through a filter that opens and closes again. */
static void make_sailing(Track *track)
{
    double once = 0;
    double twice = 0;

    for (gsize i = 0; i < track->length; i++) {
        const double swell = sin(G_PI * pow((double)i / (double)track->length, 0.7));
        const double opening = 0.03 + 0.13 * swell;
        once += opening * (noise(track) - once);
        twice += opening * (once - twice);
        track->samples[i] = twice * swell * swell;
    }
}

static void make_conquest(Track *track)
{
    add_knock(track, 0, 1100, 0.6);
    add_knock(track, 0.045, 1350, 0.4);
    add_bell(track, 0.09, 7, 9, 0.8);
    add_bell(track, 0.19, 12, 8, 1);
}

static void make_victory(Track *track)
{
    static const int rising[] = {0, 4, 7, 12};
    static const int chord[] = {0, 7, 12, 16};

    for (guint i = 0; i < G_N_ELEMENTS(rising); i++) {
        add_bell(track, 0.12 * i, rising[i], 6, 1);
        add_bell(track, 0.56 + 0.015 * i, chord[i], 3.6, 0.6);
    }
}

GBytes *oc_synth_render(OcCue cue)
{
    static const struct {
        void (*make)(Track *track);
        double seconds, peak;
    } recipes[OC_N_CUES] = {
        [OC_CUE_SAILING] = {make_sailing, 0.6, 0.12},
        [OC_CUE_DICE] = {make_dice, 0.32, 0.2},
        [OC_CUE_CONQUEST] = {make_conquest, 0.65, 0.16},
        [OC_CUE_VICTORY] = {make_victory, 1.7, 0.22},
    };
    const gsize length = (gsize)(recipes[cue].seconds * OC_SOUND_RATE);
    g_autofree double *samples = g_new0(double, length);
    gint16 *result = g_new(gint16, length);
    double loudest = G_MINDOUBLE;

    recipes[cue].make(&(Track){samples, length, oc_rng_new(0, cue)});
    for (gsize i = 0; i < length; i++)
        loudest = MAX(loudest, fabs(samples[i]));
    for (gsize i = 0; i < length; i++) {
        const double fade = MIN((double)(length - 1 - i) / (FADE_SECONDS * OC_SOUND_RATE), 1);
        result[i] = (gint16)lround(samples[i] / loudest * recipes[cue].peak * fade * G_MAXINT16);
    }
    return g_bytes_new_take(result, length * sizeof *result);
}
