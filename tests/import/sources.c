#include "tests/import/sources.h"

#include "engine/formats/map-file.h"

static char *path_of(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

char *oc_test_write_source(const char *name, const char *contents)
{
    char *path = path_of(name);

    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

GdkPixbuf *oc_test_picture_new(int width, int height, guint32 colour)
{
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

    gdk_pixbuf_fill(picture, colour << 8);
    return picture;
}

void oc_test_picture_fill(GdkPixbuf *picture, int x, int y, int width, int height, guint32 colour)
{
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(picture, x, y, width, height);

    gdk_pixbuf_fill(part, colour << 8);
}

void oc_test_picture_save(GdkPixbuf *picture, const char *name, const char *format)
{
    g_autofree char *path = path_of(name);

    g_assert_true(gdk_pixbuf_save(picture, path, format, NULL, NULL));
}

static OcImportResult *import(const char *name, const char *contents,
                              const OcImportOptions *options, GError **error)
{
    static const OcImportOptions defaults = {0};
    g_autofree char *path = oc_test_write_source(name, contents);
    g_autoptr(OcImportFile) file = oc_import_file_load(path, error);

    return file != NULL
               ? oc_import_convert(file, options != NULL ? options : &defaults, NULL, error)
               : NULL;
}

OcImportResult *oc_test_import(const char *name, const char *contents,
                               const OcImportOptions *options)
{
    g_autoptr(GError) error = NULL;
    OcImportResult *result = import(name, contents, options, &error);
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(OcMap) reopened = NULL;
    g_autoptr(OcBoard) board = NULL;

    g_assert_no_error(error);
    bytes = oc_map_to_bytes(result->map);
    reopened = oc_map_from_bytes(bytes, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(reopened, result->map));
    board = oc_board_new(reopened, &error);
    g_assert_no_error(error);
    g_assert_nonnull(board);
    return result;
}

void oc_test_assert_refused(const char *contents, const OcImportOptions *options,
                            const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcImportResult) result = import("bad.map", contents, options, &error);

    g_assert_null(result);
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("“%s” does not match “%s”", error->message, pattern);
}

gboolean oc_test_has_note(const OcImportResult *result, const char *pattern)
{
    for (guint i = 0; i < result->notes->len; i++)
        if (g_pattern_match_simple(pattern, result->notes->pdata[i]))
            return TRUE;
    return FALSE;
}

char *oc_test_describe_borders(const OcMap *map)
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    GString *text = g_string_new(NULL);

    for (guint t = 0; t < board->n_territories; t++) {
        const char *separator = "";

        g_string_append_printf(text, "%s%u:", t > 0 ? " " : "", t);
        OC_SET_FOREACH (other, &board->borders[t], board->n_words) {
            g_string_append_printf(text, "%s%u", separator, other);
            separator = ",";
        }
    }
    return g_string_free(text, FALSE);
}

char *oc_test_read_sample(const char *name)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "import", "samples", name, NULL), &text, NULL, NULL));
    return text;
}
