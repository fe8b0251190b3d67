#include "engine/map/position.h"

#include "engine/map/list-private.h"

static void clear_territory(gpointer data)
{
    OcPositionTerritory *territory = data;

    g_free(territory->id);
    oc_dict_free(territory->extras);
}

static void clear_ship(gpointer data)
{
    g_free(((OcPositionShip *)data)->id);
}

OcMapPosition *oc_map_position_new(void)
{
    OcMapPosition *position = g_new0(OcMapPosition, 1);

    position->phase = OC_START_ATTACK;
    position->territories = oc_list_new(sizeof(OcPositionTerritory), clear_territory);
    position->ships = oc_list_new(sizeof(OcPositionShip), clear_ship);
    return position;
}

OcMapPosition *oc_map_position_copy(const OcMapPosition *position)
{
    if (position == NULL)
        return NULL;

    OcMapPosition *copy = oc_map_position_new();

    copy->player = position->player;
    copy->phase = position->phase;
    copy->reserve = position->reserve;
    copy->extras = oc_dict_copy(position->extras);
    for (guint i = 0; i < position->territories->len; i++) {
        const OcPositionTerritory *from = oc_map_position_territory(position, i);

        oc_list_append(copy->territories,
                       &(OcPositionTerritory){g_strdup(from->id), from->owner, from->armies,
                                              oc_dict_copy(from->extras)});
    }
    for (guint i = 0; i < position->ships->len; i++) {
        const OcPositionShip *from = oc_map_position_ship(position, i);

        oc_list_append(copy->ships, &(OcPositionShip){g_strdup(from->id), from->at});
    }
    return copy;
}

void oc_map_position_free(OcMapPosition *position)
{
    if (position == NULL)
        return;
    g_array_unref(position->territories);
    g_array_unref(position->ships);
    oc_dict_free(position->extras);
    g_free(position);
}

static gboolean territories_equal(gconstpointer first, gconstpointer second)
{
    const OcPositionTerritory *a = first, *b = second;

    return g_str_equal(a->id, b->id) && a->owner == b->owner && a->armies == b->armies &&
           oc_dict_equal(a->extras, b->extras);
}

static gboolean ships_equal(gconstpointer first, gconstpointer second)
{
    const OcPositionShip *a = first, *b = second;

    return g_str_equal(a->id, b->id) && oc_cell_equal(a->at, b->at);
}

gboolean oc_map_position_equal(const OcMapPosition *a, const OcMapPosition *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    return a->player == b->player && a->phase == b->phase && a->reserve == b->reserve &&
           oc_list_equal(a->territories, b->territories, territories_equal) &&
           oc_list_equal(a->ships, b->ships, ships_equal) && oc_dict_equal(a->extras, b->extras);
}

int oc_map_position_find_territory(const OcMapPosition *position, const char *id)
{
    return oc_list_find(position->territories, id);
}

int oc_map_position_find_ship(const OcMapPosition *position, const char *id)
{
    return oc_list_find(position->ships, id);
}

OcPositionTerritory *oc_map_position_set_territory(OcMapPosition *position, const char *id,
                                                   int owner, guint armies)
{
    const int index = oc_map_position_find_territory(position, id);
    OcPositionTerritory *territory =
        index >= 0
            ? oc_map_position_territory(position, index)
            : oc_list_append(position->territories, &(OcPositionTerritory){.id = g_strdup(id)});

    territory->owner = owner;
    territory->armies = armies;
    return territory;
}

void oc_map_position_set_ship(OcMapPosition *position, const char *id, OcCell at)
{
    const int index = oc_map_position_find_ship(position, id);

    if (index >= 0)
        oc_map_position_ship(position, index)->at = at;
    else
        oc_list_append(position->ships, &(OcPositionShip){g_strdup(id), at});
}

const char *oc_start_phase_keyword(OcStartPhase phase)
{
    static const char *const keywords[] = {"reinforce", "sail", "attack"};

    return keywords[phase];
}
