/* The player's insides, shared by the files that run passes. */
#pragma once

#include "gl/device.h"
#include "gl/history.h"
#include "gl/program.h"

#include <sheen/player.h>

/* One of the plan's textures in the frame being drawn. */
typedef struct texture_slot {
    gpu_texture *texture; /* NULL until it is found or drawn */
    uint64_t signature;
    uint64_t edition;        /* of the lent textures that it depends on; 0 if there are none */
    struct reel *footage;    /* NULL unless it shows some */
    bool is_uploaded_to_use; /* a file that has a texture only while a pass reads it */
    bool is_needed;
    bool is_settled; /* it will probably be the same in the next frame */
} texture_slot;

struct sheen_player {
    device device;
    target_pool targets;
    cache programs, files, meshes, reels;
    history history;

    /* These go with the loaded plan. */
    playback *play;
    gpu_program **linked; /* for each program */
    texture_slot *slots;  /* for each texture */
    double *pass_ms;

    const gpu_texture *frame;
    double last_seconds;
    bool is_profiling;
    unsigned window_views; /* in this frame */
    sheen_player_stats stats;

    /* Working lists, kept so that a frame need not allocate. */
    GArray *order;       /* sort_entry; nested views stack theirs on the end */
    GArray *instances;   /* matrix_rows */
    GArray *batch_ranks; /* uint32_t */
    GArray *values;      /* sheen_vec4 */
    GArray *tile_depths; /* vec4s; see shaders/backdrop_ranges.frag */
};

static inline bool player_optimises(const sheen_player *player, sheen_optimisation which)
{
    return !(player->play->plan->disabled & which);
}

/* What a shader draws with, apart from its own values and textures. */
typedef struct shading {
    const scene_state *scene;
    const view *view; /* NULL in an image pass */
    sheen_size size;  /* of the target */
    int face, level;
} shading;

/* Returns its program, which is then the current one. */
const gpu_program *player_use_shader(sheen_player *player, const plan_shader *shader,
                                     shading context);

/* A locked target from the pool. Fails if the device has no room. */
gpu_texture *player_take_target(sheen_player *player, texture_shape shape, GError **error);

/* The slot of a file in a plan that is being loaded. Fails likewise (file_textures.c). */
texture_slot player_find_file(sheen_player *player, const sheen_plan *plan,
                              const plan_texture *source, GError **error);
/* Before and after a pass, for the files that have a texture only while it runs. */
bool player_upload_files(sheen_player *player, const plan_pass *pass, GError **error);
void player_drop_files(sheen_player *player, const plan_pass *pass);

/* Footage in play: a texture, and the reader that keeps it filled. */
typedef struct reel reel;
/* Takes `texture`. */
reel *reel_new(image *file, gpu_texture *texture);
void reel_free(reel *self);
gpu_texture *reel_texture(const reel *self);
/* Fills the textures of footage with the frames that show now. */
bool player_advance_footage(sheen_player *player, sheen_report *report);

/* Runs the passes whose results the goals need and that are not at hand. */
bool player_run_passes(sheen_player *player, plan_goals goals, sheen_report *report);

/* Goes to a time and does that. The goals are in their slots until the next run. */
bool player_run(sheen_player *player, double seconds, sheen_size size, plan_goals goals,
                sheen_report *report);

/* The texture that a pass would only copy in this frame, and that can serve as its result; or
 * NULL. What the pass reads must be at hand. */
gpu_texture *player_copied_source(const sheen_player *player, const plan_pass *pass);

/* Each draws into the textures of its pass's slots. */
void player_run_image_pass(sheen_player *player, const plan_pass *pass);
void player_run_shadow_pass(sheen_player *player, const plan_pass *pass);
bool player_run_view_pass(sheen_player *player, const plan_pass *pass, GError **error);
