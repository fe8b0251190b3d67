/* The window's editor: its page, test matches, and drafts left by a crash. */
#include "app/shell/window-private.h"

#include "app/start/choices.h"
#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/storage/recovery.h"
#include "ui/dialogs/message.h"

static void drop_editor(OcWindow *self)
{
    oc_window_remove_page(self, g_steal_pointer(&self->editor));
}

static void on_back(OcWindow *self)
{
    drop_editor(self);
    oc_window_show_top_page(self);
}

/* The designer against the computer, otherwise as last chosen, with the map's ports in play. */
static void on_test_play(OcWindow *self, const OcMap *map)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcBoard) board = oc_board_new(map, &error);
    g_autoptr(OcChoices) choices = oc_choices_load();

    choices->seats[0].level = OC_LEVEL_HUMAN;
    for (guint seat = 1; seat < OC_MAX_PLAYERS; seat++) {
        if (choices->seats[seat].level == OC_LEVEL_HUMAN) {
            choices->seats[seat].level = oc_usual_level(seat);
            *choices->seats[seat].name = '\0';
        }
    }
    choices->ports = TRUE;
    choices->events = FALSE;
    g_autoptr(OcGame) game = board ? oc_choices_create_game(choices, board, &error) : NULL;
    if (game)
        oc_window_play(self, game, NULL);
    else
        oc_show_error(GTK_WIDGET(self), _("Cannot Start the Match"), error->message);
}

static void adopt_page(OcWindow *self, GtkWidget *page)
{
    g_autoptr(GMenuModel) menu = oc_window_new_menu(FALSE);

    self->editor = OC_EDITOR_PAGE(page);
    oc_editor_page_set_primary_menu(self->editor, menu);
    g_signal_connect_swapped(page, "back", G_CALLBACK(on_back), self);
    g_signal_connect_swapped(page, "test-play", G_CALLBACK(on_test_play), self);
    g_signal_connect_swapped(page, "open-other", G_CALLBACK(oc_window_open_file), self);
    g_signal_connect_swapped(page, "notify::title", G_CALLBACK(oc_window_update_title), self);
    gtk_stack_add_child(self->pages, page);
}

static void show_editor(OcWindow *self)
{
    if (!self->editor)
        adopt_page(self, oc_editor_page_new());
    oc_window_show_top_page(self);
}

void oc_window_edit_new(OcWindow *self, OcMode mode)
{
    show_editor(self);
    oc_editor_page_new_map(self->editor, mode);
}

gboolean oc_window_edit(OcWindow *self, const char *key, GError **error)
{
    show_editor(self);
    if (oc_builtin_map(key)) {
        oc_editor_page_open_copy(self->editor, oc_builtin_map(key));
    } else if (!oc_editor_page_open_path(self->editor, key, error)) {
        on_back(self);
        return FALSE;
    }
    return TRUE;
}

void oc_window_edit_copy(OcWindow *self, const OcMap *map)
{
    show_editor(self);
    oc_editor_page_open_copy(self->editor, map);
}

void oc_window_renew_editor(OcWindow *self)
{
    GtkWidget *page = oc_editor_page_new_from(self->editor);

    drop_editor(self);
    adopt_page(self, page);
}

static void on_close_confirmed(GObject *page, GAsyncResult *result, gpointer unused)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(page));

    if (!oc_editor_page_confirm_close_finish(OC_EDITOR_PAGE(page), result) || !root)
        return;
    drop_editor(OC_WINDOW(root));
    oc_window_resume(OC_WINDOW(root));
}

void oc_window_release_editor(OcWindow *self)
{
    oc_window_show_top_page(self);
    oc_editor_page_confirm_close(self->editor, on_close_confirmed, NULL);
}

static void recover_first(OcWindow *self, gpointer drafts)
{
    show_editor(self);
    oc_editor_page_restore(self->editor, g_ptr_array_index((GPtrArray *)drafts, 0));
}

static void offer_first(OcWindow *self, GPtrArray *drafts);

static void on_draft_response(GtkWindow *dialog, const char *response, OcWindow *self)
{
    GPtrArray *drafts = g_object_get_data(G_OBJECT(dialog), "drafts");

    if (g_str_equal(response, "recover")) {
        oc_window_leave(self, recover_first, g_ptr_array_ref(drafts),
                        (GDestroyNotify)g_ptr_array_unref);
        return;
    }
    if (g_str_equal(response, "discard"))
        oc_draft_discard(g_ptr_array_index(drafts, 0));
    g_ptr_array_remove_index(drafts, 0);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        offer_first(self, drafts);
}

static void offer_first(OcWindow *self, GPtrArray *drafts)
{
    if (drafts->len == 0)
        return;

    const OcDraft *draft = g_ptr_array_index(drafts, 0);
    g_autofree char *body = g_strdup_printf(
        _("Oceano was closed before your changes to “%s” were saved."), oc_map_title(draft->map));
    AdwMessageDialog *dialog =
        oc_question_new(GTK_WIDGET(self), _("Recover the Map?"), body, _("_Not Now"));

    adw_message_dialog_add_responses(dialog, "discard", _("_Discard"), "recover", _("_Recover"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    g_object_set_data_full(G_OBJECT(dialog), "drafts", g_ptr_array_ref(drafts),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_draft_response), self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

void oc_window_offer_drafts(OcWindow *self)
{
    g_autoptr(GPtrArray) drafts = oc_drafts_list();

    offer_first(self, drafts);
}
