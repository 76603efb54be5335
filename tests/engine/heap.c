/* Stands in for the allocator, to count what Sheen and GLib ask of it. The driver's calls are not
 * Sheen's to avoid. */
#include "chains.h"
#include "render.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>

void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *block, size_t size) __asm__("__libc_realloc");

static _Thread_local bool is_counting;
static unsigned calls;

static void note_call(void *caller)
{
    struct dl_find_object found;
    if (!is_counting || _dl_find_object(caller, &found) != 0)
        return;
    const char *library = found.dlfo_link_map->l_name;
    calls += strstr(library, "libsheen") || strstr(library, "libglib") || strstr(library, "nodes/");
}

void *malloc(size_t size)
{
    note_call(__builtin_return_address(0));
    return libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    note_call(__builtin_return_address(0));
    return libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    note_call(__builtin_return_address(0));
    return libc_realloc(ptr, size);
}

static unsigned calls_while_playing(double start)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_player *player = shared_player();
    calls = 0;
    is_counting = true;
    for (int step = 0; step < 8; step++)
        g_assert_true(sheen_player_draw(player, start + step / 2.0, (sheen_size){96, 64}, report));
    is_counting = false;
    return calls;
}

static void steady_frames_allocate_nothing(void)
{
    g_autoptr(sheen_plan) plan = compile_sketch(BUSY_SCENE, OPTIMISED);
    load_plan(shared_player(), plan);
    g_assert_cmpuint(calls_while_playing(0), >, 0);
    g_assert_cmpuint(calls_while_playing(0.1), ==, 0);
}

static void nor_do_those_of_a_loop(void)
{
    g_autoptr(sheen_plan) plan = compile_sketch(
        "before = feedback(source: @soft) soft = blur(source: @before, radius: 1)", OPTIMISED);
    load_plan(shared_player(), plan);
    g_assert_cmpuint(calls_while_playing(0), >, 0);
    g_assert_cmpuint(calls_while_playing(4), ==, 0);
}

void add_tests(void)
{
    ADD_TEST(steady_frames_allocate_nothing);
    ADD_TEST(nor_do_those_of_a_loop);
}
