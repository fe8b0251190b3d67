#include "tests/editor/editor-driver.h"

#include "editor/view/map-view.h"
#include "engine/formats/map-file.h"
#include "engine/map/validate.h"

OcEditorDriver oc_editor_driver_find(GtkWindow *window)
{
    OcEditorPage *page = OC_EDITOR_PAGE(oc_driver_find(window, "@OcEditorPage"));
    oc_driver_settle();
    OcMapView *view = OC_MAP_VIEW(oc_driver_find(page, "@OcMapView"));
    return (OcEditorDriver){window, page, oc_map_view_get_tools(view),
                            oc_map_view_get_canvas(view)};
}

OcEditorDriver oc_editor_driver_start(const char *map)
{
    GtkWindow *window = oc_driver_start_app("--edit", map, NULL);
    oc_driver_resize(window, 1100, 760);
    return oc_editor_driver_find(window);
}

const OcMap *oc_editor_driver_map(const OcEditorDriver *editor)
{
    return oc_tools_get_map(editor->tools);
}

guint oc_editor_driver_count_faults(const OcEditorDriver *editor)
{
    g_autoptr(GArray) faults = oc_map_validate(oc_editor_driver_map(editor));
    return faults->len;
}

gboolean oc_editor_driver_is_unsaved(const OcEditorDriver *editor)
{
    return oc_document_is_unsaved(oc_tools_get_document(editor->tools));
}

static OcPoint place_of(const OcEditorDriver *editor, OcCell cell)
{
    return oc_canvas_to_widget(editor->canvas, oc_cell_centre(cell));
}

void oc_editor_driver_hover(const OcEditorDriver *editor, OcCell cell)
{
    const OcPoint at = place_of(editor, cell);
    oc_driver_move_to(editor->canvas, at.x, at.y);
}

void oc_editor_driver_click(const OcEditorDriver *editor, OcCell cell, guint button)
{
    const OcPoint at = place_of(editor, cell);
    /* The pointer moves first, because GTK may drop a click that has no motion before it. */
    oc_driver_move_to(editor->canvas, at.x + 2, at.y);
    oc_driver_click_at(editor->canvas, at.x, at.y, button);
}

void oc_editor_driver_drag(const OcEditorDriver *editor, OcCell from, OcCell to)
{
    const OcPoint start = place_of(editor, from), end = place_of(editor, to);
    oc_driver_drag(editor->canvas, start.x, start.y, end.x, end.y);
}

void oc_editor_driver_keys(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (guint i = 0; each[i]; i++)
        oc_driver_key(each[i]);
}

void oc_editor_driver_assert_saved_in(const OcEditorDriver *editor, const char *path)
{
    OC_WAIT_UNTIL(!oc_editor_driver_is_unsaved(editor));
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) saved = oc_map_load(path, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(saved, oc_editor_driver_map(editor)));
}
