/* The form of the deck editor that shows and edits one event: its name, effect, amount, kind and
 * emblem, under its token and its sentence. It only offers what a deck file may hold.
 *
 *   changed  ()  the person changed the event
 */
#pragma once

#include <adwaita.h>

#include "engine/map/deck.h"

#define OC_TYPE_EVENT_FORM (oc_event_form_get_type())
G_DECLARE_FINAL_TYPE(OcEventForm, oc_event_form, OC, EVENT_FORM, AdwBin)

/* The form changes the event in place. The pointer must stay valid until the next call, which may
 * pass NULL. */
void oc_event_form_set_event(OcEventForm *self, OcEvent *event);

/* Gives the keyboard to the name, and selects its text. */
void oc_event_form_focus_name(OcEventForm *self);
