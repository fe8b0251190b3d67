#include "app/match/placement.h"

#include <math.h>

#define STEPS 48 /* The box is tried on a grid with this many steps in each direction. */

static float find_overlap(const graphene_rect_t *box, const graphene_rect_t *obstacles,
                          unsigned n_obstacles)
{
    float overlap = 0;

    for (unsigned i = 0; i < n_obstacles; i++) {
        graphene_rect_t common;

        if (graphene_rect_intersection(box, &obstacles[i], &common))
            overlap += graphene_rect_get_area(&common);
    }
    return overlap;
}

graphene_rect_t oc_place_box(graphene_size_t size, const graphene_rect_t *area,
                             const graphene_rect_t *obstacles, unsigned n_obstacles,
                             graphene_point_t wish)
{
    const float step_x = fmaxf(area->size.width - size.width, 0) / STEPS;
    const float step_y = fmaxf(area->size.height - size.height, 0) / STEPS;
    graphene_rect_t best = {area->origin, size};
    float least_overlap = INFINITY, least_distance = INFINITY;

    for (int row = 0; row <= STEPS; row++) {
        for (int column = 0; column <= STEPS; column++) {
            const graphene_rect_t box = {{roundf(area->origin.x + step_x * (float)column),
                                          roundf(area->origin.y + step_y * (float)row)},
                                         size};
            const float overlap = find_overlap(&box, obstacles, n_obstacles);
            const float distance = hypotf(box.origin.x + size.width / 2 - wish.x,
                                          box.origin.y + size.height / 2 - wish.y);

            if (overlap < least_overlap ||
                (overlap == least_overlap && distance < least_distance)) {
                best = box;
                least_overlap = overlap;
                least_distance = distance;
            }
        }
    }
    return best;
}
