#include "app/match/turn-actions.h"

#include "app/match/commands.h"
#include "app/match/prompt.h"
#include "app/match/queries.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "engine/rules/cards.h"

#define ZOOM_STEP 1.4

struct _OcTurnActions {
    GObject parent_instance;

    GSimpleActionGroup *group;
    OcMatchSession *session;
    OcTurnInput *input; /* The session owns it. */
    OcBoardView *board;
    OcSideBar *side_bar;
    OcControlBar *control_bar;
};

G_DEFINE_FINAL_TYPE(OcTurnActions, oc_turn_actions, G_TYPE_OBJECT)

static const OcShortcut shortcuts[] = {
    {"1|KP_1", "turn.batch(uint32 1)"},
    {"5|KP_5", "turn.batch(uint32 5)"},
    {"a", "turn.batch(uint32 0)"},
    {"1|KP_1", "turn.dice(uint32 1)"},
    {"2|KP_2", "turn.dice(uint32 2)"},
    {"3|KP_3", "turn.dice(uint32 3)"},
    {"plus|equal|KP_Add", "turn.step-armies(1)"},
    {"minus|KP_Subtract", "turn.step-armies(-1)"},
    {"r", "turn.roll"},
    {"r", "turn.defend"},
    {"f", "turn.fight"},
    {"m", "turn.move"},
    {"e", "turn.pass"},
    {"e", "turn.skip"},
    {"d", "turn.delegate"},
    {"c", "turn.cards"},
    {"u", "turn.offer-upgrades"},
    {"r", "turn.turn-tile(1)"},
    {"<Shift>r", "turn.turn-tile(-1)"},
    {"f", "turn.try-out-tokens"},
    {"t", "turn.next-tile(1)"},
    {"<Shift>t", "turn.next-tile(-1)"},
    {"h", "turn.hint"},
    {"<Shift>h", "turn.follow-hint"},
    {"Escape", "turn.cancel"},
    {"<Control>z", "turn.undo"},
    {"<Control><Shift>z|<Control>y", "turn.redo"},
    {"<Control>equal", "turn.zoom(true)"},
    {"<Control>plus", "turn.zoom(true)"},
    {"<Control>minus", "turn.zoom(false)"},
    {"<Control>0", "turn.fit"},
    {"F9", "turn.sidebar"},
};

static gboolean is_slip(OcTurnActions *self)
{
    return oc_gesture_is_spent(oc_match_session_get_gesture(self->session));
}

static void set_batch(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (is_slip(self))
        return;
    oc_turn_input_set_batch(self->input, g_variant_get_uint32(value));
    g_simple_action_set_state(action, value);
}

static void set_dice(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcTurnActions *self = user_data;

    oc_turn_input_set_dice(self->input, g_variant_get_uint32(value));
    oc_match_session_input_changed(self->session);
}

static void set_armies(GSimpleAction *action, GVariant *value, gpointer user_data)
{
    OcTurnActions *self = user_data;

    /* The slider may have just appeared under the second click of a double click. */
    if (!is_slip(self))
        oc_turn_input_set_armies(self->input, g_variant_get_uint32(value));
    oc_match_session_input_changed(self->session);
}

static void step_armies(GSimpleAction *action, GVariant *step, gpointer user_data)
{
    OcTurnActions *self = user_data;

    oc_turn_input_set_armies(self->input, self->input->armies.value + g_variant_get_int32(step));
    oc_match_session_input_changed(self->session);

    g_autofree char *count = oc_format_count(self->input->armies.value);

    oc_board_view_announce(self->board, count);
}

static void roll(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (!is_slip(self))
        oc_turn_input_roll(self->input);
}

static void go_on(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (!is_slip(self))
        oc_match_session_go_on(self->session);
}

static void fight(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    /* A repeat of the press that began the fight must not stop it. */
    if (oc_match_session_get_gesture(self->session)->repeating)
        return;
    if (self->input->fighting)
        oc_turn_input_cancel(self->input);
    else
        oc_turn_input_fight(self->input);
    if (!oc_match_session_get_waiting_attack(self->session))
        oc_match_session_input_changed(self->session);
}

static void move(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (!is_slip(self))
        oc_turn_input_move(self->input);
}

static void pass(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (is_slip(self))
        return;
    oc_match_session_get_laying(self->session)->has_token = FALSE;
    oc_match_session_act(self->session, &(OcAction){.kind = OC_ACTION_PASS});
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    oc_match_session_get_laying(self->session)->has_token = FALSE;
    oc_token_check_cancel_search(oc_match_session_get_token_check(self->session));
    if (!oc_match_session_get_hint(self->session))
        oc_turn_input_cancel(self->input);
    oc_match_session_input_changed(self->session);
}

static void delegate(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (is_slip(self))
        return;
    oc_turn_input_delegate(self->input);
    oc_match_session_set_skipping(self->session, TRUE);
}

