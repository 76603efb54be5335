/* Drawing one view of a scene. The stages run in the order in which they are declared here. */
#pragma once

#include "gl/player.h"
#include "support/sort.h"

enum { ATTACHMENT_FRAME = GL_COLOR_ATTACHMENT2, ATTACHMENT_WORDS };

/* The targets that a view and all the views nested in it draw into. */
typedef struct canvas {
    gpu_texture *channels[CHANNEL_COUNT]; /* only those that are of use */
    bool is_direct;                       /* see plan_pass_is_direct() */
    bool takes_words;      /* from the shaders that replace its colours; see shaders/result.glsl */
    pixel_rect unfinished; /* where the frame is yet to be made from the colours */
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

/* With no canvas, draws only depth. */
void draw_opaque(drawing job);
void draw_layers(drawing job);
/* Those of STAGE_WINDOW before the sky, and those of STAGE_LATE_WINDOW after it. */
bool draw_windows(drawing job, draw_stage stage);
void draw_sky(drawing job);
bool draw_sorted(drawing job);
/* Encodes the canvas's colours into the frame, within `rect` and where `state` lets it. */
void draw_finish(drawing job, pixel_rect rect, pipeline state);

/* What the stages share (drawing.c). */

/* Makes the canvas's textures those that drawing_aim() aims at. */
void drawing_attach(drawing job, int face);

/* Aims GL at one channel of the canvas, within the view's rectangle, for draws that blend so. */
void drawing_aim(drawing job, sheen_channel channel, blending blend);

/* Aims, and sets `state`, confined to the view's stencil and clip plane. */
void drawing_begin(drawing job, sheen_channel channel, pipeline state);
const gpu_program *drawing_use_shader(drawing job, const plan_shader *shader);
bool drawing_can_see(drawing job, const placed_draw *draw);

/* Appends to the player's `order` the visible draws of a stage, sorted by `key`. Returns where
 * they start; the caller shortens the list to that again. */
guint drawing_list(drawing job, draw_stage stage,
                   uint64_t (*key)(drawing job, const placed_draw *draw));
const placed_draw *drawing_listed(drawing job, guint position);

screen_extent drawing_extent(drawing job, const placed_draw *draw);
float drawing_distance(drawing job, vec3s place);
void drawing_set_mesh(drawing job, const placed_draw *draw, GLenum culled);
void drawing_draw_one(drawing job, const placed_draw *draw, GLenum culled);

/* The backdrop (backdrop.c). */

/* Zero until it is prepared. Its targets come from the pool as they are needed. */
typedef struct backdrop {
    gpu_texture *colors, *depths, *blurred_colors, *blurred_weights;
    const backdrop_shaders *shaders;
} backdrop;

/* Takes the view's depths. Unless they will be written meanwhile, the canvas's own may serve. */
bool backdrop_prepare(backdrop *self, drawing job, const backdrop_shaders *shaders,
                      bool depths_change);
void backdrop_copy(const backdrop *self, drawing job, pixel_rect rect);
/* With `reader`, leaves out what is in front of that draw. */
bool backdrop_blur(backdrop *self, drawing job, const placed_draw *reader);
/* To UNIT_BACKDROP or UNIT_NESTED_VIEW. */
void backdrop_bind(const backdrop *self, drawing job, texture_unit first_unit);
void backdrop_release(backdrop *self);

/* Copies a rectangle of a channel into a texture, resolving its samples. It may change the program
 * in use (copies.c). */
void canvas_copy(sheen_player *player, const canvas *from, sheen_channel channel,
                 const gpu_texture *copy, pixel_rect rect);
