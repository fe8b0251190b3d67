#include "app/match/seat-actions.h"

#include "app/match/commands.h"
#include "app/match/queries.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "engine/game/match-info.h"
#include "engine/game/nouns.h"
#include "ui/dialogs/message.h"

struct _OcSeatActions {
    GObject parent_instance;

    GSimpleActionGroup *group;
    OcMatchSession *session;
    OcGame *game; /* The session owns it. */
    GtkWidget *page;
};

G_DEFINE_FINAL_TYPE(OcSeatActions, oc_seat_actions, G_TYPE_OBJECT)

static const char *const level_actions[OC_MAX_PLAYERS] = {"level-0", "level-1", "level-2",
                                                          "level-3", "level-4", "level-5"};

static guint count_seats(OcSeatActions *self)
{
    return oc_game_get_setup(self->game)->n_players;
}

static gboolean is_live(OcSeatActions *self)
{
    return !oc_match_session_is_replaying(self->session) &&
           oc_game_get_phase(self->game) != OC_PHASE_OVER;
}

static OcPlayer find_person(OcSeatActions *self)
{
    return is_live(self) ? oc_query_acting_person(self->game) : OC_NOBODY;
}

static void set_level(GSimpleAction *action, GVariant *level, gpointer user_data)
{
    OcSeatActions *self = user_data;

    for (guint seat = 0; seat < count_seats(self); seat++) {
        if (!g_str_equal(g_action_get_name(G_ACTION(action)), level_actions[seat]) ||
            oc_game_get_level(self->game, seat) == g_variant_get_uint32(level))
            continue;
        oc_game_add_marks(self->game, OC_MARK_LENT);
        oc_game_set_seat(self->game, seat, g_variant_get_uint32(level),
                         oc_game_belongs_to_person(self->game, seat));
    }
}

static void hand_over(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcSeatActions *self = user_data;

    oc_game_add_marks(self->game, OC_MARK_LENT);
    oc_game_lend_seat(self->game, find_person(self), OC_LEVEL_BEST);
}

static void take_back(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcSeatActions *self = user_data;

    oc_game_set_level(self->game, oc_query_lent_seat(self->game), OC_LEVEL_HUMAN);
}

/* The match waits until the question is answered. */
static void ask(OcSeatActions *self, AdwMessageDialog *dialog, GCallback on_answer)
{
    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, TRUE);
    oc_listen(self, dialog, "response", on_answer);
    gtk_window_present(GTK_WINDOW(dialog));
}

static OcAction resignation(OcSeatActions *self)
{
    return (OcAction){.kind = OC_ACTION_RESIGN, .count = (guint32)find_person(self)};
}

static void on_resign_answer(OcSeatActions *self, const char *response)
{
    const OcAction action = resignation(self);

    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, FALSE);
    if (g_str_equal(response, "resign"))
        oc_match_session_act(self->session, &action);
}

static void resign(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcSeatActions *self = user_data;
    g_autofree char *body = oc_sentence(_("%s will leave the match. This cannot be undone."),
                                        oc_game_noun(self->game, find_person(self)));
    AdwMessageDialog *dialog = oc_question_new(self->page, _("Resign?"), body, _("_Play On"));

    adw_message_dialog_add_response(dialog, "resign", _("_Resign"));
    adw_message_dialog_set_response_appearance(dialog, "resign", ADW_RESPONSE_DESTRUCTIVE);
    ask(self, dialog, G_CALLBACK(on_resign_answer));
}

static void on_last_out_answer(OcSeatActions *self, const char *response)
{
    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, FALSE);
    if (g_str_equal(response, "skip"))
        oc_match_session_set_skipping(self->session, TRUE);
    else if (g_str_equal(response, "leave"))
        gtk_widget_activate_action(self->page, "match.back", NULL);
}

