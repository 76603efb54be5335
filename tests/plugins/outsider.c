/* A field, a pass and a portal, as someone outside the project would write them. */
#include <sheen/plugin.h>

/* `length` and `blend` are also the names of a built-in and of a bundled node's function. */
static const char rings_glsl[] =
    "const float r = 0.5;\n"
    "float blend(vec2 place) { return length(place - r); }\n"
    "vec3 rings(vec2 uv, float gain, vec4 tint)\n"
    "{ return vec3(blend(uv) * gain, tint.r, sheen_luma(tint.rgb)); }\n";

static const sheen_node_desc rings = {
    .type = "outsider:rings",
    .inputs = (const sheen_input_desc[]){{"gain", "", SHEEN_FLOAT, SHEEN_FIELD, .initial = {1}},
                                         {"tint", "", SHEEN_COLOR, SHEEN_FIELD},
                                         {0}},
    .outputs = (const sheen_output_desc[]){{"color", "", SHEEN_VEC3, "rings"}, {0}},
    .glsl = rings_glsl,
};

static const char dilate_glsl[] = "vec4 dilate(sampler2D picture, vec2 texel, int reach)\n"
                                  "{\n"
                                  "    vec4 most = vec4(0.0);\n"
                                  "    for (int x = -reach; x <= reach; x++)\n"
                                  "        most = max(most, texture(picture,\n"
                                  "            (texel + vec2(x, 0)) / textureSize(picture, 0)));\n"
                                  "    return most;\n"
                                  "}\n";

static void build_dilate(sheen_builder *b)
{
    sheen_value picture = b->input_texture(b, "source", NULL);
    sheen_value color = b->call(b, dilate_glsl, "dilate", SHEEN_ARGS({"picture", picture}));
    sheen_value result = b->pass(b, SHEEN_NEW(sheen_pass, .color = color, .premultiplied = true));
    b->output(b, "color", b->read(b, result, b->attribute(b, "uv")));
}

static const sheen_node_desc dilate = {
    .type = "outsider:dilate",
    .inputs = (const sheen_input_desc[]){{"source", "", SHEEN_COLOR, SHEEN_FIELD},
                                         {"reach", "", SHEEN_FLOAT},
                                         {0}},
    .outputs = (const sheen_output_desc[]){{"color", "", SHEEN_COLOR, .neutral = "source"}, {0}},
    .build = build_dilate,
};

/* The other scene's origin appears one metre behind the portal's. */
static void aim_portal(const float window_to_world[16], const float plane[4],
                       float inner_to_world[16])
{
    for (int axis = 0; axis < 3; axis++)
        inner_to_world[12 + axis] = window_to_world[12 + axis] - plane[axis];
}

static void build_portal(sheen_builder *b)
{
    const sheen_window *window =
        SHEEN_NEW(sheen_window, .mesh = b->input(b, "mesh"), .scene = b->input(b, "scene"),
                  .aim = aim_portal, .color = b->constant(b, SHEEN_COLOR, (sheen_vec4){0}),
                  .through = b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = 1}));
    b->output(b, "scene", b->window(b, window));
}

static const sheen_node_desc portal = {
    .type = "outsider:portal",
    .inputs = (const sheen_input_desc[]){{"mesh", "", SHEEN_MESH, SHEEN_REQUIRED},
                                         {"scene", "", SHEEN_SCENE},
                                         {0}},
    .outputs = (const sheen_output_desc[]){{"scene", "", SHEEN_SCENE}, {0}},
    .build = build_portal,
};

static void add_second_ports(sheen_ports *p)
{
    sheen_input_desc level = {"level", "", SHEEN_CHOICE, .choices = SHEEN_CHOICES("off", "on")};
    sheen_output_desc second = {"second", "", SHEEN_FLOAT};
    if (!p->setting(p, "doubled"))
        return;
    p->add_input(p, &level, sizeof level);
    p->add_output(p, &second, sizeof second);
}

static void build_pair(sheen_builder *b)
{
    b->output(b, "first", b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = 0.5F}));
    if (b->setting(b, "doubled"))
        b->output(b, "second", b->input(b, "level"));
}

static const sheen_node_desc pair = {
    .type = "outsider:pair",
    .inputs = (const sheen_input_desc[]){{"doubled", "", SHEEN_BOOL}, {0}},
    .outputs = (const sheen_output_desc[]){{"first", "", SHEEN_FLOAT}, {0}},
    .build = build_pair,
    .ports = add_second_ports,
};

static sheen_value source_input(sheen_builder *b, uint32_t index)
{
    (void)index;
    return b->input(b, "source");
}

static sheen_value mean_of_corner(sheen_builder *b, sheen_value texture)
{
    sheen_value layout = b->constant(b, SHEEN_COLOR, (sheen_vec4){1, 1, 4, 0});
    return b->read(b, b->shrink(b, texture, layout), b->attribute(b, "uv"));
}

static void build_means(sheen_builder *b)
{
    const sheen_memory *memory = SHEEN_NEW(sheen_memory, .precision = SHEEN_FULL,
                                           .first = source_input, .next = source_input);
    const sheen_view *view = SHEEN_NEW(sheen_view, .scene = b->input(b, "scene"));
    b->output(b, "memory", mean_of_corner(b, b->previous(b, memory)));
    b->output(b, "mask", mean_of_corner(b, b->view(b, view, SHEEN_CHANNEL_MASK)));
}

static const sheen_node_desc means = {
    .type = "outsider:means",
    .inputs = (const sheen_input_desc[]){{"source", "", SHEEN_COLOR, SHEEN_FIELD},
                                         {"scene", "", SHEEN_SCENE},
                                         {0}},
    .outputs =
        (const sheen_output_desc[]){{"memory", "", SHEEN_COLOR}, {"mask", "", SHEEN_FLOAT}, {0}},
    .build = build_means,
};

SHEEN_PLUGIN(&rings, &dilate, &portal, &pair, &means);
