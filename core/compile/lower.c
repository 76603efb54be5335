#include "compile/lower.h"

#include "plugin/node_type.h"
#include "support/hash.h"
#include "support/limits.h"

typedef struct finished_build {
    sheen_value *outputs; /* NULL if it failed */
} finished_build;

void lowerer_init(lowerer *lower)
{
    lower->memories = g_ptr_array_new();
}

void lowerer_clear(lowerer *lower)
{
    g_ptr_array_unref(lower->memories);
    hash_map_clear(&lower->builds);
    hash_map_clear(&lower->points);
}

const point *point_intern(lowerer *lower, point model)
{
    arena *memory = &lower->bound->memory;
    uint64_t key = hash_bytes(0, &model, sizeof model);
    point *known = hash_map_get(&lower->points, key);
    return known ? known
                 : hash_map_put(&lower->points, key, arena_copy(memory, &model, sizeof model));
}

const point *point_pixel(lowerer *lower, sheen_value size)
{
    bool of_frame = !size || size == expr_clock(lower->pool, SHEEN_FRAME_SIZE);
    return point_intern(lower, (point){.flags = of_frame ? SHEEN_POINT_IS_PIXEL : 0, .size = size});
}

sheen_value build_fail(build *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    if (!self->has_failed)
        bind_fault(self->lower->bound, self->node, "%s", text);
    self->has_failed = true;
    return NULL;
}

void lower_report_backdrop(lowerer *lower, sheen_value field)
{
    /* The fault is named at the node that asks for the backdrop, at the bottom of the chain. */
    for (uint32_t i = 0; i < field->arg_count;) {
        if (field->args[i]->traits & NEEDS_BACKDROP) {
            field = field->args[i];
            i = 0;
        } else {
            i++;
        }
    }
    sheen_report_add(lower->bound->faults, SHEEN_ERROR, lower->bound->graph->path, field->node,
                     "it reads what is drawn behind an object, so it works only in the colour of "
                     "an object in a scene, with no filter in between");
}

bool build_refuse_backdrop(build *self, sheen_value field)
{
    if (field && field->traits & NEEDS_BACKDROP) {
        lower_report_backdrop(self->lower, field);
        self->has_failed = true;
    }
    return !self->has_failed;
}

sheen_value lower_attribute(build *self, const char *name)
{
    for (const point *at = self->at; at && at->attribute; at = at->parent)
        if (strcmp(at->attribute, name) == 0)
            return at->value;
    return expr_attribute(self->pool, name);
}

static sheen_value follow_wire(build *self, const sheen_input_desc *desc, bound_wire wire,
                               const point *at)
{
    point there = *at;
    there.flags &= ~(uint32_t)SHEEN_POINT_WANTS_DATA;
    there.flags |= desc->flags & SHEEN_AS_DATA ? SHEEN_POINT_WANTS_DATA : 0;
    sheen_value value = NULL;
    if (!lower_wire(self->lower, wire,
                    there.flags == at->flags ? at : point_intern(self->lower, there), &value))
        self->has_failed = true;
    return value;
}

static sheen_value lower_scene_input(build *self, const sheen_input_desc *desc,
                                     const bound_input *input, const point *at)
{
    g_autofree sheen_value *scenes = g_new0(sheen_value, input->wire_count);
    for (size_t i = 0; i < input->wire_count; i++)
        scenes[i] = follow_wire(self, desc, input->wires[i], at);
    return self->services.group(&self->services, scenes, input->wire_count, (sheen_transform){0});
}

static sheen_value lower_unwired(build *self, const sheen_input_desc *desc, bound_input *input)
{
    static const literal zero = {0};
    bool is_written = input->is_given && !input->wire_count;
    if (!type_is_number(desc->type) || (desc->flags & SHEEN_OPTIONAL && !is_written))
        return NULL;
    if (desc->attribute && !is_written)
        return lower_attribute(self, desc->attribute);

    bool is_in_picture = self->at->size || (self->at->root == ROOT_PIXEL && self->at->attribute);
    if (!input->is_given && desc->flags & SHEEN_FIELD && !(desc->flags & SHEEN_ZERO_IS_OFF) &&
        is_in_picture && !(self->lower->disabled & SHEEN_SETTLE_VALUES))
        return expr_constant(self->pool, input->literal);

    bool is_off = desc->flags & SHEEN_ZERO_IS_OFF && !input->keys;
    for (unsigned i = 0; i < input->literal.type; i++)
        is_off &= input->literal.value[i] == zero.value[i];
    if (!input->lowered && !is_off)
        input->lowered = input->keys ? expr_keys(self->pool, input->keys)
                                     : expr_parameter(self->pool, input->literal);
    return input->lowered;
}

/* What a node that cannot do without a cubemap gets from a muted one. */
static sheen_value black_cubemap(expr_pool *pool)
{
    pass_detail detail = {.name = g_quark_from_static_string("black cubemap"),
                          .reason = g_quark_from_static_string("stands in for a muted cubemap"),
                          .cubemap = true};
    sheen_value black = expr_constant(pool, (literal){SHEEN_FLOAT, {0}});
    return expr_pass(pool, &detail, expr_constant(pool, (literal){SHEEN_VEC2, {1, 1}}), &black, 1);
}

