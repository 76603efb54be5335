/* Times whole commands, for the tables of docs/performance.md. */
#pragma once

#include "shell.h"

#define SHEEN (BUILD_ROOT "/app/cli/sheen")

typedef struct cost {
    double wall_ms, cpu_ms; /* the CPU time includes that of its children */
    double peak_mb;
} cost;

/* The run with the median wall time, after some that fill the caches. It must succeed. */
cost time_command(const char *const *words, int warm_ups, int runs);

#define PLAYED_FRAMES 8

typedef struct playing {
    double first_frame_ms, frame_ms;
    cost whole;
} playing;

/* By `sheen bench`, after a run that fills the caches. `options` ends with NULL. */
playing time_playing(const char *graph, const char *const *options);

/* Prints the first row of a Markdown table, and the rule under it. */
void print_heading(const char *row);
