/* A sketch is a graph's JSON without the noise:
 *
 *     fps: 10, ball = object(color: '#f00') muted soft = blur(source: @view.color)
 *
 * `id = type(inputs)` is a node, `@id.port` a wire, and what is left are top-level keys. The last
 * node is the output, and the frame is 41 pixels square. These nodes are there when wired to:
 *
 *     @point, @clock    geometry and time
 *     @plane, @cube     meshes
 *     @front, @above    orthographic cameras 5 m out on +Z and +Y, with 0.1 m to a pixel
 *
 * `subgraph NAME ... end` defines one, with keys and nodes as above, and a node `in`.
 */
#pragma once

enum { SKETCH_SIDE = 41 };

/* Joins up to twelve string literals; more do not compile. The commas let the formatter keep each
 * part whole. */
#define SKETCH(...) SKETCH_JOIN(__VA_ARGS__, , , , , , , , , , , , , )
#define SKETCH_JOIN(a, b, c, d, e, f, g, h, i, j, k, l, more, ...)                                 \
    a b c d e f g h i j k l SKETCH_AT_MOST_12##more
#define SKETCH_AT_MOST_12

char *sketch_to_json(const char *sketch);
void write_sketch(const char *path, const char *sketch);
