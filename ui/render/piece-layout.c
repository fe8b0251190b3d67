/* Places a territory's badge, with its tag and event token beside it. */
#include "ui/render/label-space-private.h"

/* A badge is this many times as wide as it is high, which leaves room for two digits. */
#define BADGE_ASPECT 1.16

#define MIN_TAG_PIXELS 14

/* Pieces that do not fit are made smaller by this factor, at this cost, and tried again. */
#define SHRINK 0.84
#define SHRINK_COST 1.2

/* A badge of this size fits into a single hex together with its tag. */
#define SMALLEST_SIZE 0.62

typedef enum {
    TAG_LEFT,
    TAG_BELOW,
    TAG_RIGHT,
    TAG_ABOVE,
    N_TAG_SIDES,
} TagSide;

typedef struct {
    const OcLabelSpace *space;
    guint territory;
    gboolean has_event;
    OcPoint ideal; /* where the centre of the group would best be */
    OcBox name;    /* roughly where the map's designer wants the name, or an empty box */
    OcTerritoryLayout *best;
    double best_cost;
} Search;

static OcTerritoryLayout arrange(const Search *search, OcPoint at, double size, double tag_height,
                                 TagSide side)
{
    const OcPoint badge = {size * BADGE_ASPECT / 2, size * 0.52};
    const OcPoint tag = {tag_height * OC_TAG_ASPECT / 2, tag_height / 2};
    const OcPoint offsets[N_TAG_SIDES] = {
        [TAG_LEFT] = {-badge.x - tag.x, 0},
        [TAG_BELOW] = {0, badge.y + tag.y},
        [TAG_RIGHT] = {badge.x + tag.x, 0},
        [TAG_ABOVE] = {0, -badge.y - tag.y},
    };
    const double event_x = (badge.x + size * 0.51) * (side == TAG_RIGHT ? -1 : 1);

    return (OcTerritoryLayout){
        .anchor = at,
        .badge = oc_box_around(at, badge.x, badge.y),
        .tag = oc_box_move(oc_box_around(at, tag.x, tag.y), offsets[side].x * 1.01,
                           offsets[side].y * 1.01),
        .event = search->has_event
                     ? oc_box_around((OcPoint){at.x + event_x, at.y}, size / 2, size / 2)
                     : OC_EMPTY_BOX,
        .name.box = OC_EMPTY_BOX,
    };
}

static double ground_cost(const Search *search, OcBox box, double max_foreign)
{
    const OcCoverage under =
        oc_label_space_cover(search->space, box, search->territory, max_foreign);

    return under.foreign > max_foreign ? INFINITY
                                       : 1.6 * under.sea + 5 * under.foreign + 4 * under.lanes;
}

static void consider(Search *search, const OcTerritoryLayout *tried, double cost)
{
    const OcLabelSpace *space = search->space;
    const OcBox all = oc_territory_layout_pieces(tried);

    cost += oc_point_distance(oc_box_centre(all), search->ideal) / space->piece_size;
    cost += oc_box_meets(all, search->name) ? 1.5 : 0;
    if (cost >= search->best_cost || oc_label_space_find(space, tried->badge) ||
        oc_label_space_find(space, tried->tag) || oc_label_space_find(space, tried->event))
        return;
    cost += ground_cost(search, tried->tag, 0);
    if (cost < search->best_cost)
        cost +=
            ground_cost(search, oc_box_grow(tried->badge, -oc_box_height(tried->badge) / 8), 0.5);
    if (cost < search->best_cost && search->has_event)
        cost +=
            ground_cost(search, oc_box_grow(tried->event, -oc_box_height(tried->event) / 8), 0.5);
    if (cost < search->best_cost) {
        search->best_cost = cost;
        *search->best = *tried;
    }
}

/* Tries a grid of places, from the ideal one outwards. */
static void try_size(Search *search, double size, double tag_height, double cost)
{
    static const int steps[] = {0, 1, -1, 2, -2, 3, -3, 5, -5};
    static const double side_costs[N_TAG_SIDES] = {0, 0.45, 0.3, 1.2};
    const OcScene *scene = search->space->scene;
    const double spacing = MIN(size * 0.33, scene->territory_size * 0.11);
    const guint n_steps = scene->n_regions > OC_MANY_TERRITORIES ? 3 : G_N_ELEMENTS(steps);

    for (guint row = 0; row < n_steps; row++) {
        for (guint column = 0; column < n_steps; column++) {
            const OcPoint at = {search->ideal.x + steps[column] * spacing,
                                search->ideal.y + steps[row] * spacing};

            if (oc_scene_region_at(scene, at) != (int)search->territory)
                continue;
            for (TagSide side = 0; side < N_TAG_SIDES; side++) {
                if (cost + side_costs[side] < search->best_cost) {
                    const OcTerritoryLayout tried = arrange(search, at, size, tag_height, side);
                    consider(search, &tried, cost + side_costs[side]);
                }
            }
        }
    }
}

void oc_place_pieces(OcLabelSpace *space, guint territory, OcTerritoryLayout *layout)
{
    const OcLayoutOptions *options = space->options;
    const OcMapTerritory *about = oc_map_territory(space->scene->map, territory);
    const OcPoint centre = space->scene->regions[territory].centre;
    const double full = space->piece_size;
    const double full_tag =
        CLAMP(MIN_TAG_PIXELS * options->text_scale / options->scale, full * 0.7, full * 0.8);
    Search search = {
        .space = space,
        .territory = territory,
        .has_event = oc_set_has(&options->events, territory),
        /* The group sits a little low, to leave room for the name above it. */
        .ideal = {centre.x, centre.y + (options->names ? MIN(space->font_size, full) * 0.65 : 0)},
        .name = about->has_label ? oc_box_around(oc_cell_centre(about->label), 2 * space->font_size,
                                                 space->font_size * 0.55)
                                 : OC_EMPTY_BOX,
        .best = layout,
        .best_cost = INFINITY,
    };
    const double smallest = MIN(full, SMALLEST_SIZE);

    *layout = arrange(&search, (OcPoint){centre.x, centre.y + smallest * 0.35}, smallest,
                      smallest * 0.7, TAG_ABOVE);
    oc_label_space_focus(space, oc_box_around(search.ideal, 4.5 * full, 3.2 * full));
    for (guint step = 0; step * SHRINK_COST < search.best_cost; step++) {
        const double factor = pow(SHRINK, step);
        /* The tag is the wider of the two, so it shrinks first. */
        const double size = MIN(full * sqrt(factor), full_tag * factor * 1.8);

        if (size < smallest)
            break;
        try_size(&search, size, full_tag * factor, step * SHRINK_COST);
    }
    oc_label_space_take(space, layout->badge, OC_TAKEN_SOLID);
    oc_label_space_take(space, layout->event, OC_TAKEN_SOLID);
    oc_label_space_take(space, layout->tag, OC_TAKEN_TAG);
}
