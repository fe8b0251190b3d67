/* A scene is a map or a position that illustrates a rule, with marks that point things out. */
#pragma once

#include "app/help/illustration.h"
#include "ui/render/picture.h"

/* `picture` is what gets drawn. It points at the map, the game, the state and the marks below, so
 * it is valid only until the scene is freed. */
typedef struct {
    OcPicture picture;
    OcMap *map;
    OcGame *game;
    OcState state;
    OcMarks *marks;
} OcRulesScene;

OcRulesScene *oc_rules_scene_new(OcIllustration illustration);
void oc_rules_scene_free(OcRulesScene *scene);
