#include "ui/render/card-pages.h"

#include "engine/base/i18n.h"
#include "engine/formats/options.h"
#include "engine/rules/objectives.h"
#include "ui/render/pieces.h"

/* A card is 42 × 59 mm. All lengths here are in points, from its top left corner. */
#define WIDTH 119.0
#define HEIGHT 167.0
#define PADDING 6.0
#define BAND_HEIGHT 17.0

#define MIN_PLAYERS_FOR_OBJECTIVES 3

struct OcCardPages {
    OcBoard *board;
    const OcScene *scene;
    OcPaper paper;
    guint columns, rows;
    OcRules *rules;     /* This is NULL if the map cannot be played with secret objectives. */
    GArray *objectives; /* OcObjective */
};

/* Returns the map's own rules for as many players as it allows, so that each colour gets a card. */
static OcRules *make_rules(const OcBoard *board)
{
    for (guint n_players = OC_MAX_PLAYERS; n_players >= MIN_PLAYERS_FOR_OBJECTIVES; n_players--) {
        const OcSetup setup = oc_setup_for_board(board, n_players);
        OcRules *rules = oc_rules_new(board, &setup, NULL);

        if (rules)
            return rules;
    }
    return NULL;
}

OcCardPages *oc_card_pages_new(const OcBoard *board, const OcScene *scene, OcPaper paper)
{
    const OcBox area = oc_page_cut_area(paper);
    OcCardPages *pages = g_new(OcCardPages, 1);

    *pages = (OcCardPages){
        .board = oc_board_ref(board),
        .scene = scene,
        .paper = paper,
        .columns = (guint)MAX(1, oc_box_width(area) / WIDTH),
        .rows = (guint)MAX(1, oc_box_height(area) / HEIGHT),
        .rules = make_rules(board),
    };
    pages->objectives = pages->rules ? oc_objectives_list(pages->rules)
                                     : g_array_new(FALSE, FALSE, sizeof(OcObjective));
    return pages;
}

void oc_card_pages_free(OcCardPages *pages)
{
    g_array_unref(pages->objectives);
    g_clear_pointer(&pages->rules, oc_rules_unref);
    oc_board_unref(pages->board);
    g_free(pages);
}

static guint count_cards(const OcCardPages *pages)
{
    return pages->board->n_territories + OC_JOKERS + pages->objectives->len;
}

guint oc_card_pages_count(const OcCardPages *pages)
{
    const guint each = pages->columns * pages->rows;

    return (count_cards(pages) + each - 1) / each;
}

/* Paints a card's frame, with a title on a coloured band at its top. */
static void paint_frame(cairo_t *cr, const char *title, OcRgb band, OcRgb ink)
{
    const OcBox frame = oc_box_grow((OcBox){0, 0, WIDTH, HEIGHT}, -PADDING);

    cairo_save(cr);
    oc_draw_rounded(cr, frame, 6);
    cairo_clip(cr);
    oc_draw_box(cr, (OcBox){0, 0, WIDTH, PADDING + BAND_HEIGHT});
    oc_fill(cr, band, 1);
    cairo_restore(cr);
    oc_draw_rounded(cr, frame, 6);
    oc_stroke(cr, OC_NAVY, 1, 0.9);
    oc_set_source(cr, ink, 1);
    oc_paint_text_within(cr, OC_FONT_TITLE, title, WIDTH / 2, PADDING + BAND_HEIGHT / 2, 9.5,
                         oc_box_width(frame) - 8);
}

/* Saves the context, and fits a box of the plane into a box of the card. Returns the number of
 * points per unit. End with cairo_restore(). */
static double begin_fitted(cairo_t *cr, OcBox plane, OcBox card)
{
    const double scale =
        MIN(oc_box_width(card) / oc_box_width(plane), oc_box_height(card) / oc_box_height(plane));

    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_translate(cr, oc_box_centre(card).x, oc_box_centre(card).y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -oc_box_centre(plane).x, -oc_box_centre(plane).y);
    return scale;
}

static void paint_territory_card(const OcCardPages *pages, cairo_t *cr, OcTerritory territory)
{
    const OcBoard *board = pages->board;
    const guint continent = board->territories[territory].continent;
    const OcRgb colour = oc_palette_map_continent(board->map, continent);
    const OcOutline *outline = pages->scene->regions[territory].outline;
    const guint points = oc_set_count(&board->neighbours[territory], board->n_words);
    g_autofree char *name = oc_board_name(board, territory);
    g_autofree char *worth = g_strdup_printf(oc_ngettext("%u point", "%u points", points), points);

    paint_frame(cr, oc_text_get(&oc_map_continent(board->map, continent)->name), colour, OC_NIGHT);
    oc_paint_paragraph(cr, OC_FONT_BOLD, name, (OcBox){12, 26, WIDTH - 12, 52}, 11);

    const double scale = begin_fitted(cr, outline->box, (OcBox){20, 56, WIDTH - 20, 112});

    oc_draw_outline(cr, outline, NULL);
    oc_fill_edged(cr, oc_rgb_mix(colour, OC_IVORY, 0.4), OC_NAVY, 0.8 / scale);
    cairo_restore(cr);
    oc_paint_suit(cr, WIDTH / 2, 132, 28, board->territories[territory].suit, OC_NAVY);
    oc_set_source(cr, OC_NAVY, 1);
    oc_paint_text(cr, OC_FONT_PLAIN, worth, WIDTH / 2, 154, 6.5);
}

