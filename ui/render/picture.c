#include "ui/render/picture.h"

#include "ui/render/painter.h"

#define MARGIN 0.02 /* The margin is this share of the picture's shorter side. */

OcPicture oc_picture_of_map(const OcMap *map)
{
    const OcSetup setup = oc_setup_default(2);

    return (OcPicture){.map = map, .sides = {setup.colours[0], setup.colours[1]}, .names = TRUE};
}

OcPicture oc_picture_of_game(OcGame *game)
{
    const OcSetup *setup = oc_game_get_setup(game);

    return (OcPicture){
        .map = oc_game_get_map(game),
        .rules = oc_game_get_rules(game),
        .state = oc_game_get_state(game),
        .sides = {setup->colours[0], setup->colours[1]},
        .names = TRUE,
    };
}

OcPicture *oc_picture_copy(const OcPicture *picture)
{
    OcPicture *copy = g_memdup2(picture, sizeof *picture);

    copy->map = oc_map_ref(picture->map);
    copy->marks = NULL;
    copy->highlight = g_memdup2(picture->highlight, sizeof *picture->highlight);
    if (picture->state) {
        OcState *state = g_new0(OcState, 1);

        oc_state_copy(state, picture->state);
        copy->state = state;
        copy->rules = oc_rules_ref(picture->rules);
    }
    return copy;
}

void oc_picture_free(OcPicture *copy)
{
    if (copy->state)
        oc_rules_unref((OcRules *)copy->rules);
    g_free((OcState *)copy->state);
    g_free((OcSet *)copy->highlight);
    oc_map_unref((OcMap *)copy->map);
    g_free(copy);
}

void oc_picture_paint(const OcPicture *picture, cairo_t *cr, double width, double height)
{
    if (width <= 0 || height <= 0)
        return;

    g_autoptr(OcScene) scene = oc_scene_new(picture->map);
    g_auto(OcPainter) painter;
    const OcBox box = scene->box;
    const OcPoint middle = oc_box_centre(box);
    const double margin = 2 * MARGIN * MIN(width, height);
    const double scale =
        MIN((width - margin) / (box.x1 - box.x0), (height - margin) / (box.y1 - box.y0));

    oc_painter_init(&painter, picture, scene);
    oc_painter_arrange(&painter, scale);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -middle.x, -middle.y);
    oc_painter_paint_background(&painter, cr);
    oc_painter_paint_foreground(&painter, cr, &picture->marks, 1);
    cairo_restore(cr);
}

cairo_surface_t *oc_picture_to_image(const OcPicture *picture, int width, int height, int scale)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, scale, scale);
    oc_picture_paint(picture, cr, width, height);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

double oc_picture_aspect(const OcPicture *picture)
{
    g_autoptr(OcScene) scene = oc_scene_new(picture->map);

    return (scene->box.x1 - scene->box.x0) / (scene->box.y1 - scene->box.y0);
}
