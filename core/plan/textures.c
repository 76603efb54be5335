/* Gives each stored expression a texture: its format, and the pass that writes it. */
#include "plan/planner.h"

plan_texture *planner_add_texture(planner *self, plan_texture model)
{
    model.index = self->plan->textures->len;
    plan_texture *texture = arena_copy(self->memory, &model, sizeof model);
    g_ptr_array_add(self->plan->textures, texture);
    return texture;
}

static plan_texture describe_file(sheen_value expr)
{
    const image *file = expr->detail;
    bool is_data = expr->code;
    plan_texture model = {.format = FORMAT_HALF};
    /* Premultiplied colour needs more than 8 bits, and 16-bit colour more than a half's 11. */
    if (file->format == IMAGE_RGBA8 && (is_data || file->opaque))
        model.format = is_data ? FORMAT_DATA8 : FORMAT_SRGB8;
    else if (file->format == IMAGE_RGBA16)
        model.format = is_data ? FORMAT_DATA16 : FORMAT_FULL;
    else if (is_data)
        model.format = FORMAT_DATA_FULL;
    return model;
}

static plan_texture describe_channel(planner *self, sheen_value expr)
{
    plan_pass *view = g_hash_table_lookup(self->planned, expr->args[0]);
    if (!view) {
        view = planner_writer(self, expr->args[0]);
        g_hash_table_insert(self->planned, (void *)expr->args[0], view);
    }
    return (plan_texture){.writer = view, .format = channel_format(expr->code)};
}

static plan_texture describe_result(planner *self, sheen_value expr)
{
    static const texture_format formats[] = {
        [SHEEN_HALF] = FORMAT_HALF, [SHEEN_FULL] = FORMAT_FULL, [SHEEN_SRGB8] = FORMAT_SRGB8};
    pass_detail detail = expr_pass_detail(expr);
    if (expr->kind == EXPR_SHRINK)
        detail =
            (pass_detail){.precision = detail.precision == SHEEN_FULL ? SHEEN_FULL : SHEEN_HALF};
    return (plan_texture){.writer = planner_writer(self, expr),
                          .format = formats[detail.precision],
                          .drawn_levels = detail.levels};
}

static plan_texture describe_previous(planner *self, sheen_value expr)
{
    return (plan_texture){.format = planner_texture(self, expr->args[0])->format};
}

plan_texture *planner_texture(planner *self, sheen_value expr)
{
    plan_texture *texture = g_hash_table_lookup(self->planned, expr);
    if (texture)
        return texture;
    plan_texture model = expr->kind == EXPR_FILE       ? describe_file(expr)
                         : expr->kind == EXPR_PREVIOUS ? describe_previous(self, expr)
                         : expr->kind == EXPR_CHANNEL  ? describe_channel(self, expr)
                                                       : describe_result(self, expr);
    model.expr = expr;
    model.may_be_packed = expr == self->packed;
    model.size = expr_texture_size(expr);
    model.layout = expr->type == SHEEN_CUBEMAP ? LAYOUT_CUBE : LAYOUT_FLAT;
    texture = planner_add_texture(self, model);
    g_hash_table_insert(self->planned, (void *)expr, texture);
    if (model.writer) {
        plan_pass *writer = self->plan->passes->pdata[model.writer->index];
        writer->writes[expr->kind == EXPR_CHANNEL ? expr->code : 0] = texture;
    }
    return texture;
}
