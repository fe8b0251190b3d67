/* Plays samples through PulseAudio, which PipeWire also serves, or else through ALSA. PulseAudio is
 * an optional dependency of the build. ALSA's library is looked for at the first sound. GTK's own
 * media backend is not used, because it starts GStreamer on the main thread and warns where
 * GStreamer is missing. */
#pragma once

#include <glib.h>

/* Plays samples from oc_synth_render(), and returns when they have nearly all been heard. Call it
 * off the main thread, from one thread at a time. It returns FALSE, and prints nothing, if the
 * machine has no sound output. */
gboolean oc_speaker_play(GBytes *samples);