static void skip(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    if (!is_slip(self))
        oc_match_session_set_skipping(self->session, TRUE);
}

/* A lone person trades their best set at once. At a shared screen the cards are uncovered first. */
static void use_cards(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;
    OcGame *game = self->input->game;
    const OcState *state = oc_game_get_state(game);
    OcAction trade = {.kind = OC_ACTION_TRADE};

    if (oc_game_is_shared(game))
        oc_side_bar_toggle_cards(self->side_bar);
    else if (oc_cards_best_set(oc_game_get_rules(game), state, state->player, trade.cards))
        oc_match_session_act(self->session, &trade);
    else
        oc_match_session_refuse(self->session, _("Your cards make no set."));
}

static void offer_upgrades(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;
    const OcSet upgrades = oc_query_upgrades(self->input->game);

    if (oc_set_count(&upgrades, OC_SET_WORDS) > 0)
        oc_control_bar_offer_upgrades(self->control_bar);
    else
        oc_match_session_refuse(self->session, _("None of your ports can be upgraded now."));
}

static void upgrade(GSimpleAction *action, GVariant *territory, gpointer user_data)
{
    const OcAction chosen = {.kind = OC_ACTION_UPGRADE, .to = g_variant_get_uint32(territory)};

    oc_match_session_act(OC_TURN_ACTIONS(user_data)->session, &chosen);
}

static void turn_tile(GSimpleAction *action, GVariant *sixths, gpointer user_data)
{
    OcTurnActions *self = user_data;

    oc_laying_turn(oc_match_session_get_laying(self->session), self->input->game,
                   g_variant_get_int32(sixths));
    oc_match_session_input_changed(self->session);
}

static void next_tile(GSimpleAction *action, GVariant *step, gpointer user_data)
{
    oc_side_bar_pick_next_tile(OC_TURN_ACTIONS(user_data)->side_bar, g_variant_get_int32(step));
}

static void try_out_tokens(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;

    oc_match_session_get_laying(self->session)->has_token = FALSE;
    oc_match_session_input_changed(self->session);
    oc_token_check_search(oc_match_session_get_token_check(self->session));
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_match_session_ask_hint(OC_TURN_ACTIONS(user_data)->session);
}

static void follow_hint(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;
    const OcAction advised = oc_match_session_get_hint(self->session)->action;

    if (advised.kind == OC_ACTION_ATTACK)
        oc_turn_input_aim(self->input, advised.from, advised.to);
    oc_match_session_act(self->session, &advised);
}

/* A person may take back the action that passed play on, but never the computer's. */
static gboolean can_take_back(OcGame *game)
{
    const OcPlayer player = oc_game_find_take_back(game);

    return player != OC_NOBODY && oc_game_get_level(game, player) == OC_LEVEL_HUMAN;
}

const char *oc_turn_actions_why_no_undo(OcMatchSession *session)
{
    if (oc_match_session_is_replaying(session))
        return _("A replay has nothing to undo: step back instead.");
    if (can_take_back(oc_match_session_get_game(session)))
        return NULL;
    if (oc_match_session_get_input(session)->stage == OC_STAGE_COMPUTER)
        return _("The computer’s moves cannot be undone.");
    return oc_game_why_no_undo(oc_match_session_get_game(session));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcTurnActions *self = user_data;
    const char *reason = oc_turn_actions_why_no_undo(self->session);

    if (reason)
        oc_match_session_refuse(self->session, reason);
    else if (!can_take_back(self->input->game))
        oc_game_undo(self->input->game);
    else if (!oc_match_session_get_gesture(self->session)->repeating)
        oc_game_take_back(self->input->game);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_game_redo(OC_TURN_ACTIONS(user_data)->input->game);
}

static void fit(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    oc_canvas_fit(oc_board_view_get_canvas(OC_TURN_ACTIONS(user_data)->board));
}

