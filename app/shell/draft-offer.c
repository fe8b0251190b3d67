#include "app/shell/draft-offer.h"

#include "engine/base/i18n.h"
#include "engine/storage/async.h"
#include "engine/storage/recovery.h"
#include "ui/dialogs/message.h"

static void recover_first(OcNavigator *navigator, gpointer drafts)
{
    oc_editor_page_restore(oc_navigator_edit(navigator), g_ptr_array_index((GPtrArray *)drafts, 0));
}

static void offer_first(OcNavigator *navigator, GPtrArray *drafts);

static void on_response(GtkWindow *dialog, const char *response, OcNavigator *navigator)
{
    GPtrArray *drafts = g_object_get_data(G_OBJECT(dialog), "drafts");

    if (g_str_equal(response, "recover")) {
        oc_navigator_leave(navigator, recover_first, g_ptr_array_ref(drafts),
                           (GDestroyNotify)g_ptr_array_unref);
        return;
    }
    if (g_str_equal(response, "discard"))
        oc_draft_discard(g_ptr_array_index(drafts, 0));
    g_ptr_array_remove_index(drafts, 0);
    offer_first(navigator, drafts);
}

static void offer_first(OcNavigator *navigator, GPtrArray *drafts)
{
    if (drafts->len == 0 || !gtk_widget_get_mapped(GTK_WIDGET(navigator)))
        return;

    const OcDraft *draft = g_ptr_array_index(drafts, 0);
    g_autofree char *body = g_strdup_printf(
        _("Oceano was closed before your changes to “%s” were saved."), oc_map_title(draft->map));
    AdwMessageDialog *dialog =
        oc_question_new(GTK_WIDGET(navigator), _("Recover the Map?"), body, _("_Not Now"));

    adw_message_dialog_add_responses(dialog, "discard", _("_Discard"), "recover", _("_Recover"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    g_object_set_data_full(G_OBJECT(dialog), "drafts", g_ptr_array_ref(drafts),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), navigator, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_listed(GObject *none, GAsyncResult *result, gpointer data)
{
    g_autoptr(OcNavigator) navigator = data;
    g_autoptr(GPtrArray) drafts = oc_list_finish(result, NULL);

    offer_first(navigator, drafts);
}

void oc_offer_drafts(OcNavigator *navigator)
{
    oc_drafts_list_async(NULL, on_listed, g_object_ref(navigator));
}
