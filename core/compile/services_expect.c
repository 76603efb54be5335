/* Checks on what plugins hand in. A plugin's slip must become a message, not a crash. */
#include "compile/lower.h"

#include "plugin/node_type.h"
#include "support/hash.h"

bool expect_given(build *self, const void *pointer, const char *service)
{
    if (!pointer)
        build_fail(self, "its plugin hands NULL to %s", service);
    return pointer != NULL;
}

void expect_struct(build *self, void *ours, size_t size, const void *theirs, const char *service)
{
    size_t their_size = theirs ? *(const size_t *)theirs : 0;
    if (expect_given(self, theirs, service) && their_size == 0)
        build_fail(self, "its plugin hands %s a struct with no `struct_size`; use SHEEN_NEW",
                   service);
    copy_versioned(ours, size, theirs ? theirs : "", their_size);
}

sheen_value expect_type(build *self, sheen_value value, sheen_type type, const char *what)
{
    if (self->has_failed)
        return NULL;
    if (value && type_is_number(type) && type_is_number(value->type))
        return expr_convert(self->pool, value, type);
    if (value && value->type == type)
        return value;
    return build_fail(self, "its plugin gives %s%s for %s, which takes a %s", value ? "a " : "",
                      value ? sheen_type_name(value->type) : "nothing", what,
                      sheen_type_name(type));
}

sheen_value expect_per_frame(build *self, sheen_value value, literal fallback, const char *what)
{
    value =
        expect_type(self, value ? value : expr_constant(self->pool, fallback), fallback.type, what);
    if (value && !expr_is_per_frame(value))
        return build_fail(self, "its plugin gives a field for %s, which has one value a frame",
                          what);
    return value;
}

sheen_value expect_closure(build *self, struct sheen_expr model, closure function,
                           sheen_closure environment)
{
    sheen_value values[SHEEN_MAX_CLOSURE_VALUES];
    if (!function.compute || environment.value_count > SHEEN_MAX_CLOSURE_VALUES)
        return build_fail(self, "its plugin gives a closure no function, or over %d values",
                          SHEEN_MAX_CLOSURE_VALUES);
    if ((environment.value_count && !environment.values) ||
        (environment.data_size && !environment.data))
        return build_fail(self,
                          "its plugin gives a closure a count or a size, but NULL to go with it");
    for (size_t i = 0; i < environment.value_count; i++) {
        sheen_value value = expect_type(self, environment.values[i], SHEEN_ANY, "a closure");
        values[i] =
            value ? expect_per_frame(self, value, (literal){value->type, {0}}, "a closure") : NULL;
    }
    if (self->has_failed)
        return NULL;

    function.revision = self->node->type->revision;
    model.args = values;
    model.arg_count = (uint32_t)environment.value_count;
    model.detail_hash = hash_bytes(hash_bytes(0, &function, sizeof function), environment.data,
                                   environment.data_size);
    function.data = arena_copy(&self->pool->memory, environment.data, environment.data_size);
    model.detail = arena_copy(&self->pool->memory, &function, sizeof function);
    return expr_intern(self->pool, model);
}
