/* Times whole commands. */
#pragma once

#include "harness.h"

#define SHEEN BUILD_ROOT "/app/cli/sheen"

typedef struct cost {
    double wall_ms, cpu_ms; /* the CPU time includes that of its children */
    double peak_mb;
} cost;

/* The run with the median wall time, after some that fill the caches. It must succeed. */
cost time_command(const char *const *words, int warm_ups, int runs);
