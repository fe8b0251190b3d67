/* OcLaunch is the parsed command line of the window program: what to open, and with which players
 * and options. Parsing needs no display. */
#pragma once

#include "engine/formats/options.h"
#include "engine/game/game.h"

typedef enum {
    OC_LAUNCH_START,   /* The window shows the start page. */
    OC_LAUNCH_OPEN,    /* It opens a map or a saved game. */
    OC_LAUNCH_EDIT,    /* It shows the editor, on a map or on an empty sea. */
    OC_LAUNCH_MATCH,   /* It starts a match, on a map or on tiles yet to be laid. */
    OC_LAUNCH_VERSION, /* The program prints its version, and opens no window. */
} OcLaunchKind;

typedef struct {
    OcLaunchKind kind;
    char *file; /* This is a path or the id of a built-in map, or NULL. */
    OcGameOptions *options;
    guint n_players; /* This is 0 unless the command line names the players. */
    OcLevel levels[OC_MAX_PLAYERS];
} OcLaunch;

/* `argv` begins with the program's name. For --help this prints the help and exits. */
OcLaunch *oc_launch_parse(const char *const *argv, GError **error);
void oc_launch_free(OcLaunch *launch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcLaunch, oc_launch_free)

/* Returns the new match that a launch of kind OC_LAUNCH_MATCH asks for. */
OcGame *oc_launch_create_game(const OcLaunch *launch, GError **error);
