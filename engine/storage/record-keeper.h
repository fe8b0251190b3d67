/* OcRecordKeeper gives the main thread the record without making it wait. It reads and changes the
 * file on a thread of its own, in the order asked, and keeps the latest figures at hand.
 *
 * It also knows the current player: the first person named on the start page. Solved puzzles go to
 * them, and the maps' cards show their results.
 *
 * Signals, emitted in the main context:
 *   changed ()                    The record has been read or changed.
 *   player-changed ()             The current player is someone else.
 *   failed (const char *message)  The record could not be read or saved.
 *   set-aside (const char *path)  The file was damaged, and is now kept at this path.
 *   renamed (const char *name, const char *new_name)
 *       A person is being renamed, or forgotten if `new_name` is "". */
#pragma once

#include "engine/storage/record-stats.h"

#define OC_TYPE_RECORD_KEEPER (oc_record_keeper_get_type())
G_DECLARE_FINAL_TYPE(OcRecordKeeper, oc_record_keeper, OC, RECORD_KEEPER, GObject)

/* Returns the program's one keeper, which the caller does not own. */
OcRecordKeeper *oc_record_keeper_get(void);

/* Finishes the changes that were asked for, and frees the keeper. Call it before the program
 * exits. */
void oc_record_keeper_shut_down(void);

/* Reads the record again, and adds the saved matches that it lacks. */
void oc_record_keeper_refresh(OcRecordKeeper *self);

/* Returns the figures as last read, or NULL before the first "changed". */
const OcRecordStats *oc_record_keeper_get_stats(OcRecordKeeper *self);

/* The name is "" for a player who has not given one, as it is at first. */
const char *oc_record_keeper_get_player(OcRecordKeeper *self);
void oc_record_keeper_set_player(OcRecordKeeper *self, const char *name);

/* These two concern the current player. A puzzle counts as solved from the next "changed". */
void oc_record_keeper_add_puzzle(OcRecordKeeper *self, const char *puzzle_id);
gboolean oc_record_keeper_has_puzzle(OcRecordKeeper *self, const char *puzzle_id);

/* These three do what their namesakes in record.h do. */
void oc_record_keeper_add_match(OcRecordKeeper *self, const OcRecordMatch *match);
void oc_record_keeper_rename(OcRecordKeeper *self, const char *name, const char *new_name);
void oc_record_keeper_forget(OcRecordKeeper *self, const char *name);
