/* Finds the files that come with the program. It starts from the executable, so the program works
 * under any prefix and in a build tree. */
#pragma once

#include <glib.h>

/* Returns the top of the build tree that the executable lies in, or NULL if it is installed. */
const char *oc_paths_build_root(void);

/* Returns where an installed folder really is. `configured` is one of the absolute paths in
 * config.h, and is taken relative to the running executable. */
char *oc_paths_installed(const char *configured);
