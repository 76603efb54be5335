/* A document's insides, for the files that implement it. */
#pragma once

#include "document/document.h"

struct _EditorDocument {
    GObject parent;
    const sheen_registry *registry;
    sheen_graph *graph;
    sheen_history *history;

    GPtrArray *selection; /* ends with NULL */
    GHashTable *selected; /* the same strings */
    char *viewed_node;
    size_t viewed_port;
    int frame;

    bool has_file;
    char *disk_checksum;
    GHashTable *port_files; /* path -> GFileMonitor */
};

void document_watch_port_files(EditorDocument *self);

/* Drops from the selection and the viewer the nodes that are gone. */
void document_forget_missing_nodes(EditorDocument *self);
