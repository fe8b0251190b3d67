/* Nothing on a board covers anything else, on any built-in map, at any size, in either language and
 * with large text. These tests read the layout itself, and paint nothing. */
#include "tests/render/image.h"

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "tests/support/maps.h"
#include "ui/render/hex-layout.h"
#include "ui/render/painter.h"

typedef void (*Check)(const OcPainter *painter);

/* Returns everything that is never hidden: pieces, tags, ports and continent labels. */
static GArray *list_pieces(const OcPainter *painter, gboolean tags)
{
    const OcLabelLayout *layout = painter->layout;
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(OcBox));

    for (guint t = 0; t < layout->n_territories; t++) {
        g_array_append_val(boxes, layout->territories[t].badge);
        g_array_append_val(boxes, layout->territories[t].event);
        if (tags)
            g_array_append_val(boxes, layout->territories[t].tag);
    }
    for (guint c = 0; c < layout->n_continents; c++)
        g_array_append_val(boxes, layout->continents[c].box);
    return boxes;
}

static OcBox port_box(const OcPainter *painter, guint port)
{
    const double half = painter->layout->port_size / 2;

    return oc_box_around(painter->scene->ports[port].at, half, half);
}

static void assert_clear_of(OcBox box, const GArray *boxes, guint count)
{
    for (guint i = 0; i < count; i++)
        g_assert_false(oc_box_meets(box, g_array_index(boxes, OcBox, i)));
}

static void check_overlaps(const OcPainter *painter)
{
    const OcLabelLayout *layout = painter->layout;
    g_autoptr(GArray) pieces = list_pieces(painter, TRUE);
    g_autoptr(GArray) visible = list_pieces(painter, FALSE);

    for (guint i = 0; i < pieces->len; i++)
        assert_clear_of(g_array_index(pieces, OcBox, i), pieces, i);
    for (guint i = 0; i < painter->scene->map->ports->len; i++) {
        const OcBox port = port_box(painter, i);

        assert_clear_of(port, pieces, pieces->len);
        g_array_append_val(visible, port);
        for (guint other = 0; other < i; other++)
            g_assert_cmpfloat(
                oc_point_distance(oc_box_centre(port), painter->scene->ports[other].at), >=,
                layout->port_size - 1e-9);
    }
    for (guint t = 0; t < layout->n_territories; t++) {
        assert_clear_of(layout->territories[t].name.box, visible, visible->len);
        g_array_append_val(visible, layout->territories[t].name.box);
        for (guint other = 0; other < layout->n_territories; other++)
            if (oc_box_meets(layout->territories[t].name.box, layout->territories[other].tag))
                g_assert_true(layout->territories[other].tag_under_name);
    }
}

static void check_tags(const OcPainter *painter)
{
    for (guint t = 0; painter->picture.state && t < painter->layout->n_territories; t++) {
        const OcTerritoryLayout *layout = &painter->layout->territories[t];
        const OcBox tag = layout->tag;

        g_assert_cmpint(oc_scene_region_at(painter->scene, layout->anchor), ==, (int)t);
        for (guint i = 0; i < 20 * 8; i++) {
            const OcPoint at = {tag.x0 + oc_box_width(tag) * (i % 20) / 19,
                                tag.y0 + oc_box_height(tag) * (i % 160 - i % 20) / 140};
            const int region = oc_scene_region_at(painter->scene, at);

            /* Smoothing moves a border further than this from the hexes' corners. */
            if (oc_capsule_distance(tag, at) < -0.2)
                g_assert_true(region < 0 || region == (int)t);
        }
    }
}

static void check_continents(const OcPainter *painter)
{
    for (guint c = 0; c < painter->layout->n_continents; c++) {
        const OcLabel *label = &painter->layout->continents[c];

        g_assert_false(oc_box_is_empty(label->box));
        g_assert_cmpuint(label->text.n_lines, >, 0);
        g_assert_cmpfloat(label->font_size * painter->scale, >, 7.99);
    }
}

static void check_arrow(const OcPainter *painter, const GArray *pieces, OcTerritory from,
                        OcTerritory to)
{
    const OcArrow *arrow = oc_painter_arrow(painter, from, to);

    g_assert_cmpuint(arrow->n_legs, >, 0);
    for (guint leg = 0; leg < arrow->n_legs; leg++) {
        g_autoptr(GArray) edge = oc_arrow_trace(arrow, leg, 1);

        for (guint p = 0; p < edge->len; p++) {
            const OcPoint at = oc_polyline_point(edge, p);

            for (guint i = 0; i < pieces->len; i++)
                if (oc_box_has(g_array_index(pieces, OcBox, i), at))
                    g_assert_cmpfloat(oc_capsule_distance(g_array_index(pieces, OcBox, i), at), >,
                                      0);
            for (guint t = 0; t < painter->layout->n_territories; t++)
                if (oc_box_has(painter->layout->territories[t].name.box, at))
                    g_assert_true(oc_set_has(&arrow->hidden_names, t));
        }
    }
}

static void check_arrows(const OcPainter *painter)
{
    const OcBoard *board = painter->picture.rules->board;
    g_autoptr(GArray) pieces = list_pieces(painter, TRUE);

    for (guint i = 0; i < board->n_ports; i++) {
        const OcBox port = port_box(painter, i);
        g_array_append_val(pieces, port);
    }
    OC_SET_FOREACH (from, &board->all, board->n_words)
        OC_SET_FOREACH (to, &board->borders[from], board->n_words)
            check_arrow(painter, pieces, from, to);
    for (guint i = 0; i < board->n_ports; i++)
        check_arrow(painter, pieces, board->ports[i].territory, board->ports[i].link);
}

