/* The synthesiser computes the game's sounds from sine waves and noise, so the program needs no
 * recordings. */
#pragma once

#include <glib.h>

#define OC_SOUND_RATE 44100

/* The sounds, in rising order of importance. When several are due at once, only the most important
 * one is played. */
typedef enum {
    OC_CUE_SAILING,
    OC_CUE_DICE,
    OC_CUE_CONQUEST,
    OC_CUE_VICTORY,
    OC_N_CUES,
} OcCue;

/* Returns a sound as signed 16-bit samples of one channel, in the machine's byte order, at
 * OC_SOUND_RATE samples a second. */
GBytes *oc_synth_render(OcCue cue);
