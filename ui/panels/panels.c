#include "ui/panels/panels.h"

void oc_panels_ensure_types(void)
{
    g_type_ensure(OC_TYPE_ANNOUNCER);
    g_type_ensure(OC_TYPE_CONTINENTS_PANEL);
    g_type_ensure(OC_TYPE_DICE_PANEL);
    g_type_ensure(OC_TYPE_EVENTS_PANEL);
    g_type_ensure(OC_TYPE_LOG_PANEL);
    g_type_ensure(OC_TYPE_LUCK_PANEL);
    g_type_ensure(OC_TYPE_PHASE_PANEL);
    g_type_ensure(OC_TYPE_PLAYERS_PANEL);
    g_type_ensure(OC_TYPE_REINFORCEMENTS_PANEL);
    g_type_ensure(OC_TYPE_REVIEW_PANEL);
    g_type_ensure(OC_TYPE_CARDS_PANEL);
    g_type_ensure(OC_TYPE_TRAY_PANEL);
    g_type_ensure(OC_TYPE_VICTORY_PANEL);
}
