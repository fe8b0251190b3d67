/* The words of the prompt, which is the line over the board that says what to do now, and the label
 * of the button that ends a phase. */
#pragma once

#include "app/match/session.h"

typedef enum {
    OC_TONE_PLAIN,
    OC_TONE_WARNING,
    OC_TONE_HINT,
} OcTone;

/* Both strings are translated plain text. */
typedef struct {
    char *line;
    char *detail; /* It goes under the line in smaller type, and may be NULL. */
    OcTone tone;
} OcPrompt;

void oc_prompt_clear(OcPrompt *prompt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcPrompt, oc_prompt_clear)

/* Returns the refusal or the hint if there is one, and otherwise what to do or what has just been
 * done. With `odds`, the prompt of a battle gives its chance of conquest. */
OcPrompt oc_prompt_of_session(OcMatchSession *session, gboolean odds);

/* Returns the prompt for a person's stage alone, without refusals and hints. */
OcPrompt oc_prompt_of_input(const OcTurnInput *input, const OcLaying *laying, gboolean odds);

/* Returns the player whom the session's prompt is about. */
OcPlayer oc_prompt_subject(OcMatchSession *session);

/* Returns "End Attacks", "End Turn" or the like, or NULL in a phase that cannot be passed. */
const char *oc_prompt_pass_label(const OcTurnInput *input);
