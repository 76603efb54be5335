#include "glsl/print.h"

#include "compile/ops.h"
#include "support/number.h"

#include <string.h>

/* GL promises 15 varyings. Further fields are computed at each pixel instead. */
enum { MOST_VERTEX_VALUES = 4 };

typedef struct printer {
    printed_fields *printed;
    printed_stage *stage;
    GString *body;
    GHashTable *names; /* expression -> the GLSL that stands for it */
    bool can_use_vertices;
    unsigned variable_count;
} printer;

static const char *const type_names[] = {NULL, "float", "vec2", "vec3", "vec4"};
static const char *const swizzles[] = {NULL, ".x", ".xy", ".xyz", ""};

static guint slot_in(GPtrArray *list, const void *item)
{
    guint slot = list->len;
    if (!g_ptr_array_find(list, item, &slot))
        g_ptr_array_add(list, (void *)item);
    return slot;
}

static const char *print(printer *out, sheen_value expr);

/* Several times as fast as formatting, which is most of what a large graph's plan costs. */
G_GNUC_NULL_TERMINATED static void append_all(GString *text, ...)
{
    va_list parts;
    va_start(parts, text);
    for (const char *part = NULL; (part = va_arg(parts, const char *));)
        g_string_append(text, part);
    va_end(parts);
}

static void write_constant(GString *text, const literal *constant)
{
    append_all(text, type_names[constant->type], "(", NULL);
    for (unsigned i = 0; i < constant->type; i++) {
        g_string_append(text, i ? ", " : "");
        gsize start = text->len;
        append_float(text, constant->value[i]);
        g_string_append(text, strpbrk(text->str + start, ".e") ? "" : ".0");
    }
    g_string_append_c(text, ')');
}

static void write_conversion(GString *text, const char *name, sheen_type from, sheen_type to)
{
    if (from == SHEEN_COLOR && to == SHEEN_FLOAT)
        g_string_append_printf(text, "sheen_luma(%s.rgb)", name);
    else if (to < from)
        g_string_append_printf(text, "%s%s", name, swizzles[to]);
    else if (from == SHEEN_FLOAT && to == SHEEN_COLOR)
        g_string_append_printf(text, "vec4(vec3(%s), 1.0)", name);
    else
        g_string_append_printf(text, "%s(%s%s%s)", type_names[to], name,
                               from == SHEEN_VEC2 ? ", 0.0" : "", to == SHEEN_COLOR ? ", 1.0" : "");
}

static void write_formula(GString *text, const char *formula, const char *const *names,
                          const char *suffix)
{
    for (const char *c = formula; *c; c++) {
        if (*c == '$')
            append_all(text, names[*++c - '0'], suffix, NULL);
        else
            g_string_append_c(text, *c);
    }
}

static void write_op(GString *text, sheen_value expr, const char *const *names)
{
    const op_info *op = op_lookup(expr->code);
    if (!op->glsl_is_scalar || expr->type == SHEEN_FLOAT) {
        write_formula(text, op->glsl, names, "");
        return;
    }
    g_string_append_printf(text, "%s(", type_names[expr->type]);
    for (unsigned i = 0; i < expr->type; i++) {
        g_string_append(text, i ? ", " : "");
        write_formula(text, op->glsl, names, (const char[]){'.', "xyzw"[i], '\0'});
    }
    g_string_append_c(text, ')');
}

static void write_arguments(GString *text, sheen_value expr, const char *const *names)
{
    static const char *const casts[] = {[CAST_INT] = "int", [CAST_BOOL] = "bool"};
    const callable *function = expr->kind == EXPR_CALL ? expr->detail : NULL;
    g_string_append_c(text, '(');
    for (uint32_t i = 0; i < expr->arg_count - (function ? function->uniform_count : 0); i++) {
        g_string_append(text, i ? ", " : "");
        if (function && function->parameters[i].cast != CAST_NONE)
            g_string_append_printf(text, "%s(%s)", casts[function->parameters[i].cast], names[i]);
        else
            g_string_append(text, names[i]);
    }
    g_string_append_c(text, ')');
}

