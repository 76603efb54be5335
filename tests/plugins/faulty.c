/* The slips that a plugin's author makes. `faulty:slip` makes the one that its `which` names. */
#include <sheen/plugin.h>

static sheen_value one(sheen_builder *b)
{
    return b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = 1});
}

static void index_past_the_end(sheen_mesh_sink *sink, const sheen_vec4 *values, const void *data)
{
    (void)values;
    (void)data;
    if (sink->reserve(sink, 3, 1))
        sink->indices[2] = 3;
}

static sheen_value seen(sheen_builder *b, sheen_value mesh)
{
    sheen_value scene = b->draw(b, SHEEN_NEW(sheen_draw, .mesh = mesh, .color = one(b)));
    return b->read(b, b->view(b, SHEEN_NEW(sheen_view, .scene = scene), SHEEN_CHANNEL_COLOR),
                   one(b));
}

#define SLIPS(X)                                                                                   \
    X(undeclared_input, b->input(b, "size"))                                                       \
    X(unnamed_input, b->input(b, NULL))                                                            \
    X(unnamed_attribute, b->attribute(b, NULL))                                                    \
    X(unknown_attribute, b->convert(b, b->attribute(b, "age"), SHEEN_FLOAT))                       \
    X(wrong_output_type, b->camera(b, SHEEN_NEW(sheen_camera, .fov = NULL)))                       \
    X(missing_function, b->call(b, "float f() { return 1.0; }", "g", NULL))                        \
    X(unnamed_function, b->call(b, "float f() { return 1.0; }", NULL, NULL))                       \
    X(unfed_parameter, b->call(b, "float f(float age) { return age; }", "f", NULL))                \
    X(bad_glsl, b->call(b, "// One.\nfloat f() {\nreturn undefined_name; }", "f", NULL))           \
    X(unclosed_glsl, b->call(b, "float f() { if (true) { return 1.0;", "f", NULL))                 \
    X(unknown_op, b->op(b, (sheen_op)99, SHEEN_VALUES(one(b))))                                    \
    X(no_operands, b->op(b, SHEEN_ABS, NULL))                                                      \
    X(no_parts, b->compose(b, SHEEN_VEC2, NULL))                                                   \
    X(no_such_component, b->component(b, one(b), 2))                                               \
    X(number_as_texture, b->read(b, one(b), one(b)))                                               \
    X(number_as_where, b->pass(b, SHEEN_NEW(sheen_pass, .color = one(b), .where = one(b))))        \
    X(no_struct, b->pass(b, NULL))                                                                 \
    X(unsized_struct, b->light(b, &(sheen_light){.color = one(b)}))                                \
    X(no_scenes, b->group(b, NULL, 2, (sheen_transform){0}))                                       \
    X(no_closure_values, seen(b, b->mesh(b, index_past_the_end, (sheen_closure){NULL, 1})))        \
    X(bad_mesh, seen(b, b->mesh(b, index_past_the_end, (sheen_closure){0})))

#define DEFINE(name, value)                                                                        \
    static sheen_value name(sheen_builder *b)                                                      \
    {                                                                                              \
        return value;                                                                              \
    }
#define NAME(name, value) #name,
#define FUNCTION(name, value) name,

SLIPS(DEFINE)

static void build(sheen_builder *b)
{
    static sheen_value (*const slips[])(sheen_builder *) = {SLIPS(FUNCTION)};
    b->output(b, "value", slips[b->setting(b, "which")](b));
}

static const sheen_output_desc outputs[] = {{"value", "", SHEEN_FLOAT}, {0}};

static const sheen_node_desc slip = {
    .type = "faulty:slip",
    .inputs =
        (const sheen_input_desc[]){
            {"which", "", SHEEN_CHOICE, .choices = (const char *const[]){SLIPS(NAME) NULL}}, {0}},
    .outputs = outputs,
    .build = build,
};

static const sheen_node_desc nameless = {.outputs = outputs, .build = build};
static const sheen_node_desc no_outputs = {.type = "faulty:no_outputs", .build = build};
static const sheen_node_desc no_body = {.type = "faulty:no_body", .outputs = outputs};
static const sheen_node_desc taken = {.type = "blur", .outputs = outputs, .build = build};
static const sheen_node_desc no_choices = {
    .type = "faulty:no_choices",
    .inputs = (const sheen_input_desc[]){{"which", "", SHEEN_CHOICE}, {0}},
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&nameless, &no_outputs, &no_body, &taken, &no_choices, &slip);
