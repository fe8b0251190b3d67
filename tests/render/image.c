#include "tests/render/image.h"

#include "engine/formats/builtin.h"

cairo_t *image_begin(int side)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);

    return cairo_create(image);
}

double image_difference(cairo_surface_t *a, cairo_surface_t *b)
{
    const int count = cairo_image_surface_get_width(a) * cairo_image_surface_get_height(a);
    int differing = 0;

    cairo_surface_flush(a);
    cairo_surface_flush(b);

    const guint8 *first = cairo_image_surface_get_data(a);
    const guint8 *second = cairo_image_surface_get_data(b);
    for (int i = 0; i < count; i++) {
        int most = 0;
        for (int channel = 4 * i; channel < 4 * i + 4; channel++)
            most = MAX(most, ABS(first[channel] - second[channel]));
        differing += most > 40;
    }
    return (double)differing / count;
}

OcGame *game_in_progress(const OcMap *map, guint n_players, guint n_actions)
{
    OcSetup setup = oc_setup_default(n_players);
    OcRng rng = oc_rng_new(1, 0);

    setup.deck = oc_builtin_deck();
    setup.ports = map->ports->len > 0;

    OcGame *game = oc_game_new(map, &setup, NULL);
    g_assert_nonnull(game);
    for (guint i = 0; i < n_actions && oc_game_get_phase(game) != OC_PHASE_OVER; i++) {
        g_autoptr(GArray) legal = oc_game_list_legal(game);
        oc_game_act(game, &g_array_index(legal, OcAction, oc_rng_below(&rng, legal->len)));
    }
    return game;
}

void add_test_for_classic_maps(const char *path, GTestDataFunc test)
{
    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        g_autofree char *name = g_strconcat(path, "/", *id, NULL);

        if (oc_builtin_map(*id)->mode == OC_MODE_CLASSIC)
            g_test_add_data_func(name, oc_builtin_map(*id), test);
    }
}
