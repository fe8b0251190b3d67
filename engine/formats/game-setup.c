/* Reads and writes the member "setup" of a saved game, in each version of the format. */
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/values.h"
#include "engine/map/fair.h"
#include "engine/rules/rule-options.h"

/* Version 1 has a key for each of its four rule options, and only these values for two of them. The
 * keywords are in the order of OcStrategicMove and of OcGoal. */
static const char *const version_1_moves[] = {"one", "any", NULL};
static const char *const version_1_goals[] = {"default", "objectives", "world", "points", NULL};

static gboolean read_version_1_rules(OcJson object, OcSetup *setup, GError **error)
{
    int defence_dice = 0, move = 0, goal = 0, rounds = 0;

    if (!oc_json_read_int(oc_json_get(object, "defence_dice"), 2, OC_MAX_DICE, &defence_dice,
                          error) ||
        !oc_json_read_keyword(oc_json_get(object, "strategic_move"), version_1_moves, &move,
                              error) ||
        !oc_json_read_keyword(oc_json_get(object, "goal"), version_1_goals, &goal, error) ||
        !oc_json_read_int(oc_json_get(object, "rounds"), 1, OC_MAX_ROUNDS, &rounds, error))
        return FALSE;
    setup->defence_dice = (guint)defence_dice;
    setup->strategic_move = (OcStrategicMove)move;
    setup->goal = (OcGoal)goal;
    setup->rounds = (guint)rounds;
    return TRUE;
}

static void write_version_1_rules(const OcSetup *setup, OcJsonWriter *writer)
{
    oc_json_write_int(writer, "defence_dice", setup->defence_dice);
    oc_json_write_string(writer, "strategic_move", version_1_moves[setup->strategic_move]);
    oc_json_write_string(writer, "goal", version_1_goals[setup->goal]);
    oc_json_write_int(writer, "rounds", setup->rounds);
}

static gboolean rules_fit_version_1(const OcSetup *setup)
{
    OcSetup kept = oc_setup_default(setup->n_players);

    kept.defence_dice = setup->defence_dice;
    kept.strategic_move = MIN(setup->strategic_move, OC_MOVE_ANY);
    kept.goal = MIN(setup->goal, OC_GOAL_POINTS);
    kept.rounds = setup->rounds;
    for (guint i = 0; i < oc_rule_count(); i++)
        if (oc_rule_get(oc_rule_at(i), &kept) != oc_rule_get(oc_rule_at(i), setup))
            return FALSE;
    return TRUE;
}

/* Later versions list the options of the rule table that are not at their defaults. An option that
 * is not known is refused, because the match would play differently without it. */
static gboolean read_rules(OcJson object, OcSetup *setup, GError **error)
{
    if (!oc_json_read_object(object, error))
        return FALSE;
    OC_JSON_FOREACH (member, object)
        if (oc_rule_find(oc_json_key(member)) == NULL && oc_json_literal(member) != NULL)
            return oc_json_fail(member, error, OC_ERROR_VERSION,
                                _("this rule is not known. A newer Oceano may have it."));
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcJson value = oc_json_get(object, oc_rule_at(i)->key);

        if (oc_json_exists(value) && !oc_json_read_rule(value, oc_rule_at(i), setup, error))
            return FALSE;
    }
    return TRUE;
}

static void write_rules(const OcSetup *setup, OcJsonWriter *writer)
{
    oc_json_begin_object(writer, "rules", OC_JSON_INLINE);
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);
        g_autofree char *value = oc_rule_format(option, oc_rule_get(option, setup));

        if (oc_rule_get(option, setup) != oc_rule_default(option, setup))
            oc_json_write_option(writer, option->key, value);
    }
    oc_json_end(writer);
}

gboolean oc_save_read_setup(OcJson object, int version, OcSetup *setup, GError **error)
{
    const OcJson first_field = oc_json_get(object, "first");
    int first = OC_NOBODY;

    if (!oc_json_read_object(object, error) ||
        !oc_json_read_uint64(oc_json_get(object, "seed"), &setup->seed, error) ||
        (oc_json_exists(first_field) &&
         !oc_json_read_int(first_field, 0, (int)setup->n_players - 1, &first, error)) ||
        !oc_json_read_boolean(oc_json_get(object, "ports"), &setup->ports, error))
        return FALSE;
    setup->first = (OcPlayer)first;
    return version < 2 ? read_version_1_rules(object, setup, error)
                       : read_rules(oc_json_get(object, "rules"), setup, error);
}

