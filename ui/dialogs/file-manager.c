#include "ui/dialogs/file-manager.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"

#define FILE_MANAGER "org.freedesktop.FileManager1"

typedef struct {
    GtkWindow *window;
    GFile *file;
} Request;

static void request_free(Request *request)
{
    g_object_unref(request->window);
    g_object_unref(request->file);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

static void on_folder_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autofree char *path = g_file_get_parse_name(request->file);
    g_autofree char *text =
        g_strdup_printf(_("No file manager could be started. The file is “%s”."), path);

    if (!gtk_show_uri_full_finish(request->window, result, NULL) &&
        gtk_widget_get_visible(GTK_WIDGET(request->window)))
        oc_show_error(GTK_WIDGET(request->window), _("Cannot Show the Folder"), text);
}

static void open_folder(Request *request)
{
    g_autoptr(GFile) folder = g_file_get_parent(request->file);
    g_autofree char *uri = g_file_get_uri(folder);

    if (gtk_widget_get_visible(GTK_WIDGET(request->window)))
        gtk_show_uri_full(request->window, uri, GDK_CURRENT_TIME, NULL, on_folder_opened, request);
    else
        request_free(request);
}

static void on_file_shown(GObject *bus, GAsyncResult *result, gpointer request)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);

    if (reply)
        request_free(request);
    else
        open_folder(request);
}

static void on_bus_found(GObject *none, GAsyncResult *result, gpointer data)
{
    Request *request = data;
    g_autoptr(GDBusConnection) bus = g_bus_get_finish(result, NULL);
    g_autofree char *uri = g_file_get_uri(request->file);

    if (bus)
        g_dbus_connection_call(bus, FILE_MANAGER, "/org/freedesktop/FileManager1", FILE_MANAGER,
                               "ShowItems", g_variant_new_parsed("([%s], '')", uri), NULL,
                               G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_file_shown, request);
    else
        open_folder(request);
}

void oc_show_in_folder(GtkWidget *owner, const char *path)
{
    Request *request = g_new(Request, 1);

    *request =
        (Request){g_object_ref(GTK_WINDOW(gtk_widget_get_root(owner))), g_file_new_for_path(path)};
    g_bus_get(G_BUS_TYPE_SESSION, NULL, on_bus_found, request);
}
