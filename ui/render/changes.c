/* Each picture is reduced to a list of features, each a digest of what is painted and the box
 * that it affects. A feature that only one of the two pictures has is a change. */
#include "ui/render/changes.h"

#include "ui/render/mark-list.h"

/* When a corner of an outline moves, the picture changes up to this many units away: to the next
 * band of the sea, or past the frame and the shadow of the land. */
#define CORNER_REACH 2

typedef struct {
    guint64 digest;
    OcBox box;
} Feature;

/* FNV-1a */
static guint64 digest_bytes(guint64 digest, gconstpointer data, gsize size)
{
    for (gsize i = 0; i < size; i++)
        digest = (digest ^ ((const guint8 *)data)[i]) * G_GUINT64_CONSTANT(0x100000001b3);
    return digest;
}

static guint64 digest_text(guint64 digest, const char *text)
{
    return text ? digest_bytes(digest, text, strlen(text) + 1) : digest;
}

/* The box is part of the digest, so `what` need not say where. */
static void add(GArray *features, guint64 what, OcBox box)
{
    const Feature feature = {digest_bytes(what, &box, sizeof box), box};

    g_array_append_val(features, feature);
}

/* A corner that moves by much less than a pixel has not moved. */
static void add_corner(GArray *features, guint64 what, OcPoint at, double scale)
{
    const double step = 1 / (32 * scale);
    const OcPoint near = {(double)lround(at.x / step) * step, (double)lround(at.y / step) * step};

    add(features, what, oc_box_around(near, CORNER_REACH, CORNER_REACH));
}

static gboolean is_same_corner(const OcOutline *a, guint i, const OcOutline *b, guint j)
{
    return oc_outline_corner(a, i)->at.x == oc_outline_corner(b, j)->at.x &&
           oc_outline_corner(a, i)->at.y == oc_outline_corner(b, j)->at.y;
}

/* Corners are by far the most features, so those that an outline begins and ends with in both
 * pictures are left out. `other` may be NULL. */
static void add_corners(GArray *features, guint64 what, const OcOutline *outline,
                        const OcOutline *other, double scale)
{
    guint start = 0, end = outline->corners->len;
    guint other_end = other ? other->corners->len : 0;

    while (start < MIN(end, other_end) && is_same_corner(outline, start, other, start))
        start++;
    for (; start < MIN(end, other_end) && is_same_corner(outline, end - 1, other, other_end - 1);
         end--)
        other_end--;
    for (guint i = start; i < end; i++)
        add_corner(features, what, oc_outline_corner(outline, i)->at, scale);
}

static void add_label(GArray *features, const OcLabel *label, guint64 what)
{
    for (guint line = 0; line < label->text.n_lines; line++)
        what = digest_text(what, oc_text_block_line(&label->text, line));
    add(features, what, oc_box_grow(label->box, MAX(label->font_size, OC_MAX_SIGN_SIZE * 1.1)));
}

static guint64 digest_continent(const OcMap *map, int continent)
{
    const OcRgb colour =
        continent >= 0 ? oc_palette_map_continent(map, (guint)continent) : (OcRgb){0};

    return digest_bytes((guint32)continent, &colour, sizeof colour);
}

static void list_connections(const OcPainter *painter, GArray *features)
{
    const OcScene *scene = painter->scene;
    const OcMap *map = scene->map;

    for (guint i = 0; i < scene->routes->len; i++) {
        const OcRoute *route = oc_scene_route(scene, i);
        guint64 what = route->kind * 2U + route->one_way;

        if (oc_route_joins_ports(route))
            what = digest_text(digest_text(what, oc_map_port(map, route->from)->letter),
                               oc_map_port(map, route->to)->letter);
        for (guint leg = 0; leg < route->n_legs; leg++)
            add(features,
                digest_bytes(what, route->legs[leg]->data, route->legs[leg]->len * sizeof(OcPoint)),
                oc_box_grow(route->boxes[leg], painter->piece));
    }
    for (guint i = 0; i < map->ports->len; i++) {
        const OcMapPort *port = oc_map_port(map, i);
        const OcPortSite *site = &scene->ports[i];
        const OcBox box = oc_box_add(oc_box_around(site->at, 0, 0), site->quay);

        add(features, digest_text(digest_text(1, port->letter), port->link),
            oc_box_grow(box, painter->layout->port_size * 0.6));
    }
    for (guint i = 0; i < scene->signs->len; i++) {
        const OcSign *sign = oc_scene_sign(scene, i);

        add(features,
            digest_bytes(sign->number * 4U + sign->kind * 2U + (guint)sign->outward, &sign->heading,
                         sizeof sign->heading),
            oc_box_around(sign->at, painter->piece, painter->piece));
    }
    for (guint i = 0; i < scene->wall_points->len; i++)
        add(features, 2, oc_box_around(oc_polyline_point(scene->wall_points, i), 1.2, 1.2));
}

