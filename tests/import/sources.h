/* Helpers that write small source files for the importer, and check what it makes of them. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "engine/import/import.h"
#include "engine/map/board.h"

/* Writes a file in the test's own folder, and returns its path. */
char *oc_test_write_source(const char *name, const char *contents);

/* Returns a picture of one colour, given as 0xRRGGBB. */
GdkPixbuf *oc_test_picture_new(int width, int height, guint32 colour);
void oc_test_picture_fill(GdkPixbuf *picture, int x, int y, int width, int height, guint32 colour);

/* Saves a picture in the test's own folder, as "png" or "bmp". */
void oc_test_picture_save(GdkPixbuf *picture, const char *name, const char *format);

/* Imports a text as the file `name` of the test's folder. The result is checked to be a map without
 * faults that saves and opens again. `options` may be NULL. */
OcImportResult *oc_test_import(const char *name, const char *contents,
                               const OcImportOptions *options);

/* Checks that importing a text fails with a message that matches a pattern such as "*Line 3*". */
void oc_test_assert_refused(const char *contents, const OcImportOptions *options,
                            const char *pattern);

gboolean oc_test_has_note(const OcImportResult *result, const char *pattern);

/* Returns what each territory can attack, by index, as in "0:1,2 1:0 2:0". */
char *oc_test_describe_borders(const OcMap *map);

/* Returns the text of a file in tests/import/samples. */
char *oc_test_read_sample(const char *name);
