/* Repairs the settings file before GSettings reads it. GSettings takes a file with one bad line for
 * an empty one, and its next write would erase the person's presets and tiles. */
#pragma once

#include <glib.h>

/* The group that holds every key of the file. */
#define OC_SETTINGS_GROUP "Oceano"

/* If the file exists but cannot be parsed, this copies it to a new file whose name ends in
 * ".damaged", and rewrites it in UTF-8 with every line that can be read. Returns FALSE if the file
 * is still unreadable, and so must not be written. */
gboolean oc_settings_file_repair(const char *path);