static void zoom(GSimpleAction *action, GVariant *closer, gpointer user_data)
{
    oc_canvas_zoom_by(oc_board_view_get_canvas(OC_TURN_ACTIONS(user_data)->board),
                      g_variant_get_boolean(closer) ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void update(OcTurnActions *self)
{
    GSimpleActionGroup *group = self->group;
    const OcTurnInput *input = self->input;
    const gboolean deciding = oc_match_session_awaits_person(self->session);
    const OcStage stage = deciding ? input->stage : OC_STAGE_OVER;
    const gboolean defending = oc_match_session_get_waiting_attack(self->session) != NULL;
    const gboolean battle = stage == OC_STAGE_BATTLE;
    const gboolean moving = stage == OC_STAGE_OCCUPY || stage == OC_STAGE_MOVE_ARMIES;
    const gboolean classic = deciding && oc_game_get_map(input->game)->mode == OC_MODE_CLASSIC;

    oc_command_enable(group, "batch", stage == OC_STAGE_PLACE);
    oc_command_enable(group, "dice", battle);
    oc_command_enable(group, "armies", battle || moving);
    oc_command_enable(group, "step-armies", battle || moving);
    oc_command_enable(group, "roll", battle);
    oc_command_enable(group, "fight", battle);
    oc_command_enable(group, "move", moving);
    oc_command_enable(group, "pass", deciding && oc_prompt_pass_label(input));
    oc_command_enable(group, "go-on", oc_match_session_get_notice(self->session) != NULL);
    oc_command_enable(group, "defend", defending);
    oc_command_enable(group, "cancel",
                      deciding || (defending && input->stage != OC_STAGE_COMPUTER));
    oc_command_enable(group, "delegate",
                      deciding && (input->phase == OC_PHASE_DEPLOY || stage == OC_STAGE_CLAIM));
    oc_command_enable(group, "skip",
                      input->stage == OC_STAGE_COMPUTER &&
                          !oc_match_session_is_paused(self->session, ~OC_PAUSE_HIDDEN) &&
                          !oc_match_session_get_skipping(self->session));
    oc_command_enable(group, "cards", classic);
    oc_command_enable(group, "offer-upgrades", classic && oc_game_get_setup(input->game)->ports);
    oc_command_enable(group, "upgrade", classic);
    oc_command_enable(group, "turn-tile", stage == OC_STAGE_LAY_TILE);
    oc_command_enable(group, "next-tile", stage == OC_STAGE_LAY_TILE);
    oc_command_enable(group, "try-out-tokens", stage == OC_STAGE_LAY_TOKENS);
    oc_command_enable(group, "hint", oc_match_session_can_hint(self->session));
    oc_command_enable(group, "follow-hint", deciding && oc_match_session_get_hint(self->session));
    oc_command_enable(group, "redo", deciding && oc_game_can_redo(input->game));
    if (stage == OC_STAGE_PLACE)
        oc_command_set_state(group, "batch", g_variant_new_uint32(oc_turn_input_get_batch(input)));
    if (battle)
        oc_command_set_state(group, "dice", g_variant_new_uint32(oc_turn_input_count_dice(input)));
}

OcTurnActions *oc_turn_actions_new(OcMatchSession *session, OcBoardView *board, OcSideBar *side_bar,
                                   OcControlBar *control_bar)
{
    static const GActionEntry entries[] = {
        {"batch", NULL, "u", "uint32 1", set_batch},
        {"dice", NULL, "u", "uint32 3", set_dice},
        {"armies", set_armies, "u"},
        {"step-armies", step_armies, "i"},
        {"go-on", go_on},
        {"defend", go_on},
        {"roll", roll},
        {"fight", fight},
        {"move", move},
        {"pass", pass},
        {"cancel", cancel},
        {"delegate", delegate},
        {"skip", skip},
        {"cards", use_cards},
        {"offer-upgrades", offer_upgrades},
        {"upgrade", upgrade, "u"},
        {"turn-tile", turn_tile, "i"},
        {"next-tile", next_tile, "i"},
        {"try-out-tokens", try_out_tokens},
        {"hint", hint},
        {"follow-hint", follow_hint},
        {"undo", undo},
        {"redo", redo},
        {"fit", fit},
        {"zoom", zoom, "b"},
    };
    OcTurnActions *self = g_object_new(OC_TYPE_TURN_ACTIONS, NULL);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", side_bar, "visible");

    self->session = g_object_ref(session);
    self->input = oc_match_session_get_input(session);
    self->board = board;
    self->side_bar = side_bar;
    self->control_bar = control_bar;
    g_action_map_add_action_entries(G_ACTION_MAP(self->group), entries, G_N_ELEMENTS(entries),
                                    self);
    g_action_map_add_action(G_ACTION_MAP(self->group), G_ACTION(sidebar));
    oc_listen(self, session, "changed", update);
    update(self);
    return self;
}

void oc_turn_actions_install(OcTurnActions *self, GtkWidget *widget)
{
    gtk_widget_insert_action_group(widget, "turn", G_ACTION_GROUP(self->group));
    oc_add_shortcuts(widget, shortcuts, G_N_ELEMENTS(shortcuts));
}

/* The widget that holds the group may outlive this object, so the group is emptied. */
static void oc_turn_actions_finalize(GObject *object)
{
    OcTurnActions *self = OC_TURN_ACTIONS(object);
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self->group));

    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self->group), *name);
    g_object_unref(self->group);
    g_object_unref(self->session);
    G_OBJECT_CLASS(oc_turn_actions_parent_class)->finalize(object);
}

static void oc_turn_actions_class_init(OcTurnActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_turn_actions_finalize;
}

static void oc_turn_actions_init(OcTurnActions *self)
{
    self->group = g_simple_action_group_new();
}
