#include "nodes.h"

#include "common/arithmetic.h"
#include "common/random.h"
#include "lattice.h"

static void build(sheen_builder *b)
{
    lattice cells = lattice_of(b);
    sheen_arg args[] = {{"place", cells.place},
                        {"period", cells.period},
                        {"layers", number(b, cells.is_solid ? 1 : 0)},
                        {"nearest", NULL},
                        {0}};
    sheen_value site = random_call(b, "nearest_site", args);
    sheen_value offset = b->convert(b, site, SHEEN_VEC3);
    args[3].value = offset;
    sheen_value random = random_call(b, "white", SHEEN_ARGS({"cell", b->component(b, site, 3)}));
    b->output(b, "distance", OP(b, SQRT, OP(b, DOT, offset, offset)));
    b->output(b, "edge", random_call(b, "nearest_border", args));
    b->output(b, "color", b->convert(b, random, SHEEN_VEC3));
    b->output(b, "random", b->component(b, random, 3));
    b->output(b, "offset", offset);
}

static const sheen_input_desc inputs[] = {
    LATTICE_INPUTS,
    {"jitter", "How far each site strays from the middle of its square: 1 is anywhere in it.",
     SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}, .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"distance", "From p to the nearest site of its own and the adjoining squares, in cells.",
     .type = SHEEN_FLOAT},
    {"edge", "From p to the nearest border between cells.", .type = SHEEN_FLOAT},
    {"color", "Three random numbers from 0 to 1 for each cell.", .type = SHEEN_COLOR},
    {"random", "A fourth.", .type = SHEEN_FLOAT},
    {"offset", "The nearest site - p.", SHEEN_VEC3, .neutral = "0"},
    {0},
};

const sheen_node_desc voronoi_node = {
    .type = "voronoi",
    .category = "Pattern",
    .help = "Cells around scattered sites, in 2D or 3D.",
    .keywords = "worley cellular cracks scales drops crystals",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
