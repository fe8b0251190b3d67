#include "tests/match/table.h"

#include "app/match/queries.h"
#include "ui/panels/tray-panel.h"
#include "ui/settings/settings.h"

void table_init(int *argc, char ***argv)
{
    oc_driver_init(argc, argv);
    g_settings_set_enum(oc_settings_get(), OC_SETTING_SPEED, OC_SPEED_INSTANT);
    g_settings_set_boolean(oc_settings_get(), OC_SETTING_SOUND, FALSE);
}

static void count(guint *counter)
{
    (*counter)++;
}

static void play_asked(Table *table, OcGame *game)
{
    g_set_object(&table->next_game, game);
}

static void hovered(Table *table, const OcCanvasEvent *event)
{
    if (event)
        table->focus = *event;
}

Table *table_open_with_notice(OcGame *game)
{
    Table *table = g_new0(Table, 1);

    table->page = oc_match_page_new(game, oc_settings_get());
    table->session = oc_match_page_get_session(table->page);
    table->input = oc_match_session_get_input(table->session);
    table->game = oc_match_page_get_game(table->page);
    table->canvas =
        oc_board_view_get_canvas(oc_match_view_get_board(oc_match_page_get_view(table->page)));
    g_signal_connect_swapped(table->page, "back", G_CALLBACK(count), &table->n_backs);
    g_signal_connect_swapped(table->page, "save", G_CALLBACK(count), &table->n_saves);
    g_signal_connect_swapped(table->page, "play", G_CALLBACK(play_asked), table);
    g_signal_connect_swapped(table->canvas, "hovered", G_CALLBACK(hovered), table);
    table->window = oc_driver_host(GTK_WIDGET(table->page), 800, 600);
    return table;
}

Table *table_open(OcGame *game)
{
    Table *table = table_open_with_notice(game);

    if (oc_match_session_get_notice(table->session)) {
        oc_notices_dismiss(oc_match_session_get_notices(table->session));
        oc_driver_settle();
    }
    return table;
}

void table_close(Table *table)
{
    gpointer parts[] = {table->page,
                        oc_match_view_get_side_bar(oc_match_page_get_view(table->page)),
                        table->session, oc_driver_find(table->page, "@OcMatchView"), table->canvas};

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_object_add_weak_pointer(parts[i], &parts[i]);
    oc_driver_close(table->window);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        OC_WAIT_UNTIL(parts[i] == NULL);
    g_clear_object(&table->next_game);
    g_free(table);
}

static void choose(Table *table, OcTerritory territory, OcCell cell)
{
    if (!table->by_keyboard) {
        const OcPoint point = oc_canvas_to_widget(table->canvas, oc_cell_centre(cell));

        oc_driver_click_at(table->canvas, point.x, point.y, 1);
        return;
    }

    for (guint i = 0; !table->focus.keyboard ||
                      (territory == OC_NO_TERRITORY ? !oc_cell_equal(table->focus.cell, cell)
                                                    : table->focus.territory != territory);
         i++) {
        g_assert_cmpuint(i, <, 100);
        oc_driver_key("Page_Down");
    }
    oc_driver_key("Return");
}

void table_choose(Table *table, OcTerritory territory)
{
    choose(table, territory, oc_query_cell(table->game, territory));
}

void table_choose_cell(Table *table, OcCell cell)
{
    choose(table, OC_NO_TERRITORY, cell);
}

void table_command(Table *table, const char *action, const char *key)
{
    g_autofree char *button = g_strconcat("!turn.", action, NULL);

    if (table->by_keyboard)
        oc_driver_key(key);
    else
        oc_driver_press(table->page, button);
}

