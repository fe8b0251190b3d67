/* A scene is a map or a position that illustrates a rule, with marks that point things out. */
#pragma once

#include "app/help/illustration.h"
#include "ui/render/picture.h"

/* The picture borrows from the other fields, which the scene owns. */
typedef struct {
    OcPicture picture;
    OcMap *map;
    OcGame *game;
    OcState state;
    OcMarks *marks;
} OcRulesScene;

OcRulesScene *oc_rules_scene_new(OcIllustration illustration);
void oc_rules_scene_free(OcRulesScene *scene);
