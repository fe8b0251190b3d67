#include "engine/import/companion.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/import/source-map.h"

#define CHUNK_SIZE 4096

static char *fold_case(const char *name)
{
    g_autofree char *normal = g_utf8_normalize(name, -1, G_NORMALIZE_DEFAULT);

    return g_utf8_casefold(normal != NULL ? normal : "", -1);
}

/* Returns the path of the file with this exact name, or else with this name in another case. */
static char *find_in_any_case(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    g_autofree char *wanted = fold_case(name);
    g_autoptr(GDir) listing = NULL;
    const char *entry;

    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);
    listing = g_dir_open(folder, 0, NULL);
    while (listing != NULL && (entry = g_dir_read_name(listing)) != NULL) {
        g_autofree char *shown = g_filename_display_name(entry);
        g_autofree char *folded = fold_case(shown);

        if (strcmp(folded, wanted) == 0)
            return g_build_filename(folder, entry, NULL);
    }
    return NULL;
}

static gboolean resolves_inside(const char *path, const char *folder)
{
    g_autofree char *target = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *parent = target != NULL ? g_path_get_dirname(target) : NULL;

    return parent != NULL && g_strcmp0(parent, real_folder) == 0;
}

gboolean oc_companion_find(const OcLineReader *reader, const char *folder, const char *name,
                           char **path, GError **error)
{
    const char *plain = g_str_has_prefix(name, "./") ? name + 2 : name;
    const gboolean has_folder = strpbrk(plain, "/\\") != NULL || strcmp(plain, "..") == 0;
    g_autofree char *found = NULL;
    g_autofree char *shown = oc_source_clean_name(name);

    g_clear_pointer(path, g_free);
    if (!has_folder && folder != NULL)
        found = find_in_any_case(folder, plain);
    if (found != NULL && !g_file_test(found, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    if (has_folder || (found != NULL && !resolves_inside(found, folder)))
        return oc_line_reader_fail(reader, error, OC_ERROR_INVALID,
                                   _("“%s” is outside the map’s own folder."), shown);
    *path = g_steal_pointer(&found);
    return TRUE;
}

/* Returns GdkPixbuf's name for the format, so that no other decoder ever sees the file. */
static const char *detect_format(GBytes *bytes)
{
    static const struct {
        const char *signature, *format;
    } formats[] = {{"GIF8", "gif"}, {"\x89PNG", "png"}, {"BM", "bmp"}, {"\xff\xd8", "jpeg"}};

    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        const gsize length = strlen(formats[i].signature);

        if (g_bytes_get_size(bytes) >= length &&
            memcmp(g_bytes_get_data(bytes, NULL), formats[i].signature, length) == 0)
            return formats[i].format;
    }
    return NULL;
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
    if ((gint64)width * height > OC_IMPORT_MAX_PICTURE_MEGAPIXELS * (gint64)1000000) {
        *too_large = TRUE;
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* A size of 0 tells the decoder to stop. */
    }
}

static GdkPixbuf *decode(GBytes *bytes, GError **error)
{
    const char *format = detect_format(bytes);
    g_autoptr(GdkPixbufLoader) loader =
        format != NULL ? gdk_pixbuf_loader_new_with_type(format, NULL) : NULL;
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    gboolean too_large = FALSE, decoded = loader != NULL;

    if (loader != NULL) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &too_large);
        /* The header goes in alone, so that the size is known before any pixel is decoded. */
        decoded = gdk_pixbuf_loader_write(loader, data, MIN(size, CHUNK_SIZE), NULL);
        if (decoded && !too_large && size > CHUNK_SIZE)
            decoded = gdk_pixbuf_loader_write(loader, data + CHUNK_SIZE, size - CHUNK_SIZE, NULL);
        decoded = gdk_pixbuf_loader_close(loader, NULL) && decoded;
    }
    if (too_large)
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT,
                    _("The picture is larger than the limit of %u million pixels."),
                    OC_IMPORT_MAX_PICTURE_MEGAPIXELS);
    else if (!decoded || gdk_pixbuf_loader_get_pixbuf(loader) == NULL)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                            _("It is not a complete GIF, PNG, BMP or JPEG picture."));
    else
        return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    return NULL;
}

GdkPixbuf *oc_companion_load_picture(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read_up_to(path, OC_IMPORT_MAX_PICTURE_MEGABYTES, error);
    GdkPixbuf *picture = bytes != NULL ? decode(bytes, error) : NULL;

    if (bytes != NULL && picture == NULL)
        oc_file_prefix_error(error, path);
    return picture;
}
