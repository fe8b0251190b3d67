/* Changes the process's environment while other threads may be reading it. */
#pragma once

/* Does what g_setenv() does, which is not safe once a thread has started, because it may move or
 * free memory that getenv() is reading. Only the main thread may call this. */
void oc_environment_set(const char *name, const char *value);
