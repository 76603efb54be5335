#include "passes.h"

#include "common/arithmetic.h"
#include "inputs.h"

#include "output.glsl.h"

typedef struct run {
    sheen_builder *b;
    const shader *shader;
    const isf_header *header;
    sheen_value size;
    sheen_value written[MOST_NAMES]; /* for each buffer, by the passes so far */
} run;

static run run_begin(sheen_builder *b, const shader *source)
{
    sheen_value size = own_input_or_clock(b, source->header, "RENDERSIZE", SHEEN_FRAME_SIZE);
    return (run){b, source, source->header, .size = size};
}

static sheen_value variable_value(const run *self, const char *name)
{
    bool is_height = g_str_equal(name, "HEIGHT");
    if (is_height || g_str_equal(name, "WIDTH"))
        return self->b->component(self->b, OP(self->b, ROUND, self->size), is_height);
    return input_value(self->b, isf_header_input(self->header, name), NULL);
}

static sheen_value evaluate(const run *self, const GArray *terms)
{
    sheen_builder *b = self->b;
    g_autofree sheen_value *stack = g_new0(sheen_value, terms->len);
    sheen_value *top = stack;
    for (guint i = 0; i < terms->len; i++, top++) {
        const term *next = &g_array_index(terms, term, i);
        top -= next->operand_count;
        *top = next->kind == TERM_OP       ? b->op(b, next->op, top)
               : next->kind == TERM_NUMBER ? number(b, next->number)
                                           : variable_value(self, next->variable);
    }
    return *stack;
}

static sheen_value size_of(const run *self, int target)
{
    sheen_builder *b = self->b;
    GArray *const *formulas = target == NO_BUFFER ? NULL : self->header->buffers[target].sides;
    if (!formulas || (!formulas[0] && !formulas[1]))
        return self->size;
    sheen_value sides[2];
    for (uint32_t axis = 0; axis < 2; axis++) {
        sheen_value exact = formulas[axis] ? evaluate(self, formulas[axis])
                                           : variable_value(self, axis ? "HEIGHT" : "WIDTH");
        /* A product of floats may fall just short of the whole number that was meant. */
        sides[axis] = OP(b, MAX, OP(b, FLOOR, OP(b, ADD, exact, number(b, 0.001F))), number(b, 1));
    }
    return b->compose(b, SHEEN_VEC2, sides);
}

static bool holds_floats(const run *self, int target)
{
    return target != NO_BUFFER && self->header->buffers[target].is_float;
}

static sheen_precision precision_of(const run *self, int target)
{
    return holds_floats(self, target) ? SHEEN_FULL : SHEEN_HALF;
}

static sheen_value left_in_buffer(sheen_builder *b, uint32_t index);

static sheen_value buffer_texture(const run *self, int index)
{
    sheen_builder *b = self->b;
    if (self->written[index])
        return self->written[index];
    if (self->header->buffers[index].is_persistent)
        return b->previous(
            b, SHEEN_NEW(sheen_memory, .index = (uint32_t)index, .size = size_of(self, index),
                         .precision = precision_of(self, index), .next = left_in_buffer));
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = "empty buffer",
                                .color = b->constant(b, SHEEN_COLOR, (sheen_vec4){0}),
                                .size = number(b, 1)));
}

static sheen_value imported_texture(const run *self, const header_import *import)
{
    g_autofree char *folder = g_path_get_dirname(self->shader->path);
    g_autofree char *given = g_strdelimit(g_strdup(import->path), "\\", '/');
    g_autofree char *path =
        g_path_is_absolute(given) ? g_strdup(given) : g_build_filename(folder, given, NULL);
    return self->b->image(self->b, path, true, NULL);
}

/* A shader that ignores the clock must not count as animated. */
static sheen_value clock_of(const run *self, const stage *code)
{
    sheen_builder *b = self->b;
    sheen_value parts[] = {number(b, 0), number(b, 0), b->clock(b, SHEEN_FRAME_RATE)};
    if (shader_uses_time(code->tokens))
        parts[0] = shader_uses_time(self->shader->code.fragment.tokens)
                       ? own_input_or_clock(b, self->header, "TIME", SHEEN_SECONDS)
                       : b->clock(b, SHEEN_SECONDS);
    if (stage_uses(code, "FRAMEINDEX") || stage_uses(code, "TIMEDELTA"))
        parts[1] = OP(b, ADD, b->clock(b, SHEEN_FRAME_NUMBER), number(b, 1e-4F));
    return b->compose(b, SHEEN_VEC3, parts);
}

