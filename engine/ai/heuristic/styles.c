#include "engine/ai/heuristic/easy.h"
#include "engine/ai/heuristic/styles-private.h"

static const struct {
    const char *keyword;
    OcMode mode;
} styles[OC_N_PLAY_STYLES] = {
    [OC_PLAY_STYLE_RUSH] = {"rush", OC_MODE_DUEL},
    [OC_PLAY_STYLE_TURTLE] = {"turtle", OC_MODE_DUEL},
    [OC_PLAY_STYLE_RAIDER] = {"raider", OC_MODE_DUEL},
    [OC_PLAY_STYLE_CONTINENTS] = {"continents", OC_MODE_CLASSIC},
};

const char *oc_play_style_keyword(OcPlayStyle style)
{
    return styles[style].keyword;
}

OcMode oc_play_style_mode(OcPlayStyle style)
{
    return styles[style].mode;
}

OcOrder oc_play_style_decide(const OcBotContext *context, const OcState *state, OcPlayStyle style)
{
    if (styles[style].mode != context->rules->board->mode)
        return oc_easy_decide(context, state);
    return style == OC_PLAY_STYLE_CONTINENTS ? oc_continents_style_decide(context, state)
                                             : oc_duel_style_decide(context, state, style);
}
