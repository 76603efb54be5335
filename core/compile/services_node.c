/* The services through which a node reads its inputs and gives its outputs. */
#include "compile/lower.h"

#include "plugin/node_type.h"

#include <string.h>

static const sheen_input_desc *find_input(build *self, const char *id)
{
    if (!expect_given(self, id, "input()"))
        return NULL;
    const sheen_input_desc *desc = node_type_input(self->node->type, id, NULL);
    if (!desc)
        build_fail(self, "its plugin asks for an input \"%s\" that it does not declare", id);
    return desc;
}

static const bound_input *find_bound(build *self, const char *id)
{
    static const bound_input absent;
    const sheen_input_desc *desc = find_input(self, id);
    return desc ? &self->node->inputs[desc - self->node->type->desc.inputs] : &absent;
}

static const point *point_of_input(build *self, const sheen_input_desc *desc)
{
    if (desc->flags & SHEEN_ON_SURFACE)
        return point_intern(self->lower, (point){.root = ROOT_SURFACE, .flags = SHEEN_POINT_TILES});
    if (desc->flags & SHEEN_ON_LAYER)
        return point_intern(self->lower, (point){.root = ROOT_LAYER});
    return desc->flags & SHEEN_FIELD ? self->at : point_pixel(self->lower, NULL);
}

static sheen_value service_input(sheen_builder *b, const char *id)
{
    build *self = build_of(b);
    const sheen_input_desc *desc = find_input(self, id);
    return desc ? lower_input(self, desc, point_of_input(self, desc)) : NULL;
}

static const point *replace_attribute(lowerer *lower, const point *base, sheen_arg attribute,
                                      uint32_t flags)
{
    const char *name = g_intern_string(attribute.name);
    const point *others = base->attribute == name ? base->parent : base;
    return point_intern(lower, (point){.root = base->root,
                                       .flags = (base->flags | flags) & SHEEN_POINT_TILES,
                                       .parent = others && others->attribute ? others : NULL,
                                       .attribute = name,
                                       .value = attribute.value});
}

/* A read of the input from a picture of it, if it is too much to evaluate at another uv. */
static sheen_value resample_baked(build *self, const sheen_input_desc *desc, const point *there)
{
    bool only_moves_a_pixel = there->root == ROOT_PIXEL && !there->parent && !there->flags &&
                              strcmp(there->attribute, "uv") == 0;
    sheen_value field =
        only_moves_a_pixel ? lower_input(self, desc, point_pixel(self->lower, NULL)) : NULL;
    if (!field || !bake_suits_resampling(self->lower, field))
        return NULL;

    /* Lowered again where passes can end, since it may be too much even for one shader of its own.
     */
    sheen_value size = expr_clock(self->pool, SHEEN_FRAME_SIZE);
    field = lower_input(self, desc, point_pixel(self->lower, size));
    if (!field)
        return NULL;
    sheen_value picture = expr_picture(
        self->pool, field, size, "evaluating it anew at each uv would take too large a shader");
    return expr_convert(self->pool, expr_read(self->pool, picture, there->value), field->type);
}

static sheen_value service_input_at(sheen_builder *b, const char *id, sheen_arg attribute,
                                    uint32_t flags)
{
    build *self = build_of(b);
    const sheen_input_desc *desc = find_input(self, id);
    if (!expect_given(self, attribute.name, "input_at()"))
        return NULL;
    sheen_value current = lower_attribute(self, attribute.name);
    attribute.value =
        expect_type(self, attribute.value, current ? current->type : SHEEN_ANY, attribute.name);
    if (self->has_failed)
        return NULL;
    const point *base = point_of_input(self, desc);
    if (attribute.value == current && !(flags & ~base->flags))
        return lower_input(self, desc, base);
    const point *there = replace_attribute(self->lower, base, attribute, flags);
    sheen_value baked = resample_baked(self, desc, there);
    return baked ? baked : lower_input(self, desc, there);
}

