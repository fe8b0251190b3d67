#include "tests/editor/desk.h"

#include "editor/view/editor-page-private.h"
#include "engine/formats/map-file.h"
#include "engine/map/validate.h"

OcDesk oc_desk_find(GtkWindow *window)
{
    OcEditorPage *page = OC_EDITOR_PAGE(oc_driver_find(window, "@OcEditorPage"));
    oc_driver_settle();
    return (OcDesk){window, page, page->tools, oc_workbench_get_canvas(page->workbench)};
}

OcDesk oc_desk_start(const char *map)
{
    GtkWindow *window = oc_driver_start_app("--edit", map, NULL);
    oc_driver_resize(window, 1100, 760);
    return oc_desk_find(window);
}

const OcMap *oc_desk_map(const OcDesk *desk)
{
    return oc_tools_get_map(desk->tools);
}

guint oc_desk_count_faults(const OcDesk *desk)
{
    g_autoptr(GArray) faults = oc_map_validate(oc_desk_map(desk));
    return faults->len;
}

gboolean oc_desk_is_unsaved(const OcDesk *desk)
{
    return oc_document_is_unsaved(oc_tools_get_document(desk->tools));
}

static OcPoint place_of(const OcDesk *desk, OcCell cell)
{
    return oc_canvas_to_widget(desk->canvas, oc_cell_centre(cell));
}

void oc_desk_hover(const OcDesk *desk, OcCell cell)
{
    const OcPoint at = place_of(desk, cell);
    oc_driver_move_to(desk->canvas, at.x, at.y);
}

void oc_desk_click(const OcDesk *desk, OcCell cell, guint button)
{
    const OcPoint at = place_of(desk, cell);
    /* As a hand would: GTK may drop a click that comes with no motion before it. */
    oc_driver_move_to(desk->canvas, at.x + 2, at.y);
    oc_driver_click_at(desk->canvas, at.x, at.y, button);
}

void oc_desk_drag(const OcDesk *desk, OcCell from, OcCell to)
{
    const OcPoint start = place_of(desk, from), end = place_of(desk, to);
    oc_driver_drag(desk->canvas, start.x, start.y, end.x, end.y);
}

void oc_desk_keys(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i]; i++)
        oc_driver_key(each[i]);
}

void oc_desk_assert_saved_in(const OcDesk *desk, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) saved = oc_map_load(path, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(saved, oc_desk_map(desk)));
}
