/* Renders frames to files on a thread and a context of its own, as `sheen render` would. */
#pragma once

#include "common/cleanup.h"

#include <gio/gio.h>

/* Reference-counted. */
typedef struct export_job {
    sheen_graph *graph;
    sheen_registry *registry;
    char **paths; /* one for each frame, ending with NULL */
    int first_frame;
    int done_count;       /* read it atomically */
    sheen_report *report; /* read it once the job has finished */
} export_job;

/* Copies the graph and the registry, and takes `paths`. */
export_job *export_job_new(const sheen_graph *graph, const sheen_registry *registry, char **paths,
                           int first_frame);
void export_job_unref(export_job *job);

/* `finished` gets `owner` as its source, and is called even if the job is cancelled. */
void export_job_start(export_job *job, void *owner, GCancellable *cancellable,
                      GAsyncReadyCallback finished);
