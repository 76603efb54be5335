#include "cube_file.h"

#include "common/arithmetic.h"
#include "lut.glsl.h"

enum { SPACE_SRGB, SPACE_LINEAR };

static sheen_value vector(sheen_builder *b, const float numbers[3])
{
    return b->constant(b, SHEEN_VEC3, (sheen_vec4){numbers[0], numbers[1], numbers[2], 0});
}

static sheen_value look_up(sheen_builder *b, const cube_table *table, const char *function,
                           sheen_value value)
{
    if (!table->entries)
        return value;
    sheen_value entries =
        b->sampler(b, b->texture(b, table->entries, true, NULL), SHEEN_CLAMP, SHEEN_NEAREST);
    sheen_value size = number(b, (float)table->size);
    return b->call(b, lut_glsl, function,
                   SHEEN_ARGS({"value", value}, {"table", entries}, {"low", vector(b, table->low)},
                              {"high", vector(b, table->high)}, {"size", size}));
}

static void build(sheen_builder *b)
{
    const cube_file *file = b->load(b, cube_file_read, b->path(b, "file", 0), NULL, 0).data;
    bool is_encoded = b->setting(b, "space") == SPACE_SRGB;
    sheen_value value = b->input(b, "color");
    if (is_encoded)
        value = b->call(b, lut_glsl, "encode", SHEEN_ARGS({"light", value}));
    if (file) {
        value = look_up(b, &file->curves, "through_curves", value);
        value = look_up(b, &file->lattice, "through_lattice", value);
    }
    if (is_encoded)
        value = b->call(b, lut_glsl, "decode", SHEEN_ARGS({"stored", value}));
    b->output(b, "color", b->call(b, lut_glsl, "finish", SHEEN_ARGS({"graded", value})));
}

static const sheen_input_desc inputs[] = {
    {"color", "What to grade.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
    {"file", "A .cube file with a 1D table, a 3D table, or one of each.", SHEEN_PATH,
     .flags = SHEEN_REQUIRED},
    {"space", "What the table takes and gives. Most are made for sRGB-encoded values.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("srgb", "linear")},
    {"amount", "How much of the grade to apply.", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1},
     .slider = {0, 1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "mix(color, table(color), amount), with the same alpha. The colour is clamped to the table's "
     "domain; a 1D table is interpolated linearly and a 3D table tetrahedrally",
     SHEEN_COLOR, .neutral = "color"},
    {0},
};

static const sheen_node_desc lut_node = {
    .type = "lut",
    .category = "Color",
    .help = "Grades a colour through a look-up table.",
    .keywords = "cube look lookup table grade film",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&lut_node);
