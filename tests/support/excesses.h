/* Graphs that are past a limit, some of them by far. */
#pragma once

#include "render.h"

/* The parts are as for chain_sketch(). They make a sketch, or with a bracket first, JSON. */
typedef struct excess {
    const char *name;
    const char *words[3]; /* in the message */
    const char *head, *pattern;
    int count;
    const char *tail;
} excess;

/* Ends with a zeroed entry. */
extern const excess excesses[];

void write_excess(const char *path, const excess *graph);

/* Goes before a line of sh. Each of a driver's threads reserves memory. A sanitizer reserves
 * terabytes, so it gets no cap. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define WITHIN_2_GB ""
#else
#define WITHIN_2_GB "ulimit -v 2000000; export LP_NUM_THREADS=2; "
#endif
