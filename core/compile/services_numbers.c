/* The services through which a node computes with numbers. */
#include "compile/lower.h"

#include "compile/ops.h"
#include "plugin/node_type.h"

#include <math.h>
#include <string.h>

static bool expect_number_type(build *self, sheen_type type)
{
    if (type == SHEEN_ANY || !type_is_number(type))
        build_fail(self, "its plugin asks for a number of type %s", sheen_type_name(type));
    return !self->has_failed;
}

static uint32_t service_point(sheen_builder *b)
{
    return build_of(b)->at->flags;
}

static sheen_value service_attribute(sheen_builder *b, const char *name)
{
    build *self = build_of(b);
    return expect_given(self, name, "attribute()") ? lower_attribute(self, name) : NULL;
}

static sheen_value service_clock(sheen_builder *b, sheen_clock which)
{
    build *self = build_of(b);
    if (which == SHEEN_FRAME_RATE)
        return expr_parameter(self->pool, (literal){SHEEN_FLOAT, {(float)self->lower->bound->fps}});
    return expr_clock(self->pool, which);
}

static sheen_value service_constant(sheen_builder *b, sheen_type type, sheen_vec4 value)
{
    build *self = build_of(b);
    literal constant = {type, {0}};
    if (!expect_number_type(self, type))
        return NULL;
    memcpy(constant.value, &value, type * sizeof(float));
    for (unsigned i = 0; i < type; i++)
        if (!isfinite(constant.value[i]))
            return build_fail(self, "its plugin gives a constant that is not finite");
    return expr_constant(self->pool, constant);
}

static sheen_type service_type_of(sheen_builder *b G_GNUC_UNUSED, sheen_value value)
{
    return value ? value->type : SHEEN_ANY;
}

static sheen_value service_convert(sheen_builder *b, sheen_value value, sheen_type type)
{
    return expect_type(build_of(b), value, type, "convert");
}

static sheen_value service_component(sheen_builder *b, sheen_value value, uint32_t index)
{
    build *self = build_of(b);
    value = expect_type(self, value, SHEEN_ANY, "component");
    if (value && index >= value->type)
        return build_fail(self, "its plugin asks for component %u of a %s", index,
                          sheen_type_name(value->type));
    return value ? expr_component(self->pool, value, index) : NULL;
}

static sheen_value service_compose(sheen_builder *b, sheen_type type, const sheen_value *parts)
{
    build *self = build_of(b);
    sheen_value floats[SHEEN_COLOR] = {0};
    if (!expect_number_type(self, type) || !expect_given(self, parts, "compose()"))
        return NULL;
    for (unsigned i = 0; i < type; i++)
        floats[i] = expect_type(self, parts[i], SHEEN_FLOAT, "compose");
    if (self->has_failed || type == SHEEN_FLOAT)
        return floats[0];
    return expr_intern(
        self->pool,
        (struct sheen_expr){.kind = EXPR_COMPOSE, .type = type, .args = floats, .arg_count = type});
}

static sheen_value service_op(sheen_builder *b, sheen_op op, const sheen_value *operands)
{
    build *self = build_of(b);
    if (!op_lookup(op))
        return build_fail(self, "its plugin asks for an op that this Sheen lacks; update Sheen");
    if (!expect_given(self, operands, "op()"))
        return NULL;
    for (unsigned i = 0; i < op_lookup(op)->operand_count; i++)
        expect_type(self, operands[i], SHEEN_ANY, "an op");
    return self->has_failed ? NULL : expr_op(self->pool, op, operands);
}

static sheen_value service_compute(sheen_builder *b, sheen_type type, sheen_compute_fn function,
                                   sheen_closure environment)
{
    build *self = build_of(b);
    if (!expect_number_type(self, type))
        return NULL;
    return expect_closure(self, (struct sheen_expr){.kind = EXPR_COMPUTE, .type = type},
                          (closure){.compute = function}, environment);
}

