/* A label space keeps track of the room that is still free while the labels of a classic map are
 * being placed. This header also has the steps that place them. */
#pragma once

#include "ui/render/label-layout.h"

/* The smallest font that a name is set in, in pixels. */
#define OC_MIN_FONT_PIXELS 8.0

/* A map with more territories than this tries fewer places for each label, to save time. */
#define OC_MANY_TERRITORIES 150

typedef struct {
    const OcScene *scene;
    const OcLayoutOptions *options;
    double font_size;  /* A name that has all the room it needs is set in this size. */
    double piece_size; /* A badge that has all the room it needs is this high. */
    GArray *taken;     /* This has everything that has been placed. */
    GArray *near;      /* This is the part of `taken` that oc_label_space_focus() selected. */
} OcLabelSpace;

void oc_label_space_init(OcLabelSpace *space, const OcScene *scene, const OcLayoutOptions *options);
void oc_label_space_clear(OcLabelSpace *space);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcLabelSpace, oc_label_space_clear)

/* Flags for what occupies a box. */
typedef enum {
    OC_TAKEN_SOLID = 1 << 0, /* Nothing may overlap it. */
    OC_TAKEN_TAG = 1 << 1,   /* Only a name may overlap it. */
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
