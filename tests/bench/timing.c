#include "timing.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define PRINTED "printed.txt"

static double ms_of(struct timeval time)
{
    return 1e3 * (double)time.tv_sec + 1e-3 * (double)time.tv_usec;
}

/* A child's peak starts from its parent's. */
static void forget_peak_memory(void)
{
    malloc_trim(0);
    int file = open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC);
    g_assert_cmpint(write(file, "5", 1), ==, 1);
    close(file);
}

static cost run_once(const char *const *words)
{
    forget_peak_memory();
    GPid child = 0;
    int status = 0;
    struct rusage used;
    int output = open(PRINTED, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    gint64 start = g_get_monotonic_time();
    g_assert_true(g_spawn_async_with_fds(NULL, (char **)words, NULL,
                                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                         NULL, NULL, &child, -1, output, -1, NULL));
    close(output);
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

playing time_playing(const char *graph, const char *const *options)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, SHEEN, "bench", graph, "--frames", G_STRINGIFY(PLAYED_FRAMES),
                            "--json", NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    cost spent = time_command((const char *const *)words, 1, 1);
    g_autoptr(json_object) times = json_object_from_file(PRINTED);
    return (playing){json_object_get_double(json_object_object_get(times, "first_frame_ms")),
                     json_object_get_double(json_object_object_get(times, "frame_ms")), spent};
}

void print_heading(const char *row)
{
    printf("%s\n|", row);
    for (const char *bar = strchr(row + 1, '|'); bar; bar = strchr(bar + 1, '|'))
        fputs(" --- |", stdout);
    putchar('\n');
}
