#include "app/shell/primary-menu.h"

#include "engine/base/i18n.h"

GMenuModel *oc_primary_menu_new(gboolean for_start_page)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) learn = g_menu_new();
    g_autoptr(GMenu) standard = g_menu_new();

    if (for_start_page) {
        g_autoptr(GMenu) files = g_menu_new();

        g_menu_append(files, _("_Import a Map…"), "win.import");
        g_menu_append_section(menu, NULL, G_MENU_MODEL(files));
        g_menu_append(learn, _("_Guided Duel"), "win.guide");
        g_menu_append(learn, _("Guided C_lassic Match"), "win.guide-classic");
    }
    g_menu_append(learn, _("_Rules"), "win.rules");
    g_menu_append(learn, _("Your Re_cord"), "win.record");
    g_menu_append(standard, _("_Preferences"), "win.preferences");
    g_menu_append(standard, _("_Keyboard Shortcuts"), "win.show-help-overlay");
    g_menu_append(standard, _("_About Oceano"), "win.about");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(learn));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(standard));
    return G_MENU_MODEL(menu);
}
