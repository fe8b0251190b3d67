/* The one line that always says what to do now. */
#pragma once

#include "editor/model/tools.h"

/* Translated plain text, which holds until the tools next change. `warning` is set when it tells
 * why a click would be refused or would break a rule. */
const char *oc_tools_guidance(OcTools *tools, gboolean *warning);
