/* With 2 GB of memory, what is past a limit gets a message that names it, and what is not renders.
 * engine/large_graphs.c looks at the pictures. */
#include "excesses.h"
#include "shell.h"

static void is_refused(const void *row)
{
    const excess *self = row;
    write_excess("large.json", self);
    expect_shell(1, WITHIN_2_GB "sheen render large.json -o large.png", self->words);
    g_assert_false(exists("large.png"));
}

static void renders(const void *row)
{
    write_excess("large.json", row);
    expect_shell(0, WITHIN_2_GB "sheen render large.json -o large.png && rm large.png", NULL);
}

#define SPECK "speck = object(mesh: @cube, scale: 0.01)"
#define SHOW_ALL "view = render(scene: @all)"
#define SCENE_OUT "outputs: [{id: 'scene', type: 'scene'}], "

void add_tests(void)
{
    static const excess at_limits[] = {
        {"file", .head = "{\"sheen\": 1, \"output\": \"v\", \"description\": \"",
         "Sixty-four letters, over and over, until the file is almost full", (1 << 20) - 2,
         "\", \"nodes\": [{\"id\": \"v\", \"type\": \"value\"}]}"},
        {"subgraphs",
         .head = "subgraph s0 " SCENE_OUT "a = group() out = graph:out(scene: @a) end ",
         "subgraph s$ " SCENE_OUT
         "a = graph:s^() b = graph:s^() out = graph:out(scene: [@a, @b]) end ",
         14, "all = graph:s$()" SHOW_ALL},
        {"chain through sockets that convert",
         .head =
             "subgraph s inputs: [{id: 'a', type: 'vec3'}], outputs: [{id: 'b', type: 'float'}],"
             "m = grade(color: @in.a) out = graph:out(b: @m) end n0 = value()",
         "n$ = graph:s(a: @n^)", 1999, ""},
        {"chain of nodes that need much stack", .head = "n0 = checker()",
         "n$ = glsl(code: 'vec4 f\\u0028vec4 a\\u0029 { return a; }', a: @n^)", 1999, ""},
        {"repeat",
         .head = SPECK "all = repeat(scene: @speck, count_x: 1000, count_y: 100)" SHOW_ALL},
        {"scatter of scatter", .head = SPECK "few = scatter(scene: @speck, count: 100)"
                                             "all = scatter(scene: @few, count: 1000)" SHOW_ALL},
        {"frame side", .head = "size: [16384, 2], a = checker() v = blur(source: @a)"},
        {"mirror views",
         .head = "size: [640, 360], glass = mirror(scale: 0.02, bounces: 16)"
                 "all = repeat(scene: @glass, count_x: 32, count_z: 32, spacing: 0.03)" SHOW_ALL},
    };
    for (const excess *graph = excesses; graph->name; graph++)
        add_test_with(is_refused, graph, sizeof *graph, "/is_refused/%s", graph->name);
    ADD_ROWS(renders, at_limits);
}
