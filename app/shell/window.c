/* The window itself, and the way from one page to another. */
#include "app/shell/window-private.h"

#include "app/help/rules-window.h"
#include "app/shell/preferences.h"
#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"
#include "ui/settings/settings.h"

G_DEFINE_FINAL_TYPE(OcWindow, oc_window, ADW_TYPE_APPLICATION_WINDOW)

void oc_window_update_title(OcWindow *self)
{
    g_autofree char *name = NULL;

    if (self->match)
        name = g_strdup(oc_game_title(oc_match_page_get_game(self->match)));
    else if (self->editor)
        g_object_get(self->editor, "title", &name, NULL);
    g_autofree char *title = name && *name ? g_strdup_printf("%s – Oceano", name) : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title ? title : "Oceano");
}

static void on_play(OcWindow *self, OcGame *game)
{
    oc_window_play(self, game, NULL);
}

static void on_guide_declined(OcWindow *self)
{
    self->offer_guide = FALSE;
}

static void create_start_page(OcWindow *self)
{
    g_autoptr(GMenuModel) menu = oc_window_new_menu(TRUE);

    if (!g_settings_get_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED)) {
        self->offer_guide = TRUE;
        g_settings_set_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED, TRUE);
    }
    self->start = oc_start_page_new(menu);
    g_signal_connect_swapped(self->start, "play", G_CALLBACK(on_play), self);
    g_signal_connect_swapped(self->start, "guide-declined", G_CALLBACK(on_guide_declined), self);
}

void oc_window_show_top_page(OcWindow *self)
{
    if (!self->match && !self->editor && !self->start)
        create_start_page(self);

    GtkWidget *page = self->match    ? GTK_WIDGET(self->match)
                      : self->editor ? GTK_WIDGET(self->editor)
                                     : GTK_WIDGET(self->start);
    if (!gtk_widget_get_parent(page))
        gtk_stack_add_child(self->pages, page);
    if (self->match)
        self->offer_guide = FALSE;
    if (self->start)
        oc_start_page_offer_guide(self->start, self->offer_guide);
    gtk_stack_set_visible_child(self->pages, page);
    oc_window_update_title(self);
}

void oc_window_remove_page(OcWindow *self, gpointer page)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

    if (focus && (focus == page || gtk_widget_is_ancestor(focus, page)))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    g_signal_handlers_disconnect_by_data(page, self);
    /* The page may be in the middle of the signal that asked for this. */
    g_idle_add_once(g_object_unref, g_object_ref(page));
    gtk_stack_remove(self->pages, page);
}

static void forget_next_step(OcWindow *self)
{
    if (self->next.free_data)
        self->next.free_data(self->next.data);
    self->next = (OcNextStep){0};
}

void oc_window_resume(OcWindow *self)
{
    if (self->match && !oc_window_release_match(self))
        return;
    if (self->editor && !self->next.keep_editor) {
        oc_window_release_editor(self);
        return;
    }

    /* The step may close the window. */
    const OcNextStep next = self->next;
    self->next = (OcNextStep){0};
    if (next.step)
        next.step(self, next.data);
    else
        oc_window_show_top_page(self);
    if (next.free_data)
        next.free_data(next.data);
}

void oc_window_leave(OcWindow *self, OcWindowStep step, gpointer data, GDestroyNotify free_data)
{
    forget_next_step(self);
    self->next = (OcNextStep){step, data, free_data, FALSE};
    oc_window_resume(self);
}

void oc_window_leave_match(OcWindow *self, OcWindowStep step, gpointer data,
                           GDestroyNotify free_data)
{
    forget_next_step(self);
    self->next = (OcNextStep){step, data, free_data, TRUE};
    oc_window_resume(self);
}

static void remember_size(OcWindow *self)
{
    GSettings *settings = oc_settings_get();
    int width, height;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(settings, OC_SETTING_WINDOW_SIZE, "(ii)", width, height);
    g_settings_set_boolean(settings, OC_SETTING_WINDOW_MAXIMIZED,
                           gtk_window_is_maximized(GTK_WINDOW(self)));
}

static void restore_size(OcWindow *self)
{
    GSettings *settings = oc_settings_get();
    int width, height;

    g_settings_get(settings, OC_SETTING_WINDOW_SIZE, "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 1, G_MAXINT16 / 4),
                                CLAMP(height, 1, G_MAXINT16 / 4));
    if (g_settings_get_boolean(settings, OC_SETTING_WINDOW_MAXIMIZED))
        gtk_window_maximize(GTK_WINDOW(self));
}

