#include "editor/view/scene-loader.h"

/* A map with more hexes than this, or more lanes and ports, is large. */
#define MOST_QUICK_HEXES 5000
#define MOST_QUICK_ROUTES 100

struct _OcSceneLoader {
    GObject parent_instance;

    OcCanvas *canvas;  /* This is a weak pointer. */
    OcMap *wanted;     /* This is the map that is still to be shown, or NULL. */
    gboolean building; /* A thread is building a scene. */
};

G_DEFINE_FINAL_TYPE(OcSceneLoader, oc_scene_loader, G_TYPE_OBJECT)

static guint loaded_signal;

static void start_building(OcSceneLoader *self);

static void build_in_thread(GTask *task, gpointer source, gpointer map, GCancellable *cancellable)
{
    g_task_return_pointer(task, oc_scene_new(map), (GDestroyNotify)oc_scene_free);
}

/* A scene that is already out of date is shown too, so that a long drag shows its progress. */
static void on_built(GObject *source, GAsyncResult *result, gpointer unused)
{
    OcSceneLoader *self = OC_SCENE_LOADER(source);
    g_autoptr(OcScene) scene = g_task_propagate_pointer(G_TASK(result), NULL);
    self->building = FALSE;
    if (!self->canvas || !self->wanted)
        return;

    const gboolean is_current = scene->map == self->wanted;
    oc_canvas_set_scene(self->canvas, g_steal_pointer(&scene));
    if (is_current) {
        g_clear_pointer(&self->wanted, oc_map_unref);
        g_signal_emit(self, loaded_signal, 0);
    } else {
        start_building(self);
    }
}

static void start_building(OcSceneLoader *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_built, NULL);
    self->building = TRUE;
    g_task_set_task_data(task, oc_map_ref(self->wanted), (GDestroyNotify)oc_map_unref);
    g_task_run_in_thread(task, build_in_thread);
}

void oc_scene_loader_set_map(OcSceneLoader *self, const OcMap *map)
{
    g_clear_pointer(&self->wanted, oc_map_unref);
    if (oc_map_count_hexes(map) > MOST_QUICK_HEXES ||
        map->lanes->len + map->ports->len > MOST_QUICK_ROUTES) {
        self->wanted = oc_map_ref(map);
        if (!self->building)
            start_building(self);
    } else if (self->canvas) {
        oc_canvas_set_map(self->canvas, map);
        g_signal_emit(self, loaded_signal, 0);
    }
}

gboolean oc_scene_loader_is_behind(OcSceneLoader *self)
{
    return self->wanted != NULL;
}

static void oc_scene_loader_finalize(GObject *object)
{
    OcSceneLoader *self = OC_SCENE_LOADER(object);
    g_clear_weak_pointer(&self->canvas);
    g_clear_pointer(&self->wanted, oc_map_unref);
    G_OBJECT_CLASS(oc_scene_loader_parent_class)->finalize(object);
}

static void oc_scene_loader_class_init(OcSceneLoaderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_scene_loader_finalize;
    loaded_signal = g_signal_new("loaded", OC_TYPE_SCENE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void oc_scene_loader_init(OcSceneLoader *self)
{
}

OcSceneLoader *oc_scene_loader_new(OcCanvas *canvas)
{
    OcSceneLoader *self = g_object_new(OC_TYPE_SCENE_LOADER, NULL);
    g_set_weak_pointer(&self->canvas, canvas);
    return self;
}
