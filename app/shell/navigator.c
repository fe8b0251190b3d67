#include "app/shell/navigator.h"

#include "app/shell/primary-menu.h"
#include "app/shell/puzzle-screen.h"
#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"
#include "ui/settings/settings.h"

/* A departure closes screens until `depth` of them are left, and then takes a step. */
typedef struct {
    guint depth;
    OcNavigatorStep step;
    gpointer data;
    GDestroyNotify free_data;
} Departure;

struct _OcNavigator {
    AdwBin parent_instance;
    GtkStack *pages;
    OcStartPage *start; /* This is NULL until it is needed. */
    GPtrArray *screens; /* The front one is last; the stack owns them. */
    Departure departure;
    gboolean awaiting_answer; /* The front screen has been asked whether it may close. */
    gboolean offer_guide;
};

G_DEFINE_FINAL_TYPE(OcNavigator, oc_navigator, ADW_TYPE_BIN)

static guint title_changed_signal, open_file_signal;

OcScreen *oc_navigator_get_screen(OcNavigator *self)
{
    return self->screens->len > 0 ? self->screens->pdata[self->screens->len - 1] : NULL;
}

static void on_new_match(OcNavigator *self, OcGame *game)
{
    if (self->screens->len == 0)
        oc_navigator_begin(self, game);
}

static void on_guide_declined(OcNavigator *self)
{
    self->offer_guide = FALSE;
}

OcStartPage *oc_navigator_get_start_page(OcNavigator *self)
{
    if (self->start)
        return self->start;

    g_autoptr(GMenuModel) menu = oc_primary_menu_new(TRUE);
    if (!g_settings_get_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED)) {
        self->offer_guide = TRUE;
        g_settings_set_boolean(oc_settings_get(), OC_SETTING_GUIDE_OFFERED, TRUE);
    }
    self->start = oc_start_page_new(menu);
    g_object_connect(self->start, "swapped-object-signal::play", on_new_match, self,
                     "swapped-object-signal::guide-declined", on_guide_declined, self, NULL);
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->start));
    return self->start;
}

static void emit_title_changed(OcNavigator *self)
{
    g_signal_emit(self, title_changed_signal, 0);
}

void oc_navigator_show_front(OcNavigator *self)
{
    gpointer front = oc_navigator_get_screen(self);

    if (!front) {
        front = oc_navigator_get_start_page(self);
        oc_start_page_offer_guide(front, self->offer_guide);
    }
    gtk_stack_set_visible_child(self->pages, front);
    emit_title_changed(self);
}

static void remove_page(OcNavigator *self, gpointer page)
{
    oc_retire_widget(page, self);
    gtk_stack_remove(self->pages, page);
}

static void close_front(OcNavigator *self)
{
    OcScreen *screen = g_ptr_array_steal_index(self->screens, self->screens->len - 1);

    oc_screen_close(screen);
    remove_page(self, screen);
}

static void cancel_departure(OcNavigator *self)
{
    if (self->departure.free_data)
        self->departure.free_data(self->departure.data);
    self->departure = (Departure){0};
}

static void continue_departure(OcNavigator *self)
{
    if (self->screens->len > self->departure.depth) {
        oc_navigator_show_front(self);
        self->awaiting_answer = TRUE;
        oc_screen_request_close(oc_navigator_get_screen(self));
        return;
    }

    /* The step may begin another departure, or close the window. */
    const Departure departure = self->departure;
    self->departure = (Departure){0};
    if (departure.step)
        departure.step(self, departure.data);
    else
        oc_navigator_show_front(self);
    if (departure.free_data)
        departure.free_data(departure.data);
}

static void on_close_answered(OcNavigator *self, gboolean allowed, OcScreen *screen)
{
    self->awaiting_answer = FALSE;
    if (allowed && screen == oc_navigator_get_screen(self)) {
        close_front(self);
        continue_departure(self);
    } else {
        cancel_departure(self);
    }
}

/* A departure that is still waiting for an answer is replaced by the new one. */
static void depart(OcNavigator *self, Departure departure)
{
    cancel_departure(self);
    self->departure = departure;
    if (!self->awaiting_answer)
        continue_departure(self);
}

void oc_navigator_leave(OcNavigator *self, OcNavigatorStep step, gpointer data,
                        GDestroyNotify free_data)
{
    depart(self, (Departure){0, step, data, free_data});
}

