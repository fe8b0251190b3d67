/* The text of the record's file, which docs/formats.md describes. It has one JSON object on each
 * line, so that damage to one line costs only that line. */
#pragma once

#include "engine/storage/record.h"

GBytes *oc_record_to_bytes(const OcRecord *record);

/* Reads every line that can be read, and sets `damaged` if some line cannot. It fails only with
 * OC_ERROR_VERSION, for the file of a later release. */
OcRecord *oc_record_from_bytes(GBytes *bytes, gboolean *damaged, GError **error);
