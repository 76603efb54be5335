/* A document's insides, for the files that implement it. */
#pragma once

#include "document/document.h"
#include "file_watch.h"

struct _EditorDocument {
    GObject parent;
    const sheen_registry *registry;
    sheen_graph *top;
    sheen_history *history;

    sheen_graph *graph; /* the one that is open */
    char *instance;     /* the path through which it was entered; "" for the top level */

    GPtrArray *selection; /* ends with NULL */
    GHashTable *selected; /* the same strings */
    char *viewed_path;
    size_t viewed_port;
    int frame;

    bool has_file;
    char *disk_checksum;
    file_watch *port_files;
};

void document_watch_port_files(EditorDocument *self);

/* After a step of the history: goes out to the nearest instance that is still there. */
void document_find_open_graph(EditorDocument *self);

/* Drops from the selection and the viewer the nodes that are gone. */
void document_forget_missing_nodes(EditorDocument *self);
