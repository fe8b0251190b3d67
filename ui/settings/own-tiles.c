#include "ui/settings/own-tiles.h"

#include "ui/settings/settings.h"

/* The setting is a dictionary with keys such as "neutral-triangle" and "a-pair". */
static char *key_for(OcSide side, OcShape shape)
{
    return g_strjoin("-", oc_side_keyword(side), oc_shape_keyword(shape), NULL);
}

OcTileCounts oc_own_tiles_load(void)
{
    g_autoptr(GVariant) stored = g_settings_get_value(oc_settings_get(), OC_SETTING_OWN_TILES);
    OcTileCounts counts = {0};
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            g_autofree char *key = key_for(side, shape);
            guint32 count = 0;
            g_variant_lookup(stored, key, "u", &count);
            counts.tiles[side][shape] = MIN(count, OC_MAX_OWN_TILES);
        }
    }
    return counts;
}

void oc_own_tiles_store(const OcTileCounts *counts)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, G_VARIANT_TYPE("a{su}"));
    for (OcSide side = OC_SIDE_A; side <= OC_SIDE_NEUTRAL; side++) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            g_autofree char *key = key_for(side, shape);
            if (counts->tiles[side][shape] > 0)
                g_variant_builder_add(&builder, "{su}", key, counts->tiles[side][shape]);
        }
    }
    g_settings_set_value(oc_settings_get(), OC_SETTING_OWN_TILES, g_variant_builder_end(&builder));
}
