/* Makes the expressions that call GLSL functions. */
#include "compile/expr.h"

#include "glsl/user_code.h"
#include "support/files.h"
#include "support/hash.h"

/* A function has the traits of the library's and GLSL's words that it uses. */
static const struct {
    const char *name;
    uint32_t traits;
} word_traits[] = {
    {"sheen_ambient_light", NEEDS_LIGHTS},
    {"sheen_light_field", NEEDS_LIGHTS},
    {"sheen_light_count", NEEDS_LIGHTS},
    {"sheen_backdrop_colors", NEEDS_BACKDROP},
    {"sheen_backdrop_depths", NEEDS_BACKDROP},
    {"sheen_backdrop_blurred", NEEDS_BLURRED_BACKDROP},
    {"sheen_backdrop_blurred_behind", NEEDS_FOREGROUND_HIDDEN},
    {"sheen_nested_colors", NEEDS_NESTED_VIEW},
    {"sheen_nested_depths", NEEDS_NESTED_VIEW},
    {"sheen_nested_blurred_colors", NEEDS_BLURRED_NESTED_VIEW},
    {"pow", TRAIT_COSTLY},
    {"exp", TRAIT_COSTLY},
    {"log", TRAIT_COSTLY},
    {"log2", TRAIT_COSTLY},
    {"sin", TRAIT_COSTLY},
    {"cos", TRAIT_COSTLY},
    {"atan", TRAIT_COSTLY},
    {"for", TRAIT_COSTLY | TRAIT_ONCE_A_SHADER},
    {"while", TRAIT_COSTLY | TRAIT_ONCE_A_SHADER},
    {"dFdx", TRAIT_ONCE_A_SHADER},
    {"dFdy", TRAIT_ONCE_A_SHADER},
    {"fwidth", TRAIT_ONCE_A_SHADER},
    {"gl_FragCoord", TRAIT_ONCE_A_SHADER},
};

static const struct {
    const char *name;
    sheen_type type;
    parameter_cast cast;
} glsl_types[] = {
    {"float", SHEEN_FLOAT, CAST_NONE},       {"vec2", SHEEN_VEC2, CAST_NONE},
    {"vec3", SHEEN_VEC3, CAST_NONE},         {"vec4", SHEEN_COLOR, CAST_NONE},
    {"int", SHEEN_FLOAT, CAST_INT},          {"bool", SHEEN_FLOAT, CAST_BOOL},
    {"sampler2D", SHEEN_TEXTURE, CAST_NONE}, {"samplerCube", SHEEN_CUBEMAP, CAST_NONE},
};

static bool parse_type(const char *name, sheen_type *type, parameter_cast *cast)
{
    for (size_t i = 0; i < G_N_ELEMENTS(glsl_types); i++) {
        if (strcmp(name, glsl_types[i].name) == 0) {
            *type = glsl_types[i].type;
            *cast = glsl_types[i].cast;
            return true;
        }
    }
    return false;
}

static bool parse_signature(callable *function, const glsl_source *source, GError **error)
{
    const char *name = g_quark_to_string(function->function.name);
    glsl_signature signature;
    parameter_cast cast = CAST_NONE;
    if (!glsl_source_signature(source, name, &signature, error))
        return false;
    if (!parse_type(signature.result, &function->result, &cast) ||
        !type_is_number(function->result))
        return input_error(error, "\"%s\" must return a float or a vector", name);

    function->count = signature.count;
    for (unsigned i = 0; i < signature.count; i++) {
        function->parameters[i].name = signature.parameters[i].name;
        if (!parse_type(signature.parameters[i].type, &function->parameters[i].type,
                        &function->parameters[i].cast))
            return input_error(error, "a graph cannot give \"%s\" its %s", name,
                               signature.parameters[i].type);
    }
    return true;
}

static uint32_t traits_of(glsl_function function)
{
    g_autoptr(GHashTable) used = glsl_words_used(function);
    uint32_t traits = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(word_traits); i++)
        if (g_hash_table_contains(used, GUINT_TO_POINTER(g_quark_try_string(word_traits[i].name))))
            traits |= word_traits[i].traits;
    return traits;
}

