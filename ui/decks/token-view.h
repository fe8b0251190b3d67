/* A widget that shows the token of one event, face up. It is as large as its size request. */
#pragma once

#include <gtk/gtk.h>

#include "engine/map/deck.h"

#define OC_TYPE_TOKEN_VIEW (oc_token_view_get_type())
G_DECLARE_FINAL_TYPE(OcTokenView, oc_token_view, OC, TOKEN_VIEW, GtkWidget)

/* Returns a token that is `size` pixels wide and high. */
GtkWidget *oc_token_view_new(int size);

/* Copies what the token's picture needs from the event. */
void oc_token_view_set_event(OcTokenView *self, const OcEvent *event);