static void list_classic(const OcPainter *painter, const OcScene *other, GArray *features)
{
    const OcScene *scene = painter->scene;

    for (guint i = 0; i < scene->n_regions; i++) {
        const OcTerritoryLayout *layout = &painter->layout->territories[i];

        add_corners(features, 6, scene->regions[i].outline,
                    i < other->n_regions ? other->regions[i].outline : NULL, painter->scale);
        add_label(features, &layout->name, 0);
    }
    for (guint c = 0; c < painter->layout->n_continents; c++)
        add_label(features, &painter->layout->continents[c],
                  digest_continent(scene->map, (int)c) + oc_map_continent(scene->map, c)->bonus);
    list_connections(painter, features);
}

static void add_garrison(GArray *features, guint64 what, OcGarrison garrison, OcBox box)
{
    add(features, what ^ ((guint64)garrison.armies << 8 | garrison.holder) << 8,
        oc_box_grow(box, 0.2));
}

static void list_duel(const OcPainter *painter, GArray *features)
{
    const OcScene *scene = painter->scene;
    const OcMap *map = scene->map;

    for (guint i = 0; i < map->tokens->len; i++)
        add(features, 3, oc_cell_box(oc_map_token(map, i)));
    for (guint i = 0; i < map->ships->len; i++) {
        const OcGarrison ship = oc_painter_map_ship(painter, i);
        const double heading = oc_scene_heading(scene, ship.cell);

        add_garrison(features, digest_bytes(map->position != NULL, &heading, sizeof heading), ship,
                     oc_cell_box(ship.cell));
    }
    for (guint tile = 0; map->position && tile < scene->n_regions; tile++)
        for (guint i = 0; i < scene->regions[tile].hexes->len; i++)
            add_garrison(features, 4 + i,
                         oc_painter_hex_garrison(
                             painter, g_array_index(scene->regions[tile].hexes, OcCell, i)),
                         scene->regions[tile].outline->box);
}

static int compare_features(gconstpointer first, gconstpointer second)
{
    const guint64 a = ((const Feature *)first)->digest;
    const guint64 b = ((const Feature *)second)->digest;

    return (a > b) - (a < b);
}

static GArray *list_features(const OcPainter *painter, const OcScene *other)
{
    const OcScene *scene = painter->scene;
    const OcMap *map = scene->map;
    const gboolean duel = map->mode == OC_MODE_DUEL;
    GArray *features = g_array_new(FALSE, FALSE, sizeof(Feature));

    for (guint i = 0; i < scene->n_regions; i++) {
        const OcRegion *region = &scene->regions[i];
        const guint64 colour =
            duel ? oc_map_tile(map, i)->side : digest_continent(map, region->continent) + i;

        add(features,
            digest_bytes(colour, region->hexes->data, region->hexes->len * sizeof(OcCell)),
            oc_box_grow(region->outline->box, duel ? 0.7 : CORNER_REACH));
    }
    for (guint band = 0; band < OC_SHORE_BANDS; band++)
        add_corners(features, 7 + band, scene->bands[band], other->bands[band], painter->scale);
    if (duel)
        list_duel(painter, features);
    else
        list_classic(painter, other, features);
    g_array_sort(features, compare_features);
    return features;
}

void oc_painter_foreach_change(const OcPainter *before, const OcPainter *after, OcChangeFunc func,
                               gpointer user_data)
{
    if (before->scene->map->mode != after->scene->map->mode ||
        before->scene->territory_size != after->scene->territory_size) {
        func(OC_INFINITE_BOX, user_data);
        return;
    }

    g_autoptr(GArray) old = list_features(before, after->scene);
    g_autoptr(GArray) new = list_features(after, before->scene);

    for (guint a = 0, b = 0; a < old->len || b < new->len;) {
        const int order = a == old->len   ? 1
                          : b == new->len ? -1
                                          : compare_features(&g_array_index(old, Feature, a),
                                                             &g_array_index(new, Feature, b));
        if (order != 0)
            func(order < 0 ? g_array_index(old, Feature, a).box
                           : g_array_index(new, Feature, b).box,
                 user_data);
        a += order <= 0;
        b += order >= 0;
    }
}
