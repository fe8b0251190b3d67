/* The trial games of the last step of laying a board, when the tokens are placed. They run in a
 * thread: one set judges the present places, and another searches for fairer ones on request.
 *
 * Signals:
 *   changed        ()  The warning has changed, or a search has begun, advanced or ended.
 *   found-nothing  ()  A search has ended without moving a token. */
#pragma once

#include "engine/game/game.h"

#define OC_TYPE_TOKEN_CHECK (oc_token_check_get_type())
G_DECLARE_FINAL_TYPE(OcTokenCheck, oc_token_check, OC, TOKEN_CHECK, GObject)

/* A new check plays no games until it is set running. */
OcTokenCheck *oc_token_check_new(OcGame *game);
void oc_token_check_set_running(OcTokenCheck *self, gboolean running);

/* Returns translated sentences if the board is lopsided or can be won at once, and NULL if it is
 * neither or its games are still being played. The answer is kept until a token moves. */
const char *oc_token_check_get_warning(OcTokenCheck *self);

/* Searches for fairer places, and moves the tokens there. Moving a token cancels the search. */
void oc_token_check_search(OcTokenCheck *self);
void oc_token_check_cancel_search(OcTokenCheck *self);
gboolean oc_token_check_is_searching(OcTokenCheck *self);

/* Returns the part of its budget that the search has spent, from 0 to 1. */
double oc_token_check_get_progress(OcTokenCheck *self);
