/* The dialog that lists every rule option of one game, under the headings of the table of rules.
 *
 * Signals:
 *   chosen  (const char *rule)  the person chose "KEY=VALUE"; answer with oc_options_dialog_show()
 */
#pragma once

#include <adwaita.h>

#include "app/start/choices.h"

#define OC_TYPE_OPTIONS_DIALOG (oc_options_dialog_get_type())
G_DECLARE_FINAL_TYPE(OcOptionsDialog, oc_options_dialog, OC, OPTIONS_DIALOG, AdwWindow)

OcOptionsDialog *oc_options_dialog_new(GtkWindow *parent, OcMode mode);

/* Shows the options as they stand on a board. */
void oc_options_dialog_show(OcOptionsDialog *self, const OcFit *fit, const OcBoard *board);
