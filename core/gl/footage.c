/* Keeps the texture of a video or of numbered pictures filled with the frame that shows. */
#include "gl/player.h"

#include "asset/footage.h"

enum { NO_FRAME = -1 };

struct reel {
    image *file;
    footage_reader reader;
    gpu_texture *texture;
    int shown;
};

reel *reel_new(image *file, gpu_texture *texture)
{
    reel *self = g_new(reel, 1);
    *self = (reel){image_ref(file), {.file = file}, texture, NO_FRAME};
    return self;
}

void reel_free(reel *self)
{
    footage_reader_clear(&self->reader);
    gpu_texture_free(self->texture);
    image_unref(self->file);
    g_free(self);
}

gpu_texture *reel_texture(const reel *self)
{
    return self->texture;
}

static bool reel_show(reel *self, int index, GError **error)
{
    if (index == self->shown)
        return true;
    g_autoptr(image) picture = footage_read(&self->reader, index, error);
    if (!picture)
        return false;
    gpu_texture_fill(self->texture, picture);
    self->shown = index;
    return true;
}

bool player_advance_footage(sheen_player *player, sheen_report *report)
{
    const playback *play = player->play;
    for (guint i = 0; i < play->plan->textures->len; i++) {
        reel *playing = player->slots[i].footage;
        sheen_value expr = ((const plan_texture *)play->plan->textures->pdata[i])->expr;
        g_autoptr(GError) error = NULL;
        if (playing && !reel_show(playing, (int)frame_number(&play->now, expr->args[0]).x, &error))
            return playback_fail(play, expr->node, error, report);
    }
    return true;
}
