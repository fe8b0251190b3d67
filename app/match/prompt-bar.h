/* The bar over the top of the board that shows an OcPrompt beside a player's badge. Clicks go
 * through it to the board. */
#pragma once

#include <gtk/gtk.h>

#include "app/match/prompt.h"

#define OC_TYPE_PROMPT_BAR (oc_prompt_bar_get_type())
G_DECLARE_FINAL_TYPE(OcPromptBar, oc_prompt_bar, OC, PROMPT_BAR, GtkBox)

void oc_prompt_bar_show(OcPromptBar *self, const OcPrompt *prompt, OcColour badge);
