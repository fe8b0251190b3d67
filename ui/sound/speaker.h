/* Plays samples through PulseAudio (which PipeWire also serves) or else ALSA. Their libraries are
 * looked for at the first sound, so the game needs neither; GTK's own media backend would start
 * GStreamer on the main thread, and warns where it is missing. */
#pragma once

#include <glib.h>

/* Plays what oc_synth_render() made, and returns when it has been heard: call it off the main
 * thread, from one thread at a time. FALSE, and not a word, if there is nothing to play it on. */
gboolean oc_speaker_play(GBytes *samples);