static gboolean close_when_idle(gpointer window)
{
    if (gtk_widget_get_visible(window))
        oc_window_close_now(window);
    return G_SOURCE_REMOVE;
}

/* Later: a dialog that is still delivering its answer must not outlive its parent. */
static void finish_closing(OcWindow *self, gpointer unused)
{
    g_idle_add_full(G_PRIORITY_HIGH, close_when_idle, g_object_ref(self), g_object_unref);
}

void oc_window_close_now(OcWindow *self)
{
    remember_size(self);
    g_clear_object(&self->autosave);
    gtk_window_destroy(GTK_WINDOW(self));
    g_settings_sync();
}

static gboolean oc_window_close_request(GtkWindow *window)
{
    oc_window_leave(OC_WINDOW(window), finish_closing, NULL, NULL);
    return GDK_EVENT_STOP;
}

static void retranslate_dialogs(OcWindow *self)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *item = windows; item; item = item->next) {
        if (gtk_window_get_transient_for(item->data) != GTK_WINDOW(self))
            continue;
        if (OC_IS_PREFERENCES(item->data))
            oc_preferences_retranslate(item->data);
        else if (OC_IS_RULES_WINDOW(item->data))
            oc_rules_window_retranslate(item->data);
    }
}

void oc_window_retranslate(OcWindow *self)
{
    const gboolean on_matches = self->start && oc_start_page_is_on_matches(self->start);

    if (self->start)
        oc_window_remove_page(self, g_steal_pointer(&self->start));
    if (self->editor)
        oc_window_renew_editor(self);
    if (self->match)
        oc_window_renew_match(self);
    oc_window_show_top_page(self);
    if (self->start && on_matches)
        oc_start_page_show_matches(self->start);
    retranslate_dialogs(self);
}

static void oc_window_dispose(GObject *object)
{
    OcWindow *self = OC_WINDOW(object);
    gpointer pages[] = {g_steal_pointer(&self->start), g_steal_pointer(&self->match),
                        g_steal_pointer(&self->editor)};

    for (guint i = 0; i < G_N_ELEMENTS(pages); i++)
        if (pages[i])
            g_signal_handlers_disconnect_by_data(pages[i], self);
    forget_next_step(self);
    g_clear_weak_pointer(&self->undo_toast);
    g_clear_object(&self->autosave);
    G_OBJECT_CLASS(oc_window_parent_class)->dispose(object);
}

static void oc_window_class_init(OcWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = oc_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/shell/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OcWindow, pages);
    oc_window_install_actions(widget_class);
    oc_window_install_store_actions(widget_class);
}

static void oc_window_init(OcWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_window_accept_drops(self);
}

static gboolean follow(OcWindow *self, const OcLaunch *launch, GError **error)
{
    if (launch->kind == OC_LAUNCH_MATCH) {
        g_autoptr(OcGame) game = oc_launch_create_game(launch, error);
        if (game)
            oc_window_play(self, game, NULL);
        return game != NULL;
    }
    if (launch->kind == OC_LAUNCH_EDIT && launch->file) {
        g_autofree char *key = oc_map_key_for_name(launch->file);
        return oc_window_edit(self, key, error);
    }
    if (launch->kind == OC_LAUNCH_EDIT)
        oc_window_edit_new(self, OC_MODE_DUEL);
    return launch->kind != OC_LAUNCH_OPEN || oc_window_open(self, launch->file, error);
}

OcWindow *oc_window_launch(GtkApplication *application, const OcLaunch *launch)
{
    OcWindow *self = g_object_new(OC_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(GError) error = NULL;
    const gboolean followed = follow(self, launch, &error);

    restore_size(self);
    oc_window_show_top_page(self);
    gtk_window_present(GTK_WINDOW(self));
    if (!followed) {
        g_printerr("oceano: %s\n", error->message);
        oc_show_error(GTK_WIDGET(self),
                      launch->kind == OC_LAUNCH_MATCH ? _("Cannot Start the Match")
                                                      : _("Cannot Open the File"),
                      error->message);
    } else if (!self->match) {
        oc_window_offer_drafts(self);
    }
    return self;
}