static void add_uniform(GArray *uniforms, const char *name, sheen_value value)
{
    g_array_append_vals(uniforms, &(sheen_arg){name, value}, 1);
}

static void add_named_uniforms(const run *self, const stage *code, GArray *uniforms,
                               GStringChunk *names)
{
    const isf_header *header = self->header;
    for (const header_input *input = header->inputs; input < header->inputs + header->input_count;
         input++) {
        g_autofree char *name =
            g_strconcat(input->kind < INPUT_IMAGE ? INPUT_PREFIX : "", input->name, NULL);
        if (stage_uses(code, input->name))
            add_uniform(uniforms, g_string_chunk_insert(names, name),
                        input_value(self->b, input, self->size));
    }
    for (unsigned i = 0; i < header->buffer_count; i++)
        if (stage_uses(code, header->buffers[i].name))
            add_uniform(uniforms, header->buffers[i].name, buffer_texture(self, (int)i));
    for (unsigned i = 0; i < header->import_count; i++)
        if (stage_uses(code, header->imports[i].name))
            add_uniform(uniforms, header->imports[i].name,
                        imported_texture(self, &header->imports[i]));
}

static sheen_value call_stage(const run *self, const stage *code, unsigned pass,
                              sheen_value corners)
{
    sheen_builder *b = self->b;
    g_autoptr(GArray) uniforms = g_array_new(TRUE, TRUE, sizeof(sheen_arg));
    g_autoptr(GStringChunk) names = g_string_chunk_new(256);
    add_uniform(uniforms, "isf_size", OP(b, ROUND, size_of(self, self->header->targets[pass])));
    add_uniform(uniforms, "isf_pass", number(b, (float)pass));
    add_uniform(uniforms, "isf_clock", clock_of(self, code));
    if (corners)
        add_uniform(uniforms, "isf_corners", corners);
    add_named_uniforms(self, code, uniforms, names);
    return b->call_user_code(
        b, SHEEN_NEW(sheen_user_code, .code = code->code, .before = code->before,
                     .after = code->after, .function = "isf_main",
                     .uniforms = &g_array_index(uniforms, sheen_arg, 0), .file = code->path));
}

static sheen_value color_of(const run *self, unsigned pass)
{
    sheen_builder *b = self->b;
    const stages *code = &self->shader->code;
    sheen_value corners = NULL;
    if (code->vertex.tokens)
        corners = b->pass(
            b, SHEEN_NEW(sheen_pass, .name = "corners", .precision = SHEEN_FULL,
                         .color = call_stage(self, &code->vertex, pass, NULL),
                         .size = b->constant(
                             b, SHEEN_VEC2, (sheen_vec4){.x = CORNER_COLUMNS, .y = CORNER_COUNT})));
    sheen_value color = call_stage(self, &code->fragment, pass, corners);
    return holds_floats(self, self->header->targets[pass])
               ? color
               : b->call(b, output_glsl, "bounded", SHEEN_ARGS({"color", color}));
}

static void run_passes(run *self, unsigned count)
{
    for (unsigned pass = 0; pass < count; pass++) {
        int target = self->header->targets[pass];
        if (target != NO_BUFFER)
            self->written[target] = self->b->pass(
                self->b, SHEEN_NEW(sheen_pass, .name = self->header->buffers[target].name,
                                   .color = color_of(self, pass), .size = size_of(self, target),
                                   .precision = precision_of(self, target)));
    }
}

static sheen_value left_in_buffer(sheen_builder *b, uint32_t index)
{
    g_auto(shader) source = shader_open(b);
    if (!source.header)
        return NULL;
    unsigned count = source.header->pass_count;
    while (count > 0 && source.header->targets[count - 1] != (int)index)
        count--;
    run self = run_begin(b, &source);
    run_passes(&self, count);
    return count ? self.written[index] : b->constant(b, SHEEN_COLOR, (sheen_vec4){0});
}

sheen_value shader_picture(sheen_builder *b, const shader *source)
{
    run self = run_begin(b, source);
    unsigned last = self.header->pass_count - 1;
    int target = self.header->targets[last];
    bool is_kept = target != NO_BUFFER && self.header->buffers[target].is_persistent;
    run_passes(&self, last + is_kept);
    sheen_value color =
        is_kept ? b->call(b, output_glsl, "stored", SHEEN_ARGS({"picture", self.written[target]}))
                : color_of(&self, last);
    return b->pass(
        b, SHEEN_NEW(sheen_pass, .size = size_of(&self, target), .premultiplied = true,
                     .color = b->call(b, output_glsl, "as_light", SHEEN_ARGS({"color", color}))));
}
