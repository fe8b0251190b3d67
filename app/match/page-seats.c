#include "app/match/page-private.h"

#include "app/match/position.h"
#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"

static const OcLevel offered_levels[] = {OC_LEVEL_HUMAN, OC_LEVEL_EASY, OC_LEVEL_NORMAL,
                                         OC_LEVEL_HARD};
static const char *const seat_commands[OC_MAX_PLAYERS] = {"seat-0", "seat-1", "seat-2",
                                                          "seat-3", "seat-4", "seat-5"};

static guint count_seats(OcMatchPage *self)
{
    return oc_game_get_setup(self->game)->n_players;
}

static gboolean is_out(OcMatchPage *self, guint seat)
{
    const OcState *state = oc_game_get_state(self->game);

    return state && (state->players[seat].out || state->phase == OC_PHASE_OVER);
}

/* The person on turn, or else the only one playing; OC_NOBODY if that leaves it unclear. */
static OcPlayer find_person(OcMatchPage *self)
{
    OcPlayer person = OC_NOBODY;

    if (oc_match_page_is_replaying(self) || self->play->stage == OC_STAGE_OVER)
        return OC_NOBODY;
    if (oc_game_get_level(self->game, oc_game_get_player(self->game)) == OC_LEVEL_HUMAN)
        return oc_game_get_player(self->game);
    return oc_position_count_people(self->game, &person) == 1 ? person : OC_NOBODY;
}

/* A seat that a person has handed to the computer: for choice, the one on turn. */
static OcPlayer find_handed_seat(OcMatchPage *self)
{
    if (oc_match_page_is_replaying(self) || self->play->stage == OC_STAGE_OVER)
        return OC_NOBODY;

    for (guint i = 0; i < count_seats(self); i++) {
        const guint seat = (oc_game_get_player(self->game) + i) % count_seats(self);

        if (oc_game_is_lent(self->game, seat) && !is_out(self, seat))
            return (OcPlayer)seat;
    }
    return OC_NOBODY;
}

static void set_seat(GSimpleAction *action, GVariant *level, gpointer user_data)
{
    OcMatchPage *self = user_data;

    for (guint seat = 0; seat < count_seats(self); seat++)
        if (action == oc_match_page_command(self, seat_commands[seat]))
            oc_game_set_seat(self->game, seat, g_variant_get_uint32(level),
                             oc_game_belongs_to_person(self->game, seat));
}

static void hand_over(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_game_lend_seat(self->game, find_person(self), OC_LEVEL_HARD);
}

static void take_back(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    oc_game_set_level(self->game, find_handed_seat(self), OC_LEVEL_HUMAN);
}

/* The match waits until the question is answered. */
static void ask(OcMatchPage *self, AdwMessageDialog *dialog, GCallback answered)
{
    oc_match_page_set_asking(self, TRUE);
    g_signal_connect_object(dialog, "response", answered, self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static OcAction resignation(OcMatchPage *self)
{
    return (OcAction){.kind = OC_ACTION_RESIGN, .count = (guint32)find_person(self)};
}

static void resign_answered(OcMatchPage *self, const char *response)
{
    const OcAction action = resignation(self);

    oc_match_page_set_asking(self, FALSE);
    if (g_str_equal(response, "resign"))
        oc_match_page_act(self, &action);
}

static void resign(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    g_autofree char *body = g_strdup_printf(_("%s will leave the match. This cannot be undone."),
                                            oc_game_get_name(self->game, find_person(self)));
    AdwMessageDialog *dialog = oc_question_new(user_data, _("Resign?"), body, _("_Play On"));

    adw_message_dialog_add_response(dialog, "resign", _("_Resign"));
    adw_message_dialog_set_response_appearance(dialog, "resign", ADW_RESPONSE_DESTRUCTIVE);
    ask(self, dialog, G_CALLBACK(resign_answered));
}

static void farewell_answered(OcMatchPage *self, const char *response)
{
    oc_match_page_set_asking(self, FALSE);
    if (g_str_equal(response, "skip"))
        oc_autoplay_set_skipping(self->autoplay, TRUE);
    else if (g_str_equal(response, "leave"))
        gtk_widget_activate_action(GTK_WIDGET(self), "match.back", NULL);
}

static void player_eliminated(OcMatchPage *self, guint seat)
{
    if (oc_game_get_level(self->game, seat) != OC_LEVEL_HUMAN ||
        oc_game_get_phase(self->game) == OC_PHASE_OVER ||
        oc_position_count_people(self->game, NULL) > 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    AdwMessageDialog *dialog =
        oc_question_new(GTK_WIDGET(self), _("Your Match Is Over"),
                        _("Only the computer’s players are left on the board."), _("_Watch"));

    adw_message_dialog_add_responses(dialog, "skip", _("_Skip to the Result"), "leave", _("_Leave"),
                                     NULL);
    oc_autoplay_set_skipping(self->autoplay, FALSE);
    ask(self, dialog, G_CALLBACK(farewell_answered));
}

static void add_seat(OcMatchPage *self, guint seat)
{
    const GActionEntry command = {seat_commands[seat], NULL, "u", "uint32 0", set_seat};
    g_autofree char *detailed = g_strconcat("match.", command.name, NULL);
    g_autoptr(GString) label = g_string_new(oc_game_get_name(self->game, seat));
    g_autoptr(GMenu) levels = g_menu_new();

    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), &command, 1, self);
    for (guint i = 0; i < G_N_ELEMENTS(offered_levels); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(oc_level_name(offered_levels[i]), NULL);

        g_menu_item_set_action_and_target(item, detailed, "u", offered_levels[i]);
        g_menu_append_item(levels, item);
    }
    /* A submenu is known by its label, so the number also keeps namesakes apart. */
    g_string_replace(label, "_", "__", 0);

    g_autofree char *numbered = g_strdup_printf("%u. %s", seat + 1, label->str);

    g_menu_append_submenu(self->seats_menu, numbered, G_MENU_MODEL(levels));
}

void oc_match_page_add_seat_commands(OcMatchPage *self)
{
    static const GActionEntry commands[] = {
        {"hand-over", hand_over},
        {"take-back", take_back},
        {"resign", resign},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), commands, G_N_ELEMENTS(commands),
                                    self);
    for (guint seat = 0; seat < count_seats(self); seat++)
        add_seat(self, seat);
    g_signal_connect_object(self->game, "player-eliminated", G_CALLBACK(player_eliminated), self,
                            G_CONNECT_SWAPPED);
}

void oc_match_page_enable_seat_commands(OcMatchPage *self)
{
    const gboolean has_person = find_person(self) != OC_NOBODY;
    const OcPlayer handed = find_handed_seat(self);
    const OcAction action = resignation(self);

    oc_match_page_enable(self, "hand-over", has_person);
    oc_match_page_enable(self, "take-back", handed != OC_NOBODY);
    oc_controls_name_lender(self->controls, handed != OC_NOBODY && oc_game_is_shared(self->game)
                                                ? oc_game_get_name(self->game, handed)
                                                : NULL);
    oc_match_page_enable(self, "resign",
                         has_person && oc_game_check(self->game, &action) == OC_ALLOWED);
    for (guint seat = 0; seat < count_seats(self); seat++) {
        GSimpleAction *command = oc_match_page_command(self, seat_commands[seat]);

        g_simple_action_set_enabled(command,
                                    !oc_match_page_is_replaying(self) && !is_out(self, seat));
        g_simple_action_set_state(command,
                                  g_variant_new_uint32(oc_game_get_level(self->game, seat)));
    }
}
