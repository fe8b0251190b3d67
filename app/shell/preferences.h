/* The Preferences window changes the settings. Every choice applies at once. */
#pragma once

#include <adwaita.h>

#define OC_TYPE_PREFERENCES (oc_preferences_get_type())
G_DECLARE_FINAL_TYPE(OcPreferences, oc_preferences, OC, PREFERENCES, AdwWindow)

void oc_preferences_present(GtkWindow *parent);

/* Rebuilds the window's contents in the current language. */
void oc_preferences_retranslate(OcPreferences *self);
