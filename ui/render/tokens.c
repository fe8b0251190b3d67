/* The card chips (reinforcement tokens, events and ports) and the figures on the cards. */
#include "ui/render/pieces.h"
#include "ui/render/text.h"

typedef struct {
    const char *id;
    OcEffect effect; /* By default, a custom event with this effect gets this emblem. */
    int sign;        /* This is the sign of the event's amount, where that matters. */
    const char *filled, *stroked;
} Emblem;

static const Emblem EMBLEMS[] = {
    {"fortress", OC_EFFECT_DEFENCE_BONUS, 0,
     "M-23-25 L-13-25-13-17-5-17-5-25 5-25 5-17 13-17 13-25 23-25 23-9 17-4 20 24 7 24 7 11 "
     "C7 1-7 1-7 11 L-7 24-20 24-17-4-23-9 Z",
     ""},
    {"heights", OC_EFFECT_ATTACK_BONUS, 0,
     "M-30 19 L-7-26 7 1 14-10 30 19 Z M-7-16 L-14-2-9-5-5 0-2-6 Z", ""},
    {"swamp", OC_EFFECT_ATTACK_DICE_LIMIT, 0,
     "M-4-24 C-4-31 4-31 4-24 L4-10 C4-4-4-4-4-10 Z M-21-16 C-22-23-14-24-13-17 L-11-7 "
     "C-10-1-18 0-19-6 Z M13-17 C14-24 22-23 21-16 L19-6 C18 0 10-1 11-7 Z",
     "M0-6 L0 12 M-14-3 L-10 12 M14-3 L10 12 M-23 21 C-15 14-8 27 0 21 8 14 15 27 23 20"},
    {"plain", OC_EFFECT_DEFENCE_DICE_LIMIT, 0, "M-14 4 C-14-15 14-15 14 4 Z",
     "M-28 8 L28 8 M-19 17 L19 17 M-8 26 L8 26 M0-18 L0-27 M-15-12 L-21-19 M15-12 L21-19"},
    {"barracks", OC_EFFECT_GARRISON, 1, "M0-16 L28 21 9 21 0 2-9 21-28 21 Z M1-31 L17-26 1-20 Z",
     "M0-14 L0-29"},
    {"epidemic", OC_EFFECT_GARRISON, -1,
     "M-22-5 C-22-34 22-34 22-5 22 4 18 8 13 10 L13 24-13 24-13 10 C-18 8-22 4-22-5 Z "
     "O-9-4 6 O9-4 6 M0 3 L3 10-3 10 Z M-6 16 L-3 16-3 24-6 24 Z M3 16 L6 16 6 24 3 24 Z",
     ""},
    {"partisans", OC_EFFECT_CONQUEST_LOSS, 0,
     "M-25-25 L-14-22 14 8 8 14-22-14 Z M25-25 L22-14 9-2 2-9 14-22 Z M-9 3 L-3 9-8 14-14 8 Z",
     "M5 19 L19 5 M13 13 L22 22 M-5 19 L-19 5 M-13 13 L-22 22"},
    {"conscription", OC_EFFECT_REINFORCEMENTS, 1, "O-9-12 10 M-27 23 C-27-4 9-4 9 23 Z",
     "M18-17 L18 1 M9-8 L27-8"},
    {"famine", OC_EFFECT_REINFORCEMENTS, -1,
     "M-28-4 L-3-4-7 4-1 10-4 19 3 10-1 4 5-4 28-4 C28 8 20 16 11 19 L13 25-13 25-11 19 "
     "C-20 16-28 8-28-4 Z",
     "M-10-18 L10-18"},
    {"militia", OC_EFFECT_MIN_REINFORCEMENTS, 0,
     "M0-28 C8-22 16-21 23-21 23 6 18 19 0 29-18 19-23 6-23-21-16-21-8-22 0-28 Z "
     "M0-12 L14-2 14 6 0-4-14 6-14-2 Z M0 2 L10 9 6 15 0 10-6 15-10 9 Z",
     ""},
    {"storm", OC_EFFECT_SEA_DICE_LIMIT, 0,
     "M-18 1 C-32 1-31-17-18-16-15-31 8-32 12-18 30-22 33 1 18 1 Z "
     "M-3 4 L10 4 4 12 12 12-7 32-2 18-10 18 Z",
     ""},
    {"railways", OC_EFFECT_EXTRA_MOVES, 0,
     "M-27-21 L-3-21-3-7 11-7 9-21 22-21 20-7 C28-6 28 6 24 8 L29 16 24 16 C22 7-23 3-25 12 "
     "L-25-16-27-16 Z M-19-15 L-9-15-9-6-19-6 Z O-14 17 8 O3 20 5 O16 20 5",
     ""},
};

static const Emblem *find_emblem(const OcEvent *event)
{
    const char *id = event->emblem ? event->emblem : event->id;

    for (guint i = 0; i < G_N_ELEMENTS(EMBLEMS); i++)
        if (g_strcmp0(EMBLEMS[i].id, id) == 0)
            return &EMBLEMS[i];
    for (guint i = 0; i < G_N_ELEMENTS(EMBLEMS); i++)
        if (EMBLEMS[i].effect == event->effect && EMBLEMS[i].sign * event->amount >= 0)
            return &EMBLEMS[i];
    return &EMBLEMS[0];
}

