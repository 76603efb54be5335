/* What the files that build a plan share. */
#pragma once

#include "glsl/print.h"
#include "plan/plan.h"

typedef struct planner {
    sheen_plan *plan;
    arena *memory;
    sheen_report *faults;
    GHashTable *planned; /* expression -> plan_texture, or for a view plan_pass */
    hash_map scenes;
    hash_map shaders;   /* by recipe */
    hash_map patterns;  /* shader_pattern, by outline */
    hash_map programs;  /* by its parts, and by its text */
    sheen_value packed; /* the frame's texture, if software may pack it; or NULL */
    sheen_value framed; /* the view that writes the frame, or NULL */
} planner;

/* Each is a #define for the skeletons of shaders/, under the same name after SHEEN_. */
typedef enum shader_variant {
    VARIANT_FULL_PRECISION = 1 << 0,
    VARIANT_HAS_SKY = 1 << 1,
    VARIANT_LAYER = 1 << 2,
    VARIANT_MULTISAMPLED = 1 << 3,
    VARIANT_NESTED = 1 << 4,
    VARIANT_OPAQUE = 1 << 5,
    VARIANT_SEE_THROUGH = 1 << 6,
    VARIANT_TWO_SIDED = 1 << 7,
    VARIANT_EXACT = 1 << 8,
    VARIANT_CUT_OUT = 1 << 9,
    VARIANT_ENCODES = 1 << 10,
    VARIANT_SATURATES = 1 << 11,
    VARIANT_SHRINKS = 1 << 12,
    VARIANT_MAY_PACK = 1 << 13,
    VARIANT_REPLACES = 1 << 14,
    VARIANT_BY_FOURS = 1 << 15,
    VARIANT_SPARSE = 1 << 16,
    VARIANT_TO_MASK = 1 << 17,
} shader_variant;

/* Compared by its bytes, so it has no padding. */
typedef struct shader_recipe {
    glsl_file fragment;
    uint32_t variants;
    field_set fields;
    const plan_scene *scene;  /* for its lights */
    sheen_value aligned_size; /* the target's, if uv runs once over it */
} shader_recipe;

/* The textures that the fields read must have been planned. */
const plan_shader *planner_shader(planner *self, shader_recipe recipe);

/* Adds the passes that draw the shadows of a flattened scene, and its `light_defines`. */
void planner_light_scene(planner *self, plan_scene *scene);

/* The textures that it reads must have been planned. */
const plan_scene *planner_scene(planner *self, sheen_value expr, bool is_nested);

/* Appends a pass. `reads` is taken, and `nodes` copied. */
plan_pass *planner_add_pass(planner *self, plan_pass model, GPtrArray *nodes);
/* Adds the pass of a view or a computed texture, after all that it reads. */
plan_pass *planner_writer(planner *self, sheen_value expr);

/* That of a stored expression, which is planned when it is first asked for. */
plan_texture *planner_texture(planner *self, sheen_value expr);
plan_texture *planner_add_texture(planner *self, plan_texture model);

/* Whether a shader may compute a field for four pixels side by side. */
bool field_suits_fours(sheen_value field);
/* What a shrinking pass averages: its source's own field, if that need not be stored. */
sheen_value planner_shrunk_field(planner *self, sheen_value shrink);
/* These fill in a pass whose reads have been planned. */
void planner_describe_shrink(planner *self, plan_pass *pass, sheen_value field);
void planner_describe_image_pass(planner *self, plan_pass *pass);

/* False if a view is known never to have that: one sample, or several. */
bool view_may_have(sheen_value view, bool several_samples);
