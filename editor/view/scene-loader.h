/* Shows each version of the edited map on the canvas. Working out a large map's outlines and routes
 * is slow, so that is done on another thread, and the canvas keeps the earlier version meanwhile.
 * Versions that arrive during that work are skipped, except for the last.
 *
 * Signals:
 *   "loaded" ()  The canvas now shows the last map that was given. */
#pragma once

#include "ui/board/canvas.h"

#define OC_TYPE_SCENE_LOADER (oc_scene_loader_get_type())
G_DECLARE_FINAL_TYPE(OcSceneLoader, oc_scene_loader, OC, SCENE_LOADER, GObject)

/* The loader keeps a weak pointer to the canvas. */
OcSceneLoader *oc_scene_loader_new(OcCanvas *canvas);

/* A small map is shown before this returns. The map must not change afterwards. */
void oc_scene_loader_set_map(OcSceneLoader *self, const OcMap *map);

/* Returns whether the canvas still shows an earlier map. */
gboolean oc_scene_loader_is_behind(OcSceneLoader *self);