static void check_labels(const OcPainter *painter)
{
    check_overlaps(painter);
    check_tags(painter);
    check_continents(painter);
}

static void check_all_named(const OcPainter *painter)
{
    for (guint t = 0; t < painter->layout->n_territories; t++) {
        g_assert_true(oc_painter_shows_name(painter, (OcTerritory)t));
        g_assert_cmpfloat(painter->layout->territories[t].name.font_size * painter->scale, >, 7.99);
    }
}

/* Checks a picture that is fitted to a canvas of some width, whose height is 3/4 of that. */
static void check_at(const OcPicture *picture, const OcScene *scene, double width,
                     double text_scale, Check check)
{
    g_auto(OcPainter) painter;

    g_test_message("%g pixels, text × %g, in %s", width, text_scale, oc_i18n_language());
    oc_painter_init(&painter, picture, scene);
    painter.text_scale = text_scale;
    oc_painter_arrange(
        &painter, MIN(width / oc_box_width(scene->box), 0.75 * width / oc_box_height(scene->box)));
    check(&painter);
}

static void test_classic(gconstpointer map)
{
    static const char *const languages[] = {"it", "en"};
    g_autoptr(OcGame) game = game_in_progress(map, 4, 0);
    g_autoptr(OcScene) scene = oc_scene_new(map);
    const OcPicture playing = oc_picture_of_game(game);
    const OcPicture bare = oc_picture_of_map(map);

    for (guint l = 0; l < G_N_ELEMENTS(languages); l++) {
        oc_i18n_init(languages[l]);
        for (guint width = 520 + 90 * l; width < 4000; width += width / 2) {
            check_at(&bare, scene, width, 1, check_labels);
            check_at(&playing, scene, width, 1, check_labels);
            check_at(&playing, scene, width, 1.5, check_labels);
            if (width > 1000)
                check_at(&playing, scene, width, 1, check_all_named);
        }
        check_at(&playing, scene, l ? 1400 : 700, l ? 1 : 1.5, check_arrows);
    }
}

static void test_crowded(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, 200);
    g_autoptr(OcGame) game = game_in_progress(map, 4, 0);
    g_autoptr(OcScene) scene = oc_scene_new(map);
    const OcPicture picture = oc_picture_of_game(game);

    check_at(&picture, scene, 900, 1.5, check_tags);
}

static void test_designer_labels(void)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("world"));
    OcMapTerritory *brazil = oc_map_territory(map, oc_map_find_territory(map, "brasile"));
    OcMapContinent *continent = oc_map_continent(map, 0);
    const OcPicture picture = oc_picture_of_map(map);
    g_auto(OcPainter) painter;

    brazil->has_label = continent->has_label = TRUE;
    brazil->label = g_array_index(brazil->hexes, OcCell, 0);
    continent->label = oc_cell_add(brazil->label, oc_cell(0, 12));

    g_autoptr(OcScene) scene = oc_scene_new(map);

    oc_painter_init(&painter, &picture, scene);
    oc_painter_arrange(&painter, 10);
    g_assert_cmpint(oc_painter_pick_name(&painter, oc_cell_centre(brazil->label)), ==,
                    oc_map_find_territory(map, "brasile"));
    g_assert_cmpint(oc_painter_pick_continent_label(&painter, oc_cell_centre(continent->label)), ==,
                    0);
}

/* Every hex has the same few layouts, so checking these covers every duel map at every size. */
static void check_hex(gboolean detailed, gboolean crowded, gboolean labelled)
{
    const OcCell cell = {0, 0};
    const OcHexLayout layout = oc_hex_layout(cell, detailed, crowded, labelled);
    const OcBox boxes[] = {layout.name, layout.tag, layout.badge, layout.token, layout.event};
    const guint count = crowded ? 5 : 3;

    for (guint i = 0; i < 100 * 100; i++) {
        const OcPoint at = {i % 100 / 49.5 - 1, (i - i % 100) / 4950.0 - 1};
        guint covering = 0;

        for (guint b = 0; b < count; b++)
            covering += oc_box_has(boxes[b], at) && oc_capsule_distance(boxes[b], at) < 0;
        g_assert_cmpuint(covering, <=, oc_cell_equal(oc_cell_at(at), cell) ? 1 : 0);
    }
    for (guint d = 0; d < 2 * OC_DIRECTIONS; d++) {
        const OcCell next = oc_cell_neighbour(cell, d);
        g_autoptr(OcArrow) arrow = d < OC_DIRECTIONS ? oc_arrow_new_for_cells(cell, next, detailed)
                                                     : oc_arrow_new_for_cells(next, cell, detailed);
        g_autoptr(GArray) edge = oc_arrow_trace(arrow, 0, 1);

        for (guint p = 0; p < edge->len; p++)
            for (guint b = 0; b < count; b++)
                if (!oc_box_is_empty(boxes[b]))
                    g_assert_cmpfloat(oc_capsule_distance(boxes[b], oc_polyline_point(edge, p)), >,
                                      0);
    }
}

static void test_hexes(void)
{
    for (guint flags = 0; flags < 8; flags++) {
        g_test_message("layout %u", flags);
        check_hex(flags & 1, flags & 2, flags & 4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    add_test_for_classic_maps("/layout/classic", test_classic);
    g_test_add_func("/layout/crowded", test_crowded);
    g_test_add_func("/layout/designer-labels", test_designer_labels);
    g_test_add_func("/layout/hexes", test_hexes);
    return g_test_run();
}
