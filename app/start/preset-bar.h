/* The buttons that set all the rules in one click: the map's own rules, the built-in presets and
 * the player's saved ones. The one that matches the rules is pressed. The bar also saves the rules
 * as a preset, and deletes a saved preset.
 *
 * Signals:
 *   changed  ()  the person changed the choices; answer with oc_preset_bar_show() */
#pragma once

#include <gtk/gtk.h>

#include "app/start/choices.h"

#define OC_TYPE_PRESET_BAR (oc_preset_bar_get_type())
G_DECLARE_FINAL_TYPE(OcPresetBar, oc_preset_bar, OC, PRESET_BAR, GtkBox)

/* `choices` must outlive the bar. */
void oc_preset_bar_show(OcPresetBar *self, OcChoices *choices);
