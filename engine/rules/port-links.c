/* Linked ports are neighbours for every rule, so their links are added to the board's borders. */
#include "engine/rules/rules-private.h"

OcSet *oc_board_add_port_links(const OcBoard *board, const OcSet *table, gboolean ports)
{
    OcSet *links = g_memdup2(table, board->n_territories * sizeof(OcSet));

    for (guint i = 0; ports && i < board->n_ports; i++)
        oc_set_add(&links[board->ports[i].territory], board->ports[i].link);
    return links;
}
