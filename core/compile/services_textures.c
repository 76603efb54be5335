/* The services through which a node loads, computes and reads textures. */
#include "compile/lower.h"

static void note_file(lowerer *lower, const char *path)
{
    if (!g_ptr_array_find_with_equal_func(lower->files, path, g_str_equal, NULL))
        g_ptr_array_add(lower->files, arena_string(&lower->pool->memory, path));
}

static sheen_value service_image(sheen_builder *b, const char *path, bool as_data,
                                 sheen_image_info *info)
{
    build *self = build_of(b);
    if (info)
        *info = (sheen_image_info){0};
    if (!path)
        return build_fail(self, "it has no file; give it one");
    note_file(self->lower, path);
    g_autoptr(GError) error = NULL;
    image *file = assets_load_image(self->lower->assets, path, &error);
    if (!file) {
        /* Reported even if the node has failed already: each missing file is worth knowing. */
        const binding *bound = self->lower->bound;
        sheen_report_add(
            bound->faults, self->lower->allows_placeholders ? SHEEN_WARNING : SHEEN_ERROR,
            bound->graph->path, self->node->id, "cannot read \"%s\": %s", path, error->message);
        if (!self->lower->allows_placeholders) {
            self->has_failed = true;
            return NULL;
        }
        file = image_new_placeholder();
    }
    if (info)
        *info = (sheen_image_info){(uint32_t)file->size.width, (uint32_t)file->size.height,
                                   file->format == IMAGE_RGBA8 ? SHEEN_SRGB8 : SHEEN_HALF,
                                   .is_placeholder = error != NULL};
    return expr_file(self->pool, file, as_data);
}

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
    return expr_pass(self->pool, &detail, pass.size, colors, count);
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
    texture = expect_type(self, texture, SHEEN_TEXTURE, "read");
    uv = expect_type(self, uv, SHEEN_VEC2, "uv");
    return self->has_failed ? NULL : expr_read(self->pool, texture, uv);
}

void services_add_textures(sheen_builder *services)
{
    services->image = service_image;
    services->pass = service_pass;
    services->sampler = service_sampler;
    services->read = service_read;
}
