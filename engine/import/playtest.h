/* Checks the proposals of propose.h by letting easy computer players play the map, and corrects
 * what the games show to be unfair. The amount of play is fixed, so the result is repeatable. */
#pragma once

#include <gio/gio.h>

#include "engine/import/source-map.h"

/* Lowers the bonuses that decide games, keeps the fairest objectives, and adds ports that do not
 * end games early. The findings are added to the notes of `source`. */
void oc_playtest_and_adjust(OcMap *map, OcSourceMap *source, GCancellable *cancellable);
