/* The line under the board that always says what to do with the current tool. */
#pragma once

#include "editor/model/tools.h"

/* Returns translated plain text, which stays valid until the tools next change. `warning` is set if
 * the text says why a click would be refused or would break a rule. */
const char *oc_tools_hint(OcTools *tools, gboolean *warning);
