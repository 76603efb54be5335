/* Graph files that others take subgraphs from. A node's ports are asked for often and on several
 * threads, so the process keeps the latest version of each library that it has read. */
#include "subgraph/subgraph.h"

#include "support/files.h"

#include <stdlib.h>

typedef struct edition {
    guint64 stamp;
    sheen_graph *graph; /* NULL if it is at fault */
    char *fault;
} edition;

static void read_edition(edition *self, const char *path, guint64 stamp)
{
    sheen_report *report = sheen_report_new();
    sheen_graph_free(self->graph);
    g_free(self->fault);
    *self = (edition){stamp, sheen_graph_load(path, report), NULL};
    if (self->graph)
        self->graph->is_library = true;
    else
        self->fault = g_strdup(sheen_report_get(report, 0)->line);
    sheen_report_free(report);
}

static held_graph *library_load(const char *path, GError **error)
{
    static GMutex lock;
    static GHashTable *editions; /* by true path */
    guint64 stamp = 0;
    if (!file_stamp(path, &stamp, error)) {
        g_prefix_error(error, "cannot read the library \"%s\": ", path);
        return NULL;
    }
    g_autofree char *true_path = realpath(path, NULL);
    const char *key = g_intern_string(true_path ? true_path : path);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!editions)
        editions = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(editions, key))
        g_hash_table_insert(editions, (char *)key, g_new0(edition, 1));
    edition *latest = g_hash_table_lookup(editions, key);
    if (latest->stamp != stamp)
        read_edition(latest, key, stamp);
    if (latest->fault)
        input_error(error, "a library is at fault: %s", latest->fault);
    return latest->graph ? graph_hold(latest->graph) : NULL;
}

const char *sheen_graph_library(const sheen_graph *graph, size_t index)
{
    return json_text(json_item(json_member(graph->top->properties, "libraries"), index));
}

held_graph *library_of(const sheen_graph *graph, size_t index, GError **error)
{
    g_autofree char *path = sheen_graph_resolve_path(graph, sheen_graph_library(graph, index));
    return library_load(path, error);
}

void library_add_link(sheen_graph *graph, const char *path)
{
    g_autofree char *relative = graph_relative_path(graph, path);
    json_object *properties = graph_edit_properties(graph->top);
    if (!json_member(properties, "libraries"))
        json_object_object_add(properties, "libraries", json_object_new_array());
    json_object_array_add(json_member(properties, "libraries"), json_object_new_string(relative));
}

static bool check_new_link(const sheen_graph *graph, const sheen_graph *library, GError **error)
{
    if (g_hash_table_size(library->subgraphs) == 0)
        return input_error(error, "\"%s\" defines no subgraphs", library->path);
    if (graph_is_same_file(graph, library))
        return input_error(error, "a graph cannot be its own library");
    for (size_t i = 0; sheen_graph_library(graph, i); i++) {
        g_autoptr(held_graph) linked = library_of(graph, i, NULL);
        if (linked == library)
            return input_error(error, "\"%s\" is linked already", sheen_graph_library(graph, i));
    }
    return true;
}

bool sheen_graph_link_library(sheen_graph *graph, const char *path, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(held_graph) library = library_load(path, &error);
    if (library && check_new_link(graph, library, &error))
        library_add_link(graph, path);
    return report_unless_sound(report, error);
}

void sheen_graph_unlink_library(sheen_graph *graph, size_t index)
{
    if (sheen_graph_library(graph, index))
        json_remove_item(graph_edit_properties(graph->top), "libraries", index);
}
