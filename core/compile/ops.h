/* Arithmetic, in one table for both the CPU and GLSL. */
#pragma once

#include <sheen/plugin.h>

typedef struct op_info {
    /* Of one component. SHEEN_DOT sums the results. */
    float (*compute)(float a, float b, float c);
    /* $0, $1 and $2 stand for the operands. */
    const char *glsl;
    unsigned operand_count;
    bool glsl_is_scalar; /* the GLSL takes only floats */
} op_info;

/* NULL if there is no such op. */
const op_info *op_lookup(sheen_op op);