static void on_back(OcNavigator *self)
{
    depart(self, (Departure){self->screens->len - 1});
}

static void play_step(OcNavigator *self, gpointer game)
{
    oc_navigator_begin(self, game);
}

/* A new match replaces a match, and goes in front of any other screen. */
static void on_play(OcNavigator *self, OcGame *game, OcScreen *screen)
{
    depart(self, (Departure){self->screens->len - OC_IS_MATCH_SCREEN(screen), play_step,
                             g_object_ref(game), g_object_unref});
}

static void on_open_file(OcNavigator *self, GFile *file)
{
    g_signal_emit(self, open_file_signal, 0, file);
}

void oc_navigator_push(OcNavigator *self, gpointer screen)
{
    g_object_connect(screen, "swapped-object-signal::back", on_back, self,
                     "swapped-object-signal::play", on_play, self,
                     "swapped-object-signal::open-file", on_open_file, self,
                     "swapped-object-signal::title-changed", emit_title_changed, self,
                     "swapped-object-signal::close-answered", on_close_answered, self, NULL);
    g_ptr_array_add(self->screens, screen);
    gtk_stack_add_child(self->pages, screen);
    oc_navigator_show_front(self);
}

OcMatchPage *oc_navigator_play(OcNavigator *self, OcGame *game, const char *origin)
{
    OcMatchScreen *screen =
        oc_match_screen_new(game, origin, OC_IS_EDITOR_SCREEN(oc_navigator_get_screen(self)));

    self->offer_guide = FALSE;
    oc_navigator_push(self, screen);
    return oc_match_screen_get_page(screen);
}

void oc_navigator_solve(OcNavigator *self, const OcMap *puzzle)
{
    g_autoptr(GError) error = NULL;
    OcPuzzleScreen *screen = oc_puzzle_screen_new(puzzle, &error);

    if (screen) {
        oc_navigator_push(self, screen);
    } else {
        oc_navigator_show_front(self);
        oc_show_error(GTK_WIDGET(self), _("Cannot Start the Match"), error->message);
    }
}

void oc_navigator_begin(OcNavigator *self, OcGame *game)
{
    if (oc_game_get_map(game)->is_puzzle && oc_game_count_actions(game) == 0)
        oc_navigator_solve(self, oc_game_get_map(game));
    else
        oc_navigator_play(self, game, NULL);
}

OcEditorPage *oc_navigator_edit(OcNavigator *self)
{
    OcEditorScreen *screen = oc_editor_screen_new();

    oc_navigator_push(self, screen);
    return oc_editor_screen_get_page(screen);
}

void oc_navigator_edit_map(OcNavigator *self, const char *key, const OcMap *map)
{
    OcEditorScreen *screen = oc_editor_screen_new();

    oc_navigator_push(self, screen);
    oc_editor_screen_open(screen, key, map);
}

void oc_navigator_close_now(OcNavigator *self)
{
    cancel_departure(self);
    while (self->screens->len > 0) {
        OcScreen *screen = g_ptr_array_steal_index(self->screens, self->screens->len - 1);

        g_signal_handlers_disconnect_by_data(screen, self);
        oc_screen_close(screen);
    }
}

void oc_navigator_retranslate(OcNavigator *self)
{
    const gboolean on_matches = self->start && oc_start_page_is_on_matches(self->start);

    if (self->start)
        remove_page(self, g_steal_pointer(&self->start));
    for (guint i = 0; i < self->screens->len; i++)
        oc_screen_retranslate(self->screens->pdata[i]);
    oc_navigator_show_front(self);
    if (self->start && on_matches)
        oc_start_page_show_matches(self->start);
}

static void oc_navigator_dispose(GObject *object)
{
    oc_navigator_close_now(OC_NAVIGATOR(object));
    G_OBJECT_CLASS(oc_navigator_parent_class)->dispose(object);
}

static void oc_navigator_finalize(GObject *object)
{
    g_ptr_array_unref(OC_NAVIGATOR(object)->screens);
    G_OBJECT_CLASS(oc_navigator_parent_class)->finalize(object);
}

static void oc_navigator_class_init(OcNavigatorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_navigator_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_navigator_finalize;
    title_changed_signal = g_signal_new("title-changed", OC_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
    open_file_signal = g_signal_new("open-file", OC_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void oc_navigator_init(OcNavigator *self)
{
    self->screens = g_ptr_array_new();
    self->pages = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->pages));
}
