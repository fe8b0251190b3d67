/* This turns a click on the board into a choice or an action, according to the stage of the
 * person's turn. */
#pragma once

#include "app/match/turn-input.h"

/* Handles a click on a territory or, with OC_NO_TERRITORY, on the sea at `cell`. `batch` is the
 * number of armies that it would place. Returns why the click was refused, translated, or NULL. */
const char *oc_turn_click(OcTurnInput *self, OcTerritory territory, OcCell cell, guint batch);
