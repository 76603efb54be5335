/* Shows one digit through each kind of code that a host keeps results of. Tests change the digit
 * in the built file, which gives new code with every function at the same offset as before. */
#include <sheen/plugin.h>

static const char edition_glsl[] =
    "const float EDITION=1.0;\n"
    "vec3 shade(float red, float green) { return vec3(red, green, EDITION / 10.0); }\n";

static float tenths(void)
{
    const volatile char *digit = edition_glsl + sizeof "const float EDITION";
    return (float)(*digit - '0') / 10;
}

static sheen_vec4 compute_tenths(const sheen_vec4 *values, const void *data)
{
    (void)values, (void)data;
    return (sheen_vec4){.x = tenths()};
}

static const void *load_tenths(sheen_loader *loader, const char *path, const void *data)
{
    (void)path, (void)data;
    float *level = loader->allocate(loader, 1, sizeof *level);
    *level = tenths();
    return level;
}

static void build_grey(sheen_builder *b)
{
    sheen_value red = b->compute(b, SHEEN_FLOAT, compute_tenths,
                                 (sheen_closure){SHEEN_VALUES(b->clock(b, SHEEN_SECONDS)), 1});
    const float *level = b->load(b, load_tenths, NULL, NULL, 0).data;
    sheen_value green = b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = *level});
    sheen_value grey =
        b->call(b, edition_glsl, "shade", SHEEN_ARGS({"red", red}, {"green", green}));
    b->output(b, "red", red);
    b->output(b, "color", b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(grey, b->input(b, "gain"))));
}

static const sheen_node_desc grey = {
    .type = "edition:grey",
    .inputs = (const sheen_input_desc[]){{"gain", "", SHEEN_FLOAT, .initial = {1}}, {0}},
    .outputs =
        (const sheen_output_desc[]){{"color", "", SHEEN_VEC3}, {"red", "", SHEEN_FLOAT}, {0}},
    .build = build_grey,
};

/* A triangle that points right, to 0.3 m for each step of the digit. */
static void generate_wedge(sheen_mesh_sink *sink, const sheen_vec4 *values, const void *data)
{
    (void)values, (void)data;
    if (!sink->reserve(sink, 3, 1))
        return;
    const float corners[3][2] = {{-1, 9}, {-1, -9}, {3 * tenths(), 0}};
    for (uint32_t i = 0; i < 3; i++) {
        sink->vertices[i] = (sheen_vertex){{corners[i][0], corners[i][1], 0}, {0, 0, 1}};
        sink->indices[i] = i;
    }
}

static void build_wedge(sheen_builder *b)
{
    b->output(b, "mesh", b->mesh(b, generate_wedge, (sheen_closure){0}));
}

static const sheen_node_desc wedge = {
    .type = "edition:wedge",
    .outputs = (const sheen_output_desc[]){{"mesh", "", SHEEN_MESH}, {0}},
    .build = build_wedge,
};

SHEEN_PLUGIN(&grey, &wedge);
