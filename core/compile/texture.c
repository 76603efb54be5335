/* Makes the expressions that store fields in textures and read them back. */
#include "compile/expr.h"

#define READ_PREMULTIPLIED "sheen_read_premultiplied"
#define PREMULTIPLY "sheen_premultiply"

sheen_value expr_pass(expr_pool *pool, const pass_detail *detail, sheen_value size,
                      const sheen_value *colors, uint32_t color_count)
{
    sheen_value args[PASS_COLOR + 6] = {size ? size : expr_clock(pool, SHEEN_FRAME_SIZE)};
    for (uint32_t i = 0; i < color_count; i++)
        args[PASS_COLOR + i] = expr_convert(pool, colors[i], SHEEN_COLOR);
    struct sheen_expr model = {
        .kind = EXPR_PASS,
        .type = detail->cubemap ? SHEEN_CUBEMAP : SHEEN_TEXTURE,
        .args = args,
        .arg_count = PASS_COLOR + color_count,
    };
    return expr_intern_with(pool, model, detail, sizeof *detail);
}

sheen_value expr_sparse_pass(expr_pool *pool, const pass_detail *detail, sheen_value size,
                             sheen_value color, sheen_value where)
{
    struct sheen_expr model = {
        .kind = EXPR_PASS,
        .type = SHEEN_TEXTURE,
        EXPR_ARGS(size ? size : expr_clock(pool, SHEEN_FRAME_SIZE), color, where),
    };
    return expr_intern_with(pool, model, detail, sizeof *detail);
}

sheen_value expr_pass_where(sheen_value texture)
{
    if (texture->kind == EXPR_SHRINK)
        return expr_pass_where(texture->args[SHRINK_SOURCE]);
    bool is_sparse = texture->kind == EXPR_PASS && texture->arg_count == PASS_WHERE + 1;
    return is_sparse ? texture->args[PASS_WHERE] : NULL;
}

sheen_value expr_shrink(expr_pool *pool, sheen_value texture, sheen_value layout)
{
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_SHRINK,
                                                 .type = SHEEN_TEXTURE,
                                                 EXPR_ARGS(layout, texture)});
}

pass_detail expr_pass_detail(sheen_value texture)
{
    if (texture->kind == EXPR_SHRINK)
        return expr_pass_detail(texture->args[SHRINK_SOURCE]);
    if (texture->kind == EXPR_PREVIOUS)
        return expr_pass_detail(texture->args[0]);
    return texture->kind == EXPR_PASS ? *(const pass_detail *)texture->detail
                                      : (pass_detail){.premultiplied = true};
}

sheen_value expr_file(expr_pool *pool, image *file, bool as_data, sheen_value index)
{
    g_ptr_array_add(pool->images, file);
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_FILE,
                                                 .type = SHEEN_TEXTURE,
                                                 .code = as_data,
                                                 .args = &index,
                                                 .arg_count = index != NULL,
                                                 .detail = file,
                                                 .detail_hash = file->stamp});
}

sheen_value expr_sampler(expr_pool *pool, sheen_value texture, sampler_detail detail)
{
    if (texture->kind == EXPR_SAMPLER)
        texture = texture->args[0];
    bool knows_level =
        detail.filter != SHEEN_MIPMAPPED || (detail.at_own_uv && texture->type == SHEEN_TEXTURE);
    struct sheen_expr model = {.kind = EXPR_SAMPLER,
                               .type = texture->type,
                               EXPR_ARGS(texture),
                               .traits = knows_level ? 0 : TRAIT_ONCE_A_SHADER};
    return expr_intern_with(pool, model, &detail, sizeof detail);
}

sheen_value expr_texture_size(sheen_value texture)
{
    if (texture->kind == EXPR_PREVIOUS)
        return expr_texture_size(texture->args[0]);
    if (texture->kind == EXPR_CHANNEL)
        return texture->args[0]->args[VIEW_SIZE];
    if (texture->kind == EXPR_SHRINK)
        return texture->args[SHRINK_LAYOUT];
    return texture->kind == EXPR_PASS ? texture->args[PASS_SIZE] : NULL;
}

