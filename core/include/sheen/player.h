/* Runs plans on OpenGL 4.3 or later. */
#ifndef SHEEN_PLAYER_H
#define SHEEN_PLAYER_H

#include <sheen/picture.h>
#include <sheen/plan.h>

/* A GL context that needs no display. It is current on the thread that made it. */
typedef struct sheen_context sheen_context;

/* Stands for the first hardware device that works, or else the software one. */
#define SHEEN_BEST_DEVICE (-1)

/* 0, with an error, if there is no driver. */
SHEEN_API int sheen_device_count(sheen_report *report);

/* `device` counts from 0 in the driver's order. */
SHEEN_API sheen_context *sheen_context_new(int device, sheen_report *report);
SHEEN_API void sheen_context_free(sheen_context *context);

/* Bound to the GL context that is current when it is made; use and free it only under that one.
 * It keeps programs, files and results by their content, so they carry over from plan to plan. */
typedef struct sheen_player sheen_player;

/* A context must be current. It cannot fail. */
SHEEN_API sheen_player *sheen_player_new(void);
SHEEN_API void sheen_player_free(sheen_player *player);

/* The driver's name for the device. */
SHEEN_API const char *sheen_player_renderer(const sheen_player *player);

/* Takes a reference to `plan` and links its programs. On failure the previous plan stays. */
SHEEN_API bool sheen_player_load(sheen_player *player, sheen_plan *plan, sheen_report *report);

/* Starts drawing one frame of the loaded plan. It depends on no frame before it. */
SHEEN_API bool sheen_player_draw(sheen_player *player, double seconds, sheen_size size,
                                 sheen_report *report);

/* Waits until the frame is finished. */
SHEEN_API void sheen_player_finish(sheen_player *player);

/* The frame that was just drawn, as a new picture. The draw must have succeeded. */
SHEEN_API sheen_picture *sheen_player_read(sheen_player *player);

/* The same for a plan compiled with `keep_values`: RGBA, top row first. Release it with free(). */
SHEEN_API float *sheen_player_read_values(sheen_player *player);

/* Brings frames back one at a time without waiting or copying, so that the device can draw the next
 * meanwhile. Like a player, it belongs to the GL context. */
typedef struct sheen_readback sheen_readback;

SHEEN_API sheen_readback *sheen_readback_new(void);
SHEEN_API void sheen_readback_free(sheen_readback *readback);

/* Asks for the frame that was just drawn, and returns whether it has arrived already. */
SHEEN_API bool sheen_readback_start(sheen_readback *readback, sheen_player *player);

/* Waits for it. Any thread may read the rows until the next start. False if memory has run out. */
SHEEN_API bool sheen_readback_wait(sheen_readback *readback, sheen_rows *rows);

/* Where things are in the frame that was just drawn. Its scene is the last one that a camera draws.
 * Matrices are column-major, and ids last as long as the plan. */

typedef struct sheen_camera_info {
    const char *view_node;   /* that draws the scene */
    const char *camera_node; /* NULL for the default camera */
    float world_to_clip[16];
} sheen_camera_info;

/* False if the frame has no such scene. */
SHEEN_API bool sheen_player_get_camera(const sheen_player *player, sheen_camera_info *camera);

typedef struct sheen_hit {
    const char *node;
    float position[3], normal[3];
} sheen_hit;

/* The nearest surface at a screen uv. With `only_opaque`, the nearest that takes decals. */
SHEEN_API bool sheen_player_pick(const sheen_player *player, float u, float v, bool only_opaque,
                                 sheen_hit *hit);

/* Visits each node that places something, with the transform that its own inputs are subject to. */
typedef void (*sheen_space_fn)(const char *node, const float parent_to_world[16], void *context);
SHEEN_API void sheen_player_visit_spaces(const sheen_player *player, sheen_space_fn visit,
                                         void *context);

/* Totals since the player was made. */
typedef struct sheen_player_stats {
    uint64_t programs_linked;
    uint64_t passes_run;
    uint64_t draw_calls;
    uint64_t allocations;  /* of textures and buffers */
    uint64_t target_bytes; /* held now */
} sheen_player_stats;

SHEEN_API sheen_player_stats sheen_player_get_stats(const sheen_player *player);

/* While on, the player waits for each pass so as to time it, which slows the frame. */
SHEEN_API void sheen_player_set_profiling(sheen_player *player, bool on);

/* What a pass of the loaded plan took in the last profiled frame; 0 if it did not run. */
SHEEN_API double sheen_player_pass_ms(const sheen_player *player, size_t pass);

#endif
