#include "app/match/page-private.h"

#include "app/match/guide.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/storage/library.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
#include "ui/render/export.h"
#include "ui/settings/settings.h"

#define ZOOM_STEP 1.4

/* The window may drop the page in answer to any of its signals. */
static void ask_window(OcMatchPage *self, const char *signal, OcGame *game)
{
    g_autoptr(OcMatchPage) kept = g_object_ref(self);

    g_signal_emit_by_name(kept, signal, game);
}

static void back(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    ask_window(user_data, "back", NULL);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    ask_window(user_data, "save", NULL);
}

/* The seats that were handed to the computer on the way are people's again. */
static void start_match(OcMatchPage *self, OcGame *game)
{
    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++) {
        const gboolean person = oc_game_belongs_to_person(self->game, p);

        oc_game_set_name(game, p, oc_game_get_chosen_name(self->game, p));
        oc_game_set_level(game, p, person ? OC_LEVEL_HUMAN : oc_game_get_level(self->game, p));
    }
    ask_window(self, "play", game);
}

static void rematch(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    OcSetup setup = *oc_game_get_setup(self->game);

    setup.seed = oc_setup_random_seed();

    g_autoptr(OcGame) game = oc_game_new(oc_game_get_map(self->game), &setup, NULL);

    start_match(self, game);
}

static void carry_on(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    g_autoptr(OcGame) game = oc_game_fork(self->game, oc_game_count_actions(self->shown));

    start_match(self, game);
}

static void replay(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_match_page_start_replay(user_data);
}

static void end_replay(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_match_page_end_replay(user_data);
}

static void set_reviewing(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const gboolean reviewing = g_variant_get_boolean(value);

    if (!oc_match_page_is_replaying(self)) {
        oc_match_page_start_replay(self);
        oc_timeline_seek(self->timeline, oc_game_count_actions(self->game));
    }
    if (oc_panel_get_game(OC_PANEL(self->review)) != self->game)
        oc_panel_set_game(OC_PANEL(self->review), self->game);
    gtk_widget_show(self->sidebar);
    gtk_stack_set_visible_child_name(self->side_pages, reviewing ? "review" : "panels");
    oc_match_page_refresh(self);
}

static void step(GSimpleAction *action, GVariant *forwards, gpointer user_data)
{
    oc_timeline_step(OC_MATCH_PAGE(user_data)->timeline, g_variant_get_boolean(forwards));
}

static void toggle_playing(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_timeline_toggle_playing(OC_MATCH_PAGE(user_data)->timeline);
}

static void dismiss_result(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->result_dismissed = TRUE;
    oc_match_page_refresh(self);
}

static void next_lesson(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    if (++self->lessons_read >= OC_GUIDE_OPENING)
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    oc_match_page_refresh(self);
}

static void fit(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_canvas_fit(OC_MATCH_PAGE(user_data)->canvas);
}

static void zoom(GSimpleAction *action, GVariant *closer, gpointer user_data)
{
    oc_canvas_zoom_by(OC_MATCH_PAGE(user_data)->canvas,
                      g_variant_get_boolean(closer) ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void picture_chosen(GtkWidget *owner, const char *path, gpointer user_data)
{
    OcMatchPage *self = OC_MATCH_PAGE(owner);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = NULL;
    OcExportFormat format;

    if (path) {
        const OcPicture picture = oc_picture_of_game(self->shown);

        if (oc_export_format_for_name(path, &format, &error))
            bytes = oc_export(&picture, format, 0, &error);
        if (bytes && oc_file_write(path, bytes, &error))
            oc_show_toast(owner, _("Picture exported"));
        else
            oc_show_error(owner, _("Cannot Export the Picture"), error->message);
    }
    oc_match_page_set_asking(self, FALSE);
}

static void export_picture(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_match_page_set_asking(self, TRUE);
    oc_file_dialog_save(GTK_WIDGET(self), OC_FILE_PNG, oc_match_page_get_title(self), NULL,
                        picture_chosen, NULL);
}

static void map_named(GtkWidget *owner, const char *name, const char *unused)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_game_get_map(OC_MATCH_PAGE(owner)->game));
    g_autoptr(GError) error = NULL;

    oc_text_set(&map->name, name, NULL);

    g_autofree char *path = oc_library_add(map, &error);

    if (path)
        oc_show_toast(owner, _("The board is now among your maps"));
    else
        oc_show_error(owner, _("Cannot Save the Map"), error->message);
}

static void save_map(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const OcNameQuestion question = {
        _("Save the Board as a Map"),
        _("You will find it among your maps, to play again or to edit."), _("_Save")};

    oc_ask_map_name(user_data, &question, oc_match_page_get_title(user_data), map_named, NULL);
}

void oc_match_page_add_match_commands(OcMatchPage *self)
{
    static const GActionEntry commands[] = {
        {"back", back},
        {"save", save},
        {"rematch", rematch},
        {"carry-on", carry_on},
        {"replay", replay},
        {"end-replay", end_replay},
        {"review", NULL, NULL, "false", set_reviewing},
        {"step", step, "b"},
        {"toggle-playing", toggle_playing},
        {"dismiss-result", dismiss_result},
        {"next-lesson", next_lesson},
        {"fit", fit},
        {"zoom", zoom, "b"},
        {"export", export_picture},
        {"save-map", save_map},
    };
    static const char *const keys[] = {OC_SETTING_SPEED, OC_SETTING_SOUND, OC_SETTING_SHOW_ODDS};
    GActionMap *map = G_ACTION_MAP(self->actions);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");

    g_action_map_add_action_entries(map, commands, G_N_ELEMENTS(commands), self);
    g_action_map_add_action(map, G_ACTION(sidebar));
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, keys[i]);

        g_action_map_add_action(map, action);
    }
}

void oc_match_page_enable_match_commands(OcMatchPage *self)
{
    const gboolean replaying = oc_match_page_is_replaying(self);
    const gboolean over = self->play->stage == OC_STAGE_OVER;
    const OcLay *lay = oc_game_get_lay(self->game);

    oc_match_page_enable(self, "rematch", over || self->play->stage == OC_STAGE_STANDSTILL);
    oc_match_page_enable(self, "review", over);
    oc_match_page_enable(self, "dismiss-result", over && !replaying && !self->result_dismissed);
    oc_match_page_enable(self, "replay", !replaying && oc_game_count_actions(self->game) > 0);
    oc_match_page_enable(self, "end-replay", replaying);
    oc_match_page_enable(self, "step", replaying);
    oc_match_page_enable(self, "toggle-playing", replaying);
    oc_match_page_enable(self, "carry-on",
                         replaying && oc_game_get_phase(self->shown) != OC_PHASE_OVER);
    oc_match_page_enable(self, "save-map", lay && lay->step >= OC_LAY_TOKENS);
    g_simple_action_set_state(oc_match_page_command(self, "review"),
                              g_variant_new_boolean(oc_match_page_is_reviewing(self)));
}