static bool is_opaque(sheen_value texture)
{
    if (texture->kind == EXPR_FILE)
        return ((const image *)texture->detail)->opaque;
    sheen_value color = expr_picture_color(texture);
    return color && expr_is_opaque(color);
}

static const char *reader_of(sheen_value texture)
{
    if (texture->type == SHEEN_CUBEMAP)
        return "sheen_read_cubemap";
    if (texture->kind == EXPR_SHRINK)
        return reader_of(texture->args[SHRINK_SOURCE]);
    if (texture->kind == EXPR_CHANNEL)
        return texture->code == SHEEN_CHANNEL_MASK ? "sheen_read_mask" : READ_PREMULTIPLIED;
    if (is_opaque(texture))
        return "sheen_read_opaque";
    if (texture->kind != EXPR_FILE)
        return expr_pass_detail(texture).premultiplied ? READ_PREMULTIPLIED : "sheen_read";
    return texture->code ? "sheen_read" : READ_PREMULTIPLIED;
}

sheen_value expr_read(expr_pool *pool, sheen_value texture, sheen_value uv)
{
    sampler_detail how = {0};
    if (texture->kind == EXPR_SAMPLER) {
        how = *(const sampler_detail *)texture->detail;
        texture = texture->args[0];
    }
    how.at_own_uv = uv == expr_attribute(pool, texture->type == SHEEN_CUBEMAP ? "direction" : "uv");
    if (texture->kind == EXPR_CHANNEL && texture->code == SHEEN_CHANNEL_DEPTH) {
        const sheen_value *camera = texture->args[0]->args[VIEW_CAMERA]->args;
        how.filter = SHEEN_NEAREST;
        return expr_call_library(pool, "sheen_read_depth",
                                 SHEEN_VALUES(expr_sampler(pool, texture, how), uv,
                                              camera[CAMERA_FOV], camera[CAMERA_NEAR],
                                              camera[CAMERA_FAR]));
    }
    sheen_value read = expr_call_library(pool, reader_of(texture),
                                         SHEEN_VALUES(expr_sampler(pool, texture, how), uv));
    return read->type == SHEEN_VEC3 ? expr_convert(pool, read, SHEEN_COLOR) : read;
}

/* The texture that `color` reads pixel for pixel and does nothing else to, if there is one. */
static sheen_value texture_behind(sheen_value color, sheen_value size)
{
    if (color->kind != EXPR_CALL || color->code != g_quark_from_static_string(READ_PREMULTIPLIED))
        return NULL;
    sheen_value sampler = color->args[0];
    bool same_pixels = ((const sampler_detail *)sampler->detail)->at_own_uv &&
                       expr_texture_size(sampler->args[0]) == size;
    return same_pixels ? sampler->args[0] : NULL;
}

sheen_value expr_view_as_frame(expr_pool *pool, sheen_value color)
{
    sheen_value shown = texture_behind(color, expr_clock(pool, SHEEN_FRAME_SIZE));
    if (!shown || shown->kind != EXPR_CHANNEL || !shown->args[0]->args[VIEW_SCENE])
        return NULL;
    return expr_intern(pool, (struct sheen_expr){.kind = EXPR_CHANNEL,
                                                 .type = SHEEN_TEXTURE,
                                                 .code = CHANNEL_FRAME,
                                                 EXPR_ARGS(shown->args[0])});
}

sheen_value expr_picture(expr_pool *pool, sheen_value color, sheen_value size, const char *reason)
{
    sheen_value existing = texture_behind(color, size);
    if (existing)
        return existing;
    pass_detail detail = {
        .name = g_quark_from_static_string("picture"),
        .reason = g_quark_from_static_string(reason),
        .premultiplied = true,
    };
    sheen_value premultiplied = expr_call_library(pool, PREMULTIPLY, &color);
    return expr_pass(pool, &detail, size, &premultiplied, 1);
}

sheen_value expr_picture_color(sheen_value texture)
{
    sheen_value stored = texture->kind == EXPR_PASS ? texture->args[PASS_COLOR] : NULL;
    bool is_picture = stored && stored->kind == EXPR_CALL &&
                      !((const callable *)stored->detail)->function.source &&
                      stored->code == g_quark_from_static_string(PREMULTIPLY);
    return is_picture ? stored->args[0] : NULL;
}
