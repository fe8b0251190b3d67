/* Where the program's own files are, found from the executable so that any prefix works. */
#pragma once

#include <glib.h>

/* The top of the build tree that the executable lies in, or NULL if it is installed. */
const char *oc_paths_build_root(void);

/* An installed folder. `configured` is one of the absolute folders of config.h; the result lies
 * where that folder does relative to the running executable. */
char *oc_paths_installed(const char *configured);
