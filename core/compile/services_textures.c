/* The services through which a node computes and reads textures. */
#include "compile/lower.h"

static sheen_value service_pass(sheen_builder *b, const sheen_pass *given)
{
    build *self = build_of(b);
    sheen_pass pass;
    expect_struct(self, &pass, sizeof pass, given, "pass()");
    uint32_t count = pass.cubemap && pass.faces[0] ? 6 : 1;
    sheen_value colors[6];
    for (uint32_t i = 0; i < count; i++) {
        colors[i] =
            expect_type(self, count == 1 ? pass.color : pass.faces[i], SHEEN_COLOR, "a pass");
        build_refuse_backdrop(self, colors[i]);
    }
    if (pass.size || pass.cubemap)
        pass.size = expect_per_frame(self, pass.size, (literal){SHEEN_VEC2, {256, 256}}, "a size");
    if (pass.where && (pass.where->kind != EXPR_PASS || pass.where->type != SHEEN_TEXTURE))
        build_fail(self, "its plugin gives a pass a `where` that is no flat texture from pass()");
    if (self->has_failed)
        return NULL;
    pass_detail detail = {
        .name = g_quark_from_string(pass.name ? pass.name : self->node->type->desc.type),
        .reason = g_quark_from_static_string("its node asks for it"),
        .precision = MIN(pass.precision, SHEEN_SRGB8),
        .premultiplied = pass.premultiplied,
        .cubemap = pass.cubemap,
        .levels = pass.levels,
    };
    bool may_skip = !pass.cubemap && !pass.levels && detail.precision != SHEEN_SRGB8 &&
                    !(self->lower->disabled & SHEEN_CULL);
    return pass.where && may_skip
               ? expr_sparse_pass(self->pool, &detail, pass.size, colors[0], pass.where)
               : expr_pass(self->pool, &detail, pass.size, colors, count);
}

static sheen_value service_sampler(sheen_builder *b, sheen_value texture, sheen_wrap wrap,
                                   sheen_filter filter)
{
    build *self = build_of(b);
    bool is_cubemap = texture && texture->type == SHEEN_CUBEMAP;
    if (!expect_type(self, texture, is_cubemap ? SHEEN_CUBEMAP : SHEEN_TEXTURE, "a sampler"))
        return NULL;
    return expr_sampler(
        self->pool, texture,
        (sampler_detail){MIN(wrap, SHEEN_MIRROR), MIN(filter, SHEEN_NEAREST), false});
}

static sheen_value service_read(sheen_builder *b, sheen_value texture, sheen_value uv)
{
    build *self = build_of(b);
    bool is_cubemap = texture && texture->type == SHEEN_CUBEMAP;
    texture = expect_type(self, texture, is_cubemap ? SHEEN_CUBEMAP : SHEEN_TEXTURE, "read");
    uv = expect_type(self, uv, is_cubemap ? SHEEN_VEC3 : SHEEN_VEC2, "uv");
    return self->has_failed ? NULL : expr_read(self->pool, texture, uv);
}

static sheen_value service_shrink(sheen_builder *b, sheen_value texture, sheen_value layout)
{
    build *self = build_of(b);
    texture = expect_type(self, texture, SHEEN_TEXTURE, "shrink()");
    layout = expect_per_frame(self, layout, (literal){SHEEN_COLOR, {1, 1, 1, 0}}, "a layout");
    if (self->has_failed)
        return NULL;
    if (texture->kind == EXPR_SAMPLER || !expr_texture_size(texture))
        return build_fail(self, "its plugin gives shrink() a texture that no pass or view makes");
    if (texture->kind == EXPR_CHANNEL && texture->code == SHEEN_CHANNEL_DEPTH)
        return build_fail(self, "its plugin gives shrink() a depth; read it in a pass first");
    return expr_shrink(self->pool, texture, layout);
}

static sheen_value service_without_gain(sheen_builder *b, sheen_value picture, sheen_value *gain)
{
    build *self = build_of(b);
    picture = expect_type(self, picture, SHEEN_TEXTURE, "without_gain()");
    if (!expect_given(self, gain, "without_gain()") || !picture || b->plain)
        return NULL;
    return still_picture_within(self->pool, picture, gain);
}

void services_add_textures(sheen_builder *services)
{
    services->pass = service_pass;
    services->sampler = service_sampler;
    services->read = service_read;
    services->previous = service_previous;
    services->shrink = service_shrink;
    services->without_gain = service_without_gain;
}