static sheen_value service_input_texture(sheen_builder *b, const char *id, sheen_value size)
{
    build *self = build_of(b);
    const sheen_input_desc *desc = find_input(self, id);
    size = size ? expect_per_frame(self, size, (literal){SHEEN_VEC2, {0}}, "a size")
                : expr_clock(self->pool, SHEEN_FRAME_SIZE);
    if (self->has_failed)
        return NULL;
    /* The default of such an input is the picture's own attribute, not that of its reader. */
    const point *reader = self->at;
    self->at = point_pixel(self->lower, size);
    sheen_value color = expect_type(self, lower_input(self, desc, self->at), SHEEN_COLOR, id);
    self->at = reader;
    if (!build_refuse_backdrop(self, color))
        return NULL;
    color = still_parts_stored(self->lower, color, size);
    return expr_picture(self->pool, color, size, "a filter reads many of its pixels at once");
}

static bool service_is_set(sheen_builder *b, const char *id)
{
    const bound_input *input = find_bound(build_of(b), id);
    if (input->wire_count != 1)
        return input->is_given;
    const bound_node *source = input->wires[0].node;
    return !source->is_muted || source->type->desc.outputs[input->wires[0].port].neutral;
}

static int service_setting(sheen_builder *b, const char *id)
{
    return (int)find_bound(build_of(b), id)->literal.value[0];
}

static const char *service_path(sheen_builder *b, const char *id, size_t index)
{
    build *self = build_of(b);
    const sheen_input_desc *desc = find_input(self, id);
    const bound_input *input = find_bound(self, id);
    return input->paths && index < MAX(desc->columns, 1) ? input->paths[index] : NULL;
}

static const char *service_text(sheen_builder *b, const char *id)
{
    const char *text = find_bound(build_of(b), id)->text;
    return text ? text : "";
}

static const float *service_table(sheen_builder *b, const char *id, size_t *rows)
{
    const bound_input *input = find_bound(build_of(b), id);
    if (expect_given(build_of(b), rows, "table()"))
        *rows = input->rows;
    return input->table;
}

static void service_output(sheen_builder *b, const char *id, sheen_value value)
{
    build *self = build_of(b);
    if (!expect_given(self, id, "output()"))
        return;
    const sheen_output_desc *desc = node_type_output(self->node->type, id, NULL);
    if (desc)
        self->outputs[desc - self->node->type->desc.outputs] = value;
    else
        build_fail(self, "its plugin sets an output \"%s\" that it does not declare", id);
}

static void service_natural_size(sheen_builder *b, uint32_t width, uint32_t height)
{
    build_of(b)->node->natural_size =
        (sheen_size){(int)MIN(width, SHEEN_MAX_SIDE), (int)MIN(height, SHEEN_MAX_SIDE)};
}

static sheen_value service_input_size(sheen_builder *b, const char *id)
{
    build *self = build_of(b);
    const bound_input *input = find_bound(self, id);
    /* A node tells its size while it is built. */
    if (input->wire_count != 1 || input->wires[0].node->is_muted || !service_input(b, id))
        return NULL;
    sheen_size size = input->wires[0].node->natural_size;
    literal sides = {SHEEN_VEC2, {(float)size.width, (float)size.height}};
    return size.width ? expr_constant(self->pool, sides) : NULL;
}

G_GNUC_PRINTF(2, 3) static void service_fail(sheen_builder *b, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    build_fail(build_of(b), "%s", text);
}

void services_add_node(sheen_builder *services)
{
    services->input = service_input;
    services->input_at = service_input_at;
    services->input_texture = service_input_texture;
    services->is_set = service_is_set;
    services->setting = service_setting;
    services->path = service_path;
    services->text = service_text;
    services->table = service_table;
    services->output = service_output;
    services->natural_size = service_natural_size;
    services->input_size = service_input_size;
    services->fail = service_fail;
}
