#include "app/shell/editor-screen.h"

#include "app/shell/primary-menu.h"
#include "app/start/choices.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "ui/dialogs/message.h"

struct _OcEditorScreen {
    OcScreen parent_instance;
    gboolean may_close; /* The page has already asked about its unsaved work. */
};

G_DEFINE_FINAL_TYPE(OcEditorScreen, oc_editor_screen, OC_TYPE_SCREEN)

OcEditorPage *oc_editor_screen_get_page(OcEditorScreen *self)
{
    return OC_EDITOR_PAGE(adw_bin_get_child(ADW_BIN(self)));
}

void oc_editor_screen_open(OcEditorScreen *self, const char *key, const OcMap *map)
{
    if (oc_builtin_map(key))
        oc_editor_page_open_copy(oc_editor_screen_get_page(self), map);
    else
        oc_editor_page_open_file(oc_editor_screen_get_page(self), map, key);
}

static void on_back(OcEditorScreen *self)
{
    self->may_close = TRUE;
    oc_screen_emit_back(OC_SCREEN(self));
}

/* The designer plays against the computer, under the map's own rules. A map without any is played
 * with its ports, and otherwise as last chosen on the start page. */
static void on_test_play(OcEditorScreen *self, const OcMap *map)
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
    choices->usual_rules->ports = TRUE;
    choices->usual_rules->events = FALSE;
    oc_choices_set_board(choices, board);
    g_autoptr(OcGame) game = board ? oc_choices_create_game(choices, &error) : NULL;
    if (game)
        oc_screen_emit_play(OC_SCREEN(self), game);
    else
        oc_show_error(GTK_WIDGET(self), _("Cannot Start the Match"), error->message);
}

static void on_open_other(OcEditorScreen *self, GFile *file)
{
    g_signal_emit_by_name(self, "open-file", file);
}

static void on_title_changed(OcEditorScreen *self)
{
    g_signal_emit_by_name(self, "title-changed");
}

static void set_page(OcEditorScreen *self, GtkWidget *page)
{
    g_autoptr(GMenuModel) menu = oc_primary_menu_new(FALSE);

    oc_editor_page_set_primary_menu(OC_EDITOR_PAGE(page), menu);
    g_object_connect(page, "swapped-object-signal::back", on_back, self,
                     "swapped-object-signal::test-play", on_test_play, self,
                     "swapped-object-signal::open-other", on_open_other, self,
                     "swapped-object-signal::notify::title", on_title_changed, self, NULL);
    oc_screen_set_page(OC_SCREEN(self), page);
}

static void oc_editor_screen_retranslate(OcScreen *screen)
{
    OcEditorScreen *self = OC_EDITOR_SCREEN(screen);

    set_page(self, oc_editor_page_new_from(oc_editor_screen_get_page(self)));
}

static void on_close_confirmed(GObject *page, GAsyncResult *result, gpointer screen)
{
    oc_screen_answer_close(screen,
                           oc_editor_page_confirm_close_finish(OC_EDITOR_PAGE(page), result));
    g_object_unref(screen);
}

static void oc_editor_screen_request_close(OcScreen *screen)
{
    OcEditorScreen *self = OC_EDITOR_SCREEN(screen);

    if (self->may_close)
        oc_screen_answer_close(screen, TRUE);
    else
        oc_editor_page_confirm_close(oc_editor_screen_get_page(self), on_close_confirmed,
                                     g_object_ref(self));
}

static char *oc_editor_screen_dup_title(OcScreen *screen)
{
    char *title;

    g_object_get(adw_bin_get_child(ADW_BIN(screen)), "title", &title, NULL);
    return title;
}

static void oc_editor_screen_class_init(OcEditorScreenClass *klass)
{
    OcScreenClass *screen_class = OC_SCREEN_CLASS(klass);

    screen_class->dup_title = oc_editor_screen_dup_title;
    screen_class->retranslate = oc_editor_screen_retranslate;
    screen_class->request_close = oc_editor_screen_request_close;
}

static void oc_editor_screen_init(OcEditorScreen *self)
{
    set_page(self, oc_editor_page_new());
}

OcEditorScreen *oc_editor_screen_new(void)
{
    return g_object_new(OC_TYPE_EDITOR_SCREEN, NULL);
}
