/* The start page's commands on the map library and the stored matches. Each takes a map's key or a
 * match's path. They belong to the window so that a toast's Undo outlives the page. */
#include "app/shell/window-private.h"

#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/storage/matches.h"
#include "ui/dialogs/generator-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"

/* Refreshes the start page if a change was made, and otherwise says why it was not. */
static gboolean report(OcWindow *self, const char *heading, const GError *error)
{
    if (error)
        oc_show_error(GTK_WIDGET(self), heading, error->message);
    else if (self->start)
        oc_start_page_refresh(self->start);
    return !error;
}

static void on_undo_dismissed(OcWindow *self, AdwToast *toast)
{
    if (toast == self->undo_toast)
        g_clear_weak_pointer(&self->undo_toast);
}

static void offer_undo(OcWindow *self, const char *text, const char *action, GVariant *path)
{
    AdwToast *toast = oc_show_toast(GTK_WIDGET(self->pages), text);

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_target_value(toast, path);
    adw_toast_set_action_name(toast, action);
    g_set_weak_pointer(&self->undo_toast, toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_undo_dismissed), self,
                            G_CONNECT_SWAPPED);
}

static gboolean undo_deletion(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    OcWindow *self = OC_WINDOW(widget);
    AdwToast *toast = self->undo_toast;

    if (!toast || self->match || self->editor)
        return FALSE;
    g_clear_weak_pointer(&self->undo_toast);
    gtk_widget_activate_action_variant(widget, adw_toast_get_action_name(toast),
                                       adw_toast_get_action_target_value(toast));
    adw_toast_dismiss(toast);
    return TRUE;
}

static void on_new_map(GtkWidget *widget, const char *action, GVariant *mode)
{
    const gboolean classic =
        g_str_equal(g_variant_get_string(mode, NULL), oc_mode_keyword(OC_MODE_CLASSIC));

    if (!OC_WINDOW(widget)->editor)
        oc_window_edit_new(OC_WINDOW(widget), classic ? OC_MODE_CLASSIC : OC_MODE_DUEL);
}

/* If the library cannot take the map, the editor can still play it and save it elsewhere. */
static void on_generated(OcWindow *self, const OcMap *map)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = oc_library_add(map, &error);

    if (path) {
        oc_start_page_select(self->start, path);
    } else {
        oc_window_edit_copy(self, map);
        oc_show_toast(GTK_WIDGET(self->editor), error->message);
    }
}

static void on_generate_map(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWindow *dialog = oc_generator_dialog_new(GTK_WINDOW(widget));

    g_signal_connect_object(dialog, "map-chosen", G_CALLBACK(on_generated), widget,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void on_edit_map(GtkWidget *widget, const char *action, GVariant *key)
{
    g_autoptr(GError) error = NULL;

    if (!oc_window_edit(OC_WINDOW(widget), g_variant_get_bytestring(key), &error))
        oc_show_error(widget, _("Cannot Open the File"), error->message);
}

static void on_duplicate_map(GtkWidget *widget, const char *action, GVariant *key)
{
    g_autoptr(OcMapItem) item = oc_map_item_new(g_variant_get_bytestring(key));
    g_autoptr(GError) error = NULL;
    g_autofree char *path = !item->map ? NULL
                            : item->kind == OC_MAP_ITEM_FILE
                                ? oc_library_add(item->map, &error)
                                : oc_library_duplicate(item->map, &error);

    if (path)
        oc_start_page_select(OC_WINDOW(widget)->start, path);
    else
        oc_show_error(widget, _("Cannot Copy the Map"), error ? error->message : item->problem);
}

static void on_renamed(GtkWidget *widget, const char *name, const char *path)
{
    g_autoptr(GError) error = NULL;

    oc_library_rename(path, name, &error);
    report(OC_WINDOW(widget), _("Cannot Rename the Map"), error);
}

static void on_rename_map(GtkWidget *widget, const char *action, GVariant *path)
{
    const OcNameQuestion question = {_("Rename the Map"), NULL, _("_Rename")};
    g_autoptr(OcMapItem) item = oc_map_item_new(g_variant_get_bytestring(path));
    g_autofree char *name = oc_map_item_title(item);

    oc_ask_map_name(widget, &question, name, on_renamed, item->key);
}

static void on_delete_map(GtkWidget *widget, const char *action, GVariant *path)
{
    g_autoptr(OcMapItem) item = oc_map_item_new(g_variant_get_bytestring(path));
    g_autofree char *name = oc_map_item_title(item);
    g_autofree char *text = g_strdup_printf(_("Map “%s” deleted"), name);
    g_autoptr(GError) error = NULL;

    oc_library_delete(item->key, &error);
    if (report(OC_WINDOW(widget), _("Cannot Delete the Map"), error))
        offer_undo(OC_WINDOW(widget), text, "win.restore-map", path);
}

static void on_restore_map(GtkWidget *widget, const char *action, GVariant *path)
{
    g_autoptr(GError) error = NULL;

    oc_library_restore(g_variant_get_bytestring(path), &error);
    report(OC_WINDOW(widget), _("Cannot Restore the Map"), error);
}

static void on_open_match(GtkWidget *widget, const char *action, GVariant *path)
{
    OcWindow *self = OC_WINDOW(widget);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) game = oc_matches_load(g_variant_get_bytestring(path), &error);

    if (!game) {
        oc_show_error(widget, _("Cannot Open the Match"), error->message);
        return;
    }
    oc_window_play(self, game, g_variant_get_bytestring(path));
    if (g_str_equal(action, "win.replay-match"))
        oc_match_page_start_replay(self->match);
}

static void on_delete_match(GtkWidget *widget, const char *action, GVariant *path)
{
    g_autoptr(GError) error = NULL;

    oc_matches_delete(g_variant_get_bytestring(path), &error);
    if (report(OC_WINDOW(widget), _("Cannot Delete the Match"), error))
        offer_undo(OC_WINDOW(widget), _("Match deleted"), "win.restore-match", path);
}

static void on_restore_match(GtkWidget *widget, const char *action, GVariant *path)
{
    g_autoptr(GError) error = NULL;

    oc_matches_restore(g_variant_get_bytestring(path), &error);
    report(OC_WINDOW(widget), _("Cannot Restore the Match"), error);
}

void oc_window_install_store_actions(GtkWidgetClass *widget_class)
{
    static const struct {
        const char *name, *type;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"win.new-map", "s", on_new_map},
        {"win.generate-map", NULL, on_generate_map},
        {"win.edit-map", "ay", on_edit_map},
        {"win.duplicate-map", "ay", on_duplicate_map},
        {"win.rename-map", "ay", on_rename_map},
        {"win.delete-map", "ay", on_delete_map},
        {"win.restore-map", "ay", on_restore_map},
        {"win.open-match", "ay", on_open_match},
        {"win.replay-match", "ay", on_open_match},
        {"win.delete-match", "ay", on_delete_match},
        {"win.restore-match", "ay", on_restore_match},
    };

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, actions[i].type,
                                        actions[i].activate);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_deletion, NULL);
}
