/* One of the rules' boards, as wide as it is allowed and as tall as that needs. */
#pragma once

#include "app/help/illustration.h"

#define OC_TYPE_SCENE_VIEW (oc_scene_view_get_type())
G_DECLARE_FINAL_TYPE(OcSceneView, oc_scene_view, OC, SCENE_VIEW, GtkWidget)

GtkWidget *oc_scene_view_new(OcIllustration illustration);
