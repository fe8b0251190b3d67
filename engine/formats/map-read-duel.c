/* Reads the tiles, tokens, ships, starting position and puzzle of a duel map. */
#include "engine/formats/map-reader-private.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

static gboolean read_side(OcMapReader *reader, OcJson object, gboolean may_be_neutral, OcSide *side)
{
    const char *const keywords[] = {oc_side_keyword(OC_SIDE_A), oc_side_keyword(OC_SIDE_B),
                                    may_be_neutral ? oc_side_keyword(OC_SIDE_NEUTRAL) : NULL, NULL};
    int index = 0;

    if (!oc_json_read_object(object, reader->error) ||
        !oc_json_read_keyword(oc_json_get(object, "colour"), keywords, &index, reader->error))
        return FALSE;
    *side = (OcSide)index;
    return TRUE;
}

static gboolean read_tile(OcMapReader *reader, OcJson object)
{
    OcSide side;

    if (reader->map->tiles->len == OC_MAX_MAP_PIECES)
        return oc_json_fail(object, reader->error, OC_ERROR_LIMIT,
                            _("the map has more tiles than the limit of %u."), OC_MAX_MAP_PIECES);
    if (!read_side(reader, object, TRUE, &side))
        return FALSE;

    OcTile *tile = oc_map_add_tile(reader->map, side, NULL, 0);

    tile->extras = oc_json_read_extras(object, oc_tile_keys);
    return oc_map_reader_hexes(reader, oc_json_get(object, "hexes"), tile->hexes);
}

static gboolean read_token(OcMapReader *reader, OcJson value)
{
    OcCell at = {0};

    if (!oc_json_read_cell(value, &at, reader->error))
        return FALSE;
    oc_map_add_token(reader->map, at);
    return TRUE;
}

static gboolean read_ship(OcMapReader *reader, OcJson object)
{
    OcSide side;
    OcCell at = {0};

    if (!read_side(reader, object, FALSE, &side) ||
        !oc_json_read_cell(oc_json_get(object, "at"), &at, reader->error))
        return FALSE;
    oc_map_add_ship(reader->map, side, at)->extras = oc_json_read_extras(object, oc_ship_keys);
    return TRUE;
}

/* Returns the id of a hex or ship as commands spell it, whatever its spaces and letter case. */
static char *normalize_id(const char *key)
{
    g_autofree char *trimmed = oc_json_trim(key);
    g_autoptr(GString) id = g_string_ascii_down(g_string_new(trimmed));
    OcCell cell;

    g_string_replace(id, ", ", ",", 1);
    if (oc_cell_parse(id->str, &cell))
        return g_strdup_printf("%d,%d", cell.q, cell.r);
    return oc_json_excerpt(id->str);
}

static gboolean fail_repeated(OcMapReader *reader, OcJson member, const char *id)
{
    return oc_json_fail(member, reader->error, OC_ERROR_INVALID, _("the key “%s” is repeated."),
                        id);
}

/* An owner that is no player is read, so that it can be reported as a fault of the position. */
static gboolean read_position_territory(OcMapReader *reader, OcJson member)
{
    const OcJson owner_field = oc_json_get(member, "owner");
    g_autofree char *id = normalize_id(oc_json_key(member));
    int owner = OC_NO_OWNER;
    int armies = 0;

    if (oc_map_position_find_territory(reader->map->position, id) >= 0)
        return fail_repeated(reader, member, id);
    if (!oc_json_read_object(member, reader->error) ||
        (oc_json_type(owner_field) != OC_JSON_NULL &&
         !oc_json_read_int(owner_field, 0, G_MAXINT8, &owner, reader->error)) ||
        !oc_json_read_int(oc_json_get(member, "armies"), 0, OC_MAX_POSITION_ARMIES, &armies,
                          reader->error))
        return FALSE;
    oc_map_position_set_territory(reader->map->position, id, owner, (guint)armies)->extras =
        oc_json_read_extras(member, oc_position_territory_keys);
    return TRUE;
}

static gboolean read_position_ship(OcMapReader *reader, OcJson member)
{
    g_autofree char *id = normalize_id(oc_json_key(member));
    OcCell at = {0};

    if (oc_map_position_find_ship(reader->map->position, id) >= 0)
        return fail_repeated(reader, member, id);
    if (!oc_json_read_cell(member, &at, reader->error))
        return FALSE;
    oc_map_position_set_ship(reader->map->position, id, at);
    return TRUE;
}

static gboolean read_optional_members(OcMapReader *reader, OcJson object, OcMapReadFunc read_member)
{
    if (!oc_json_exists(object))
        return TRUE;
    if (!oc_json_read_object(object, reader->error))
        return FALSE;
    if (oc_json_length(object) > OC_MAX_MAP_PIECES)
        return oc_json_fail(object, reader->error, OC_ERROR_LIMIT,
                            _("the list has %u items, and the limit is %u."),
                            oc_json_length(object), OC_MAX_MAP_PIECES);
    OC_JSON_FOREACH (member, object)
        if (!read_member(reader, member))
            return FALSE;
    return TRUE;
}

static gboolean read_position(OcMapReader *reader, OcJson object)
{
    const char *const phases[] = {oc_start_phase_keyword(OC_START_REINFORCE),
                                  oc_start_phase_keyword(OC_START_SAIL),
                                  oc_start_phase_keyword(OC_START_ATTACK), NULL};
    const OcJson reserve_field = oc_json_get(object, "reserve");
    OcMapPosition *position = reader->map->position = oc_map_position_new();
    int phase = 0;
    int reserve = 0;

    if (!oc_json_read_object(object, reader->error) ||
        !oc_json_read_int(oc_json_get(object, "player"), 0, G_MAXINT8, &position->player,
                          reader->error) ||
        !oc_json_read_keyword(oc_json_get(object, "phase"), phases, &phase, reader->error) ||
        (oc_json_exists(reserve_field) &&
         !oc_json_read_int(reserve_field, 0, OC_MAX_POSITION_ARMIES, &reserve, reader->error)))
        return FALSE;
    position->phase = (OcStartPhase)phase;
    position->reserve = (guint)reserve;
    position->extras = oc_json_read_extras(object, oc_position_keys);
    return read_optional_members(reader, oc_json_get(object, "territories"),
                                 read_position_territory) &&
           read_optional_members(reader, oc_json_get(object, "ships"), read_position_ship);
}

static gboolean read_puzzle(OcMapReader *reader, OcJson object)
{
    reader->map->is_puzzle = TRUE;
    reader->map->puzzle_extras = oc_json_read_extras(object, oc_puzzle_keys);
    return oc_json_read_object(object, reader->error) &&
           oc_json_read_double(oc_json_get(object, "chance"), 0, 1, &reader->map->puzzle_chance,
                               reader->error);
}

gboolean oc_map_read_duel(OcMapReader *reader, OcJson object)
{
    const OcJson position = oc_json_get(object, "position");
    const OcJson puzzle = oc_json_get(object, "puzzle");

    if (!oc_map_reader_list(reader, oc_json_get(object, "tiles"), G_MAXUINT, read_tile) ||
        !oc_map_reader_list(reader, oc_json_get(object, "tokens"), OC_MAX_MAP_PIECES, read_token) ||
        !oc_map_reader_list(reader, oc_json_get(object, "ships"), OC_MAX_MAP_PIECES, read_ship))
        return FALSE;
    if (reader->version < 2)
        return TRUE;
    return (!oc_json_exists(position) || read_position(reader, position)) &&
           (!oc_json_exists(puzzle) || read_puzzle(reader, puzzle));
}
