/* The graphs of tests/conformance against their ray-traced pictures, on the terms of cases.txt. */
#include "shell.h"

enum { NAME, SECONDS, SIZE, PERCENT, LEVELS, REACH, COLUMN_COUNT };

static int whole(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

static void conforms(const char *line, uint32_t disabled)
{
    g_auto(GStrv) terms = g_strsplit(line, " ", -1);
    g_assert_cmpuint(g_strv_length(terms), ==, COLUMN_COUNT);
    g_autofree char *graph_path = g_strdup_printf(CONFORMANCE "/%s.json", terms[NAME]);
    g_autofree char *picture_path = g_strdup_printf(CONFORMANCE "/%s.png", terms[NAME]);
    g_autoptr(sheen_plan) plan = compile_file(graph_path, disabled);
    const char *by = strchr(terms[SIZE], 'x');
    sheen_size size =
        by ? (sheen_size){whole(terms[SIZE]), whole(by + 1)} : sheen_plan_get_info(plan)->size;

    load_plan(shared_player(), plan);
    draw_frame(shared_player(), g_ascii_strtod(terms[SECONDS], NULL), size);
    g_autoptr(sheen_picture) actual = sheen_player_read(shared_player());
    g_autoptr(sheen_picture) expected = load_picture(picture_path);
    expect_alike(actual, expected, (sheen_tolerance){whole(terms[LEVELS]), whole(terms[REACH])},
                 g_ascii_strtod(terms[PERCENT], NULL));
}

static void conforms_optimised(const void *line)
{
    conforms(line, OPTIMISED);
}

static void conforms_plain(const void *line)
{
    conforms(line, PLAIN);
}

void add_tests(void)
{
    g_autofree char *text = read_text(CONFORMANCE "/cases.txt");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        int name_length = (int)strcspn(*line, " #");
        size_t size = strlen(*line) + 1;
        if (name_length == 0)
            continue;
        add_test_with(conforms_optimised, *line, size, "/%.*s/optimised", name_length, *line);
        add_test_with(conforms_plain, *line, size, "/%.*s/plain", name_length, *line);
    }
}
