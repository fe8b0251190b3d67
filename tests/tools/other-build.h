/* Another build of oceano-cli plays a game in step with the arena, through the protocol. It is told
 * every action, and is asked for a hint when one of its seats is on turn. */
#pragma once

#include "engine/rules/rules.h"

typedef struct OtherBuild OtherBuild;

/* Starts `program` on the game that these rules and this seed give. Only the standard deck of
 * events can be in play. Every function ends the arena if the other build fails or refuses. */
OtherBuild *other_build_start(const char *program, const OcRules *rules, guint64 seed);
void other_build_free(OtherBuild *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OtherBuild, other_build_free)

/* Returns what the other build's `level` would do now. */
OcAction other_build_ask(OtherBuild *other, const char *level);

void other_build_tell(OtherBuild *other, const OcAction *action);

/* Checks that the other build has seen the same game end with the same winner. */
void other_build_check_winner(OtherBuild *other, OcPlayer winner);
