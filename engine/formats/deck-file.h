/* The .oceano-deck format: a deck of event tokens. The standard one is in builtin.h. */
#pragma once

#include "engine/formats/values.h"
#include "engine/map/deck.h"

#define OC_DECK_FORMAT "oceano-deck"
#define OC_DECK_SUFFIX ".oceano-deck"
#define OC_DECK_VERSION 1

/* What the protocol calls a face-down token, and so no event may be called. */
#define OC_HIDDEN_EVENT_ID "hidden"

OcDeck *oc_deck_load(const char *path, GError **error);
OcDeck *oc_deck_from_bytes(GBytes *bytes, GError **error);

/* A deck as a value inside another document. */
OcDeck *oc_deck_read_json(OcJson object, GError **error);
void oc_deck_write_json(const OcDeck *deck, OcJsonWriter *writer, const char *key);