static void on_player_eliminated(OcSeatActions *self, guint seat)
{
    if (oc_game_get_level(self->game, seat) != OC_LEVEL_HUMAN ||
        oc_game_get_phase(self->game) == OC_PHASE_OVER ||
        oc_query_count_people(self->game, NULL) > 0 || !gtk_widget_get_mapped(self->page))
        return;

    AdwMessageDialog *dialog =
        oc_question_new(self->page, _("Your Match Is Over"),
                        _("Only the computer’s players are left on the board."), _("_Watch"));

    adw_message_dialog_add_responses(dialog, "skip", _("_Skip to the Result"), "leave", _("_Leave"),
                                     NULL);
    oc_match_session_set_skipping(self->session, FALSE);
    ask(self, dialog, G_CALLBACK(on_last_out_answer));
}

static void add_seat(OcSeatActions *self, GMenu *menu, guint seat)
{
    const GActionEntry entry = {level_actions[seat], NULL, "u", "uint32 0", set_level};
    g_autofree char *detailed = g_strconcat("seat.", entry.name, NULL);
    g_autoptr(GString) label = g_string_new(NULL);
    g_autoptr(GMenu) levels = g_menu_new();

    g_action_map_add_action_entries(G_ACTION_MAP(self->group), &entry, 1, self);
    for (OcLevel level = 0; level < OC_N_LEVELS; level++) {
        if (!oc_level_is_offered(level))
            continue;

        g_autoptr(GMenuItem) item = g_menu_item_new(oc_level_name(level), NULL);

        g_menu_item_set_action_and_target(item, detailed, "u", level);
        g_menu_append_item(levels, item);
    }
    /* GTK identifies a submenu by its label, so the number keeps equal names apart. */
    g_string_printf(label, "%u. %s", seat + 1, oc_game_get_name(self->game, seat));
    g_string_replace(label, "_", "__", 0);
    g_menu_append_submenu(menu, label->str, G_MENU_MODEL(levels));
}

static void update(OcSeatActions *self)
{
    const OcState *state = oc_game_get_state(self->game);
    const gboolean has_person = find_person(self) != OC_NOBODY;
    const OcAction action = resignation(self);

    oc_command_enable(self->group, "hand-over", has_person);
    oc_command_enable(self->group, "take-back",
                      is_live(self) && oc_query_lent_seat(self->game) != OC_NOBODY);
    oc_command_enable(self->group, "resign",
                      has_person && oc_game_check(self->game, &action) == OC_ALLOWED);
    for (guint seat = 0; seat < count_seats(self); seat++) {
        oc_command_enable(self->group, level_actions[seat],
                          is_live(self) && !(state && state->players[seat].out));
        oc_command_set_state(self->group, level_actions[seat],
                             g_variant_new_uint32(oc_game_get_level(self->game, seat)));
    }
}

OcSeatActions *oc_seat_actions_new(OcMatchSession *session, GtkWidget *page, GMenu *menu)
{
    static const GActionEntry entries[] = {
        {"hand-over", hand_over},
        {"take-back", take_back},
        {"resign", resign},
    };
    OcSeatActions *self = g_object_new(OC_TYPE_SEAT_ACTIONS, NULL);

    self->session = g_object_ref(session);
    self->game = oc_match_session_get_game(session);
    self->page = page;
    g_action_map_add_action_entries(G_ACTION_MAP(self->group), entries, G_N_ELEMENTS(entries),
                                    self);
    for (guint seat = 0; seat < count_seats(self); seat++)
        add_seat(self, menu, seat);
    gtk_widget_insert_action_group(page, "seat", G_ACTION_GROUP(self->group));
    oc_listen(self, self->game, "player-eliminated", on_player_eliminated);
    oc_listen(self, session, "changed", update);
    return self;
}

static void oc_seat_actions_finalize(GObject *object)
{
    g_object_unref(OC_SEAT_ACTIONS(object)->group);
    g_object_unref(OC_SEAT_ACTIONS(object)->session);
    G_OBJECT_CLASS(oc_seat_actions_parent_class)->finalize(object);
}

static void oc_seat_actions_class_init(OcSeatActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_seat_actions_finalize;
}

static void oc_seat_actions_init(OcSeatActions *self)
{
    self->group = g_simple_action_group_new();
}
