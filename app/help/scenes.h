/* The positions that illustrate the rules. */
#pragma once

#include "app/help/illustration.h"
#include "ui/render/picture.h"

/* A picture with what it borrows. */
typedef struct {
    OcPicture picture;
    OcMap *map;
    OcGame *game;
    OcState state;
    OcMarks *marks;
} OcRulesScene;

OcRulesScene *oc_rules_scene_new(OcIllustration illustration);
void oc_rules_scene_free(OcRulesScene *scene);
