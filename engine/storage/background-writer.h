/* A thread that rewrites one file whenever it is asked to. Requests that arrive while it is writing
 * are served together by one more write. The autosave and the recovery drafts each own one. */
#pragma once

#include <gio/gio.h>

/* Writes the file. It runs on the writer's thread. */
typedef gboolean (*OcWriteFunc)(gpointer owner, GError **error);

typedef struct OcBackgroundWriter OcBackgroundWriter;

/* Gives the owner's class the signal "failed" (const char *message). It is emitted in the main
 * context when a write fails, and not again until one has succeeded. */
void oc_background_writer_add_signal(GObjectClass *owner_class);

/* `owner` is a GObject that outlives the writer. */
OcBackgroundWriter *oc_background_writer_new(gpointer owner, OcWriteFunc write);

/* Waits for any write that was requested, and frees the writer. */
void oc_background_writer_free(OcBackgroundWriter *writer);

void oc_background_writer_request(OcBackgroundWriter *writer);

/* Returns at once whether every request has been served, and the last write succeeded. */
gboolean oc_background_writer_is_done(OcBackgroundWriter *writer);

/* Waits until every request has been served. If the last write had failed, it tries again. */
gboolean oc_background_writer_flush(OcBackgroundWriter *writer, GError **error);