static void paint_joker(cairo_t *cr)
{
    paint_frame(cr, C_("a printed card", "Joker"), OC_GOLD, OC_NIGHT);
    for (OcSuit suit = 0; suit < OC_SUIT_JOKER; suit++)
        oc_paint_suit(cr, WIDTH / 2, 50 + 42 * suit, 32, suit, OC_NAVY);
}

/* Paints the whole map small, with the territories of `marked`, which may be NULL, in red. */
static void paint_small_map(const OcScene *scene, cairo_t *cr, OcBox box, const OcSet *marked)
{
    const double scale = begin_fitted(cr, scene->land_box, box);

    oc_draw_outline(cr, scene->coast, NULL);
    oc_fill(cr, oc_rgb(0xcfc7b4), 1);
    if (marked) {
        OC_SET_FOREACH (t, marked, OC_SET_WORDS)
            oc_draw_outline(cr, scene->regions[t].outline, NULL);
        oc_fill_edged(cr, oc_palette_player(OC_COLOUR_RED), OC_WHITE, 0.2 / scale);
    }
    cairo_restore(cr);
}

static void paint_objective_card(const OcCardPages *pages, cairo_t *cr,
                                 const OcObjective *objective)
{
    const OcRules *rules = pages->rules;
    const OcBox picture = {12, 32, WIDTH - 12, 92};
    g_autofree char *text = oc_objective_describe(rules, objective);

    paint_frame(cr, C_("a printed card", "Objective"), OC_NAVY, OC_WHITE);
    oc_set_source(cr, OC_NIGHT, 1);
    if (objective->kind != OC_OBJECTIVE_DESTROY) {
        oc_paint_paragraph(cr, OC_FONT_BOLD, text, (OcBox){12, 98, WIDTH - 12, 156}, 9.5);
        paint_small_map(pages->scene, cr, picture,
                        objective->kind == OC_OBJECTIVE_CONTINENTS
                            ? &pages->board->objectives[objective->index].territories
                            : oc_objective_territories(rules, objective));
        return;
    }

    const guint instead = oc_objective_fallback(rules).territories;
    g_autofree char *otherwise = g_strdup_printf(
        oc_ngettext(
            "If they are yours, are not in play, or fall to another player, hold %u territory.",
            "If they are yours, are not in play, or fall to another player, hold %u territories.",
            instead),
        instead);

    oc_paint_paragraph(cr, OC_FONT_BOLD, text, (OcBox){12, 80, WIDTH - 12, 110}, 9.5);
    oc_paint_paragraph(cr, OC_FONT_PLAIN, otherwise, (OcBox){12, 112, WIDTH - 12, 156}, 7.5);
    oc_paint_tank(cr, WIDTH / 2, 54, 58, rules->setup.colours[objective->target]);
}

void oc_card_pages_paint(const OcCardPages *pages, guint page, cairo_t *cr)
{
    const OcBox area = oc_page_cut_area(pages->paper);
    const guint each = pages->columns * pages->rows;
    const guint first_objective = pages->board->n_territories + OC_JOKERS;

    oc_page_paint_caption(cr, pages->paper, pages->board->map,
                          _("Cards. Cut along the grey lines."));
    for (guint i = 0; i < each && page * each + i < count_cards(pages); i++) {
        const guint card = page * each + i;
        const guint row = i / pages->columns;

        cairo_save(cr);
        cairo_translate(cr, area.x0 + i % pages->columns * WIDTH, area.y0 + row * HEIGHT);
        oc_draw_box(cr, (OcBox){0, 0, WIDTH, HEIGHT});
        oc_stroke(cr, oc_rgb(0xb0b0b0), 1, 0.3);
        if (card >= first_objective)
            paint_objective_card(
                pages, cr, &g_array_index(pages->objectives, OcObjective, card - first_objective));
        else if (card >= pages->board->n_territories)
            paint_joker(cr);
        else
            paint_territory_card(pages, cr, (OcTerritory)card);
        cairo_restore(cr);
    }
}
