/* The one line that says what to do now, and the words of the button that ends a phase. */
#pragma once

#include "app/match/laying.h"
#include "app/match/play.h"
#include "engine/ai/player.h"

/* Translated plain text. */
typedef struct {
    char *line;
    char *detail; /* smaller, underneath; or NULL */
} OcPrompt;

void oc_prompt_clear(OcPrompt *prompt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPrompt, oc_prompt_clear)

/* With `odds`, a battle's line gives its chance. */
OcPrompt oc_prompt_of_play(const OcPlay *play, const OcLaying *laying, gboolean odds);

/* For someone who is watching: whose turn it is, or what they have just done. */
OcPrompt oc_prompt_of_last_action(OcGame *game);

/* The player whom that line is about. */
OcPlayer oc_prompt_subject(OcGame *game);

OcPrompt oc_prompt_of_advice(const OcAdvice *advice, OcGame *game);

/* "End Attacks", "End Turn"…; NULL in a phase that cannot be passed. */
const char *oc_prompt_pass_label(const OcPlay *play);
