#include "app/shell/puzzle-screen.h"

#include "app/puzzles/page.h"
#include "app/shell/primary-menu.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"

struct _OcPuzzleScreen {
    OcScreen parent_instance;
};

G_DEFINE_FINAL_TYPE(OcPuzzleScreen, oc_puzzle_screen, OC_TYPE_SCREEN)

static void set_page(OcScreen *screen, OcPuzzlePage *page)
{
    g_autoptr(GMenuModel) menu = oc_primary_menu_new(FALSE);

    oc_puzzle_page_set_primary_menu(page, menu);
    g_signal_connect_object(page, "back", G_CALLBACK(oc_screen_emit_back), screen,
                            G_CONNECT_SWAPPED);
    oc_screen_set_page(screen, page);
}

static void oc_puzzle_screen_retranslate(OcScreen *screen)
{
    set_page(screen, oc_puzzle_page_renew(OC_PUZZLE_PAGE(adw_bin_get_child(ADW_BIN(screen)))));
}

static char *oc_puzzle_screen_dup_title(OcScreen *screen)
{
    return g_strdup(_("Puzzles"));
}

static void oc_puzzle_screen_class_init(OcPuzzleScreenClass *klass)
{
    OC_SCREEN_CLASS(klass)->dup_title = oc_puzzle_screen_dup_title;
    OC_SCREEN_CLASS(klass)->retranslate = oc_puzzle_screen_retranslate;
}

static void oc_puzzle_screen_init(OcPuzzleScreen *self)
{
    if (!oc_record_keeper_get_stats(oc_record_keeper_get()))
        oc_record_keeper_refresh(oc_record_keeper_get());
}

OcPuzzleScreen *oc_puzzle_screen_new(const OcMap *map, GError **error)
{
    OcPuzzlePage *page = map ? oc_puzzle_page_new_for_map(map, error) : oc_puzzle_page_new();
    OcPuzzleScreen *self = page ? g_object_new(OC_TYPE_PUZZLE_SCREEN, NULL) : NULL;

    if (self)
        set_page(OC_SCREEN(self), page);
    return self;
}
