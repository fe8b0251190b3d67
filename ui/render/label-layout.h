/* Places the pieces and the text of a classic map at one zoom, so that nothing covers anything
 * else. Ports and signs are fixed. Then come each territory's pieces, from the smallest territory
 * up; then the continents' labels; and last the territories' names.
 *
 * Pieces and continent labels shrink until they fit, and are never left out. A name that has no
 * room is left out until the view is closer. Lengths are in the plane of hex.h. */
#pragma once

#include "ui/render/scene.h"
#include "ui/render/text.h"

/* The width of a territory's tag divided by its height. */
#define OC_TAG_ASPECT 2.4

/* A name or a continent's label. */
typedef struct {
    OcBox box; /* The box is empty if the label is left out. */
    double font_size;
    OcTextBlock text; /* The text has no lines if a continent has room for its bonus only. */
} OcLabel;

/* Boxes that do not apply are empty. */
typedef struct {
    /* This is the centre of the badge, or of the territory if there are no pieces. */
    OcPoint anchor;
    OcBox badge; /* The badge shows the number of armies. */
    OcBox event; /* The event token lies here. */

    /* The room for a mark's label, such as a chance of conquest. It lies beside the badge, and on
     * no other territory. Without a label it holds tanks. A name may overlap it as a last resort,
     * and is then hidden while the label is shown. */
    OcBox tag;
    gboolean tag_under_name;
    OcLabel name;
} OcTerritoryLayout;

typedef struct {
    double scale;      /* The scale is in pixels per unit. */
    double text_scale; /* This is above 1 for large text. */
    gboolean names;    /* Names and continent labels are wanted. */
    gboolean pieces;   /* There is a position to show. */
    gboolean ports;
    gboolean rose; /* Labels keep off the compass rose. */
    OcSet events;  /* These territories have an event token. */
} OcLayoutOptions;

typedef struct {
    double piece_size; /* A badge that has all the room it needs is this high. */
    double port_size, sign_size;
    guint n_territories, n_continents;
    OcTerritoryLayout *territories;
    OcLabel *continents;
} OcLabelLayout;

OcLabelLayout *oc_label_layout_new(const OcScene *scene, const OcLayoutOptions *options);
void oc_label_layout_free(OcLabelLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcLabelLayout, oc_label_layout_free)

/* Returns the box around a territory's badge, event token and tag. */
static inline OcBox oc_territory_layout_pieces(const OcTerritoryLayout *territory)
{
    return oc_box_union(territory->badge, oc_box_union(territory->event, territory->tag));
}
