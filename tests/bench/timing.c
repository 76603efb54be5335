#include "timing.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double ms_of(struct timeval time)
{
    return 1e3 * (double)time.tv_sec + 1e-3 * (double)time.tv_usec;
}

static cost run_once(const char *const *words)
{
    GPid child = 0;
    int status = 0;
    struct rusage used;
    gint64 start = g_get_monotonic_time();
    g_assert_true(g_spawn_async(NULL, (char **)words, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN |
                                    G_SPAWN_STDOUT_TO_DEV_NULL,
                                NULL, NULL, &child, NULL));
    g_assert_cmpint(wait4(child, &status, 0, &used), ==, child);
    g_assert_cmpint(status, ==, 0);
    return (cost){(double)(g_get_monotonic_time() - start) / 1000,
                  ms_of(used.ru_utime) + ms_of(used.ru_stime), (double)used.ru_maxrss / 1024};
}

static int compare_wall_times(const void *a, const void *b)
{
    double difference = ((const cost *)a)->wall_ms - ((const cost *)b)->wall_ms;
    return (difference > 0) - (difference < 0);
}

cost time_command(const char *const *words, int warm_ups, int runs)
{
    g_autofree cost *costs = g_new(cost, (size_t)runs);
    for (int i = -warm_ups; i < runs; i++)
        costs[MAX(i, 0)] = run_once(words);
    qsort(costs, (size_t)runs, sizeof *costs, compare_wall_times);
    return costs[runs / 2];
}
