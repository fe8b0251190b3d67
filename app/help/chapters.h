/* The text of the illustrated rules, as data. Every string is still to be translated. */
#pragma once

#include "app/help/illustration.h"
#include "app/help/rules-window.h"

typedef enum {
    OC_BLOCK_END,
    OC_BLOCK_HEADING,
    OC_BLOCK_TEXT,
    OC_BLOCK_OURS,         /* a ruling of ours, on a point where no published rule was found */
    OC_BLOCK_ILLUSTRATION, /* with the text as its caption */
} OcBlockKind;

typedef struct {
    OcBlockKind kind;
    OcIllustration illustration;
    const char *text;
} OcBlock;

/* Translated. */
const char *oc_chapter_title(OcChapter chapter);

/* Up to one of kind OC_BLOCK_END. */
const OcBlock *oc_chapter_blocks(OcChapter chapter);
