#include "ui/render/text.h"

#include <pango/pangocairo.h>

/* Everything is shaped at one size, without hinting, and scaled. */
#define SHAPED_SIZE 64.0
#define HALF_CAPITAL 0.35
#define MAX_KEPT 1024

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
