#include "editor/model/file-watcher.h"

#include <stdlib.h>

/* How long the file must be left alone before a change is reported, in milliseconds. */
#define QUIET_MILLISECONDS 200

struct _OcFileWatcher {
    GObject parent_instance;

    GFileMonitor *monitor; /* This may be NULL. */
    guint quiet_source;
};

G_DEFINE_FINAL_TYPE(OcFileWatcher, oc_file_watcher, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean on_quiet(gpointer data)
{
    OcFileWatcher *self = data;
    self->quiet_source = 0;
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

static void on_monitor_event(OcFileWatcher *self)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    self->quiet_source = g_timeout_add(QUIET_MILLISECONDS, on_quiet, self);
}

void oc_file_watcher_set_path(OcFileWatcher *self, const char *path)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    if (self->monitor) {
        g_signal_handlers_disconnect_by_data(self->monitor, self);
        g_file_monitor_cancel(self->monitor);
        g_clear_object(&self->monitor);
    }
    if (!path)
        return;

    char *target = realpath(path, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(target ? target : path);
    free(target);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_monitor_event), self);
}

static void oc_file_watcher_dispose(GObject *object)
{
    oc_file_watcher_set_path(OC_FILE_WATCHER(object), NULL);
    G_OBJECT_CLASS(oc_file_watcher_parent_class)->dispose(object);
}

static void oc_file_watcher_class_init(OcFileWatcherClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_file_watcher_dispose;
    changed_signal = g_signal_new("changed", OC_TYPE_FILE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_file_watcher_init(OcFileWatcher *self)
{
}

OcFileWatcher *oc_file_watcher_new(void)
{
    return g_object_new(OC_TYPE_FILE_WATCHER, NULL);
}
