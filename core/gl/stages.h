/* Drawing one view of a scene. The stages run in the order in which they are declared here. */
#pragma once

#include "gl/player.h"
#include "scene/region.h"
#include "support/sort.h"

enum { ATTACHMENT_FRAME = GL_COLOR_ATTACHMENT2, ATTACHMENT_WORDS };

/* The targets that a view and all the views nested in it draw into. */
typedef struct canvas {
    gpu_texture *channels[CHANNEL_COUNT]; /* only those that are of use */
    bool is_direct;                       /* see plan_pass_is_direct() */
    bool takes_words;      /* from the shaders that replace its colours; see shaders/result.glsl */
    pixel_rect drawn;      /* no draw reaches beyond it; from draw_open_sky() */
    pixel_rect skyless;    /* what draw_open_sky() has left to draw_sky() */
    pixel_rect unfinished; /* where the frame is yet to be made from the colours */
    GError **error;
} canvas;

typedef struct drawing {
    sheen_player *player;
    canvas *canvas; /* NULL for shadows */
    const scene_state *scene;
    const view *view;
} drawing;

typedef struct backdrop backdrop;

/* Before the outermost view is cleared. Software sets all triangles up on one thread before it
 * shades any, so the rows that only the sky reaches give its other threads work meanwhile. */
void draw_open_sky(drawing job);
bool sky_is_drawn(drawing job);

/* All the stages. False if the canvas's error has been set. `behind` is the view's backdrop, which
 * the caller can go on to make a copy of the finished view. */
bool draw_view(drawing job, backdrop *behind);

/* Draws those of STAGE_WINDOW black, so that nothing behind them is shaded. */
void draw_window_blanks(drawing job);
/* With no canvas, draws only depth. */
void draw_opaque(drawing job);
void draw_sky(drawing job);
void draw_layers(drawing job);
/* Those of STAGE_WINDOW, and then those of STAGE_LATE_WINDOW. */
bool draw_windows(drawing job);
bool draw_sorted(drawing job, backdrop *behind);
/* Encodes the canvas's colours, or a copy, into the frame, within `rect` and where `state` lets it.
 */
void draw_finish(drawing job, gpu_texture *colors, pixel_rect rect, pipeline state);

/* What the stages share (drawing.c). */

/* Makes the canvas's textures those that drawing_aim() aims at. */
void drawing_attach(drawing job, int face);

/* Sets `state`, and aims GL at one channel of the canvas, within the view's rectangle. With
 * SHEEN_CHANNEL_DEPTH, only the depth and the stencil can change. */
void drawing_aim(drawing job, sheen_channel channel, pipeline state);

/* The same, confined to the view's stencil and clip plane. */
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

/* The backdrop (backdrop.c). Whatever returns false has set the canvas's error. */

/* Its targets come from the pool as they are needed. */
struct backdrop {
    gpu_texture *colors, *depths, *blurred_colors, *blurred_alphas;
    pixel_rect uncopied;    /* where `colors` is older than the canvas */
    pixel_region unblurred; /* where the blurred copies are older than `colors`, or hide some */
    float foreground_depth; /* they leave out what is no farther than this */
    bool has_tile_depths;   /* the player's are of this backdrop */
};

/* One that has nothing of the view yet. */
backdrop backdrop_of(const view *seen);
/* Takes the view's depths, once. Unless they will be written meanwhile, the canvas's may serve. */
bool backdrop_take_depths(backdrop *self, drawing job, bool depths_change);
/* Brings `colors` up to date. */
bool backdrop_copy(backdrop *self, drawing job);
/* Brings the blurred copies up to those two. With `reader`, they leave out what is in front of that
 * draw (backdrop_blur.c). */
bool backdrop_blur(backdrop *self, drawing job, const blur_shaders *shaders,
                   const placed_draw *reader);
/* To UNIT_BACKDROP or UNIT_NESTED_VIEW. */
void backdrop_bind(const backdrop *self, drawing job, texture_unit first_unit);
void backdrop_release(backdrop *self);

gpu_texture *backdrop_depths(const backdrop *self, drawing job);
/* Fills in `target` from the pool, if it is NULL. */
bool backdrop_take_once(drawing job, gpu_texture **target, texture_shape shape);

/* Copies a rectangle of a channel into a texture, resolving its samples. It may change the program
 * in use (copies.c). */
void canvas_copy(drawing job, sheen_channel channel, const gpu_texture *copy, pixel_rect rect);
