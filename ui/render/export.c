#include "ui/render/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "ui/render/printout.h"

/* A long thin map gets more sea rather than a long thin picture. */
#define MIN_ASPECT 0.75
#define MAX_ASPECT 2.5

gboolean oc_export_format_for_name(const char *name, OcExportFormat *format, GError **error)
{
    static const char *const extensions[] = {
        [OC_EXPORT_PNG] = ".png", [OC_EXPORT_SVG] = ".svg", [OC_EXPORT_PDF] = ".pdf"};
    const char *extension = strrchr(name, '.');

    for (guint i = 0; extension && i < G_N_ELEMENTS(extensions); i++) {
        if (g_ascii_strcasecmp(extension, extensions[i]) == 0) {
            *format = (OcExportFormat)i;
            return TRUE;
        }
    }
    g_set_error_literal(error, OC_ERROR, OC_ERROR_INVALID,
                        _("The name of a picture must end in .png, .svg or .pdf."));
    return FALSE;
}

static cairo_status_t append(void *contents, const unsigned char *data, unsigned int length)
{
    g_string_append_len(contents, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_status_t status = cairo_status(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

static cairo_status_t write_png(const OcPicture *picture, int width, int height, GString *contents)
{
    cairo_surface_t *image = oc_picture_to_image(picture, width, height, 1);
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, append, contents);

    cairo_surface_destroy(image);
    return status;
}

/* XML has no way to write a control character. */
static void append_escaped(GString *xml, const char *text)
{
    g_autofree char *plain = g_strdup(text);

    for (char *c = plain; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';

    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append(xml, escaped);
}

/* Cairo turns lettering into outlines, so the names go in as text as well, for search and for
 * screen readers. */
static void describe_svg(const OcMap *map, GString *svg)
{
    const char *root = strstr(svg->str, "<svg");
    const char *end = root ? strchr(root, '>') : NULL;
    g_autoptr(GString) text = g_string_new("\n<title>");

    append_escaped(text, oc_text_get(&map->name));
    g_string_append(text, "</title>\n<desc>");
    append_escaped(text, oc_text_get(&map->description));
    for (guint i = 0; i < map->territories->len; i++) {
        g_string_append_c(text, '\n');
        append_escaped(text, oc_text_get(&oc_map_territory(map, i)->name));
    }
    g_string_append(text, "</desc>");
    if (end)
        g_string_insert(svg, end + 1 - svg->str, text->str);
}

static cairo_status_t write_svg(const OcPicture *picture, int width, int height, GString *contents)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, contents, width, height);

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);

    cairo_t *cr = cairo_create(surface);
    oc_picture_paint(picture, cr, width, height);

    const cairo_status_t status = finish(cr);
    describe_svg(picture->map, contents);
    return status;
}

static cairo_status_t write_pdf(const OcPicture *picture, GCancellable *cancellable,
                                GString *contents)
{
    const OcPaper upright = oc_paper_of_locale();
    const OcPaper paper =
        oc_printout_prefers_landscape(picture) ? (OcPaper){upright.height, upright.width} : upright;
    g_autoptr(OcPrintout) printout = oc_printout_new(picture, paper);
    const guint n_pages = oc_printout_count_pages(printout);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append, contents, paper.width, paper.height);
    cairo_t *cr = cairo_create(surface);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   oc_text_get(&picture->map->name));
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Oceano");
    for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled(cancellable); page++) {
        oc_printout_paint_page(printout, page, cr);
        cairo_show_page(cr);
    }
    return finish(cr);
}

static GBytes *export_bytes(const OcPicture *picture, OcExportFormat format, int width,
                            GCancellable *cancellable, GError **error)
{
    if (width == 0)
        width = OC_EXPORT_DEFAULT_WIDTH;
    if (width < OC_EXPORT_MIN_WIDTH || width > OC_EXPORT_MAX_WIDTH) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT,
                    _("A picture must be from %d to %d pixels wide."), OC_EXPORT_MIN_WIDTH,
                    OC_EXPORT_MAX_WIDTH);
        return NULL;
    }

    g_autoptr(GString) contents = g_string_new(NULL);
    const double aspect = oc_picture_aspect(picture);
    const int height = (int)lround(width / CLAMP(aspect, MIN_ASPECT, MAX_ASPECT));
    const cairo_status_t status =
        format == OC_EXPORT_PNG   ? write_png(picture, width, height, contents)
        : format == OC_EXPORT_SVG ? write_svg(picture, width, height, contents)
                                  : write_pdf(picture, cancellable, contents);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT, _("The picture could not be made: %s."),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *oc_export(const OcPicture *picture, OcExportFormat format, int width, GError **error)
{
    return export_bytes(picture, format, width, NULL, error);
}

typedef struct {
    OcPicture *picture;
    OcExportFormat format;
    char *path;
} Export;

static void export_free(gpointer data)
{
    Export *export = data;

    oc_picture_free(export->picture);
    g_free(export->path);
    g_free(export);
}

static void export_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;
    g_autoptr(GBytes) bytes = export_bytes(export->picture, export->format, 0, cancellable, &error);

    if (bytes && oc_file_write(export->path, bytes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void oc_export_to_file_async(const OcPicture *picture, OcExportFormat format, const char *path,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Export *export = g_new(Export, 1);

    *export = (Export){oc_picture_copy(picture), format, g_strdup(path)};
    g_task_set_task_data(task, export, export_free);
    /* A file that was written is reported as written, even if cancelling came just too late. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_run_in_thread(task, export_in_thread);
}

gboolean oc_export_to_file_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