static sheen_value find_argument(build *self, const char *name, const sheen_arg *args)
{
    for (const sheen_arg *arg = args; arg && arg->name; arg++)
        if (strcmp(arg->name, name) == 0)
            return arg->value;
    if (node_type_input(self->node->type, name, NULL))
        return self->services.input(&self->services, name);
    return lower_attribute(self, name);
}

/* `given` supplies the arguments and the uniforms. */
static sheen_value call_with(build *self, const callable *function, const sheen_user_code *given)
{
    sheen_value values[GLSL_MAX_PARAMETERS];
    unsigned first_uniform = function->count - function->uniform_count;
    for (unsigned i = 0; i < function->count; i++) {
        const char *parameter = function->parameters[i].name;
        sheen_value value =
            find_argument(self, parameter, i < first_uniform ? given->args : given->uniforms);
        values[i] = expect_type(self, value, function->parameters[i].type, parameter);
    }
    return self->has_failed ? NULL : expr_call(self->pool, function, values);
}

static sheen_value service_call(sheen_builder *b, const char *glsl, const char *name,
                                const sheen_arg *args)
{
    build *self = build_of(b);
    if (!expect_given(self, name, "call()"))
        return NULL;
    g_autoptr(GError) error = NULL;
    const callable *function = callable_find(self->pool, glsl ? glsl : "", name, &error);
    if (!function)
        return build_fail(self, "its plugin is at fault: %s", error->message);
    return call_with(self, function, &(sheen_user_code){.args = args});
}

static void expect_uniform(build *self, const sheen_arg *uniform)
{
    sheen_value value = uniform->value;
    if (!value || !(value->type == SHEEN_TEXTURE || value->type == SHEEN_CUBEMAP ||
                    (type_is_number(value->type) && expr_is_per_frame(value))))
        build_fail(self, "its plugin's uniform \"%s\" is not a per-frame number or a texture",
                   uniform->name);
}

static sheen_value service_call_user_code(sheen_builder *b, const sheen_user_code *given)
{
    build *self = build_of(b);
    sheen_user_code code;
    expect_struct(self, &code, sizeof code, given, "call_user_code()");
    for (const sheen_arg *uniform = code.uniforms; uniform && uniform->name; uniform++)
        expect_uniform(self, uniform);
    if (!expect_given(self, code.code, "call_user_code()") ||
        !expect_given(self, code.function, "call_user_code()") || self->has_failed)
        return NULL;
    g_autoptr(GError) error = NULL;
    const callable *function = callable_of_user_code(self->pool, &code, &error);
    return function ? call_with(self, function, &code) : build_fail(self, "%s", error->message);
}

static sheen_value service_per_vertex(sheen_builder *b, sheen_value value)
{
    build *self = build_of(b);
    value = expect_type(self, value, SHEEN_ANY, "per_vertex");
    if (!value || self->at->root == ROOT_PIXEL || expr_is_per_frame(value) ||
        value->traits & NEEDS_BACKDROP)
        return value;
    return expr_intern(
        self->pool,
        (struct sheen_expr){.kind = EXPR_PER_VERTEX, .type = value->type, EXPR_ARGS(value)});
}

static bool service_literal(sheen_builder *b, sheen_value value, sheen_vec4 *number)
{
    if (!value || (value->kind != EXPR_CONSTANT && value->kind != EXPR_PARAMETER) ||
        !expect_given(build_of(b), number, "literal()"))
        return false;
    const float *parts = ((const literal *)value->detail)->value;
    *number = (sheen_vec4){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

void services_add_numbers(sheen_builder *services)
{
    services->literal = service_literal;
    services->point = service_point;
    services->attribute = service_attribute;
    services->clock = service_clock;
    services->constant = service_constant;
    services->type_of = service_type_of;
    services->convert = service_convert;
    services->component = service_component;
    services->compose = service_compose;
    services->op = service_op;
    services->compute = service_compute;
    services->call = service_call;
    services->call_user_code = service_call_user_code;
    services->per_vertex = service_per_vertex;
}