/* Each call gets a copy of the code, so that none sees what another left in a global. */
static guint add_user_code(printed_stage *stage, const callable *function, const char *const *names)
{
    guint slot = stage->plugins->len;
    g_ptr_array_add(stage->plugins, (void *)function->function.source);
    for (unsigned i = function->count - function->uniform_count; i < function->count; i++) {
        const char *name = function->parameters[i].name;
        glsl_append_prefix(g_string_append(stage->preamble, "#define "), slot, name);
        g_string_append_printf(stage->preamble, "%s %s\n", name, names[i]);
    }
    return slot;
}

static void write_call(printer *out, GString *text, sheen_value expr, const char *const *names)
{
    glsl_function function = ((const callable *)expr->detail)->function;
    if (function.source)
        glsl_append_prefix(text,
                           function.source->user_end
                               ? add_user_code(out->stage, expr->detail, names)
                               : slot_in(out->stage->plugins, function.source),
                           g_quark_to_string(function.name));
    g_string_append(text, g_quark_to_string(function.name));
    write_arguments(text, expr, names);
}

/* Appends a statement that computes `expr`, after those for its arguments. Returns its variable. */
static char *compute(printer *out, sheen_value expr)
{
    g_autofree const char **names = g_new0(const char *, expr->arg_count + 1);
    /* Software then gets through the arithmetic while it waits for the texels. */
    for (int reads_textures = 0; reads_textures < 2; reads_textures++)
        for (uint32_t i = 0; i < expr->arg_count; i++)
            if ((expr->args[i]->texture_bound > 0) == reads_textures)
                names[i] = print(out, expr->args[i]);

    GString *text = out->body;
    char *variable = g_strdup_printf("v%u", out->variable_count++);
    append_all(text, "    ", type_names[expr->type], " ", variable, " = ", NULL);
    switch (expr->kind) {
    case EXPR_OP:
        write_op(text, expr, names);
        break;
    case EXPR_CONVERT:
        write_conversion(text, names[0], expr->args[0]->type, expr->type);
        break;
    case EXPR_COMPONENT:
        g_string_append_printf(text, "%s.%c", names[0], "xyzw"[expr->code]);
        break;
    case EXPR_ATTRIBUTE:
        append_all(text, "sheen_point_", g_quark_to_string(expr->code), "()", NULL);
        break;
    case EXPR_CALL:
        write_call(out, text, expr, names);
        break;
    default:
        write_arguments(g_string_append(text, type_names[expr->type]), expr, names);
    }
    g_string_append(text, ";\n");
    return variable;
}

static char *name_of(printer *out, sheen_value expr)
{
    printed_fields *printed = out->printed;
    if (expr->kind == EXPR_CONSTANT) {
        GString *text = g_string_new(NULL);
        write_constant(text, expr->detail);
        return g_string_free(text, FALSE);
    }
    if (expr_is_per_frame(expr))
        return g_strdup_printf("sheen_values[%u]%s", slot_in(printed->values, expr),
                               swizzles[expr->type]);
    if (expr->kind == EXPR_SAMPLER)
        return g_strdup_printf("sheen_texture%u", slot_in(printed->samplers, expr));
    if (expr->kind != EXPR_PER_VERTEX)
        return compute(out, expr);
    if (!out->can_use_vertices || printed->vertex_values->len == MOST_VERTEX_VALUES)
        return g_strdup(print(out, expr->args[0]));
    return g_strdup_printf("sheen_vertex_value(%u)%s",
                           slot_in(printed->vertex_values, expr->args[0]), swizzles[expr->type]);
}

static const char *print(printer *out, sheen_value expr)
{
    char *name = g_hash_table_lookup(out->names, expr);
    if (!name) {
        name = name_of(out, expr);
        g_hash_table_insert(out->names, (void *)expr, name);
    }
    return name;
}

static void print_result(printer *out, const char *target, sheen_value field)
{
    const char *name = field ? print(out, field) : "vec4(0.0)";
    append_all(out->body, "    ", target, " = ", NULL);
    if (field && field->type != SHEEN_COLOR)
        write_conversion(out->body, name, field->type, SHEEN_COLOR);
    else
        g_string_append(out->body, name);
    g_string_append(out->body, ";\n");
}

