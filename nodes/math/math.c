#include "nodes.h"

typedef struct math_op {
    int operands;
    sheen_op host_op;
    sheen_value (*derive)(sheen_builder *b, sheen_value a); /* in place of `host_op` */
} math_op;

static sheen_value one_minus(sheen_builder *b, sheen_value a)
{
    return b->op(b, SHEEN_SUBTRACT,
                 SHEEN_VALUES(b->constant(b, SHEEN_FLOAT, (sheen_vec4){.x = 1}), a));
}

static sheen_value length(sheen_builder *b, sheen_value a)
{
    return b->op(b, SHEEN_SQRT, SHEEN_VALUES(b->op(b, SHEEN_DOT, SHEEN_VALUES(a, a))));
}

static sheen_value normalize(sheen_builder *b, sheen_value a)
{
    return b->op(b, SHEEN_DIVIDE, SHEEN_VALUES(a, length(b, a)));
}

#define OPS(X)                                                                                     \
    X("add", 2, .host_op = SHEEN_ADD)                                                              \
    X("subtract", 2, .host_op = SHEEN_SUBTRACT)                                                    \
    X("multiply", 2, .host_op = SHEEN_MULTIPLY)                                                    \
    X("divide", 2, .host_op = SHEEN_DIVIDE)                                                        \
    X("power", 2, .host_op = SHEEN_POWER)                                                          \
    X("min", 2, .host_op = SHEEN_MIN)                                                              \
    X("max", 2, .host_op = SHEEN_MAX)                                                              \
    X("modulo", 2, .host_op = SHEEN_MODULO)                                                        \
    X("step", 2, .host_op = SHEEN_STEP)                                                            \
    X("abs", 1, .host_op = SHEEN_ABS)                                                              \
    X("floor", 1, .host_op = SHEEN_FLOOR)                                                          \
    X("fract", 1, .host_op = SHEEN_FRACT)                                                          \
    X("sqrt", 1, .host_op = SHEEN_SQRT)                                                            \
    X("sin", 1, .host_op = SHEEN_SIN)                                                              \
    X("cos", 1, .host_op = SHEEN_COS)                                                              \
    X("saturate", 1, .host_op = SHEEN_SATURATE)                                                    \
    X("one_minus", 1, .derive = one_minus)                                                         \
    X("normalize", 1, .derive = normalize)                                                         \
    X("dot", 2, .host_op = SHEEN_DOT)                                                              \
    X("length", 1, .derive = length)
#define NAME(name, ...) name,
#define ENTRY(name, ...) {__VA_ARGS__},

static const char *const op_names[] = {OPS(NAME) NULL};
static const math_op ops[] = {OPS(ENTRY)};

static bool is_color(sheen_builder *b, sheen_value value)
{
    return b->type_of(b, value) == SHEEN_COLOR;
}

static sheen_value without_alpha(sheen_builder *b, sheen_value value)
{
    return is_color(b, value) ? b->convert(b, value, SHEEN_VEC3) : value;
}

static sheen_value with_alpha(sheen_builder *b, sheen_value rgb, sheen_value alpha)
{
    return b->compose(b, SHEEN_COLOR,
                      SHEEN_VALUES(b->component(b, rgb, 0), b->component(b, rgb, 1),
                                   b->component(b, rgb, 2), alpha));
}

/* NULL if neither operand is a colour. */
static sheen_value alpha_of(sheen_builder *b, const math_op *op, sheen_value first,
                            sheen_value second)
{
    sheen_value alphas[] = {is_color(b, first) ? b->component(b, first, 3) : NULL,
                            is_color(b, second) ? b->component(b, second, 3) : NULL};
    if (op->host_op == SHEEN_MULTIPLY && alphas[0] && alphas[1])
        return b->op(b, SHEEN_MULTIPLY, alphas);
    return alphas[0] ? alphas[0] : alphas[1];
}

static void build(sheen_builder *b)
{
    const math_op *op = &ops[b->setting(b, "op")];
    sheen_value first = b->input(b, "a");
    sheen_value second = op->operands == 2 ? b->input(b, "b") : first;
    const sheen_value operands[] = {without_alpha(b, first), without_alpha(b, second)};
    sheen_value value = op->derive ? op->derive(b, operands[0]) : b->op(b, op->host_op, operands);
    sheen_value alpha = alpha_of(b, op, first, second);
    b->output(b, "value",
              alpha && b->type_of(b, value) == SHEEN_VEC3 ? with_alpha(b, value, alpha) : value);
}

static const sheen_input_desc inputs[] = {
    {"op",
     "step is a >= b; sin and cos take radians; dot and length give a float. Division by 0, and "
     "roots or fractional powers of negatives, give 0.",
     SHEEN_CHOICE, .choices = op_names},
    {"a", "The first operand.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {"b", "The second, for the ops that have one.", SHEEN_ANY, .flags = SHEEN_FIELD},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"value",
     "Of the wider type. Colours compute on RGB and keep the first one's alpha; multiply "
     "multiplies alphas too.",
     SHEEN_ANY, .neutral = "a"},
    {0},
};

const sheen_node_desc math_node = {
    .type = "math",
    .category = "Math",
    .help = "Arithmetic on numbers, vectors and colours.",
    .keywords = "add subtract multiply divide power min max modulo step abs floor fract sqrt sin "
                "cos saturate invert normalize dot length",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
