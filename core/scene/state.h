/* Where a plan's scenes have everything in one frame. Makes no GL calls. */
#pragma once

#include "plan/plan.h"
#include "scene/draw_index.h"
#include "scene/mesh.h"
#include "scene/view.h"
#include "support/cache.h"

typedef struct placed_draw {
    const plan_item *item;
    mesh *mesh;
    mat4s to_world;
    box own_bounds;    /* of the mesh, once it is displaced */
    box bounds;        /* those in the world */
    bool is_unbounded; /* they are only a guess, since a field displaces it */
    bool is_mirrored;
    uint32_t batch; /* shared by the draws that differ only in their transform */
    vec4s plane;    /* of a window */
} placed_draw;

/* One opaque draw inside one volume. The layout is that of surface.vert's instance attributes. */
typedef struct layer_instance {
    matrix_rows object_to_world, world_to_volume;
    float source[4];
} layer_instance;

typedef struct layer_run {
    uint32_t draw;
    uint32_t first_triangle, triangle_count;
    uint32_t first_instance, instance_count;
} layer_run;

typedef struct placed_layer {
    uint64_t signature;
    GArray *instances, *runs;
} placed_layer;

/* A light in sheen_lights of shaders/lights.glsl, which starts with the ambient light. */
typedef struct light_uniforms {
    vec4s place; /* a point's position, or the way to a sun */
    vec4s color; /* then the width of a texel of its map: in metres, or for a point at 1 metre */
    vec4s to_map[3]; /* a sun's matrix; for a point, its depth's terms, its axis and its cone */
    vec4s softness;  /* the tangent or the radius, then how deep a sun's map is */
} light_uniforms;

/* What a light's shadow map covers. */
typedef struct shadow_fit {
    mat4s world_to_light;
    box bounds;      /* a sun's, as it sees them */
    float near, far; /* a point's */
} shadow_fit;

typedef struct scene_state {
    const plan_scene *plan;
    uint64_t signature; /* of all of it; 0 until it is up to date */
    uint64_t geometry_signature, shadow_signature;
    mat4s *spaces;
    placed_draw *draws;
    placed_layer *layers;
    vec4s *light_uniforms; /* the ambient light, then light_uniforms for each other */
    shadow_fit *shadow_fits;
} scene_state;

/* A plan at a moment. */
typedef struct playback {
    sheen_plan *plan;
    frame now;
    scene_state *scenes;
    texture_shape *shapes; /* for each of the plan's textures */
    bool is_software;      /* the shapes are those of plan_texture_in_software() */

    /* Working memory, kept so that a frame need not allocate. */
    GArray *sorted, *volumes;
    GByteArray *scratch;
    draw_index opaque_draws;
} playback;

/* Takes a reference to `plan`. */
playback *playback_new(sheen_plan *plan);
void playback_free(playback *self);

/* Allocates only where something has grown. `meshes` holds the meshes, and must not be trimmed
 * before the frame is drawn. Reports what cannot be drawn at this time and size. */
bool playback_advance(playback *self, double seconds, sheen_size size, int max_side, cache *meshes,
                      sheen_report *report);

/* Adds `error` to the report under the plan's file and `node`, and returns false. */
bool playback_fail(const playback *self, const char *node, const GError *error,
                   sheen_report *report);

/* The steps of bringing a scene up to date. */

void scene_state_init(scene_state *scene, const plan_scene *plan);
void scene_state_clear(scene_state *scene);
bool scene_state_update(scene_state *scene, playback *play, cache *meshes, sheen_report *report);
void scene_place_layers(scene_state *scene, playback *play);
void scene_place_lights(scene_state *scene, const frame *now);

/* The view that draws a light's shadows; `face` counts for a point light. */
view scene_shadow_view(const scene_state *scene, guint light, int face, sheen_size size);
