#include "ui/render/page.h"

#define MARGIN 36
#define HEADING_HEIGHT 50
#define CUT_MARGIN 28
#define CAPTION_HEIGHT 12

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

/* A page that is too small for its margins still gets an area to paint in. */
static OcBox inside(OcPaper paper, double margin, double top)
{
    return (OcBox){margin, margin + top, MAX(paper.width - margin, margin + 100),
                   MAX(paper.height - margin, margin + top + 100)};
}

OcBox oc_page_body(OcPaper paper)
{
    return inside(paper, MARGIN, HEADING_HEIGHT);
}

OcBox oc_page_cut_area(OcPaper paper)
{
    return inside(paper, CUT_MARGIN, CAPTION_HEIGHT);
}

void oc_page_write(cairo_t *cr, OcFont font, const char *text, double x, double y, double size,
                   double room)
{
    const double width = MIN(oc_measure_text(font, text) * size, room);

    oc_set_source(cr, font == OC_FONT_PLAIN ? oc_rgb(0x4a5260) : OC_NAVY, 1);
    oc_paint_text_within(cr, font, text, x + width / 2, y, size, room);
}

static const char *title_of(const OcMap *map)
{
    return *oc_text_get(&map->name) ? oc_text_get(&map->name) : "Oceano";
}

void oc_page_paint_heading(cairo_t *cr, OcPaper paper, const OcMap *map, const char *subtitle)
{
    const double room = oc_box_width(oc_page_body(paper));

    oc_page_write(cr, OC_FONT_TITLE, title_of(map), MARGIN, MARGIN + 10, 22, room);
    oc_page_write(cr, OC_FONT_PLAIN, subtitle, MARGIN, MARGIN + 32, 10, room);
}

void oc_page_paint_caption(cairo_t *cr, OcPaper paper, const OcMap *map, const char *note)
{
    g_autofree char *caption = g_strjoin(" · ", title_of(map), note, NULL);

    oc_page_write(cr, OC_FONT_PLAIN, caption, CUT_MARGIN + 10, CUT_MARGIN + 2, 8,
                  oc_box_width(oc_page_cut_area(paper)) - 20);
}
