/* The screen of the map editor. It shows an OcEditorPage, and sets up its test matches. */
#pragma once

#include "app/shell/screen.h"
#include "editor/view/editor-page.h"

#define OC_TYPE_EDITOR_SCREEN (oc_editor_screen_get_type())
G_DECLARE_FINAL_TYPE(OcEditorScreen, oc_editor_screen, OC, EDITOR_SCREEN, OcScreen)

/* The new screen's page holds an empty duel map. */
OcEditorScreen *oc_editor_screen_new(void);

OcEditorPage *oc_editor_screen_get_page(OcEditorScreen *self);

/* Opens a map file, or a copy of a built-in map. `key` is as in map-item.h, and `map` is what
 * oc_map_load_key() read for it. */
void oc_editor_screen_open(OcEditorScreen *self, const char *key, const OcMap *map);
