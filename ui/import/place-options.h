/* The rows of the import dialog that choose how real places become a map: the properties for names
 * and continents, a filter, and the number of territories. The group hides itself for other files.
 *
 *   changed  ()  the person changed a choice
 */
#pragma once

#include <adwaita.h>

#include "engine/import/import.h"

#define OC_TYPE_PLACE_OPTIONS (oc_place_options_get_type())
G_DECLARE_FINAL_TYPE(OcPlaceOptions, oc_place_options, OC, PLACE_OPTIONS, AdwPreferencesGroup)

/* Offers the properties of a file. Call it once. */
void oc_place_options_set_file(OcPlaceOptions *self, OcImportFile *file);

/* Shows what the importer guessed for the choices that the person has not made. */
void oc_place_options_show_result(OcPlaceOptions *self, const OcImportResult *result);

/* Returns the choices as options that own their strings, for use on another thread. */
OcImportOptions *oc_place_options_copy(OcPlaceOptions *self);
void oc_place_options_free_copy(OcImportOptions *options);
