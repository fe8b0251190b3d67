#include "ui/render/hex-layout.h"

#define MIN_DETAILED_SCALE 26

gboolean oc_hex_is_detailed(double scale)
{
    return scale >= MIN_DETAILED_SCALE;
}

static OcBox box_at(OcPoint centre, double dx, double dy, double width, double height)
{
    return oc_box_around((OcPoint){centre.x + dx, centre.y + dy}, width / 2, height / 2);
}

OcHexLayout oc_hex_layout(OcCell cell, gboolean detailed, gboolean crowded, gboolean labelled)
{
    const OcPoint at = oc_cell_centre(cell);

    if (detailed)
        return (OcHexLayout){
            .name = box_at(at, 0, -0.66, 0.44, 0.3),
            .tag = box_at(at, 0, -0.19, 1.18, 0.52),
            .badge = box_at(at, 0, 0.41, 0.64, 0.62),
            .token = box_at(at, -0.55, 0.32, 0.46, 0.46),
            .event = box_at(at, 0.55, 0.32, 0.46, 0.46),
        };
    if (labelled)
        return (OcHexLayout){
            .name = OC_EMPTY_BOX,
            .tag = box_at(at, 0, -0.26, 1.26, 0.54),
            .badge = box_at(at, 0, 0.39, 0.74, 0.74),
            .token = box_at(at, -0.58, 0.31, 0.38, 0.38),
            .event = box_at(at, 0.58, 0.31, 0.38, 0.38),
        };
    return (OcHexLayout){
        .name = OC_EMPTY_BOX,
        .tag = OC_EMPTY_BOX,
        .badge = crowded ? box_at(at, 0, 0.33, 0.84, 0.76) : box_at(at, 0, 0, 1.24, 1.04),
        .token = box_at(at, -0.28, -0.29, 0.54, 0.54),
        .event = box_at(at, 0.28, -0.29, 0.54, 0.54),
    };
}