static const glsl_source *plugin_source(expr_pool *pool, const char *glsl, uint64_t hash)
{
    glsl_source *source = g_hash_table_lookup(pool->sources, &hash);
    if (!source) {
        source = glsl_source_parse(glsl);
        source->node = pool->node;
        g_hash_table_insert(pool->sources, &source->hash, source);
    }
    return source;
}

static const glsl_source *library_source(const char *name)
{
    glsl_file file = GLSL_MATH;
    while (!glsl_source_find(glsl_library(file), g_quark_try_string(name)) && file < GLSL_POINT)
        file++;
    return glsl_library(file);
}

const callable *callable_find(expr_pool *pool, const char *glsl, const char *name, GError **error)
{
    uint64_t source_hash = glsl ? hash_text(0, glsl) : 0;
    uint64_t hash = hash_text(source_hash, name);
    const callable *known = hash_map_get(&pool->callables, hash);
    if (known)
        return known;

    callable function = {
        .function = {glsl ? plugin_source(pool, glsl, source_hash) : NULL,
                     g_quark_from_string(name)},
    };
    if (!parse_signature(&function, glsl ? function.function.source : library_source(name), error))
        return NULL;
    function.traits = glsl ? traits_of(function.function) : 0;
    return hash_map_put(&pool->callables, hash,
                        arena_copy(&pool->memory, &function, sizeof function));
}

static const glsl_source *user_source(expr_pool *pool, const sheen_user_code *code)
{
    glsl_source *source = user_code_parse(code, pool->node);
    const glsl_source *known = g_hash_table_lookup(pool->sources, &source->hash);
    if (known)
        glsl_source_free(source);
    else
        g_hash_table_insert(pool->sources, &source->hash, source);
    return known ? known : source;
}

const callable *callable_of_user_code(expr_pool *pool, const sheen_user_code *code, GError **error)
{
    callable function = {
        .function = {user_source(pool, code), g_quark_from_string(code->function)}};
    if (!parse_signature(&function, function.function.source, error))
        return NULL;
    for (const sheen_arg *uniform = code->uniforms; uniform && uniform->name; uniform++) {
        if (function.count == GLSL_MAX_PARAMETERS) {
            input_error(error, "its parameters and uniforms are over the limit of %d",
                        GLSL_MAX_PARAMETERS);
            return NULL;
        }
        function.parameters[function.count].name = g_intern_string(uniform->name);
        function.parameters[function.count++].type = uniform->value->type;
        function.uniform_count++;
    }
    function.traits = traits_of(function.function) | TRAIT_ONCE_A_SHADER;
    return arena_copy(&pool->memory, &function, sizeof function);
}

static sheen_value fit_argument(expr_pool *pool, sheen_value value, sheen_type type)
{
    if (type_is_number(type))
        return expr_convert(pool, value, type);
    if (value->kind == EXPR_SAMPLER)
        return value;
    sheen_filter filter = type == SHEEN_CUBEMAP ? SHEEN_MIPMAPPED : SHEEN_BILINEAR;
    return expr_sampler(pool, value, (sampler_detail){.filter = filter});
}

sheen_value expr_call(expr_pool *pool, const callable *function, const sheen_value *args)
{
    sheen_value fitted[GLSL_MAX_PARAMETERS];
    for (unsigned i = 0; i < function->count; i++)
        fitted[i] = fit_argument(pool, args[i], function->parameters[i].type);
    const glsl_source *source = function->function.source;
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_CALL,
                                                 .type = function->result,
                                                 .code = function->function.name,
                                                 .args = fitted,
                                                 .arg_count = function->count,
                                                 .detail = function,
                                                 .detail_hash = source ? source->hash : 0,
                                                 .traits = TRAIT_ON_GPU | function->traits});
}

sheen_value expr_call_library(expr_pool *pool, const char *name, const sheen_value *args)
{
    return expr_call(pool, callable_find(pool, NULL, name, NULL), args);
}
