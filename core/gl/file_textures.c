/* Gives the pictures of a plan's files their textures. */
#include "gl/player.h"

#include "support/files.h"
#include "support/hash.h"

static gpu_texture *make_texture(sheen_player *player, texture_shape shape, GError **error)
{
    gpu_texture *texture = gpu_texture_new(shape);
    if (!texture)
        input_error(error, "the device has no room for its image of %dx%d; use a smaller one",
                    shape.size.width, shape.size.height);
    player->stats.allocations += texture != NULL;
    return texture;
}

static texture_shape shape_of_file(const sheen_player *player, const plan_texture *source)
{
    const image *file = source->expr->detail;
    texture_shape shape;
    plan_texture_shape(source, NULL, SHEEN_MAX_SIDE, &shape, NULL);
    bool is_fixed = !file->lent && !file->footage;
    return player->device.is_software && is_fixed ? plan_texture_in_software(source, shape) : shape;
}

static gpu_texture *upload(sheen_player *player, const plan_texture *source, GError **error)
{
    gpu_texture *texture = make_texture(player, shape_of_file(player, source), error);
    if (texture)
        gpu_texture_fill(texture, source->expr->detail);
    return texture;
}

/* A panorama is large, and of no more use once it has become a cubemap that is kept. */
static bool is_used_up(const sheen_plan *plan, const plan_texture *source)
{
    if (plan->disabled & SHEEN_KEEP_RESULTS || source->is_kept ||
        ((const image *)source->expr->detail)->lent)
        return false;
    for (guint i = source->last_reader + 1; i-- > 0;) {
        const plan_pass *pass = plan->passes->pdata[i];
        bool fills_still_cubemap = pass->kind == PASS_IMAGE && !pass->info.animated &&
                                   pass->writes[0]->layout == LAYOUT_CUBE;
        if (!fills_still_cubemap && g_ptr_array_find(pass->reads, source, NULL))
            return false;
    }
    return true;
}

texture_slot player_find_file(sheen_player *player, const sheen_plan *plan,
                              const plan_texture *source, GError **error)
{
    image *file = (image *)source->expr->detail;
    if (!file->footage && is_used_up(plan, source))
        return (texture_slot){.is_uploaded_to_use = true};
    texture_shape shape = shape_of_file(player, source);
    uint64_t key = hash_bytes(file->stamp, &shape, sizeof shape);
    gpu_texture *texture = NULL;
    if (file->footage) {
        /* Two nodes may show one file at different times. */
        key = hash_mix(key, source->index);
        reel *found = cache_get(&player->reels, key);
        if (!found && (texture = make_texture(player, shape, error)))
            found = cache_put(&player->reels, key, reel_new(file, texture), 1);
        return (texture_slot){found ? reel_texture(found) : NULL, .footage = found};
    }
    texture = cache_get(&player->files, key);
    if (!texture && (texture = upload(player, source, error)))
        cache_put(&player->files, key, texture, shape_bytes(shape));
    return (texture_slot){.texture = texture};
}

bool player_upload_files(sheen_player *player, const plan_pass *pass, GError **error)
{
    for (guint i = 0; i < pass->reads->len; i++) {
        const plan_texture *read = pass->reads->pdata[i];
        texture_slot *slot = &player->slots[read->index];
        if (slot->is_uploaded_to_use && !(slot->texture = upload(player, read, error)))
            return false;
    }
    return true;
}

void player_drop_files(sheen_player *player, const plan_pass *pass)
{
    for (guint i = 0; i < pass->reads->len; i++) {
        texture_slot *slot = &player->slots[((const plan_texture *)pass->reads->pdata[i])->index];
        if (slot->is_uploaded_to_use)
            g_clear_pointer(&slot->texture, gpu_texture_free);
    }
}
