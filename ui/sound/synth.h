/* The game's sounds, made from sines and noise: there are no recordings. */
#pragma once

#include <glib.h>

#define OC_SOUND_RATE 44100

/* In order of importance: of those that one moment calls for, the last is played. */
typedef enum {
    OC_CUE_SAILING,
    OC_CUE_DICE,
    OC_CUE_CONQUEST,
    OC_CUE_VICTORY,
    OC_N_CUES,
} OcCue;

/* Signed 16-bit samples of one channel, in the machine's byte order. */
GBytes *oc_synth_render(OcCue cue);
