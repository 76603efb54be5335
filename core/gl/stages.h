/* Drawing one view of a scene. The stages run in the order in which they are declared here. */
#pragma once

#include "gl/player.h"
#include "support/sort.h"

/* The targets that a view and all the views nested in it draw into. */
typedef struct canvas {
    gpu_texture *channels[CHANNEL_COUNT]; /* no mask unless it is read */
    /* Taken from the pool when they are first needed. */
    gpu_texture *backdrop_colors, *backdrop_depths, *blurred_colors, *blurred_weights;
    GError **error;
} canvas;

typedef struct drawing {
    sheen_player *player;
    canvas *canvas; /* NULL for shadows */
    const scene_state *scene;
    const view *view;
} drawing;

/* All the stages. False if the canvas's error has been set. */
bool draw_view(drawing job);

/* With `shader`, draws only depth. */
void draw_opaque(drawing job, const plan_shader *shader);
void draw_layers(drawing job);
bool draw_windows(drawing job);
void draw_sky(drawing job);
bool draw_sorted(drawing job);

/* What the stages share (drawing.c). */

/* Aims GL at one channel of the canvas, within the view's rectangle. */
void drawing_aim(drawing job, sheen_channel channel);

/* Sets `state`, confined to the view's stencil and clip plane. */
void drawing_set_pipeline(drawing job, pipeline state);
const gpu_program *drawing_use_shader(drawing job, const plan_shader *shader);
bool drawing_can_see(drawing job, const placed_draw *draw);

/* Appends to the player's `order` the visible draws of a stage, sorted by `key`. Returns where
 * they start; the caller shortens the list to that again. */
guint drawing_list(drawing job, draw_stage stage,
                   uint64_t (*key)(drawing job, const placed_draw *draw));
const placed_draw *drawing_listed(drawing job, guint position);

float drawing_distance(drawing job, vec3s place);
void drawing_set_mesh(drawing job, const placed_draw *draw, GLenum culled);
void drawing_draw_one(drawing job, const placed_draw *draw, GLenum culled);

/* The backdrop (backdrop.c). */

bool backdrop_prepare(drawing job);
void backdrop_copy(drawing job, pixel_rect rect);
bool backdrop_blur(drawing job, const placed_draw *draw);
void backdrop_release(canvas *target);

/* Copies a rectangle of a channel into a texture, resolving its samples. */
void canvas_copy(sheen_player *player, sheen_channel channel, const gpu_texture *copy,
                 pixel_rect rect);
