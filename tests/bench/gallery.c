/* The examples as they are, and with one sample. */
#include "timing.h"

#include <stdio.h>

/* Or else a still example's frames would all be the first. */
#define REDRAWN "--set", "view.background={\"keys\": [[0, 0], [1, 0.001]]}"

static bool has_view(const char *path)
{
    g_autofree char *text = read_text(path);
    return strstr(text, "\"id\": \"view\"") != NULL;
}

static void time_example(const void *path)
{
    bool is_scene = has_view(path);
    playing usual = time_playing(path, is_scene ? WORDS(REDRAWN) : (const char *const[]){NULL});
    playing aliased =
        is_scene ? time_playing(path, WORDS(REDRAWN, "--set", "view.samples=1")) : usual;
    g_autofree char *name = g_path_get_basename(path);
    printf("| `%.*s` | %.0f | %.0f | %.0f | %.0f |\n", (int)strcspn(name, "."), name,
           usual.first_frame_ms, usual.frame_ms, aliased.frame_ms, usual.whole.peak_mb);
}

void add_tests(void)
{
    print_heading("| example | first frame, ms | frame, ms | with one sample | peak memory, MB |");
    g_auto(GStrv) paths = list_files(SOURCE_ROOT "/examples", ".json");
    for (char **path = paths; *path; path++)
        add_test_with(time_example, *path, strlen(*path) + 1, "/%s", *path);
}
