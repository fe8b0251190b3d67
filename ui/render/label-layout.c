#include "ui/render/label-space-private.h"

/* Names are left out while a typical territory is narrower than this many pixels. */
#define MIN_TERRITORY_PIXELS 26

static int compare_sizes(gconstpointer a, gconstpointer b, gpointer data)
{
    const OcRegion *regions = data;

    return (int)regions[*(const guint *)a].hexes->len - (int)regions[*(const guint *)b].hexes->len;
}

/* Returns the indices of the territories that have land, from the smallest up. */
static GArray *order_by_size(const OcScene *scene)
{
    GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint t = 0; t < scene->n_regions; t++)
        if (scene->regions[t].hexes->len > 0)
            g_array_append_val(order, t);
    g_array_sort_with_data(order, compare_sizes, scene->regions);
    return order;
}

static void take_square(OcLabelSpace *space, OcPoint centre, double side)
{
    oc_label_space_take(space, oc_box_around(centre, side / 2, side / 2), OC_TAKEN_SOLID);
}

static void take_fixed_places(OcLabelSpace *space, const OcLabelLayout *layout)
{
    const OcScene *scene = space->scene;

    for (guint i = 0; space->options->ports && i < scene->map->ports->len; i++)
        if (scene->ports[i].territory >= 0)
            take_square(space, scene->ports[i].at, layout->port_size);
    for (guint i = 0; i < scene->signs->len; i++)
        take_square(space, oc_scene_sign(scene, i)->at, layout->sign_size);

    /* A route that wraps around has an arrowhead and a letter at each edge of the map. */
    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);

        if (route->n_legs == 2 && (space->options->ports || !oc_route_joins_ports(route))) {
            take_square(space, oc_polyline_last(route->legs[0]), layout->piece_size * 1.5);
            take_square(space, oc_polyline_point(route->legs[1], 0), layout->piece_size * 1.5);
        }
    }
}

static void find_tags_under_names(OcLabelLayout *layout)
{
    for (guint t = 0; t < layout->n_territories; t++)
        for (guint other = 0; other < layout->n_territories; other++)
            if (oc_box_meets(layout->territories[t].tag, layout->territories[other].name.box))
                layout->territories[t].tag_under_name = TRUE;
}

OcLabelLayout *oc_label_layout_new(const OcScene *scene, const OcLayoutOptions *options)
{
    OcLabelLayout *layout = g_new(OcLabelLayout, 1);
    g_autoptr(GArray) order = order_by_size(scene);
    const gboolean names =
        options->names && scene->territory_size * options->scale >= MIN_TERRITORY_PIXELS;
    g_auto(OcLabelSpace) space;

    oc_label_space_init(&space, scene, options);
    *layout = (OcLabelLayout){
        .piece_size = space.piece_size,
        .port_size = MIN(MIN(space.piece_size * 1.2, scene->territory_size * 0.48),
                         MAX(scene->port_room, 1)),
        .sign_size = MIN(space.piece_size * 0.72, scene->territory_size * 0.28),
        .n_territories = scene->n_regions,
        .n_continents = scene->map->continents->len,
        .territories = g_new(OcTerritoryLayout, scene->n_regions),
        .continents = g_new(OcLabel, scene->map->continents->len),
    };
    for (guint t = 0; t < layout->n_territories; t++)
        layout->territories[t] =
            (OcTerritoryLayout){scene->regions[t].centre, OC_EMPTY_BOX, OC_EMPTY_BOX, OC_EMPTY_BOX,
                                .name.box = OC_EMPTY_BOX};
    for (guint c = 0; c < layout->n_continents; c++)
        layout->continents[c] = (OcLabel){OC_EMPTY_BOX};

    take_fixed_places(&space, layout);
    for (guint i = 0; options->pieces && i < order->len; i++) {
        const guint t = g_array_index(order, guint, i);
        oc_place_pieces(&space, t, &layout->territories[t]);
    }
    if (options->rose)
        take_square(&space, scene->rose, scene->rose_radius * 1.7);
    for (guint c = 0; options->names && c < layout->n_continents; c++)
        oc_place_continent_label(&space, c, &layout->continents[c]);
    for (guint i = 0; names && i < order->len; i++) {
        const guint t = g_array_index(order, guint, i);
        oc_place_name(&space, t, &layout->territories[t]);
    }
    find_tags_under_names(layout);
    return layout;
}

void oc_label_layout_free(OcLabelLayout *layout)
{
    g_free(layout->territories);
    g_free(layout->continents);
    g_free(layout);
}
