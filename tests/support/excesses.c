#include "excesses.h"

#include "chains.h"

#define JSON_HEAD                                                                                  \
    "{\"sheen\": 1, \"output\": \"v\", \"nodes\": [{\"id\": \"v\", \"type\": \"value\""
#define TEN(text) text text text text text text text text text text
#define SHOWN(item) "view = render(scene: @" item ")"

#define SCENE_OUT "outputs: [{id: 'scene', type: 'scene'}], "
#define INNERMOST(item) "subgraph s0 " SCENE_OUT "a = " item " out = graph:out(scene: @a) end "
#define DOUBLING                                                                                   \
    "subgraph s$ " SCENE_OUT "a = graph:s^() b = graph:s^() out = graph:out(scene: [@a, @b]) end "
#define OUTERMOST "all = graph:s$()" SHOWN("all")

#define WALLS_OF_MIRRORS                                                                           \
    "size: [1280, 720],"                                                                           \
    "a = mirror(rotation: [90, 0, 0], position: [0, 0, -4], scale: 900, bounces: 16)"              \
    "b = mirror(position: [0, -4, 0], scale: 900, bounces: 16)"                                    \
    "c = mirror(rotation: [0, 0, 90], position: [4, 0, 0], scale: 900, bounces: 16)"               \
    "three = group(scene: [@a, @b, @c])"                                                           \
    "more = group(scene: @three, scale: -1)"                                                       \
    "eye = camera(fov: 170)"                                                                       \
    "view = render(scene: [@three, @more], camera: @eye)"

const excess excesses[] = {
    {"file", {"limit of 64 MB"}, JSON_HEAD "}]}", TEN(TEN("          ")), 67200, ""},
    {"nodes",
     {"nodes", "limit of 20000"},
     JSON_HEAD "}",
     ", {\"id\": \"n$\", \"type\": \"value\"}",
     1000000,
     "]}"},
    {"keys",
     {"node \"v\"", "limit of 100000"},
     JSON_HEAD ", \"inputs\": {\"value\": {\"keys\": [",
     "[$.5, 0.5], ",
     199999,
     "]}}}]}"},
    {"millions of keys",
     {"keys", "limit of 100000"},
     JSON_HEAD ", \"inputs\": {\"value\": {\"keys\": [",
     TEN("[$, 1],"),
     500000,
     "]}}}]}"},
    {"JSON objects", {"limit of 500000"}, "[", "[" TEN(TEN("{},")) "],", 200000, "]"},
    {"JSON values", {"limit of 15000000"}, "[", "[" TEN(TEN("0,")) "],", 200000, "]"},
    {"chain", {"chain", "limit of 2000"}, "n0 = value()", "n$ = value(value: @n^)", 19999, ""},
    {"ink hits",
     {"node \"shots\"", "limit of 100000"},
     "shots = ink(hits: [",
     "[0, $, 0, 0, 0, 1, 0],",
     100001,
     "])" SHOWN("shots")},
    {"subgraphs that double",
     {"limit of 20000 nodes"},
     INNERMOST("object()"),
     DOUBLING,
     60,
     OUTERMOST},
    {"groups that double",
     {"limit of 100000 items"},
     "n0 = object()",
     "n$ = group(scene: [@n^, @n^])",
     1900,
     SHOWN("n$")},
    {"copies of copies",
     {"limit of 100000 items"},
     "n0 = object()",
     "r$ = repeat(scene: @n^, count_x: 100000) n$ = scatter(scene: @r$, count: 100000)",
     500,
     SHOWN("n$")},
    {"copies in subgraphs that double",
     {"limit of 1000000 operations"},
     INNERMOST("scatter(scene: @b, count: 90000) b = object()"),
     DOUBLING,
     12,
     OUTERMOST},
    {"copies of a light",
     {"limit of 64"},
     "sun = light() suns = repeat(scene: @sun, count_x: 100000)" SHOWN("suns")},
    {"frame side", {"size", "16384"}, "size: [16385, 1], v = value()"},
    {"resolution", {"node \"view\"", "16384"}, "view = render(resolution: [1, 16385])"},
    {"wired resolution",
     {"node \"view\"", "limit"},
     "v = value(value: 1e9) view = render(resolution: @v)"},
    {"triangles",
     {"node \"fine\"", "50 million"},
     "fine = mesh(detail: 7100) ball = object(mesh: @fine)" SHOWN("ball")},
    {"bounces", {"node \"glass\"", "16"}, "glass = mirror(bounces: 17)" SHOWN("glass")},
    {"wired bounces",
     {"node \"glass\"", "limit of 16"},
     "v = value(value: 17) glass = mirror(bounces: @v)" SHOWN("glass")},
    {"mirror views", {"limit of 1024"}, WALLS_OF_MIRRORS},
    {"copies of a mirror",
     {"limit of 1024"},
     "size: [640, 360], glass = mirror(scale: 0.02)"
     "tiles = repeat(scene: @glass, count_x: 25, count_z: 41, spacing: 0.03)" SHOWN("tiles")},
    {0},
};

void write_excess(const char *path, const excess *graph)
{
    g_autofree char *text =
        chain_sketch(graph->head, graph->pattern, graph->count, graph->tail ? graph->tail : "");
    (strchr("{[", *text) ? write_text : write_sketch)(path, text);
}
