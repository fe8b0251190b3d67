/* The modal window that edits a deck of event tokens. It works on a copy, and asks before it
 * discards changes. */
#pragma once

#include <adwaita.h>

#include "engine/map/deck.h"

#define OC_TYPE_DECK_EDITOR (oc_deck_editor_get_type())
G_DECLARE_FINAL_TYPE(OcDeckEditor, oc_deck_editor, OC, DECK_EDITOR, AdwWindow)

/* This is called with the finished deck, unless the person cancels or `owner` is gone. `path` is
 * the file in the library that the deck was saved to, or NULL. Take a reference to keep the
 * deck. */
typedef void (*OcDeckDoneFunc)(GtkWidget *owner, const OcDeck *deck, const char *path,
                               gpointer user_data);

/* Edits a deck that the caller will store, such as a map's own. No file is written. */
void oc_deck_editor_open(GtkWidget *owner, const OcDeck *start, OcDeckDoneFunc done,
                         gpointer user_data);

/* Edits a deck and saves it in the library: over `path`, or as a new deck if that is NULL. The
 * editor stays open if the deck cannot be saved. */
void oc_deck_editor_open_in_library(GtkWidget *owner, const OcDeck *start, const char *path,
                                    OcDeckDoneFunc done, gpointer user_data);
