/* Time, for the benchmarks. */
#pragma once

#include <time.h>

static inline double ms_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1e6;
}
