/* The card over the board of a finished match, which says who won and how. Its buttons activate the
 * page's "match" actions. */
#pragma once

#include <adwaita.h>

#include "engine/game/game.h"

#define OC_TYPE_RESULT_CARD (oc_result_card_get_type())
G_DECLARE_FINAL_TYPE(OcResultCard, oc_result_card, OC, RESULT_CARD, AdwBin)

/* The game must be over. */
OcResultCard *oc_result_card_new(OcGame *game);

/* Shows a widget under the headline, or removes it for NULL. */
void oc_result_card_set_note(OcResultCard *self, GtkWidget *note);
