/* The seats of OcGame: their names, and whether a person or the computer plays each. */
#include "engine/game/game-private.h"

gboolean oc_game_is_shared(OcGame *self)
{
    guint n_people = 0;

    for (guint player = 0; player < self->setup.n_players; player++)
        n_people += oc_game_belongs_to_person(self, (OcPlayer)player) ? 1 : 0;
    return n_people > 1;
}

const char *oc_game_get_name(OcGame *self, OcPlayer player)
{
    return self->names[player] ? self->names[player] : oc_colour_name(self->setup.colours[player]);
}

const char *oc_game_get_chosen_name(OcGame *self, OcPlayer player)
{
    return self->names[player];
}

void oc_game_set_name(OcGame *self, OcPlayer player, const char *name)
{
    g_autofree char *valid = name && *name ? g_utf8_make_valid(name, -1) : NULL;

    /* Whatever is set here must be readable from a saved game. */
    if (valid && g_utf8_strlen(valid, -1) > OC_MAX_NAME_LENGTH)
        *g_utf8_offset_to_pointer(valid, OC_MAX_NAME_LENGTH) = '\0';
    if (g_strcmp0(valid, self->names[player]) == 0)
        return;
    g_free(self->names[player]);
    self->names[player] = g_steal_pointer(&valid);
    oc_game_announce_seat(self, player);
}

OcLevel oc_game_get_level(OcGame *self, OcPlayer player)
{
    return self->levels[player];
}

void oc_game_set_seat(OcGame *self, OcPlayer player, OcLevel level, gboolean of_person)
{
    const gboolean lent = of_person && level != OC_LEVEL_HUMAN;

    if (self->levels[player] == level && self->lent[player] == lent)
        return;
    self->levels[player] = level;
    self->lent[player] = lent;
    oc_game_announce_seat(self, player);
}

void oc_game_set_level(OcGame *self, OcPlayer player, OcLevel level)
{
    oc_game_set_seat(self, player, level, FALSE);
}

void oc_game_lend_seat(OcGame *self, OcPlayer player, OcLevel level)
{
    oc_game_set_seat(self, player, level, TRUE);
}

gboolean oc_game_is_lent(OcGame *self, OcPlayer player)
{
    return self->lent[player];
}

gboolean oc_game_belongs_to_person(OcGame *self, OcPlayer player)
{
    return self->levels[player] == OC_LEVEL_HUMAN || self->lent[player];
}
