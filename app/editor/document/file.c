/* A document and its file. */
#include "document/private.h"

const char *editor_document_file(EditorDocument *self)
{
    return self->has_file ? sheen_graph_path(self->top) : NULL;
}

char *editor_document_title(EditorDocument *self)
{
    char *name = g_filename_display_basename(sheen_graph_path(self->top));
    if (g_str_has_suffix(name, ".json"))
        name[strlen(name) - strlen(".json")] = '\0';
    return name;
}

bool editor_document_is_modified(EditorDocument *self)
{
    return !sheen_history_is_saved(self->history);
}

void editor_document_set_modified(EditorDocument *self)
{
    sheen_history_set_saved(self->history, false);
    g_signal_emit_by_name(self, "file-changed");
}

bool editor_document_save(EditorDocument *self, const char *path, sheen_report *report)
{
    g_autoptr(sheen_graph) moved = sheen_graph_copy(self->top);
    sheen_graph_relocate(moved, self->registry, path);
    if (!sheen_graph_save(moved, self->registry, report))
        return false;
    sheen_history_relocate(self->history, self->top, sheen_graph_path(moved));
    sheen_history_set_saved(self->history, true);
    self->has_file = true;
    editor_document_accept_disk(self);
    g_signal_emit_by_name(self, "changed");
    g_signal_emit_by_name(self, "file-changed");
    return true;
}

static char *checksum_on_disk(EditorDocument *self)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!self->has_file || !g_file_get_contents(editor_document_file(self), &text, &length, NULL))
        return NULL;
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)text, length);
}

bool editor_document_differs_on_disk(EditorDocument *self)
{
    g_autofree char *checksum = checksum_on_disk(self);
    return g_strcmp0(checksum, self->disk_checksum) != 0;
}

void editor_document_accept_disk(EditorDocument *self)
{
    g_free(self->disk_checksum);
    self->disk_checksum = checksum_on_disk(self);
}
