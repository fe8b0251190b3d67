/* Files that come from outside: by argument, chooser or drop. */
#include "app/shell/window-private.h"

#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/formats/open.h"
#include "engine/map/validate.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"

typedef struct {
    char *key;
    OcMap *map;
    OcGame *game;
} Opened;

static void opened_free(Opened *opened)
{
    g_clear_pointer(&opened->map, oc_map_unref);
    g_clear_object(&opened->game);
    g_free(opened->key);
    g_free(opened);
}

/* A map is offered for play, unless it has faults: then only the editor can do anything with it. */
static void show_opened(OcWindow *self, gpointer data)
{
    const Opened *opened = data;

    if (opened->game) {
        oc_window_play(self, opened->game, opened->key);
        return;
    }

    g_autoptr(GArray) faults = oc_map_validate(opened->map);
    if (faults->len == 0) {
        oc_window_show_top_page(self);
        oc_start_page_select(self->start, opened->key);
        return;
    }

    g_autoptr(GError) error = NULL;
    if (oc_window_edit(self, opened->key, &error))
        oc_show_toast(GTK_WIDGET(self->editor), _("This map cannot be played until it is mended"));
    else
        oc_show_error(GTK_WIDGET(self), _("Cannot Open the File"), error->message);
}

gboolean oc_window_open(OcWindow *self, const char *name, GError **error)
{
    Opened *opened = g_new0(Opened, 1);

    if (!oc_open_map_or_game(name, &opened->map, &opened->game, error)) {
        opened_free(opened);
        return FALSE;
    }
    opened->key = oc_map_key_for_name(name);
    oc_window_leave(self, show_opened, opened, (GDestroyNotify)opened_free);
    return TRUE;
}

static void on_chosen(GtkWidget *window, const char *path, gpointer unused)
{
    g_autoptr(GError) error = NULL;

    if (path && !oc_window_open(OC_WINDOW(window), path, &error))
        oc_show_error(window, _("Cannot Open the File"), error->message);
}

void oc_window_choose_file(OcWindow *self)
{
    if (self->editor && !self->match)
        gtk_widget_activate_action(GTK_WIDGET(self->editor), "editor.open", NULL);
    else
        oc_file_dialog_open(GTK_WIDGET(self), OC_FILE_MAP_OR_GAME, on_chosen, NULL);
}

void oc_window_open_file(OcWindow *self, GFile *file)
{
    if (g_file_peek_path(file))
        on_chosen(GTK_WIDGET(self), g_file_peek_path(file), NULL);
    else
        oc_show_error(GTK_WIDGET(self), _("Cannot Open the File"),
                      _("Oceano only works with files on this computer."));
}

static gboolean on_drop(OcWindow *self, const GValue *value)
{
    oc_window_open_file(self, g_value_get_object(value));
    return TRUE;
}

void oc_window_accept_drops(OcWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->pages), GTK_EVENT_CONTROLLER(target));
}
