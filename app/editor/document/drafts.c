#include "document/drafts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define GROUP "draft"
#define SUFFIX ".draft"

enum { DELAY_MS = 1000 };

struct draft {
    char *path, *lock_path;
    int lock;
    EditorDocument *document; /* NULL for an orphan */
    GKeyFile *contents;       /* an orphan's */
    char *name;               /* likewise */
    guint timer;
    bool has_failed;
};

static char *state_folder(const char *name)
{
    char *folder = g_build_filename(g_get_user_state_dir(), "sheen", name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return folder;
}

static draft *draft_new(const char *file_name)
{
    g_autofree char *folder = state_folder("drafts");
    draft *self = g_new0(draft, 1);
    self->path = g_build_filename(folder, file_name, NULL);
    self->lock_path = g_strconcat(self->path, ".lock", NULL);
    self->lock = -1;
    return self;
}

/* The lock is a file of its own, because writing the draft replaces that one. */
static bool draft_lock(draft *self)
{
    if (self->lock < 0)
        self->lock = open(self->lock_path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    return self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) == 0;
}

void draft_release(draft *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    if (self->lock >= 0)
        close(self->lock);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->document);
    g_clear_pointer(&self->contents, g_key_file_unref);
    g_free(self->name);
    g_free(self->lock_path);
    g_free(self->path);
    g_free(self);
}

void draft_discard(draft *self)
{
    if (!self)
        return;
    g_remove(self->path);
    g_remove(self->lock_path);
    draft_release(self);
}

bool draft_flush(draft *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!editor_document_is_modified(self->document))
        return true;
    const sheen_graph *graph = editor_document_graph(self->document);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *text =
        sheen_graph_print(graph, editor_document_registry(self->document), report);
    g_autofree char *uri = g_filename_to_uri(sheen_graph_path(graph), NULL, NULL);
    g_autoptr(GKeyFile) contents = g_key_file_new();
    g_key_file_set_string(contents, GROUP, "uri", uri);
    g_key_file_set_boolean(contents, GROUP, "has-file",
                           editor_document_file(self->document) != NULL);
    g_key_file_set_string(contents, GROUP, "graph", text);

    g_autoptr(GError) error = NULL;
    draft_lock(self);
    bool written = g_key_file_save_to_file(contents, self->path, &error);
    if (!written && !self->has_failed)
        editor_document_notify(self->document, "Unsaved work cannot be kept safe from a crash: %s",
                               error->message);
    self->has_failed = !written;
    return written;
}

static gboolean on_delay_over(void *data)
{
    ((draft *)data)->timer = 0;
    draft_flush(data);
    return G_SOURCE_REMOVE;
}

static void on_file_changed(draft *self)
{
    if (!editor_document_is_modified(self->document))
        g_remove(self->path);
    else if (!self->timer)
        self->timer = g_timeout_add(DELAY_MS, on_delay_over, self);
}

draft *draft_follow(EditorDocument *document)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *file_name = g_strconcat(id, SUFFIX, NULL);
    draft *self = draft_new(file_name);
    self->document = g_object_ref(document);
    g_signal_connect_swapped(document, "file-changed", G_CALLBACK(on_file_changed), self);
    return self;
}

static char *original_path(const draft *self)
{
    g_autofree char *uri = g_key_file_get_string(self->contents, GROUP, "uri", NULL);
    return uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

static bool load_orphan(draft *self)
{
    self->contents = g_key_file_new();
    g_autofree char *path =
        g_key_file_load_from_file(self->contents, self->path, 0, NULL) ? original_path(self) : NULL;
    self->name = path ? g_filename_display_basename(path) : NULL;
    return path != NULL;
}

draft *draft_claim_orphan(void)
{
    g_autofree char *folder = state_folder("drafts");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, SUFFIX))
            continue;
        draft *self = draft_new(name);
        if (draft_lock(self) && load_orphan(self))
            return self;
        draft_release(self);
    }
    return NULL;
}

const char *draft_name(const draft *self)
{
    return self->name;
}

sheen_graph *draft_read(const draft *self, document_origin *origin, sheen_report *report)
{
    g_autofree char *path = original_path(self);
    g_autofree char *text = g_key_file_get_string(self->contents, GROUP, "graph", NULL);
    *origin = g_key_file_get_boolean(self->contents, GROUP, "has-file", NULL) ? ORIGIN_FILE
                                                                              : ORIGIN_TEMPLATE;
    return sheen_graph_parse(text ? text : "", text ? strlen(text) : 0, path, report);
}

static char *mark_path(const char *path)
{
    g_autofree char *folder = state_folder("unfinished");
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_MD5, path, -1);
    return g_build_filename(folder, name, NULL);
}

bool risky_graph_is_marked(const char *path)
{
    g_autofree char *mark = mark_path(path);
    return g_file_test(mark, G_FILE_TEST_EXISTS);
}

void risky_graph_set_marked(const char *path, bool is_marked)
{
    g_autofree char *mark = mark_path(path);
    if (is_marked)
        g_file_set_contents_full(mark, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    else
        g_remove(mark);
}
