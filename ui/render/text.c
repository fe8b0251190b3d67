#include "ui/render/text.h"

#include <pango/pangocairo.h>

/* Everything is shaped at one size, without hinting, and scaled. */
#define SHAPED_SIZE 64.0
#define HALF_CAPITAL 0.35
#define EXTRA_SPACE 0.1 /* as a fraction of the font size */
#define MAX_KEPT 4096

typedef struct {
    PangoContext *context;
    PangoFontDescription *fonts[OC_N_FONTS];
    GHashTable *layouts[OC_N_FONTS];
} FontCache;

static void font_cache_free(gpointer data)
{
    FontCache *cache = data;

    for (guint i = 0; i < OC_N_FONTS; i++) {
        g_hash_table_unref(cache->layouts[i]);
        pango_font_description_free(cache->fonts[i]);
    }
    g_object_unref(cache->context);
    g_free(cache);
}

static FontCache *font_cache_new(void)
{
    static const char *const names[OC_N_FONTS] = {
        [OC_FONT_BOLD] = "Cantarell,Adwaita Sans,Sans Bold",
        [OC_FONT_PLAIN] = "Cantarell,Adwaita Sans,Sans",
        [OC_FONT_TITLE] = "P052,Palatino,Serif Bold",
    };
    FontCache *cache = g_new(FontCache, 1);
    cairo_font_options_t *options = cairo_font_options_create();

    cache->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(cache->context, options);
    pango_context_set_round_glyph_positions(cache->context, FALSE);
    cairo_font_options_destroy(options);

    for (guint i = 0; i < OC_N_FONTS; i++) {
        cache->fonts[i] = pango_font_description_from_string(names[i]);
        pango_font_description_set_absolute_size(cache->fonts[i], SHAPED_SIZE * PANGO_SCALE);
        cache->layouts[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    return cache;
}

/* A font's own space is too narrow to part two words of a name that is ten pixels high. */
static void widen_spaces(PangoLayout *layout, const char *text)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        PangoAttribute *wider =
            pango_attr_letter_spacing_new((int)(EXTRA_SPACE * SHAPED_SIZE * PANGO_SCALE));

        wider->start_index = (guint)(space - text);
        wider->end_index = wider->start_index + 1;
        pango_attr_list_insert(attributes, wider);
    }
    pango_layout_set_attributes(layout, attributes);
}

static PangoLayout *shape(OcFont font, const char *text)
{
    static GPrivate key = G_PRIVATE_INIT(font_cache_free);
    FontCache *cache = g_private_get(&key);

    if (!cache) {
        cache = font_cache_new();
        g_private_set(&key, cache);
    }

    PangoLayout *layout = g_hash_table_lookup(cache->layouts[font], text);
    if (!layout) {
        if (g_hash_table_size(cache->layouts[font]) >= MAX_KEPT)
            g_hash_table_remove_all(cache->layouts[font]);
        layout = pango_layout_new(cache->context);
        pango_layout_set_font_description(layout, cache->fonts[font]);
        pango_layout_set_single_paragraph_mode(layout, TRUE);
        pango_layout_set_text(layout, text, -1);
        if (font == OC_FONT_BOLD)
            widen_spaces(layout, text);
        g_hash_table_insert(cache->layouts[font], g_strdup(text), layout);
    }
    return layout;
}

static double measure(PangoLayout *layout)
{
    int width;

    pango_layout_get_size(layout, &width, NULL);
    return width / (SHAPED_SIZE * PANGO_SCALE);
}

static void set_line(cairo_t *cr, PangoLayout *layout, double x, double y, double size,
                     void (*draw)(cairo_t *, PangoLayoutLine *))
{
    if (size <= 0)
        return;
    cairo_save(cr);
    cairo_translate(cr, x - measure(layout) * size / 2, y + HALF_CAPITAL * size);
    cairo_scale(cr, size / SHAPED_SIZE, size / SHAPED_SIZE);
    cairo_move_to(cr, 0, 0);
    draw(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cr);
}

double oc_measure_text(OcFont font, const char *text)
{
    return measure(shape(font, text));
}

void oc_paint_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size)
{
    set_line(cr, shape(font, text), x, y, size, pango_cairo_show_layout_line);
    cairo_new_path(cr);
}

void oc_paint_text_within(cairo_t *cr, OcFont font, const char *text, double x, double y,
                          double size, double room)
{
    const double width = oc_measure_text(font, text);

    oc_paint_text(cr, font, text, x, y, width * size > room ? room / width : size);
}

void oc_draw_text(cairo_t *cr, OcFont font, const char *text, double x, double y, double size)
{
    set_line(cr, shape(font, text), x, y, size, pango_cairo_layout_line_path);
}

void oc_paint_paragraph(cairo_t *cr, OcFont font, const char *text, OcBox box, double size)
{
    g_autoptr(PangoLayout) layout = pango_layout_copy(shape(font, text));
    double scale = size / SHAPED_SIZE;
    int width, height;

    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_line_spacing(layout, 0.85F);
    for (guint tries = 1;; tries++) {
        pango_layout_set_width(layout, (int)(oc_box_width(box) / scale * PANGO_SCALE));
        pango_layout_get_pixel_size(layout, &width, &height);
        if (tries == 25 ||
            (height * scale <= oc_box_height(box) * 1.1 && width * scale <= oc_box_width(box)))
            break;
        scale *= 0.9;
    }
    cairo_save(cr);
    cairo_translate(cr, box.x0, oc_box_centre(box).y - height * scale / 2);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, 0, 0);
    pango_cairo_show_layout(cr, layout);
    cairo_restore(cr);
    cairo_new_path(cr);
}

static char *shorten(const char *name)
{
    if (g_utf8_strlen(name, -1) <= OC_MAX_NAME_CHARACTERS)
        return g_strdelimit(g_strdup(name), "\n\r\t", ' ');

    g_autofree char *start = g_utf8_substring(name, 0, OC_MAX_NAME_CHARACTERS - 1);

    return g_strdelimit(g_strconcat(start, "…", NULL), "\n\r\t", ' ');
}

/* Returns where the first of `n_lines` lines should end, or NULL if the text cannot be broken. */
static const char *find_break(const char *text, guint n_lines)
{
    const char *end = text + strlen(text);
    const char *ideal = text + (end - text) / n_lines;
    const char *best = NULL;

    if (n_lines == 1)
        return end;
    for (const char *c = text + 1; c + 1 < end; c++)
        if ((*c == ' ' || *c == '-') && (!best || ABS(c - ideal) < ABS(best - ideal)))
            best = c;
    return best ? best + 1 : NULL;
}

gboolean oc_text_block_init(OcTextBlock *block, OcFont font, const char *name, guint n_lines)
{
    g_autofree char *shortened = shorten(name);
    const char *rest = shortened;
    gsize used = 0;

    *block = (OcTextBlock){.n_lines = n_lines};
    for (guint i = 0; i < n_lines; i++) {
        const char *end = find_break(rest, n_lines - i);

        if (!end)
            return FALSE;
        memcpy(block->text + used, rest, (gsize)(end - rest));
        block->starts[i] = (guint8)used;
        block->width = MAX(block->width, oc_measure_text(font, g_strstrip(block->text + used)));
        used += (gsize)(end - rest) + 1;
        rest = end;
    }
    return TRUE;
}
