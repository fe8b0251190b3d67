/* The commands of oceano-cli, and what they share. Output is always UTF-8. */
#pragma once

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/options.h"
#include "engine/json/json-writer.h"

typedef enum {
    OC_EXIT_DONE,
    OC_EXIT_FAULTS, /* The map breaks a rule. */
    OC_EXIT_BAD_INPUT,
} OcExit;

/* The seed of the commands that measure, so that they give the same figures each time. */
#define OC_CLI_MEASURING_SEED 1
#define OC_CLI_MAX_GAMES 1000000000

/* An OcCall holds the command line of one run of a command. */
typedef struct {
    const char *name;
    const char *usage; /* This names the operands in the help, such as "MAP". */
    GOptionContext *context;
    char **arguments;
    char **operands; /* oc_call_parse() sets these, and never to NULL. */
    gboolean json;
} OcCall;

/* Each command returns its exit status, and sets `error` if there is a reason to give. */
typedef OcExit (*OcCommandFunc)(OcCall *call, GError **error);

OcExit oc_command_maps(OcCall *call, GError **error);
OcExit oc_command_check(OcCall *call, GError **error);
OcExit oc_command_odds(OcCall *call, GError **error);
OcExit oc_command_simulate(OcCall *call, GError **error);
OcExit oc_command_balance(OcCall *call, GError **error);
OcExit oc_command_rebalance(OcCall *call, GError **error);
OcExit oc_command_generate(OcCall *call, GError **error);
OcExit oc_command_import(OcCall *call, GError **error);
OcExit oc_command_render(OcCall *call, GError **error);
OcExit oc_command_puzzles(OcCall *call, GError **error);
OcExit oc_command_solve(OcCall *call, GError **error);
OcExit oc_command_replay(OcCall *call, GError **error);
OcExit oc_command_review(OcCall *call, GError **error);
OcExit oc_command_play(OcCall *call, GError **error);

/* Reads the command line. `entries` and `options` may be NULL. --help and --version exit here. */
gboolean oc_call_parse(OcCall *call, const GOptionEntry *entries, OcGameOptions *options,
                       guint min_operands, guint max_operands, GError **error);

/* Sets an error about the command line, which points to --help. */
OcExit oc_call_misuse(const OcCall *call, const char *cause, GError **error);

/* Reads an option's number if it was given, and otherwise leaves `number` as it is. */
gboolean oc_cli_read_number(const char *text, const char *what, guint64 min, guint64 max,
                            guint64 *number, GError **error);

/* Fails with OC_ERROR_FAULTS, listing every fault, unless the map can be played. */
gboolean oc_cli_require_valid(const OcMap *map, GError **error);

/* Opens a map by its path or id, and returns its board. */
OcBoard *oc_cli_open_board(const char *name, GError **error);

/* Returns how many players a map gets unless the command line names them. */
guint oc_cli_default_seats(const OcMap *map);

/* Says on standard error which of the rules given, and which keys of the event deck, have no effect
 * in this match. */
void oc_cli_note_idle_rules(const OcSetup *setup, OcMode mode);

/* Returns the exit status that goes with an error. */
OcExit oc_cli_status(GError *const *error);

/* The functions below print to standard output. */

void oc_cli_print_version(void);

/* These free the bytes or the writer. */
void oc_cli_print_bytes(GBytes *bytes);
void oc_cli_print_json(OcJsonWriter *writer);

/* Prints a text, padded with spaces to `width` characters. */
void oc_cli_print_column(const char *text, guint width);

/* Prints a label, and a value beside it. */
void oc_cli_print_row(const char *label, const char *value);
