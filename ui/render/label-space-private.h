/* The room that is left while a label layout is being made, and the steps that use it up. */
#pragma once

#include "ui/render/label-layout.h"

/* The smallest font that a name is set in, in pixels. */
#define OC_MIN_FONT_PIXELS 8.0

/* A map with more territories than this tries fewer places for each label, to save time. */
#define OC_MANY_TERRITORIES 150

typedef struct {
    const OcScene *scene;
    const OcLayoutOptions *options;
    double font_size;  /* of a name that has all the room it needs */
    double piece_size; /* likewise of a badge */
    GArray *taken;     /* everything that has been placed */
    GArray *near;      /* the part of `taken` that oc_label_space_focus() selected */
} OcLabelSpace;

void oc_label_space_init(OcLabelSpace *space, const OcScene *scene, const OcLayoutOptions *options);
void oc_label_space_clear(OcLabelSpace *space);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcLabelSpace, oc_label_space_clear)

/* Flags for what occupies a box. */
typedef enum {
    OC_TAKEN_SOLID = 1 << 0, /* nothing may overlap it */
    OC_TAKEN_TAG = 1 << 1,   /* only a name may overlap it */
} OcTaken;

void oc_label_space_take(OcLabelSpace *space, OcBox box, OcTaken kind);

/* Limits the following queries to an area, which makes them quick. */
void oc_label_space_focus(OcLabelSpace *space, OcBox area);

/* Returns 0 if a box is free, OC_TAKEN_TAG if it overlaps tags only, and otherwise a value that
 * includes OC_TAKEN_SOLID. */
OcTaken oc_label_space_find(const OcLabelSpace *space, OcBox box);

/* The fractions of a box that lie on the sea, on other territories and on lanes. */
typedef struct {
    double sea, foreign, lanes;
} OcCoverage;

/* Samples what lies under a box. It gives up, with `foreign` set to 1, as soon as more than
 * `max_foreign` of the box is known to lie on other territories. */
OcCoverage oc_label_space_cover(const OcLabelSpace *space, OcBox box, guint territory,
                                double max_foreign);

/* piece-layout.c */
void oc_place_pieces(OcLabelSpace *space, guint territory, OcTerritoryLayout *layout);

/* name-layout.c */
void oc_place_name(OcLabelSpace *space, guint territory, OcTerritoryLayout *layout);
void oc_place_continent_label(OcLabelSpace *space, guint continent, OcLabel *label);
