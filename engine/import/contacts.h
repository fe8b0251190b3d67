/* A contact plan says, for each pair of territories, whether their hexes should touch. A border
 * without contact becomes a lane, and a contact without a border becomes a wall. */
#pragma once

#include "engine/import/source-map.h"

typedef enum {
    OC_CONTACT_UNWANTED, /* The source's shapes are apart. */
    OC_CONTACT_ALLOWED,  /* The shapes touch without being neighbours. */
    OC_CONTACT_WANTED,   /* The shapes touch and are neighbours. */
} OcContact;

/* Each function returns a new array of OcContact, with the pair a, b at a * territories + b. */

/* Wants contact along every border and nowhere else. */
guint8 *oc_contacts_from_borders(const OcSourceMap *source);

/* Follows the source's raster. It first fills in the lines that the picture draws between
 * neighbours, and leaves wider water open. */
guint8 *oc_contacts_from_picture(OcSourceMap *source);
