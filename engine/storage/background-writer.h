/* A thread that writes one file again whenever it is asked to. Requests that come while it is busy
 * are served together by one more write. */
#pragma once

#include <gio/gio.h>

/* Runs on the thread. */
typedef gboolean (*OcBackgroundFunc)(gpointer owner, GError **error);

typedef struct OcBackground OcBackground;

/* Gives an owner's class the signal "failed" (const char *message). It is emitted in the main
 * context when a write fails, and not again until one has succeeded. */
void oc_background_add_signal(GObjectClass *owner_class);

OcBackground *oc_background_new(gpointer owner, OcBackgroundFunc write);

/* Finishes the writing first. */
void oc_background_free(OcBackground *background);

void oc_background_request(OcBackground *background);

/* Waits until every request is served, but no longer than `patience`. Returns whether the file is
 * up to date. */
gboolean oc_background_wait(OcBackground *background, GTimeSpan patience);

/* Waits for as long as it takes, trying again if the last write had failed. */
gboolean oc_background_flush(OcBackground *background, GError **error);
