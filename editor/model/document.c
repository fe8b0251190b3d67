#include "editor/model/document.h"

#include "editor/model/dependents.h"
#include "editor/model/limits.h"

struct _OcDocument {
    GObject parent_instance;

    GPtrArray *steps; /* OcMap */
    guint position;
    OcMap *open; /* This is the open step, which never equals the step at `position`; or NULL. */
    gconstpointer gesture;
    OcMap *saved; /* This is the snapshot that is saved, or NULL if no file holds the work. */
    gboolean unsaved;
};

G_DEFINE_FINAL_TYPE(OcDocument, oc_document, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(OcDocument *self)
{
    self->unsaved = !self->saved || !oc_map_equal(self->saved, oc_document_get_map(self));
    g_signal_emit(self, changed_signal, 0);
}

static void oc_document_finalize(GObject *object)
{
    OcDocument *self = OC_DOCUMENT(object);
    g_ptr_array_unref(self->steps);
    g_clear_pointer(&self->open, oc_map_unref);
    g_clear_pointer(&self->saved, oc_map_unref);
    G_OBJECT_CLASS(oc_document_parent_class)->finalize(object);
}

static void oc_document_class_init(OcDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_document_finalize;
    changed_signal = g_signal_new("changed", OC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void oc_document_init(OcDocument *self)
{
    g_autoptr(OcMap) empty = oc_map_new(OC_MODE_DUEL);
    self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)oc_map_unref);
    oc_document_reset(self, empty, TRUE);
}

OcDocument *oc_document_new(void)
{
    return g_object_new(OC_TYPE_DOCUMENT, NULL);
}

void oc_document_reset(OcDocument *self, const OcMap *map, gboolean saved)
{
    OcMap *first = oc_map_ref(map);
    g_clear_pointer(&self->open, oc_map_unref);
    g_clear_pointer(&self->saved, oc_map_unref);
    g_ptr_array_set_size(self->steps, 0);
    g_ptr_array_add(self->steps, first);
    self->position = 0;
    self->saved = saved ? oc_map_ref(first) : NULL;
    emit_changed(self);
}

const OcMap *oc_document_get_map(OcDocument *self)
{
    return self->open ? self->open : g_ptr_array_index(self->steps, self->position);
}

void oc_document_close_step(OcDocument *self)
{
    if (!self->open)
        return;
    g_ptr_array_set_size(self->steps, (int)++self->position);
    g_ptr_array_add(self->steps, g_steal_pointer(&self->open));
}

void oc_document_cancel_step(OcDocument *self, gconstpointer gesture)
{
    if (!self->open || self->gesture != gesture)
        return;
    g_clear_pointer(&self->open, oc_map_unref);
    emit_changed(self);
}

/* Makes a snapshot the open step of a gesture. */
static void put_step(OcDocument *self, const OcMap *map, gconstpointer gesture)
{
    if (self->gesture != gesture)
        oc_document_close_step(self);
    g_clear_pointer(&self->open, oc_map_unref);
    if (!oc_map_equal(map, oc_document_get_map(self)))
        self->open = oc_map_ref(map);
    self->gesture = gesture;
    if (!gesture)
        oc_document_close_step(self);
}

gboolean oc_document_amend(OcDocument *self, const OcMap *map, gconstpointer gesture,
                           GError **error)
{
    if (oc_map_equal(map, oc_document_get_map(self)))
        return TRUE;
    if (!oc_limits_check(map, error))
        return FALSE;

    const gboolean continues = self->open && self->gesture == gesture;
    const OcMap *before =
        continues ? g_ptr_array_index(self->steps, self->position) : oc_document_get_map(self);
    g_autoptr(OcMap) updated = oc_update_dependents(before, map);
    put_step(self, updated, gesture);
    emit_changed(self);
    return TRUE;
}

void oc_document_reload(OcDocument *self, const OcMap *map)
{
    put_step(self, map, NULL);
    oc_document_set_saved(self, map);
}

gboolean oc_document_can_undo(OcDocument *self)
{
    return self->open || self->position > 0;
}

gboolean oc_document_can_redo(OcDocument *self)
{
    return !self->open && self->position + 1 < self->steps->len;
}

void oc_document_undo(OcDocument *self)
{
    if (!oc_document_can_undo(self))
        return;
    oc_document_close_step(self);
    self->position--;
    emit_changed(self);
}

void oc_document_redo(OcDocument *self)
{
    if (!oc_document_can_redo(self))
        return;
    self->position++;
    emit_changed(self);
}

gboolean oc_document_is_unsaved(OcDocument *self)
{
    return self->unsaved;
}

void oc_document_set_saved(OcDocument *self, const OcMap *saved)
{
    g_autoptr(OcMap) old = self->saved;
    self->saved = saved ? oc_map_ref(saved) : NULL;
    emit_changed(self);
}