static gboolean read_tiles(OcJson object, OcTileCounts *counts, GError **error)
{
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            const OcJson field =
                oc_json_get(oc_json_get(object, oc_side_keyword(side)), oc_shape_keyword(shape));
            int count = 0;

            if (!oc_json_read_int(field, 0, OC_LAY_MAX_TILES, &count, error))
                return FALSE;
            counts->tiles[side][shape] = (guint)count;
        }
    }
    return TRUE;
}

static void write_tiles(const OcTileCounts *counts, OcJsonWriter *writer)
{
    oc_json_begin_object(writer, "tiles", OC_JSON_LINES);
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        oc_json_begin_object(writer, oc_side_keyword(side), OC_JSON_INLINE);
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            oc_json_write_int(writer, oc_shape_keyword(shape), counts->tiles[side][shape]);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

/* The proposal is null until the last ship has been placed. */
static gboolean read_proposal(OcJson list, OcGame *game, GError **error)
{
    OcCell tokens[OC_TOKENS];
    OcJson item = oc_json_first(list);

    if (oc_json_type(list) == OC_JSON_NULL)
        return TRUE;
    if (!oc_json_read_array(list, OC_TOKENS, error))
        return FALSE;
    for (guint i = 0; i < OC_TOKENS; i++, item = oc_json_next(item))
        if (!oc_json_read_cell(item, &tokens[i], error))
            return FALSE;
    oc_game_expect_proposal(game, tokens);
    return TRUE;
}

static void write_proposal(const OcLay *lay, OcJsonWriter *writer)
{
    g_autoptr(GArray) tokens = oc_cells_new(lay->proposal, OC_TOKENS);

    if (lay->step >= OC_LAY_TOKENS)
        oc_json_write_cells(writer, "proposal", tokens);
    else
        oc_json_write_literal(writer, "proposal", "null");
}

/* A save of version 1 is replayed with oc_map_propose_tokens_v1(), whatever it records. */
static gboolean proposal_fits_version_1(OcGame *game)
{
    const OcLay *lay = oc_game_get_lay(game);
    OcCell tokens[OC_TOKENS];

    return lay->step < OC_LAY_TOKENS || (oc_map_propose_tokens_v1(oc_game_get_map(game), tokens) &&
                                         memcmp(tokens, lay->proposal, sizeof tokens) == 0);
}

OcGame *oc_save_read_laying(OcJson object, int version, const OcSetup *setup, GError **error)
{
    const char *sets[OC_TILE_SET_CUSTOM + 2] = {NULL};
    g_autoptr(GError) cause = NULL;
    g_autoptr(OcGame) game = NULL;
    OcTileCounts counts = {0};
    int set = 0;

    for (int i = 0; i < OC_N_TILE_SETS + (version >= 2); i++)
        sets[i] = oc_tile_set_keyword((OcTileSet)i);
    if (!oc_json_read_keyword(oc_json_get(object, "lay"), sets, &set, error) ||
        (set == OC_TILE_SET_CUSTOM && !read_tiles(oc_json_get(object, "tiles"), &counts, error)))
        return NULL;
    game = set == OC_TILE_SET_CUSTOM ? oc_game_new_laying_tiles(&counts, setup, &cause)
                                     : oc_game_new_laying((OcTileSet)set, setup, &cause);
    if (game == NULL) {
        oc_json_fail(object, error, OC_ERROR_INVALID, "%s", cause->message);
        return NULL;
    }
    if (version >= 2 && !read_proposal(oc_json_get(object, "proposal"), game, error))
        return NULL;
    return g_steal_pointer(&game);
}

void oc_save_write_setup(OcGame *game, int version, OcJsonWriter *writer)
{
    const OcSetup *setup = oc_game_get_setup(game);
    const OcLay *lay = oc_game_get_lay(game);

    oc_json_begin_object(writer, "setup", OC_JSON_LINES);
    oc_json_write_uint64(writer, "seed", setup->seed);
    if (setup->first != OC_NOBODY)
        oc_json_write_int(writer, "first", setup->first);
    if (lay != NULL) {
        oc_json_write_string(writer, "lay", oc_tile_set_keyword(lay->set));
        if (lay->set == OC_TILE_SET_CUSTOM)
            write_tiles(&lay->counts, writer);
        write_proposal(lay, writer);
    }
    oc_json_write_boolean(writer, "ports", setup->ports);
    if (version < 2)
        write_version_1_rules(setup, writer);
    else
        write_rules(setup, writer);
    oc_json_end(writer);
}

gboolean oc_save_setup_fits_version_1(OcGame *game)
{
    const OcLay *lay = oc_game_get_lay(game);

    return rules_fit_version_1(oc_game_get_setup(game)) &&
           (lay == NULL || (lay->set != OC_TILE_SET_CUSTOM && proposal_fits_version_1(game)));
}
