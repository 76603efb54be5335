/* One picture test: NAME.json against NAME.png. */
#pragma once

#include "session.h"

/* A graph's own "test" object overrides these. */
typedef struct test_settings {
    double seconds;
    sheen_size size;
    double levels, reach; /* of a sheen_tolerance */
    double percent;       /* of the pixels that may be wrong */
} test_settings;

/* Applies the "test" object of the graph at `path`, and reports each of its faults. */
bool test_settings_read(test_settings *settings, const sheen_graph *graph, const char *path,
                        sheen_report *report);

typedef struct test_options {
    gboolean update;
    char *diff_folder; /* NULL: beside the graph */
} test_options;

/* Returns whether it passed. The session's report says why not, and `was_updated` whether the
 * expected picture was written. */
bool test_case_run(session *app, const char *path, const test_options *options, bool *was_updated);
