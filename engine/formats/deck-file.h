/* Reads and writes decks of events, the .oceano-deck format. builtin.h has the standard deck. */
#pragma once

#include "engine/formats/values.h"
#include "engine/map/deck.h"

#define OC_DECK_FORMAT "oceano-deck"
#define OC_DECK_SUFFIX ".oceano-deck"
#define OC_DECK_VERSION 1

/* The protocol gives this id for a face-down token, so no event may have it. */
#define OC_HIDDEN_EVENT_ID "hidden"

OcDeck *oc_deck_load(const char *path, GError **error);
OcDeck *oc_deck_from_bytes(GBytes *bytes, GError **error);

/* These read and write a deck as a value inside another document. */
OcDeck *oc_deck_read_json(OcJson object, GError **error);
void oc_deck_write_json(const OcDeck *deck, OcJsonWriter *writer, const char *key);
