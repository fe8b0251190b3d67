/* The text of the illustrated rules, as a list of blocks for each chapter. The blocks hold English,
 * which the window translates when it shows them. */
#pragma once

#include "app/help/illustration.h"
#include "app/help/rules-window.h"

typedef enum {
    OC_BLOCK_END,
    OC_BLOCK_HEADING,
    OC_BLOCK_TEXT,
    OC_BLOCK_OURS,         /* The text is our ruling on a point that has no published rule. */
    OC_BLOCK_FANS,         /* The rule is found only among players and in their programs. */
    OC_BLOCK_ILLUSTRATION, /* The text is the illustration's caption. */
} OcBlockKind;

typedef struct {
    OcBlockKind kind;
    OcIllustration illustration;
    const char *text;
} OcBlock;

/* Returns the translated title. */
const char *oc_chapter_title(OcChapter chapter);

/* Returns the blocks, of which the last has the kind OC_BLOCK_END. */
const OcBlock *oc_chapter_blocks(OcChapter chapter);
