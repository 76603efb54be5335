#include "compile/ops.h"

#include <glib.h>
#include <math.h>

static float safe_power(float base, float exponent)
{
    bool undefined = (base == 0 && exponent < 0) || (base < 0 && exponent != floorf(exponent));
    return undefined ? 0 : powf(base, exponent);
}

/* name, operands, C, GLSL, whether the GLSL takes only floats */
#define OPS(X)                                                                                     \
    X(ADD, 2, a + b, "$0 + $1", false)                                                             \
    X(SUBTRACT, 2, a - b, "$0 - $1", false)                                                        \
    X(MULTIPLY, 2, (a * b), "$0 * $1", false)                                                      \
    X(DIVIDE, 2, b == 0 ? 0 : a / b, "sheen_divide($0, $1)", true)                                 \
    X(POWER, 2, safe_power(a, b), "sheen_power($0, $1)", true)                                     \
    X(MIN, 2, fminf(a, b), "min($0, $1)", false)                                                   \
    X(MAX, 2, fmaxf(a, b), "max($0, $1)", false)                                                   \
    X(MODULO, 2, b == 0 ? 0 : a - b * floorf(a / b), "sheen_modulo($0, $1)", true)                 \
    X(STEP, 2, (float)(a >= b), "step($1, $0)", false)                                             \
    X(ABS, 1, fabsf(a), "abs($0)", false)                                                          \
    X(FLOOR, 1, floorf(a), "floor($0)", false)                                                     \
    X(FRACT, 1, a - floorf(a), "fract($0)", false)                                                 \
    X(SQRT, 1, sqrtf(fmaxf(a, 0)), "sqrt(max($0, 0.0))", false)                                    \
    X(SIN, 1, sinf(a), "sin($0)", false)                                                           \
    X(COS, 1, cosf(a), "cos($0)", false)                                                           \
    X(SATURATE, 1, fminf(fmaxf(a, 0), 1), "clamp($0, 0.0, 1.0)", false)                            \
    X(DOT, 2, (a * b), "dot($0, $1)", false)                                                       \
    X(MIX, 3, (1 - c) * a + c * b, "mix($0, $1, $2)", false)                                       \
    X(ATAN2, 2, a == 0 ? (b < 0 ? (float)G_PI : 0) : atan2f(a, b),                                 \
      "($0 == 0.0 ? ($1 < 0.0 ? 3.14159265 : 0.0) : atan($0, $1))", true)                          \
    X(EXP, 1, expf(a), "exp($0)", false)                                                           \
    X(LOG, 1, a > 0 ? logf(a) : 0, "($0 > 0.0 ? log($0) : 0.0)", true)                             \
    X(SIGN, 1, (float)((a > 0) - (a < 0)), "sign($0)", false)                                      \
    X(ROUND, 1, roundf(a), "trunc($0) + trunc(2.0 * ($0 - trunc($0)))", false)

#define DEFINE_FUNCTION(name, count, formula, glsl, scalar)                                        \
    static float compute_##name(float a, float b G_GNUC_UNUSED, float c G_GNUC_UNUSED)             \
    {                                                                                              \
        return formula;                                                                            \
    }
#define DEFINE_ENTRY(name, count, formula, glsl, scalar)                                           \
    [SHEEN_##name] = {compute_##name, glsl, count, scalar},

OPS(DEFINE_FUNCTION)

const op_info *op_lookup(sheen_op op)
{
    static const op_info table[] = {OPS(DEFINE_ENTRY)};
    return op < G_N_ELEMENTS(table) ? &table[op] : NULL;
}
