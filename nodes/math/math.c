#include "nodes.h"

#include "alpha.h"
#include "common/arithmetic.h"

typedef struct math_op {
    int operands;
    sheen_op host_op;
    sheen_value (*derive)(sheen_builder *b,
                          const sheen_value *operands); /* in place of `host_op` */
} math_op;

static sheen_value one_minus(sheen_builder *b, const sheen_value *operands)
{
    return OP(b, SUBTRACT, number(b, 1), operands[0]);
}

static sheen_value length(sheen_builder *b, const sheen_value *operands)
{
    return OP(b, SQRT, OP(b, DOT, operands[0], operands[0]));
}

static sheen_value normalize(sheen_builder *b, const sheen_value *operands)
{
    return OP(b, DIVIDE, operands[0], length(b, operands));
}

static sheen_value cross(sheen_builder *b, const sheen_value *operands)
{
    sheen_value first = b->convert(b, operands[0], SHEEN_VEC3);
    sheen_value second = b->convert(b, operands[1], SHEEN_VEC3);
    sheen_value parts[3];
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t next = (i + 1) % 3;
        uint32_t last = (i + 2) % 3;
        parts[i] = OP(b, SUBTRACT,
                      OP(b, MULTIPLY, b->component(b, first, next), b->component(b, second, last)),
                      OP(b, MULTIPLY, b->component(b, first, last), b->component(b, second, next)));
    }
    return b->compose(b, SHEEN_VEC3, parts);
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
    X("length", 1, .derive = length)                                                               \
    X("atan2", 2, .host_op = SHEEN_ATAN2)                                                          \
    X("cross", 2, .derive = cross)                                                                 \
    X("exp", 1, .host_op = SHEEN_EXP)                                                              \
    X("log", 1, .host_op = SHEEN_LOG)                                                              \
    X("sign", 1, .host_op = SHEEN_SIGN)                                                            \
    X("round", 1, .host_op = SHEEN_ROUND)
#define NAME(name, ...) name,
#define ENTRY(name, ...) {__VA_ARGS__},

static const char *const op_names[] = {OPS(NAME) NULL};
static const math_op ops[] = {OPS(ENTRY)};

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
    sheen_value value = op->derive ? op->derive(b, operands) : b->op(b, op->host_op, operands);
    sheen_value alpha = alpha_of(b, op, first, second);
    b->output(b, "value",
              alpha && b->type_of(b, value) == SHEEN_VEC3 ? with_alpha(b, value, alpha) : value);
}

static const sheen_input_desc inputs[] = {
    {"op",
     "step is a >= b; sin and cos take radians; dot and length give a float, and cross a vec3; "
     "atan2 is the angle of (b, a) in radians; log is natural; round takes halves away from 0. "
     "Division by 0, roots or fractional powers of negatives, and logs of what is not positive, "
     "give 0.",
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
                "cos saturate invert normalize dot length atan2 angle cross exp log sign round",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