void table_wait(Table *table)
{
    const OcTurnInput *input = table->input;

    OC_WAIT_UNTIL(oc_match_session_get_notice(table->session) ||
                  oc_match_session_is_paused(table->session, OC_PAUSE_QUESTION) ||
                  input->stage == OC_STAGE_OVER ||
                  (oc_turn_input_awaits_person(input) && !input->fighting &&
                   !oc_turn_input_move_is_forced(input)));
    if (oc_match_session_get_notice(table->session)) {
        if (table->on_notice)
            table->on_notice(table);
        table_command(table, "go-on", "Return");
        table_wait(table);
    } else if (oc_match_session_is_paused(table->session, OC_PAUSE_QUESTION)) {
        oc_driver_press(NULL, "Skip to the Result");
        OC_WAIT_UNTIL(input->stage == OC_STAGE_OVER);
    }
    oc_driver_settle();
}

static void choose_pair(Table *table, const OcAction *action)
{
    const OcTurnInput *input = table->input;

    while (input->from != action->from && input->from != OC_NO_TERRITORY)
        oc_driver_key("Escape");
    if (input->from != action->from)
        table_choose(table, action->from);
    if (input->to != action->to)
        table_choose(table, action->to);
}

static void place(Table *table, const OcAction *action)
{
    const gboolean all = action->count == oc_game_get_state(table->game)->reserve;

    if (table->by_keyboard)
        oc_driver_key(all ? "a" : "1");
    else if (all != (oc_turn_input_get_batch(table->input) == OC_PLACE_ALL))
        oc_driver_press(table->page, all ? "#place_all" : "#place_one");
    table_choose(table, action->to);
}

static void lay_tile(Table *table, const OcAction *action)
{
    const OcLaying *laying = oc_match_session_get_laying(table->session);

    for (guint i = 0; laying->side != action->side || laying->shape != oc_tile_shape(action); i++) {
        g_assert_cmpuint(i, <, 6);
        table_command(table, "next-tile", "t");
    }
    table_choose_cell(table, action->cells[0]);
}

void table_upgrade(Table *table, OcTerritory territory)
{
    g_autofree char *name = oc_board_name(oc_game_get_board(table->game), territory);
    g_autofree char *item = g_strconcat("* ", name, "?*", NULL);

    oc_driver_key("Escape");
    oc_driver_press(table->page, "#upgrade");
    oc_driver_press(oc_driver_find(table->page, "@OcControlBar"), item);
}

void table_play_once(Table *table)
{
    const OcAction action = oc_player_advise(table->game, OC_LEVEL_EASY).action;
    const guint n_actions = oc_game_count_actions(table->game);
    const int width = gtk_widget_get_width(GTK_WIDGET(table->canvas));
    const int height = gtk_widget_get_height(GTK_WIDGET(table->canvas));

    switch (action.kind) {
    case OC_ACTION_PLACE:
        place(table, &action);
        break;
    case OC_ACTION_SAIL:
        table_choose(table, action.from);
        table_choose_cell(table, oc_shore_cell(oc_game_get_board(table->game)->shore, action.to));
        break;
    case OC_ACTION_ATTACK:
        choose_pair(table, &action);
        table_command(table, "fight", "f");
        break;
    case OC_ACTION_MOVE:
        choose_pair(table, &action);
        table_choose(table, action.to);
        break;
    case OC_ACTION_OCCUPY:
        table_command(table, "move", "m");
        break;
    case OC_ACTION_TRADE:
        table_command(table, "cards", "c");
        if (oc_game_is_shared(table->game))
            oc_driver_press(table->page, "#trade");
        break;
    case OC_ACTION_UPGRADE:
        table_upgrade(table, action.to);
        break;
    case OC_ACTION_LAY:
        lay_tile(table, &action);
        break;
    case OC_ACTION_SHIP:
        table_choose_cell(table, action.cells[0]);
        break;
    default:
        table_command(table, "pass", "e");
        break;
    }
    OC_WAIT_UNTIL(oc_game_count_actions(table->game) > n_actions);
    g_assert_cmpint(oc_game_get_report(table->game, n_actions)->action.kind, ==, action.kind);
    table_wait(table);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(table->canvas)), ==, width);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(table->canvas)), ==, height);
}

void table_play_until(Table *table, guint32 turn)
{
    const OcTurnInput *input = table->input;

    table_wait(table);
    while (input->stage != OC_STAGE_OVER && input->turn < turn)
        table_play_once(table);
}
