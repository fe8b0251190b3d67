#include "ui/sound/sound.h"

#include "ui/sound/speaker.h"
#include "ui/sound/synth.h"

#define NO_CUE (-1)
/* A missing sound output is looked for again after this long. */
#define RETRY_AFTER (30 * G_TIME_SPAN_SECOND)

struct _OcSound {
    GObject parent_instance;
    OcGame *game;
    GSignalGroup *group;
    gboolean enabled;
    int due; /* This is an OcCue, or NO_CUE. */
    guint play_id;
};

enum {
    PROP_GAME = 1,
    PROP_ENABLED,
    N_PROPS,
};

G_DEFINE_FINAL_TYPE(OcSound, oc_sound, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

/* One thread at a time plays for the whole program, and ends when it has nothing left. Nobody ever
 * waits for it, so a sound server that hangs costs only the sounds. */
static struct {
    GMutex lock;
    gboolean busy;
    int playing, next;
    gint64 quiet_until;
} player;

static gpointer play_all(gpointer data)
{
    static GBytes *rendered[OC_N_CUES];

    g_mutex_lock(&player.lock);
    while (player.next != NO_CUE) {
        const int cue = player.playing = player.next;

        player.next = NO_CUE;
        g_mutex_unlock(&player.lock);
        if (!rendered[cue])
            rendered[cue] = oc_synth_render(cue);

        const gboolean heard = oc_speaker_play(rendered[cue]);
        g_mutex_lock(&player.lock);
        if (!heard) {
            player.quiet_until = g_get_monotonic_time() + RETRY_AFTER;
            break;
        }
    }
    player.busy = FALSE;
    g_mutex_unlock(&player.lock);
    return NULL;
}

/* Plays a sound. If another is playing, this one follows it only if it is more important, and is
 * otherwise dropped, because it would come too late. */
static void play(int cue)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&player.lock);

    if (player.busy) {
        if (cue > player.playing)
            player.next = MAX(player.next, cue);
    } else if (g_get_monotonic_time() >= player.quiet_until) {
        g_autoptr(GThread) thread = g_thread_try_new("sound", play_all, NULL, NULL);
        player.busy = thread != NULL;
        player.playing = player.next = cue;
    }
}

static void play_due(gpointer data)
{
    OcSound *self = data;

    self->play_id = 0;
    if (self->enabled)
        play(self->due);
    self->due = NO_CUE;
}

/* Plays the sound once the main loop is idle, so that a whole fight or a whole skipped turn makes
 * only one. */
static void schedule(OcSound *self, OcCue cue)
{
    self->due = MAX(self->due, (int)cue);
    if (self->play_id == 0)
        self->play_id = g_idle_add_once(play_due, self);
}

static void on_acted(OcSound *self, const OcReport *report)
{
    if (oc_game_get_phase(self->game) == OC_PHASE_OVER)
        schedule(self, OC_CUE_VICTORY);
    else if (report->action.kind == OC_ACTION_ATTACK)
        schedule(self, report->conquered ? OC_CUE_CONQUEST : OC_CUE_DICE);
    else if (report->action.kind == OC_ACTION_SAIL)
        schedule(self, OC_CUE_SAILING);
}

OcSound *oc_sound_new(void)
{
    return g_object_new(OC_TYPE_SOUND, NULL);
}

void oc_sound_set_game(OcSound *self, OcGame *game)
{
    g_return_if_fail(OC_IS_SOUND(self));

    if (!g_set_object(&self->game, game))
        return;
    g_signal_group_set_target(self->group, game);
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_GAME]);
}

static void oc_sound_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    if (id == PROP_GAME)
        g_value_set_object(value, OC_SOUND(object)->game);
    else
        g_value_set_boolean(value, OC_SOUND(object)->enabled);
}

static void oc_sound_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    if (id == PROP_GAME)
        oc_sound_set_game(OC_SOUND(object), g_value_get_object(value));
    else
        OC_SOUND(object)->enabled = g_value_get_boolean(value);
}

static void oc_sound_finalize(GObject *object)
{
    OcSound *self = OC_SOUND(object);

    g_clear_handle_id(&self->play_id, g_source_remove);
    g_signal_group_set_target(self->group, NULL);
    g_object_unref(self->group);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(oc_sound_parent_class)->finalize(object);
}

static void oc_sound_class_init(OcSoundClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = oc_sound_get_property;
    object_class->set_property = oc_sound_set_property;
    object_class->finalize = oc_sound_finalize;
    props[PROP_GAME] =
        g_param_spec_object("game", NULL, NULL, OC_TYPE_GAME,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    props[PROP_ENABLED] = g_param_spec_boolean("enabled", NULL, NULL, TRUE,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPS, props);
}

static void oc_sound_init(OcSound *self)
{
    self->enabled = TRUE;
    self->due = NO_CUE;
    self->group = g_signal_group_new(OC_TYPE_GAME);
    g_signal_group_connect_swapped(self->group, "acted", G_CALLBACK(on_acted), self);
}
