/* A description is a list of whole phrases, parted by commas. */
#include "ui/board/place-descriptions.h"

#include "engine/base/i18n.h"
#include "engine/rules/events.h"

static void G_GNUC_PRINTF(2, 3) say(GString *text, const char *format, ...)
{
    va_list arguments;

    if (text->len > 0)
        g_string_append(text, ", ");
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static void say_port(GString *text, const OcMapPort *port, gboolean upgraded)
{
    if (upgraded)
        say(text, _("upgraded port %s"), port->letter);
    else
        say(text, _("port %s"), port->letter);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void say_berth(GString *text, const OcBoard *board, OcBerth berth)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(OC_DIRECTIONS, g_free, TRUE);

    OC_SET_FOREACH (t, &board->berths[berth].hexes, board->n_words)
        g_ptr_array_add(names, oc_board_name(board, t));
    g_ptr_array_sort(names, compare_names);

    g_autofree char *hexes = g_strjoinv(", ", (char **)names->pdata);
    /* Translators: where a ship is; %s is a list of hexes such as “C4, D3”. */
    say(text, _("beside %s"), hexes);
}

char *oc_describe_territory(OcGame *game, OcTerritory territory)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcBoard *board = rules->board;
    const OcState *state = oc_game_get_state(game);
    const OcBoardTerritory *place = &board->territories[territory];
    const OcTerritoryState *territory_state = &state->territories[territory];
    const int token = oc_events_token_at(state, territory);
    const OcEvent *event = token >= 0 ? oc_events_revealed(rules, state, (guint)token) : NULL;
    g_autofree char *name = oc_board_name(board, territory);
    GString *text = g_string_new(name);

    say(text, "%s",
        territory_state->owner == OC_NOBODY ? C_("holder of a territory", "neutral")
                                            : oc_game_get_name(game, territory_state->owner));
    say(text, oc_ngettext("%u army", "%u armies", territory_state->armies),
        territory_state->armies);
    if (oc_set_has(&board->tokens, territory))
        say(text, "%s", _("reinforcement token"));
    if (event)
        say(text, _("event: %s"), oc_text_get(&event->name));
    else if (token >= 0)
        say(text, "%s", _("face-down event token"));
    if (rules->setup.ports && place->port >= 0)
        say_port(text, oc_map_port(board->map, place->port), territory_state->upgraded);

    if (oc_board_is_ship(board, territory))
        say_berth(text, board, state->berths[territory]);
    else if (place->side != OC_SIDE_NEUTRAL)
        say(text, _("printed colour: %s"), oc_colour_name(rules->setup.colours[place->side]));
    return g_string_free(text, FALSE);
}

static void say_land(GString *text, const OcPainter *painter, guint region)
{
    const OcMap *map = painter->scene->map;

    if (map->mode == OC_MODE_CLASSIC) {
        say(text, "%s", oc_text_get(&oc_map_territory(map, region)->name));
        for (guint i = 0; i < map->ports->len; i++)
            if (painter->scene->ports[i].territory == (int)region)
                say_port(text, oc_map_port(map, i), FALSE);
    } else if (oc_map_tile(map, region)->side == OC_SIDE_NEUTRAL) {
        say(text, "%s", _("Neutral hex"));
    } else {
        say(text, _("Hex of side %s"),
            oc_colour_name(painter->picture.sides[oc_map_tile(map, region)->side]));
    }
}

char *oc_describe_cell(const OcPainter *painter, OcCell cell)
{
    const OcMap *map = painter->scene->map;
    const OcRules *rules = painter->picture.rules;
    const int region = oc_cell_table_get(painter->scene->land, cell);
    const OcShore *shore = rules ? rules->board->shore : NULL;
    const OcBerth berth = shore ? oc_shore_find(shore, cell) : OC_NO_BERTH;
    GString *text = g_string_new(NULL);

    if (berth != OC_NO_BERTH) {
        say(text, "%s", C_("where a ship can stand", "Berth"));
        say_berth(text, rules->board, berth);
        return g_string_free(text, FALSE);
    }

    if (region >= 0)
        say_land(text, painter, (guint)region);
    else
        say(text, "%s", C_("a cell of the board", "Sea"));
    for (guint i = 0; !rules && i < map->tokens->len; i++)
        if (oc_cell_equal(oc_map_token(map, i), cell))
            say(text, "%s", _("reinforcement token"));
    for (guint i = 0; !rules && i < map->ships->len; i++)
        if (oc_cell_equal(oc_map_ship(map, i)->at, cell))
            say(text, _("ship of side %s"),
                oc_colour_name(painter->picture.sides[oc_map_ship(map, i)->side % 2]));
    say(text, _("column %d, row %d"), cell.q + (cell.r - (cell.r & 1)) / 2, cell.r);
    return g_string_free(text, FALSE);
}

char *oc_describe_mark(const OcMark *mark)
{
    const char *const meanings[OC_N_MARK_KINDS] = {
        [OC_MARK_CHOICE] = C_("a place on the board", "Can be chosen"),
        [OC_MARK_SELECTED] = C_("a place on the board", "Selected"),
        [OC_MARK_TARGET] = C_("a place on the board", "Can be attacked"),
        [OC_MARK_DESTINATION] = C_("a place on the board", "Possible destination"),
        [OC_MARK_POINTED] = NULL,
        [OC_MARK_FAULT] = C_("a place on the board", "Breaks a rule"),
        [OC_MARK_SUGGESTED] = C_("a place on the board", "Land here would mend a fault"),
        [OC_MARK_REFUSED] = NULL,
        [OC_MARK_LOST] = C_("a place on the board", "Lost since your last turn"),
        [OC_MARK_OBJECTIVE] = C_("a place on the board", "Part of your objective"),
    };

    if (mark->type != OC_MARK_TYPE_OUTLINE || !meanings[mark->kind])
        return NULL;
    return g_strjoin(", ", meanings[mark->kind], mark->label, NULL);
}
