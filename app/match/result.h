/* The card that says who won and how. Its buttons activate the page's "match" actions. */
#pragma once

#include <adwaita.h>

#include "engine/game/game.h"

#define OC_TYPE_RESULT (oc_result_get_type())
G_DECLARE_FINAL_TYPE(OcResult, oc_result, OC, RESULT, AdwBin)

/* For a game that is over. */
OcResult *oc_result_new(OcGame *game);
