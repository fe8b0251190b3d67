#include "editor/model/hint.h"

#include "engine/base/i18n.h"

static const char *const duel_lines[OC_N_TOOLS] = {
    [OC_TOOL_SELECT] = N_("Click a tile to select it, or drag over the sea to select several."),
    [OC_TOOL_BRUSH] = N_("Drag to paint land. A right click erases."),
    [OC_TOOL_ERASER] = N_("Click or drag to erase hexes, tokens and ships."),
    [OC_TOOL_TILE] =
        N_("Click or drag to lay tiles. R or the wheel turns them; a right click erases."),
    [OC_TOOL_RECOLOUR] = N_("Click a tile to give it the chosen colour."),
    [OC_TOOL_JOIN] = N_("Drag across two or three hexes to join them. Click a tile to split it."),
    [OC_TOOL_TOKEN] = N_("Click three grey hexes. Drag a token to move it, click it to remove it."),
    [OC_TOOL_SHIP] =
        N_("Click by a coloured coast. Drag a ship to move it, click it to remove it."),
    [OC_TOOL_ARMIES] = N_("Click a hex or a ship to set its starting armies. Drag a ship to move "
                          "it. A right click resets."),
    [OC_TOOL_CENTRE] = N_("Click the centre of the symmetry, or drag between two hexes to put it "
                          "halfway."),
};

static const char *const classic_lines[OC_N_TOOLS] = {
    [OC_TOOL_SELECT] = N_("Click a territory to name it, or drag it to move it."),
    [OC_TOOL_BRUSH] = N_("Drag from a territory to spread it, or on the sea to add to the current "
                         "one."),
    [OC_TOOL_ERASER] = N_("Click or drag to give land back to the sea."),
    [OC_TOOL_TERRITORY] = N_("Each stroke paints a new territory. Draw at least six."),
    [OC_TOOL_FILL] = N_("Click a lake to give it to the land round it. With Shift, a lake or a "
                        "territory joins the current territory."),
    [OC_TOOL_CONTINENT] = N_("Click territories to put them in the chosen continent."),
    [OC_TOOL_LANE] = N_("Click two territories to draw a sea lane between them, or to remove it."),
    [OC_TOOL_WALL] =
        N_("Click two territories that touch to separate them with a wall, or to remove "
           "it."),
    [OC_TOOL_ONE_WAY] = N_("Click the territory that may attack, then its neighbour that may not "
                           "attack back. Do it again to undo it."),
    [OC_TOOL_LABEL] =
        N_("Drag the name of a territory or a continent. A right click puts it back."),
    [OC_TOOL_PICTURE] = N_("Drag to move the picture. The wheel changes its size."),
    [OC_TOOL_PORT] = N_("Click two territories to open linked ports. Drag a port to move it, or "
                        "onto another to link them."),
};

/* This many territories are enough for two players. */
#define FIRST_TERRITORIES 6

/* With this many hexes, the hint moves on to the homes. */
#define FIRST_HEXES 15

static gboolean is_all_grey(const OcMap *map)
{
    for (guint i = 0; i < map->tiles->len; i++)
        if (oc_map_tile(map, i)->side != OC_SIDE_NEUTRAL)
            return FALSE;
    return TRUE;
}

static const char *first_steps(const OcMap *map)
{
    if (map->tiles->len == 0)
        return _("Click the sea to lay your first tile, then build an island round it.");
    if (oc_map_count_hexes(map) < FIRST_HEXES)
        return _(
            "Keep going: about thirty hexes make a good island. R or the wheel turns the tile.");
    return _("When the island is large enough, choose A or B above to lay each side’s home.");
}

const char *oc_tools_hint(OcTools *tools, gboolean *warning)
{
    const OcMap *map = oc_tools_get_map(tools);
    const OcPreview *preview = oc_tools_get_preview(tools);
    const OcTool tool = oc_tools_get_options(tools)->tool;
    const gboolean tracing = oc_tracing_get_picture(oc_tools_get_tracing(tools)) != NULL;
    /* Merely passing over the sea is no mistake. */
    const gboolean aimed = preview->has_arrow || preview->cells->len > 0 ||
                           oc_map_count_hexes(preview->ghost) > 0 || tool == OC_TOOL_SHIP;

    *warning = TRUE;
    if (preview->refusal && aimed)
        return preview->refusal;
    if (preview->underconnected->len > 0)
        return _("Every hex needs two neighbours: the marked ones would have fewer.");

    *warning = FALSE;
    if (oc_tools_is_pasting(tools))
        return _("Click to put it down. R turns it, M mirrors it, Esc cancels.");
    if (oc_tools_is_linking(tools))
        return _("Now click the other territory.");
    if (oc_tools_get_selection(tools)->len > 0 && map->mode == OC_MODE_DUEL)
        return _(
            "Drag the selection to move it. R turns it, M mirrors it, and 1, 2 or 3 colours it.");
    if (oc_tools_get_selection(tools)->len > 0)
        return _("Drag the selection to move it. R turns it and M mirrors it.");
    if (tool == OC_TOOL_PAN)
        return _("Drag to move about the sea.");
    if (tool == OC_TOOL_TILE && oc_tools_get_options(tools)->side == OC_SIDE_NEUTRAL &&
        is_all_grey(map))
        return first_steps(map);
    if (tool == OC_TOOL_FILL && tracing)
        return _("Click a region to make it a territory, then press F2 to name it. Shift adds to "
                 "the current territory.");
    if (tool == OC_TOOL_PICTURE && !tracing)
        return _("Choose a picture of a map to trace over.");
    if (tool == OC_TOOL_TERRITORY && map->territories->len >= FIRST_TERRITORIES)
        return _("Each stroke paints a new territory.");
    return _((map->mode == OC_MODE_DUEL ? duel_lines : classic_lines)[tool]);
}
