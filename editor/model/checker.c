#include "editor/model/checker.h"

#include "engine/rules/setup.h"

struct _OcChecker {
    GObject parent_instance;

    OcMap *map;
    GArray *faults;
    OcBoard *board;
    char *obstacle;

    /* These are NULL until they are asked for. */
    GArray *warnings, *near_misses, *small_lakes;
    guint n_small_lakes;
};

G_DEFINE_FINAL_TYPE(OcChecker, oc_checker, G_TYPE_OBJECT)

static guint changed_signal;

/* Compiles the board, if the map has no faults, and finds what keeps a match from starting. */
static void find_obstacle(OcChecker *self)
{
    if (self->faults->len > 0) {
        self->obstacle = g_strdup(g_array_index(self->faults, OcFaultGroup, 0).message);
        return;
    }

    g_autoptr(GError) error = NULL;
    const OcSetup setup = oc_setup_default(2);
    self->board = oc_board_new(self->map, &error);
    if (!self->board || !oc_setup_check(&setup, self->board, &error))
        self->obstacle = g_strdup(error->message);
}

static void clear_results(OcChecker *self)
{
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->faults, g_array_unref);
    g_clear_pointer(&self->warnings, g_array_unref);
    g_clear_pointer(&self->near_misses, g_array_unref);
    g_clear_pointer(&self->small_lakes, g_array_unref);
    g_clear_pointer(&self->board, oc_board_unref);
    g_clear_pointer(&self->obstacle, g_free);
}

static void on_document_changed(OcChecker *self, OcDocument *document)
{
    if (self->map == oc_document_get_map(document))
        return;
    clear_results(self);
    self->map = oc_map_ref(oc_document_get_map(document));
    self->faults = oc_find_fault_groups(self->map);
    find_obstacle(self);
    g_signal_emit(self, changed_signal, 0);
}

static void oc_checker_finalize(GObject *object)
{
    clear_results(OC_CHECKER(object));
    G_OBJECT_CLASS(oc_checker_parent_class)->finalize(object);
}

static void oc_checker_class_init(OcCheckerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_checker_finalize;
    changed_signal = g_signal_new("changed", OC_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_checker_init(OcChecker *self)
{
}

OcChecker *oc_checker_new(OcDocument *document)
{
    OcChecker *self = g_object_new(OC_TYPE_CHECKER, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, document);
    return self;
}

const OcMap *oc_checker_get_map(OcChecker *self)
{
    return self->map;
}

GArray *oc_checker_get_faults(OcChecker *self)
{
    return self->faults;
}

const GArray *oc_checker_get_warnings(OcChecker *self)
{
    if (!self->warnings)
        self->warnings = oc_map_warnings(self->map);
    return self->warnings;
}

const GArray *oc_checker_get_near_misses(OcChecker *self)
{
    if (!self->near_misses)
        self->near_misses = oc_water_find_near_misses(self->map);
    return self->near_misses;
}

const GArray *oc_checker_get_small_lakes(OcChecker *self, guint *n_lakes)
{
    if (!self->small_lakes)
        self->small_lakes = oc_water_find_small_lakes(self->map, &self->n_small_lakes);
    *n_lakes = self->n_small_lakes;
    return self->small_lakes;
}

const OcBoard *oc_checker_get_board(OcChecker *self)
{
    return self->board;
}

const char *oc_checker_get_obstacle(OcChecker *self)
{
    return self->obstacle;
}
