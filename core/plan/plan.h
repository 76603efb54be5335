/* A plan's insides: plain data that says which passes make a frame, what each reads and writes,
 * and with which programs. All of it lives in the pool's memory and never changes. */
#pragma once

#include "compile/frame.h"
#include "plan/shape.h"

typedef struct plan_pass plan_pass;
typedef struct plan_scene plan_scene;

typedef struct plan_texture {
    uint32_t index;
    sheen_value expr;        /* NULL for shadows */
    const plan_pass *writer; /* NULL for a file or a memory */
    sheen_value size;        /* NULL for a file */
    texture_layout layout;
    texture_format format;
    uint32_t layers;
    uint32_t drawn_levels; /* 0: the first, and any others are averaged from it */
    bool is_mipmapped;
    bool may_be_packed;   /* see FORMAT_PACKED */
    bool is_filtered;     /* read between its texels, other than once to fill a cubemap */
    uint32_t last_reader; /* the index of a pass */
    bool is_kept;         /* it is a goal, or it is still but an animated pass reads it */
} plan_texture;

typedef struct plan_sampler {
    const plan_texture *texture;
    sheen_wrap wrap;
    sheen_filter filter;
    bool is_aligned; /* the whole texture is stretched once over the target, or is its sky */
} plan_sampler;

typedef struct plan_program {
    sheen_program_info info;
    uint32_t index;
    uint64_t hash;
    const char *node;  /* one that it comes from */
    bool can_compute;  /* it may run as a compute shader */
    bool may_discard;  /* it may leave pixels unwritten */
    int varying_count; /* no fewer than the vectors that pass between its stages */
} plan_program;

/* A program, and what fills its sheen_values and its texture units. */
typedef struct plan_shader {
    const plan_program *program;
    const sheen_value *values;
    const plan_sampler *samplers;
    uint32_t value_count, sampler_count;
    uint32_t needs; /* expr_trait */
} plan_shader;

enum { WORLD_SPACE = 0 };

typedef struct plan_space {
    uint32_t parent; /* an earlier space */
    sheen_value group;
} plan_space;

typedef enum draw_stage {
    STAGE_OPAQUE,
    STAGE_WINDOW,
    STAGE_LATE_WINDOW, /* it reads the backdrop, so what is behind it is drawn */
    STAGE_SORTED,
} draw_stage;

/* A draw, window, light or layer of a flattened scene. */
typedef struct plan_item {
    sheen_value expr;
    uint32_t space;
    item_detail detail;
    const plan_shader *shader;

    draw_stage stage;
    uint32_t needs;                     /* of all its fields */
    uint32_t shape;                     /* of an opaque draw: its place in the scene's `shapes` */
    const plan_shader **shaped_shaders; /* of a layer, for each of those */
    const plan_shader *closed_shader, *mask_shader; /* of a window */
    const plan_scene *inner;                        /* likewise */
    int shadow_layer;                               /* of a light; -1 if it has none */
} plan_item;

/* What makes an opaque draw more than its mesh. The first of a scene's is neither. */
typedef struct plan_shape {
    sheen_value offset, coverage;
    const plan_shader *shadow_shader;
} plan_shape;

typedef struct blur_shaders {
    const plan_shader *seed, *hide, *shrink;
} blur_shaders;

struct plan_scene {
    uint32_t index;
    sheen_value expr;       /* NULL for the empty scene */
    GArray *spaces;         /* plan_space */
    GArray *draws;          /* plan_item: draws and windows */
    GArray *shapes;         /* plan_shape */
    GArray *layers;         /* plan_item */
    GArray *lights;         /* plan_item: suns and points */
    GArray *ambient_lights; /* plan_item */
    sheen_value sky;        /* its colour, or NULL */
    bool has_opaque_draws, has_two_sided_opaque_draws;
    bool has_windows, is_nested; /* nested: it can be seen through a window */
    bool has_color_layers;
    bool reuses_colors; /* apart from windows, something reads or blends with what is drawn */
    bool may_be_direct; /* see plan_pass_is_direct() */
    uint32_t needs;     /* of all its shaders */
    const char *light_defines;
    const plan_texture *shadows[2];       /* by sheen_light_kind; NULL if there are none */
    const plan_shader *sky_shader;        /* NULL if clearing does the job */
    const plan_shader *depth_shader;      /* draws a window black; NULL if there is none */
    const plan_shader *finish_shaders[2]; /* if it is the frame: for one sample, and for more */
    blur_shaders blur;                    /* of its backdrop; NULL unless that is blurred */
};

typedef enum pass_kind { PASS_IMAGE, PASS_VIEW, PASS_SHADOWS } pass_kind;

struct plan_pass {
    sheen_pass_info info;
    uint32_t index;
    pass_kind kind;
    sheen_value expr;                    /* NULL for shadows */
    plan_texture *writes[CHANNEL_COUNT]; /* of a view, only the channels that are read */
    GPtrArray *reads;                    /* plan_texture */
    const plan_shader *shaders[6];       /* of an image pass, for each face */
    const plan_scene *scene;             /* an image pass has the empty one, for its lights */
    sheen_light_kind light_kind;         /* of shadows */
};

struct sheen_plan {
    sheen_plan_info info;
    const char *path;
    sheen_registry *registry; /* keeps the code of its closures loaded */
    expr_pool pool;
    GPtrArray *passes; /* in the order in which they run */
    GPtrArray *textures, *programs, *scenes;
    uint32_t disabled; /* sheen_optimisation */
    /* For each memory: the texture that is read, what frame 0 finds in it, and what a frame leaves
     * in it. The frame's own texture comes after the last of the results. */
    const plan_texture **memories, **firsts, **results;
};

/* The textures that one run of the passes is for. */
typedef struct plan_goals {
    const plan_texture *const *textures;
    size_t count;
} plan_goals;

static inline plan_goals plan_frame_goal(const sheen_plan *plan)
{
    return (plan_goals){&plan->results[plan->info.memory_count], 1};
}

static inline bool plan_item_is_window(const plan_item *item)
{
    return item->expr->kind == EXPR_WINDOW;
}

static inline const plan_item *plan_item_at(const GArray *items, guint index)
{
    return &g_array_index(items, plan_item, index);
}

/* Whether a view's shaders write the frame themselves, and it is encoded from the canvas only where
 * something is blended. */
bool plan_pass_is_direct(const plan_pass *pass, int samples);
/* Whether a view draws a channel into a target other than the one that it leaves behind. */
bool plan_pass_needs_working_target(const plan_pass *pass, unsigned channel, int samples);

sheen_plan *plan_new(const char *path, uint32_t disabled);

/* Adds the passes that `frame_texture` takes. Faults go to `faults`. */
void plan_passes(sheen_plan *plan, sheen_value frame_texture, sheen_report *faults);

frame_clock plan_clock(const sheen_plan *plan, double seconds, sheen_size size);

/* Fails if a side is not from 1 to `max_side`. */
bool plan_texture_shape(const plan_texture *texture, const frame *now, int max_side,
                        texture_shape *shape, GError **error);

/* `shape` in the format that software is fastest at. It filters floats much faster than sRGB bytes,
 * and more exactly, so those that stay the same and are small enough become floats. That changes
 * levels, so it holds for the plain plan too. */
texture_shape plan_texture_in_software(const plan_texture *texture, texture_shape shape);

/* What sheen_plan_info.target_bytes says. */
uint64_t plan_measure_targets(const sheen_plan *plan);
