#include "engine/game/match-info.h"

#include "engine/game/game-private.h"

const OcMatchInfo *oc_game_get_info(OcGame *self)
{
    return &self->info;
}

gboolean oc_match_info_equal(const OcMatchInfo *a, const OcMatchInfo *b)
{
    return g_str_equal(a->id, b->id) && a->began == b->began && a->ended == b->ended &&
           a->marks == b->marks && a->elapsed == b->elapsed;
}

void oc_game_set_info(OcGame *self, const OcMatchInfo *info)
{
    if (oc_match_info_equal(oc_game_get_info(self), info))
        return;
    self->info = *info;
    oc_game_announce_info(self);
}

void oc_game_add_marks(OcGame *self, OcMatchMarks marks)
{
    OcMatchInfo info = *oc_game_get_info(self);

    info.marks |= marks;
    oc_game_set_info(self, &info);
}

void oc_game_set_elapsed(OcGame *self, guint seconds)
{
    OcMatchInfo info = *oc_game_get_info(self);

    info.elapsed = seconds;
    oc_game_set_info(self, &info);
}