/* A chip of thick card with a rim; a `toothed` one has a cog's edge. */
static void paint_chip(cairo_t *cr, OcRgb face, OcRgb rim, gboolean toothed)
{
    for (int y = 3; y >= -2; y -= 5) {
        if (toothed)
            oc_draw_star(cr, 0, y, 12, 47, 39);
        else
            oc_draw_circle(cr, 0, y, 45);
        oc_fill_edged(cr, y > 0 ? oc_darker(rim, 0.6) : rim, oc_darker(rim, 0.7), 2.5);
    }
    cairo_translate(cr, 0, -2);
    oc_draw_circle(cr, 0, 0, toothed ? 36 : 38);
    oc_fill(cr, face, 1);
}

void oc_paint_token(cairo_t *cr, double x, double y, double size)
{
    oc_draw_begin(cr, x, y, size);
    paint_chip(cr, oc_rgb(0x0f5d57), OC_GOLD, FALSE);
    oc_draw_star(cr, 0, 2, 5, 31, 13);
    oc_fill_edged(cr, oc_rgb(0xffe9a6), OC_GOLD, 3);
    cairo_restore(cr);
}

void oc_paint_event(cairo_t *cr, double x, double y, double size, const OcEvent *event)
{
    oc_draw_begin(cr, x, y, size);
    if (!event) {
        paint_chip(cr, oc_rgb(0x5b4130), oc_rgb(0xd9c39a), FALSE);
        oc_draw_figure(cr, "M-13-11 C-13-28 14-28 14-12 14-2 0-2 0 8 M0 22 L0 23");
        oc_stroke(cr, OC_IVORY, 1, 9);
    } else {
        const Emblem *emblem = find_emblem(event);
        const OcRgb ink = event->global ? OC_WHITE : oc_rgb(0x33190a);

        if (event->global)
            paint_chip(cr, oc_rgb(0x2c3a94), oc_rgb(0x9fb4ff), TRUE);
        else
            paint_chip(cr, oc_rgb(0xffc879), oc_rgb(0xe2761b), FALSE);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        oc_draw_figure(cr, emblem->filled);
        oc_fill(cr, ink, 1);
        oc_draw_figure(cr, emblem->stroked);
        oc_stroke(cr, ink, 1, 5);
    }
    cairo_restore(cr);
}

void oc_paint_port(cairo_t *cr, double x, double y, double size, const char *letter,
                   const char *links, gboolean upgraded)
{
    const gboolean linked = links && *links;

    oc_draw_begin(cr, x, y, size);
    paint_chip(cr, upgraded ? OC_GOLD : OC_IVORY, upgraded ? oc_rgb(0xfff0bd) : oc_rgb(0xe08a3c),
               upgraded);
    if (linked) {
        oc_draw_figure(cr, "M-36 12 C-24 5-12 17 0 11 12 5 24 17 36 11 26 47-26 47-36 12 Z");
        oc_fill(cr, OC_NAVY, 1);
        oc_set_source(cr, OC_WHITE, 1);
        oc_paint_text_within(cr, OC_FONT_BOLD, links, 0, 25, 27, 40);
    }
    oc_set_source(cr, OC_NAVY, 1);
    oc_paint_text_within(cr, OC_FONT_BOLD, letter, 0, linked ? -12 : 0, linked ? 52 : 62, 56);
    cairo_restore(cr);
}

void oc_paint_suit(cairo_t *cr, double x, double y, double size, OcSuit suit, OcRgb ink)
{
    oc_draw_begin(cr, x, y, size);
    switch (suit) {
    case OC_SUIT_INFANTRY:
        oc_draw_figure(cr, "M-11-48 L5-48 6-34 12-31-11-31 Z O-3-26 8 M-13-16 L7-16 C12-15 13-11 "
                           "13-6 L20-2 18 4 9 1 9 14 13 43 20 45 20 48 4 48-2 20-7 44-3 48-17 48"
                           "-14 14-20 12-20-10 Z M19-44 L21-30 24-30 24 20 27 34 17 34 19 18 Z");
        break;
    case OC_SUIT_CAVALRY:
        oc_draw_figure(cr, "M-4-47 L2-36 C30-34 38-4 32 32 L-20 32 C-20 14-2 8-2-6-8-2-14-2-19 0 "
                           "L-26 8 C-32 9-39 3-38-3 L-22-28-15-34-14-46-9-38 Z "
                           "M-27 37 L38 37 38 47-27 47 Z");
        break;
    case OC_SUIT_CANNON:
        oc_draw_figure(cr, "M-30-12 L38-34 40-37 46-38 50-20 44-18 41-20 12-7 C2-14-14-10-21 5 "
                           "-36 10-42-7-30-12 Z O-41 2 4 M-21 16 L-18 26-42 39-49 39-49 33 Z");
        oc_fill(cr, ink, 1);
        oc_draw_figure(cr, "O2 17 20 M2-3 L2 37 M-15 7 L19 27 M-15 27 L19 7");
        oc_stroke(cr, ink, 1, 5);
        oc_draw_circle(cr, 2, 17, 6);
        break;
    default:
        oc_draw_star(cr, 0, 4, 5, 49, 20);
    }
    oc_fill(cr, ink, 1);
    cairo_restore(cr);
}
