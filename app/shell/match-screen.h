/* The screen of a match. It shows an OcMatchPage, keeps the match saved after every action, saves
 * it in a file on request, and enters its result in the record. */
#pragma once

#include "app/match/page.h"
#include "app/shell/screen.h"

#define OC_TYPE_MATCH_SCREEN (oc_match_screen_get_type())
G_DECLARE_FINAL_TYPE(OcMatchScreen, oc_match_screen, OC, MATCH_SCREEN, OcScreen)

/* `origin` is the file that the game came from, or NULL. A test match comes from the editor, and is
 * not kept unless a person made a move in it or it was played to the end. */
OcMatchScreen *oc_match_screen_new(OcGame *game, const char *origin, gboolean is_test);

OcMatchPage *oc_match_screen_get_page(OcMatchScreen *self);
