/* The page of the record's window that shows one person: their rating, their results against each
 * opponent, their best wins, their luck and their latest matches. */
#pragma once

#include <adwaita.h>

#include "engine/storage/record-stats.h"

/* `number` is the person's number in the record. The page does not follow later changes. */
GtkWidget *oc_person_view_new(const OcRecordStats *stats, guint number);
