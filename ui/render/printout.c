#include "ui/render/printout.h"

#include "ui/render/sheet.h"

/* A board that is wider than this many times its height is printed in landscape orientation. */
#define LANDSCAPE_ASPECT 1.1

struct OcPrintout {
    OcPicture *picture;
    OcPaper paper;
};

/* The environment is read directly, because the locale that it names may not be installed. */
static const char *paper_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};

    for (guint i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = g_getenv(variables[i]);
        if (locale && *locale)
            return locale;
    }
    return "C";
}

OcPaper oc_paper_of_locale(void)
{
    static const char *const letter_countries[] = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                                   "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    const char *country = strchr(paper_locale(), '_');

    for (guint i = 0; country && i < G_N_ELEMENTS(letter_countries); i++)
        if (g_str_has_prefix(country + 1, letter_countries[i]))
            return (OcPaper){612, 792};
    return (OcPaper){595.276, 841.89};
}

gboolean oc_printout_prefers_landscape(const OcPicture *picture)
{
    return oc_picture_aspect(picture) > LANDSCAPE_ASPECT;
}

OcPrintout *oc_printout_new(const OcPicture *picture, OcPaper paper)
{
    OcPrintout *printout = g_new(OcPrintout, 1);

    *printout = (OcPrintout){oc_picture_copy(picture), paper};
    return printout;
}

void oc_printout_free(OcPrintout *printout)
{
    oc_picture_free(printout->picture);
    g_free(printout);
}

guint oc_printout_count_pages(const OcPrintout *printout)
{
    return oc_sheet_count_pages(printout->picture, printout->paper.width, printout->paper.height);
}

void oc_printout_paint_page(const OcPrintout *printout, guint page, cairo_t *cr)
{
    oc_sheet_paint_page(printout->picture, page, cr, printout->paper.width, printout->paper.height);
}
