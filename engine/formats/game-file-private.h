/* The parts of a saved game, each with its reader and its writer. A `version` is the file's.
 *
 * What is written for a released version must never change, because loading compares it with the
 * file. To add something, raise OC_GAME_VERSION, write it only from that version on, teach
 * oc_game_file_version() when it is needed, and keep a file of the new version as a test. */
#pragma once

#include "engine/formats/game-file.h"
#include "engine/formats/game-summary.h"
#include "engine/json/json-writer.h"

/* A loaded game holds its file's unknown keys, from oc_json_find_extras(), under this key. */
#define OC_SAVE_EXTRAS_KEY "oceano-save-extras"

/* game-members.c: the members "seats" and "match". */

/* Reads the seats into `summary`, which then owns their names. */
gboolean oc_save_read_seats(OcJson list, OcGameSummary *summary, GError **error);

/* Writes the seats. With `outline` it writes every optional key too, so that the result shows which
 * keys are known. */
void oc_save_write_seats(OcGame *game, gboolean outline, OcJsonWriter *writer);

/* The first release opened a file whatever it had under this key, so the reader refuses nothing. It
 * leaves at 0 whatever it cannot read. */
OcMatchInfo oc_save_read_info(OcJson object);
void oc_save_write_info(const OcMatchInfo *info, OcJsonWriter *writer);

/* game-setup.c: the member "setup". */

/* Reads the seed, the first player, the ports and the rule options. */
gboolean oc_save_read_setup(OcJson object, int version, OcSetup *setup, GError **error);

/* Starts a game that begins by laying the tiles. */
OcGame *oc_save_read_laying(OcJson object, int version, const OcSetup *setup, GError **error);
void oc_save_write_setup(OcGame *game, int version, OcJsonWriter *writer);

/* Returns whether version 1 can hold the rule options, the tiles and the proposed tokens. */
gboolean oc_save_setup_fits_version_1(OcGame *game);

/* game-start.c: the member "start", which is the position given to oc_game_new_at(). */

/* Returns the match that starts from the saved position. `dealt` is the same match as it would
 * start without that position. */
OcGame *oc_save_read_start(OcJson object, OcGame *dealt, GError **error);
void oc_save_write_start(OcGame *game, OcJsonWriter *writer);

/* game-state.c: the member "state", which is only ever compared and never read. */
void oc_save_write_state(OcGame *game, int version, OcJsonWriter *writer);

/* game-write.c */

/* Returns the save that a game would have in a version, with null for the members that have readers
 * of their own: the log, the deck, and the map unless it was laid. */
GBytes *oc_save_outline(OcGame *game, int version);

/* game-verify.c */

/* Checks the "state" of a save, and the "map" of one that began by laying, against the outline of
 * the game that its log led to. */
gboolean oc_save_verify(OcJson outline, OcJson save, GError **error);

/* game-migrate.c */

/* Brings the map of an older save up to date, without changing how it plays. */
void oc_save_migrate_map(OcMap *map, int version);
