/* The row of the set-up that chooses the event deck: the standard one, the map's own, one from the
 * library of decks, or any file.
 *
 * Signals:
 *   changed  ()  the person changed the choices; answer with oc_deck_row_show() */
#pragma once

#include <adwaita.h>

#include "app/start/choices.h"

#define OC_TYPE_DECK_ROW (oc_deck_row_get_type())
G_DECLARE_FINAL_TYPE(OcDeckRow, oc_deck_row, OC, DECK_ROW, AdwActionRow)

/* `choices` must outlive the row. */
void oc_deck_row_show(OcDeckRow *self, OcChoices *choices);
