/* The line of text at the foot of the editor's board. It says what the current tool does, and for a
 * few seconds after a refusal or a notice from the tools it shows that instead. */
#pragma once

#include "editor/model/tools.h"

#include <adwaita.h>

#define OC_TYPE_HINT_LINE (oc_hint_line_get_type())
G_DECLARE_FINAL_TYPE(OcHintLine, oc_hint_line, OC, HINT_LINE, AdwBin)

/* Makes the line follow the tools. Its text also becomes the accessible description of `board`. */
void oc_hint_line_bind(OcHintLine *self, OcTools *tools, GtkWidget *board);