static printer begin_function(printed_fields *printed, printed_stage *stage, const char *heading)
{
    append_all(stage->code, "void ", heading, "\n{\n", NULL);
    return (printer){printed, stage, stage->code, g_hash_table_new_full(NULL, NULL, NULL, g_free),
                     false,   0};
}

static void end_function(printer *out)
{
    g_string_append(out->body, "}\n");
    g_hash_table_unref(out->names);
}

static void print_vertex_fields(printed_fields *printed)
{
    printer out = begin_function(printed, &printed->vertex,
                                 "sheen_vertex_fields(out vec4 values[SHEEN_VERTEX_VALUES])");
    for (guint i = 0; i < MAX(printed->vertex_values->len, 1); i++) {
        g_autofree char *target = g_strdup_printf("values[%u]", i);
        print_result(&out, target,
                     printed->vertex_values->len ? printed->vertex_values->pdata[i] : NULL);
    }
    end_function(&out);
}

/* A function of its own, since under a layer it still takes the mesh's uv. */
static void print_shape(printed_fields *printed, printed_stage *stage, const char *heading,
                        sheen_value field)
{
    printer out = begin_function(printed, stage, heading);
    print_result(&out, "result", field);
    end_function(&out);
}

static GString *first_to_use_uniforms(printed_stage *stage)
{
    return stage->preamble->len ? stage->preamble : stage->code;
}

static void declare_uniforms(printed_fields *printed, bool for_vertices_too)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (printed->values->len)
        g_string_append_printf(text, "uniform vec4 sheen_values[%u];\n", printed->values->len);
    for (guint i = 0; i < printed->samplers->len; i++) {
        bool is_cubemap = ((sheen_value)printed->samplers->pdata[i])->type == SHEEN_CUBEMAP;
        g_string_append_printf(text, "layout(binding = %u) uniform sampler%s sheen_texture%u;\n", i,
                               is_cubemap ? "Cube" : "2D", i);
    }
    g_string_prepend(first_to_use_uniforms(&printed->fragment), text->str);
    if (for_vertices_too)
        g_string_prepend(first_to_use_uniforms(&printed->vertex), text->str);
}

printed_fields print_fields(field_set fields, bool on_surface)
{
    printed_fields printed = {
        .vertex = {.code = g_string_new(NULL),
                   .preamble = g_string_new(NULL),
                   .plugins = g_ptr_array_new()},
        .fragment = {.code = g_string_new(NULL),
                     .preamble = g_string_new(NULL),
                     .plugins = g_ptr_array_new()},
        .values = g_ptr_array_new(),
        .samplers = g_ptr_array_new(),
        .vertex_values = g_ptr_array_new(),
    };
    printer out = begin_function(&printed, &printed.fragment,
                                 "sheen_fields(out vec4 color, out vec4 through)");
    out.can_use_vertices = on_surface;
    print_result(&out, "color", fields.color);
    print_result(&out, "through", fields.through);
    if (fields.coverage)
        print_result(&out, "surface_coverage", fields.coverage);
    end_function(&out);
    if (on_surface) {
        print_vertex_fields(&printed);
        print_shape(&printed, &printed.vertex, "sheen_offset(out vec4 result)", fields.offset);
        print_shape(&printed, &printed.fragment, "sheen_coverage(out vec4 result)",
                    fields.coverage);
    }
    declare_uniforms(&printed, printed.vertex_values->len || fields.offset);
    return printed;
}

void printed_fields_clear(printed_fields *printed)
{
    g_string_free(printed->vertex.code, TRUE);
    g_string_free(printed->fragment.code, TRUE);
    g_string_free(printed->vertex.preamble, TRUE);
    g_string_free(printed->fragment.preamble, TRUE);
    g_ptr_array_unref(printed->vertex.plugins);
    g_ptr_array_unref(printed->fragment.plugins);
    g_ptr_array_unref(printed->values);
    g_ptr_array_unref(printed->samplers);
    g_ptr_array_unref(printed->vertex_values);
}
