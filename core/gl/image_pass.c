/* Runs the passes that are nothing but a shader. */
#include "gl/player.h"

#include "gl/tiles.h"

/* A target from the pool still holds an earlier result, which must not show through. */
static void clear(const gpu_texture *target)
{
    if (target->shape.format == FORMAT_WORD || target->shape.format == FORMAT_PACKED)
        glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    else
        glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
}

/* The texture that says where a pass is worth computing, or NULL. */
static gpu_texture *tiles_of(const sheen_player *player, const plan_pass *pass)
{
    sheen_value where = expr_pass_where(pass->expr);
    for (guint i = 0; where && i < pass->reads->len; i++) {
        const plan_texture *read = pass->reads->pdata[i];
        if (read->expr == where)
            return player->slots[read->index].texture;
    }
    return NULL;
}

/* The shader must be in use. */
static void fill(sheen_player *player, const plan_pass *pass, const plan_shader *shader,
                 const gpu_texture *target, shading context)
{
    const gpu_program *program = player->linked[shader->program->index];
    gpu_texture *tiles = tiles_of(player, pass);
    bool draws_tiles =
        tiles && player->device.is_software && player_optimises(player, SHEEN_SUIT_DEVICE);
    if (tiles && !draws_tiles)
        tiles_bind(&player->device, tiles, target->shape.size);
    if (program->computes) {
        gpu_texture_bind_image(target, context.face, context.level);
        device_compute(&player->device, size_at_level(target->shape.size, context.level));
    } else {
        device_draw_into(&player->device, target, NULL, context.face, context.level);
        if (shader->program->may_discard || draws_tiles)
            clear(target);
        if (draws_tiles)
            tiles_draw(&player->device, tiles, target->shape.size);
        else
            device_draw_screen(&player->device);
    }
}

/* As shaders/image.frag takes it. */
static sheen_vec4 blocks_of(const sheen_player *player, const plan_pass *pass)
{
    const frame *now = &player->play->now;
    sheen_vec4 layout = frame_number(now, pass->expr->args[SHRINK_LAYOUT]);
    sheen_vec4 size = frame_number(now, expr_texture_size(pass->expr->args[SHRINK_SOURCE]));
    return (sheen_vec4){fminf(fmaxf(roundf(size.x), 1), SHEEN_MAX_SIDE),
                        fminf(fmaxf(roundf(size.y), 1), SHEEN_MAX_SIDE),
                        fminf(fmaxf(roundf(layout.z), 1), SHEEN_MAX_BLOCK_SIDE), roundf(layout.w)};
}

static bool shrinks_nothing(const sheen_player *player, const plan_pass *pass)
{
    sheen_vec4 blocks = blocks_of(player, pass);
    sheen_size size = player->play->shapes[pass->writes[0]->index].size;
    return blocks.z == 1 && blocks.w == 0 && blocks.x == (float)size.width &&
           blocks.y == (float)size.height;
}

gpu_texture *player_copied_source(const sheen_player *player, const plan_pass *pass)
{
    if (pass->kind != PASS_IMAGE || pass->expr->kind != EXPR_SHRINK || !pass->reads->len)
        return NULL;
    const plan_texture *source = pass->reads->pdata[0];
    bool can_stand_in = source->expr == pass->expr->args[SHRINK_SOURCE] &&
                        source->expr->kind == EXPR_PASS && !pass->writes[0]->is_mipmapped;
    return can_stand_in && shrinks_nothing(player, pass) ? player->slots[source->index].texture
                                                         : NULL;
}

/* Its shader's points are the pixels of the source. */
static void shrink(sheen_player *player, const plan_pass *pass, const gpu_texture *target,
                   shading context)
{
    sheen_vec4 blocks = blocks_of(player, pass);
    const plan_shader *shader = pass->shaders[pass->shaders[1] && shrinks_nothing(player, pass)];
    context.size = (sheen_size){(int)blocks.x, (int)blocks.y};
    glUniform4fv(player_use_shader(player, shader, context)->block, 1, &blocks.x);
    fill(player, pass, shader, target, context);
}

void player_run_image_pass(sheen_player *player, const plan_pass *pass)
{
    gpu_texture *result = player->slots[pass->writes[0]->index].texture;
    bool is_encoded = result->shape.format == FORMAT_SRGB8 && result->shape.layout == LAYOUT_FLAT;
    gpu_texture target = is_encoded ? gpu_texture_as_words(result) : *result;
    int level_count = pass->writes[0]->drawn_levels ? target.shape.levels : 1;
    shading context = {.scene = &player->play->scenes[pass->scene->index]};
    device_set_pipeline((pipeline){0});
    if (pass->expr->kind == EXPR_SHRINK) {
        shrink(player, pass, &target, context);
        return;
    }
    for (; context.level < level_count; context.level++) {
        context.size = size_at_level(target.shape.size, context.level);
        for (context.face = 0; context.face < 6 && pass->shaders[context.face]; context.face++) {
            player_use_shader(player, pass->shaders[context.face], context);
            fill(player, pass, pass->shaders[context.face], &target, context);
        }
    }
}
