#include "tests/tools/training-rules.h"

#include "engine/formats/builtin.h"
#include "engine/rules/rule-options.h"

static void sometimes(OcRng *rng, guint n, GStrvBuilder *rules, const char *rule)
{
    if (one_in(rng, n))
        g_strv_builder_add(rules, rule);
}

static void draw_classic_rules(OcRng *rng, guint two_dice, OcSetup *setup, GStrvBuilder *rules)
{
    static const guint tables[] = {4, 4, 4, 4, 4, 4, 3, 3, 3, 5, 6, 2};

    *setup = oc_setup_default(tables[oc_rng_below(rng, G_N_ELEMENTS(tables))]);
    setup->ports = one_in(rng, 5);
    if (setup->n_players > 2 && one_in(rng, 10)) {
        g_autofree char *rounds = g_strdup_printf("rounds=%u", 4 + oc_rng_below(rng, 27));

        g_strv_builder_add_many(rules, "preset=tournament", rounds, NULL);
        return;
    }
    if (one_in(rng, 12))
        g_strv_builder_add(rules, one_in(rng, 3) ? "goal=world" : "goal=points");
    sometimes(rng, two_dice, rules, "defence-dice=2");
    sometimes(rng, 20, rules, "min-reinforcements=3");
    sometimes(rng, 25, rules, "strategic-move=chain");
    sometimes(rng, 30, rules, "attack-dice=match");
    sometimes(rng, 30, rules, "garrison=2");
    sometimes(rng, 30, rules, "deal=choose");
}

OcRules *training_rules_draw(OcRng *rng, const GPtrArray *boards, guint two_dice)
{
    for (;;) {
        const OcBoard *board = boards->pdata[oc_rng_below(rng, boards->len)];
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        OcSetup setup = oc_setup_default(2);

        if (board->mode == OC_MODE_CLASSIC) {
            draw_classic_rules(rng, two_dice, &setup, builder);
        } else {
            sometimes(rng, 16, builder, "strategic-move=any");
            sometimes(rng, two_dice, builder, "defence-dice=2");
        }
        sometimes(rng, 40, builder, "first-round=peace");
        setup.deck = one_in(rng, 8) ? oc_builtin_deck() : NULL;

        g_auto(GStrv) list = g_strv_builder_end(builder);
        OcRules *rules = oc_setup_apply_rules(&setup, (const char *const *)list, board, NULL)
                             ? oc_rules_new(board, &setup, NULL)
                             : NULL;

        if (rules)
            return rules;
    }
}
