/* A row that chooses an event deck: the map's own, the standard one, one from the library, or a
 * file. Its menu edits, makes, opens, exports and deletes decks. A deck is known by its key, as
 * deck-library.h describes.
 *
 *   changed  ()  the person chose another deck, or edited or deleted the chosen one
 */
#pragma once

#include <adwaita.h>

#include "engine/storage/deck-library.h"

#define OC_TYPE_DECK_CHOOSER (oc_deck_chooser_get_type())
G_DECLARE_FINAL_TYPE(OcDeckChooser, oc_deck_chooser, OC, DECK_CHOOSER, AdwComboRow)

/* Offers a map's own deck, or none for NULL. This and the next function emit no signal. */
void oc_deck_chooser_set_map_deck(OcDeckChooser *self, const OcDeck *deck);

/* Shows a deck as chosen. `deck` is what the file held if `key` is a path, and is otherwise unused.
 */
void oc_deck_chooser_set_deck(OcDeckChooser *self, const char *key, const OcDeck *deck);

/* Lets "Edit This Deck" change the map's own deck instead of copying it into the library. The owner
 * must then store the chosen deck in its map whenever "changed" is emitted. */
void oc_deck_chooser_allow_editing_map_deck(OcDeckChooser *self);

/* These return the choice, which belongs to the row. Neither returns NULL. */
const OcDeck *oc_deck_chooser_get_deck(OcDeckChooser *self);
const char *oc_deck_chooser_get_key(OcDeckChooser *self);
