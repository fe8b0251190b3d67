#include "ui/render/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"

#define A4_SHORT 595.276
#define A4_LONG 841.89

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

static cairo_status_t write_pdf(const OcPicture *picture, gboolean wide, GString *contents)
{
    const double width = wide ? A4_LONG : A4_SHORT;
    const double height = wide ? A4_SHORT : A4_LONG;
    const guint n_pages = oc_sheet_count_pages(picture, width, height);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append, contents, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   oc_text_get(&picture->map->name));
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Oceano");
    for (guint page = 0; page < n_pages; page++) {
        oc_sheet_paint_page(picture, page, cr, width, height);
        cairo_show_page(cr);
    }
    return finish(cr);
}

GBytes *oc_export(const OcPicture *picture, OcExportFormat format, int width, GError **error)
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
                                  : write_pdf(picture, aspect > OC_LANDSCAPE_ASPECT, contents);

    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT, _("The picture could not be made: %s."),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}
