/* Images for the tests of painting. */
#pragma once

#include "ui/render/picture.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

/* A context on a new transparent square image. */
cairo_t *image_begin(int side);

/* The share of the pixels of two images of one size that plainly differ. */
double image_difference(cairo_surface_t *a, cairo_surface_t *b);

/* A game with events, and ports if the map has any, after some random actions. */
OcGame *game_in_progress(const OcMap *map, guint n_players, guint n_actions);

/* Adds a test under `path` for each built-in classic map, which it gets as its data. */
void add_test_for_classic_maps(const char *path, GTestDataFunc test);
