/* A classic map printed large enough to play on, over a grid of pages to be trimmed and joined. */
#pragma once

#include "ui/render/page.h"
#include "ui/render/scene.h"

typedef struct OcPoster OcPoster;

/* The poster borrows the picture. It takes from 2 to 36 pages: the fewest on which a typical
 * territory is 55 mm wide. */
OcPoster *oc_poster_new(const OcPicture *picture, OcPaper paper);
void oc_poster_free(OcPoster *poster);

const OcScene *oc_poster_get_scene(const OcPoster *poster);
guint oc_poster_count_pages(const OcPoster *poster);

/* Pages are counted from 0, row by row. */
void oc_poster_paint_page(const OcPoster *poster, guint page, cairo_t *cr);
