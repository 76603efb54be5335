#include "formula.h"

#include <math.h>

enum { DEEPEST = 64 };

typedef struct parser {
    const char *at;
    GArray *terms;
    GStringChunk *strings;
    const char *fault;
    unsigned depth;
} parser;

typedef struct function {
    const char *name;
    sheen_op op;
    unsigned operand_count;
    bool is_mirrored; /* it is -op(-x) */
} function;

static const function functions[] = {
    {"floor", SHEEN_FLOOR, 1, false}, {"ceil", SHEEN_FLOOR, 1, true},
    {"round", SHEEN_ROUND, 1, false}, {"abs", SHEEN_ABS, 1, false},
    {"sqrt", SHEEN_SQRT, 1, false},   {"exp", SHEEN_EXP, 1, false},
    {"log", SHEEN_LOG, 1, false},     {"sin", SHEEN_SIN, 1, false},
    {"cos", SHEEN_COS, 1, false},     {"min", SHEEN_MIN, 2, false},
    {"max", SHEEN_MAX, 2, false},     {"pow", SHEEN_POWER, 2, false},
    {"mod", SHEEN_MODULO, 2, false},
};

static bool refuse(parser *self, const char *fault)
{
    self->fault = fault;
    return false;
}

static bool emit(parser *self, term next)
{
    g_array_append_val(self->terms, next);
    return true;
}

static bool emit_op(parser *self, sheen_op op, unsigned operand_count)
{
    return emit(self, (term){TERM_OP, .op = op, .operand_count = operand_count});
}

static bool negate(parser *self)
{
    return emit(self, (term){TERM_NUMBER, .number = -1}) && emit_op(self, SHEEN_MULTIPLY, 2);
}

static bool take(parser *self, char mark)
{
    while (g_ascii_isspace(*self->at))
        self->at++;
    bool is_there = *self->at == mark;
    self->at += is_there && mark;
    return is_there;
}

static const char *take_name(parser *self)
{
    const char *start = self->at;
    while (g_ascii_isalnum(*self->at) || *self->at == '_')
        self->at++;
    return g_string_chunk_insert_len(self->strings, start, self->at - start);
}

static bool parse_sum(parser *self);

static bool parse_operands(parser *self, unsigned count)
{
    for (unsigned i = 1; i <= count; i++) {
        if (!parse_sum(self))
            return false;
        if (!take(self, i < count ? ',' : ')'))
            return refuse(self, i < count ? "a function lacks an operand" : "a ) is missing");
    }
    return true;
}

static bool parse_call(parser *self)
{
    const char *name = take_name(self);
    for (const function *known = functions; known < functions + G_N_ELEMENTS(functions); known++)
        if (g_str_equal(name, known->name) && take(self, '('))
            return parse_operands(self, known->operand_count) &&
                   (!known->is_mirrored || negate(self)) &&
                   emit_op(self, known->op, known->operand_count) &&
                   (!known->is_mirrored || negate(self));
    return refuse(self, "a variable starts with $, and the functions are floor, ceil, round, abs, "
                        "sqrt, exp, log, sin, cos, min, max, pow and mod");
}

static bool parse_operand(parser *self)
{
    if (take(self, '('))
        return parse_operands(self, 1);
    if (take(self, '$'))
        return emit(self, (term){TERM_VARIABLE, .variable = take_name(self)});
    if (g_ascii_isalpha(*self->at))
        return parse_call(self);
    char *end = NULL;
    float number = (float)g_ascii_strtod(self->at, &end);
    if (end == self->at || !isfinite(number))
        return refuse(self, "a number is missing or too large");
    self->at = end;
    return emit(self, (term){TERM_NUMBER, .number = number});
}

static bool parse_factor(parser *self)
{
    if (++self->depth > DEEPEST)
        return refuse(self, "it is nested too deeply");
    bool sound = take(self, '-') ? parse_factor(self) && negate(self) : parse_operand(self);
    self->depth--;
    return sound;
}

static bool parse_product(parser *self)
{
    bool sound = parse_factor(self);
    while (sound && (take(self, '*') || take(self, '/') || take(self, '%'))) {
        char mark = self->at[-1];
        sheen_op op = mark == '*' ? SHEEN_MULTIPLY : mark == '/' ? SHEEN_DIVIDE : SHEEN_MODULO;
        sound = parse_factor(self) && emit_op(self, op, 2);
    }
    return sound;
}

static bool parse_sum(parser *self)
{
    bool sound = parse_product(self);
    while (sound && (take(self, '+') || take(self, '-'))) {
        sheen_op op = self->at[-1] == '+' ? SHEEN_ADD : SHEEN_SUBTRACT;
        sound = parse_product(self) && emit_op(self, op, 2);
    }
    return sound;
}

GArray *formula_parse(const char *text, GStringChunk *strings, const char **fault)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(term));
    parser self = {.at = text, .terms = terms, .strings = strings};
    bool sound = parse_sum(&self) && (take(&self, '\0') || refuse(&self, "an operator is missing"));
    *fault = self.fault;
    return sound ? g_steal_pointer(&terms) : NULL;
}
