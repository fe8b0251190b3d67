/* A widget that shows one scene of the rules. It fills the width, and is as tall as that needs. */
#pragma once

#include "app/help/illustration.h"

#define OC_TYPE_SCENE_VIEW (oc_scene_view_get_type())
G_DECLARE_FINAL_TYPE(OcSceneView, oc_scene_view, OC, SCENE_VIEW, GtkWidget)

GtkWidget *oc_scene_view_new(OcIllustration illustration);
