/* The format of drafts, for recovery.c to write. */
#pragma once

#include "engine/storage/drafts.h"

#define OC_DRAFT_SUFFIX ".oceano-draft"

/* A draft's journal is a series of whole drafts. This byte, which JSON never holds, ends each. */
#define OC_DRAFT_TERMINATOR '\f'

char *oc_drafts_folder(void);
GBytes *oc_draft_to_bytes(const OcMap *map, const char *origin, guint serial);
