/* Includes every panel of a match. A panel is made in a .ui file or with g_object_new(), and is
 * then given a game. */
#pragma once

#include "ui/panels/announcer.h"
#include "ui/panels/cards-panel.h"
#include "ui/panels/continents-panel.h"
#include "ui/panels/dice-panel.h"
#include "ui/panels/events-panel.h"
#include "ui/panels/log-panel.h"
#include "ui/panels/luck-panel.h"
#include "ui/panels/objective-panel.h"
#include "ui/panels/phase-panel.h"
#include "ui/panels/players-panel.h"
#include "ui/panels/reinforcements-panel.h"
#include "ui/panels/review-panel.h"
#include "ui/panels/tray-panel.h"
#include "ui/panels/victory-panel.h"

/* Registers their types. Call it before a template that names them is built. */
void oc_panels_ensure_types(void);
