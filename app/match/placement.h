/* Finds a place over the board for a box, such as the dice of a battle, that must not cover some
 * territories. All coordinates are in pixels. */
#pragma once

#include <graphene.h>

/* Returns the rectangle of `size` inside `area` that covers the least of `obstacles` and, among
 * those that cover equally little, has its centre nearest to `wish`. */
graphene_rect_t oc_place_box(graphene_size_t size, const graphene_rect_t *area,
                             const graphene_rect_t *obstacles, unsigned n_obstacles,
                             graphene_point_t wish);
