/* The built-in sets of tiles, and the conditions that a custom set must meet. */
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/rules/lay.h"

typedef struct {
    guint triangles, pairs, singles;
} Tiles;

static const struct {
    const char *keyword;
    Tiles each_player, grey;
} sets[] = {
    [OC_TILE_SET_STANDARD] = {"standard", {1, 1, 1}, {4, 3, 2}},
    [OC_TILE_SET_SMALL] = {"small", {1, 1, 1}, {2, 2, 2}},
    [OC_TILE_SET_LARGE] = {"large", {2, 1, 1}, {6, 4, 4}},
    [OC_TILE_SET_CUSTOM] = {"custom"},
};

const char *oc_tile_set_keyword(OcTileSet set)
{
    return sets[set].keyword;
}

OcTileCounts oc_tile_set_counts(OcTileSet set)
{
    OcTileCounts counts = {0};

    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        const Tiles tiles = side == OC_SIDE_NEUTRAL ? sets[set].grey : sets[set].each_player;

        counts.tiles[side][OC_SHAPE_TRIANGLE] = tiles.triangles;
        counts.tiles[side][OC_SHAPE_PAIR] = tiles.pairs;
        counts.tiles[side][OC_SHAPE_SINGLE] = tiles.singles;
    }
    return counts;
}

guint oc_tile_set_hexes(OcTileSet set)
{
    const OcTileCounts counts = oc_tile_set_counts(set);

    return oc_tile_counts_hexes(&counts);
}

static const char *find_problem(const OcTileCounts *counts)
{
    guint64 n_tiles = 0;

    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++)
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++)
            n_tiles += counts->tiles[side][shape];
    if (n_tiles > OC_LAY_MAX_TILES)
        return _("A board is laid with at most 100 tiles.");
    if (counts->tiles[OC_SIDE_NEUTRAL][OC_SHAPE_TRIANGLE] == 0)
        return _("Laying starts with a grey triangle, and these tiles have none.");
    if (oc_tile_counts_side_hexes(counts, OC_SIDE_A) == 0 ||
        oc_tile_counts_side_hexes(counts, OC_SIDE_B) == 0)
        return _("Each player needs at least one tile of their colour.");
    if (oc_tile_counts_hexes(counts) < OC_LAY_MIN_HEXES)
        return _("The tiles must have at least 15 hexes in all.");
    return NULL;
}

gboolean oc_lay_check_tiles(const OcTileCounts *tiles, GError **error)
{
    const char *problem = find_problem(tiles);

    if (problem)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP, problem);
    return problem == NULL;
}