sheen_value lower_input(build *self, const sheen_input_desc *desc, const point *at)
{
    bound_input *input = &self->node->inputs[desc - self->node->type->desc.inputs];
    if (desc->flags & SHEEN_DELAYED && self->task != BUILDS_NEXT)
        return build_fail(
            self, "its plugin reads the delayed input \"%s\" outside a memory's `next`", desc->id);
    if (desc->type == SHEEN_BOOL || desc->type == SHEEN_CHOICE)
        return expr_constant(self->pool, input->literal);
    if (desc->type == SHEEN_SCENE)
        return lower_scene_input(self, desc, input, at);

    sheen_value value = input->wire_count ? follow_wire(self, desc, input->wires[0], at) : NULL;
    if (!value && desc->type == SHEEN_CUBEMAP && desc->flags & SHEEN_REQUIRED)
        value = black_cubemap(self->pool);
    if (!value)
        value = lower_unwired(self, desc, input);
    if (!value || self->has_failed)
        return NULL;
    if (!type_is_number(desc->type))
        return value;
    if (!sheen_input_is_field(desc) && !expr_is_per_frame(value))
        return build_fail(
            self,
            "input \"%s\" has one value a frame, but its wire depends on the point or "
            "on a picture; give it a value, keys, or arithmetic on those and the time",
            desc->id);
    return expr_convert(self->pool, value, desc->type);
}

static sheen_value neutral_output(build *self, const sheen_output_desc *output)
{
    if (!output->neutral)
        return NULL;
    if (strcmp(output->neutral, "0") == 0)
        return expr_constant(self->pool, (literal){SHEEN_FLOAT, {0}});
    if (node_type_input(self->node->type, output->neutral, NULL))
        return self->services.input(&self->services, output->neutral);
    return lower_attribute(self, output->neutral);
}

static void finish_output(build *self, const sheen_output_desc *desc, sheen_value *output)
{
    if (self->node->is_muted)
        *output = neutral_output(self, desc);
    else if (!*output && desc->function)
        *output =
            self->services.call(&self->services, self->node->type->desc.glsl, desc->function, NULL);
    if (*output)
        *output = expect_type(self, *output, desc->type, desc->id);
    if (*output)
        expr_add_author(self->pool, *output, self->node->id);
}

build build_begin(lowerer *lower, bound_node *node, const point *at)
{
    build self = {
        .services = {.struct_size = sizeof(sheen_builder),
                     .plain = (lower->disabled & SHEEN_NODE_SHORT_CUTS) != 0},
        .lower = lower,
        .pool = lower->pool,
        .node = node,
        .at = at,
        .outputs = ARENA_NEW(&lower->bound->memory, sheen_value, node->type->output_count),
    };
    services_add_node(&self.services);
    services_add_numbers(&self.services);
    services_add_textures(&self.services);
    services_add_files(&self.services);
    services_add_scenes(&self.services);
    return self;
}

static sheen_value *run_build(lowerer *lower, bound_node *node, const point *at)
{
    build self = build_begin(lower, node, at);
    self.has_failed = node->is_broken;
    const char *outer_node = lower->pool->node;
    lower->pool->node = node->id;
    bool was_within_loop = lower->is_within_loop;
    lower->is_within_loop |= node->is_remembered;
    if (node->type->desc.build && !node->is_muted)
        node->type->desc.build(&self.services);
    for (size_t i = 0; i < node->type->output_count; i++)
        finish_output(&self, &node->type->desc.outputs[i], &self.outputs[i]);
    lower->pool->node = outer_node;
    lower->is_within_loop = was_within_loop;
    return self.has_failed ? NULL : self.outputs;
}

static bool may_read_files(const bound_node *node)
{
    bool has_paths = false;
    for (size_t i = 0; i < node->type->input_count; i++) {
        if (node->type->desc.inputs[i].flags & SHEEN_REQUIRED && !node->inputs[i].is_given)
            return false;
        has_paths |= node->inputs[i].paths != NULL;
    }
    return has_paths;
}

/* Only its plugin knows what its paths stand for. The build goes as if a wire had failed. */
void lower_check_files(lowerer *lower, bound_node *node)
{
    if (node->type && !node->lacks_own_ports && !node->is_muted && may_read_files(node))
        run_build(lower, node, point_pixel(lower, NULL));
}

static bool has_room(lowerer *lower, bound_node *node)
{
    bool is_full = lower->pool->exprs->len > MAX_EXPRESSIONS ||
                   hash_map_count(&lower->builds) > MAX_EXPRESSIONS;
    if (is_full && !lower->is_exhausted)
        bind_fault(
            lower->bound, node,
            "with it the graph is over the limit of %d operations; make fewer copies, or put a "
            "filter between nodes that read each other at many places",
            MAX_EXPRESSIONS);
    lower->is_exhausted |= is_full;
    return !is_full;
}

bool lower_wire(lowerer *lower, bound_wire wire, const point *at, sheen_value *value)
{
    *value = NULL;
    if (wire.node->is_broken || !has_room(lower, wire.node))
        return false;
    uint64_t key = hash_mix((uintptr_t)wire.node, (uintptr_t)at);
    finished_build *done = hash_map_get(&lower->builds, key);
    if (!done) {
        done = ARENA_NEW(&lower->bound->memory, finished_build, 1);
        *done = (finished_build){run_build(lower, wire.node, at)};
        hash_map_put(&lower->builds, key, done);
    }
    if (!done->outputs || !done->outputs[wire.port])
        return done->outputs != NULL;
    if (wire.node->is_remembered && !lower->is_within_loop)
        done->outputs[wire.port] = bake_for_memory(lower, done->outputs[wire.port], at);
    *value = bake_if_needed(lower, done->outputs[wire.port], at);
    return true;
}
