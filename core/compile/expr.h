/* Expressions: all that a graph's nodes describe, as one DAG of numbers, textures and scenes.
 *
 * Equal expressions are one object, so sharing needs no pass of its own. An expression comes after
 * its arguments in its pool, which makes the pool an order of evaluation. */
#pragma once

#include "asset/image.h"
#include "glsl/link.h"
#include "graph/literal.h"
#include "support/hash_map.h"

/* Each kind notes its arguments, then its `code` or `detail`. Arguments in () may be NULL. */
typedef enum expr_kind {
    EXPR_CONSTANT,   /* detail: literal. Written into programs */
    EXPR_PARAMETER,  /* detail: literal. An input's value: a uniform, equal to no other */
    EXPR_KEYS,       /* detail: keys */
    EXPR_CLOCK,      /* code: sheen_clock */
    EXPR_COMPUTE,    /* values; detail: closure */
    EXPR_OP,         /* operands; code: sheen_op */
    EXPR_CONVERT,    /* number */
    EXPR_COMPONENT,  /* number; code: which */
    EXPR_COMPOSE,    /* floats */
    EXPR_ATTRIBUTE,  /* code: its name's quark */
    EXPR_CALL,       /* arguments; detail: callable */
    EXPR_PER_VERTEX, /* number */
    EXPR_SAMPLER,    /* texture; detail: sampler_detail */
    EXPR_FILE,       /* of footage, the frame's index; detail: image; code: whether it is data */
    EXPR_PASS,       /* size, colour, (where), or size and six colours; detail: pass_detail */
    EXPR_SHRINK,     /* SHRINK_* */
    EXPR_PREVIOUS,   /* the pass that frame 0 gets; code: its place in the pool's memories */
    EXPR_VIEW,       /* VIEW_*; code: whether it is a cubemap */
    EXPR_CHANNEL,    /* view; code: sheen_channel, or CHANNEL_FRAME */
    EXPR_MESH,       /* values; detail: closure */
    EXPR_VOLUMES,    /* values; detail: closure */
    EXPR_CAMERA,     /* CAMERA_* */
    EXPR_DRAW,       /* DRAW_*, from the offset on in (); detail: item_detail */
    EXPR_WINDOW,     /* DRAW_* and WINDOW_*; detail: closure */
    EXPR_LIGHT,      /* LIGHT_*, from the softness on in (); detail: item_detail */
    EXPR_LAYER,      /* LAYER_*; detail: item_detail */
    EXPR_SKY,        /* colour */
    EXPR_GROUP,      /* (GROUP_*), scenes; detail: group_detail */
} expr_kind;

/* The colour of a view that is the output, encoded as the frame is. */
enum { CHANNEL_FRAME = SHEEN_CHANNEL_DEPTH + 1, CHANNEL_COUNT };

enum { PASS_SIZE, PASS_COLOR, PASS_WHERE };
enum { SHRINK_LAYOUT, SHRINK_SOURCE };
enum { VIEW_SIZE, VIEW_SCENE, VIEW_CAMERA, VIEW_BACKGROUND, VIEW_SAMPLES };
enum { CAMERA_POSITION, CAMERA_TARGET, CAMERA_FOV, CAMERA_HEIGHT, CAMERA_NEAR, CAMERA_FAR };
enum { DRAW_MESH, DRAW_COLOR, DRAW_OFFSET, DRAW_COVERAGE, DRAW_REACH, DRAW_ARG_COUNT };
enum {
    WINDOW_THROUGH = DRAW_ARG_COUNT,
    WINDOW_MASK,
    WINDOW_CLOSED,
    WINDOW_BACKGROUND,
    WINDOW_NESTING,
    WINDOW_SCENE
};
enum { LIGHT_COLOR, LIGHT_VECTOR, LIGHT_SOFTNESS, LIGHT_DIRECTION, LIGHT_CONE };
enum { LAYER_VOLUMES, LAYER_COLOR };
enum { GROUP_POSITION, GROUP_ROTATION, GROUP_SCALE, GROUP_FIRST_SCENE };

/* These rise from an argument to its user. All but the first stop at a texture. */
typedef enum expr_trait {
    TRAIT_ANIMATED = 1 << 0,
    TRAIT_ON_GPU = 1 << 1,    /* a number without it has one value a frame */
    TRAIT_BEYOND_UV = 1 << 2, /* uses some attribute other than uv */
    NEEDS_LIGHTS = 1 << 3,
    NEEDS_BACKDROP = 1 << 4,
    NEEDS_BLURRED_BACKDROP = 1 << 5,
    NEEDS_FOREGROUND_HIDDEN = 1 << 6, /* in the blurred backdrop */
    NEEDS_NESTED_VIEW = 1 << 7,
    NEEDS_BLURRED_NESTED_VIEW = 1 << 8,
    TRAIT_COSTLY = 1 << 9, /* more so than reading it from a texture */
    /* A shader can compute it only at its own pixel: it takes derivatives, may keep state, or
     * loops, which software does only so many times in all. */
    TRAIT_ONCE_A_SHADER = 1 << 10,
    TRAIT_OF_SURFACE = 1 << 11, /* uses an attribute that pictures have no use for */
} expr_trait;

/* Details are compared by their bytes, so none has padding. */

typedef struct sampler_detail {
    uint32_t wrap, filter;
    uint32_t at_own_uv; /* read only at the point's own uv, or for a cubemap its direction */
} sampler_detail;

typedef struct pass_detail {
    GQuark name, reason;
    uint32_t precision, premultiplied, cubemap, levels;
    uint32_t is_exact; /* only read pixel for pixel, so it may hold NaN and infinity */
} pass_detail;

typedef struct item_detail {
    uint32_t blend, two_sided, to_mask, light_kind, shadows;
} item_detail;

typedef struct group_detail {
    uint32_t items, transforms; /* once it is flattened */
} group_detail;

typedef struct closure {
    union {
        sheen_compute_fn compute;
        sheen_mesh_fn generate;
        sheen_place_fn place;
        sheen_aim_fn aim;
    };
    const void *data;
    uint64_t revision; /* of its module: a later build may come to lie at the same address */
} closure;

typedef enum parameter_cast { CAST_NONE, CAST_INT, CAST_BOOL } parameter_cast;

/* A GLSL function that expressions can call. */
typedef struct callable {
    glsl_function function;
    sheen_type result;
    uint32_t traits;
    unsigned count;
    struct {
        const char *name;
        sheen_type type;
        parameter_cast cast;
    } parameters[GLSL_MAX_PARAMETERS];
    unsigned uniform_count; /* the last parameters are uniforms of a user's code */
} callable;

typedef struct expr_author {
    const char *node;
    const struct expr_author *next;
} expr_author;

struct sheen_expr {
    expr_kind kind;
    sheen_type type;
    uint32_t code;
    uint32_t arg_count;
    const sheen_value *args;
    const void *detail;
    uint64_t detail_hash;
    uint32_t traits;

    /* The pool fills these in. */
    uint32_t index;
    uint32_t use_count;         /* as an argument */
    const char *node;           /* that first made it; may be NULL */
    const expr_author *authors; /* all the nodes that have it as an output */
    /* Never less than the GPU expressions and the textures that a shader needs for it. */
    uint32_t cost_bound, texture_bound;
    uint32_t place_in_walk; /* how many the last walk to reach it had visited before */
    uint64_t last_walk;
};

/* A texture that is kept between frames, and the pass whose result the next frame finds in it. */
typedef struct expr_memory {
    sheen_value previous, next;
} expr_memory;

typedef struct expr_pool {
    arena memory;
    GPtrArray *exprs;
    hash_map by_identity;
    GHashTable *sources;       /* hash of the text -> glsl_source */
    hash_map callables;        /* by source and name */
    hash_map attributes;       /* their expressions, by name */
    GPtrArray *images, *loads; /* the references that keep its files alive */
    const char *node;          /* the one being built */
    GArray *memories;          /* expr_memory */
    uint64_t memory_hash;      /* of all that they come from, at all times */
} expr_pool;

void expr_pool_init(expr_pool *pool);
void expr_pool_clear(expr_pool *pool);
/* Sets `memory_hash`. Each memory must have its `next`. */
void expr_pool_hash_memories(expr_pool *pool);

/* The pool's one expression like `model`. Copies the arguments, but not the detail. */
sheen_value expr_intern(expr_pool *pool, struct sheen_expr model);

/* The same, with a detail that is copied and hashed. */
sheen_value expr_intern_with(expr_pool *pool, struct sheen_expr model, const void *detail,
                             size_t size);

/* A field with other arguments of the same types. */
sheen_value expr_with_args(expr_pool *pool, sheen_value expr, const sheen_value *args);

void expr_add_author(expr_pool *pool, sheen_value value, const char *node);

/* Visits each expression of a DAG once, by leaving its mark on them. So there is one walk at a time
 * in a pool, and none once it is compiled. */
typedef struct expr_walk {
    uint64_t mark;
    uint32_t count; /* of the visited */
} expr_walk;

expr_walk expr_walk_new(void);

/* False if the walk has been there. */
static inline bool expr_visit(expr_walk *walk, sheen_value expr)
{
    if (expr->last_walk == walk->mark)
        return false;
    struct sheen_expr *marked = (struct sheen_expr *)expr;
    marked->last_walk = walk->mark;
    marked->place_in_walk = walk->count++;
    return true;
}

/* In a designated initializer, gives the arguments and their count. */
#define EXPR_ARGS(...)                                                                             \
    .args = SHEEN_VALUES(__VA_ARGS__), .arg_count = G_N_ELEMENTS(SHEEN_VALUES(__VA_ARGS__))

static inline bool expr_is_per_frame(sheen_value value)
{
    return !(value->traits & TRAIT_ON_GPU);
}

/* Whether it is stored in a texture. A sampler is not; its argument is. */
static inline bool expr_is_stored(sheen_value value)
{
    return value->kind == EXPR_FILE || value->kind == EXPR_PASS || value->kind == EXPR_CHANNEL ||
           value->kind == EXPR_SHRINK || value->kind == EXPR_PREVIOUS;
}

/* Numbers (arithmetic.c). These trust their arguments. */

sheen_value expr_constant(expr_pool *pool, literal value);
sheen_value expr_parameter(expr_pool *pool, literal value);
sheen_value expr_keys(expr_pool *pool, const keys *curve);
sheen_value expr_clock(expr_pool *pool, sheen_clock which);
sheen_value expr_convert(expr_pool *pool, sheen_value value, sheen_type type);
sheen_value expr_component(expr_pool *pool, sheen_value value, uint32_t index);
sheen_value expr_op(expr_pool *pool, sheen_op op, const sheen_value *operands);
/* Whether a colour's alpha is known to be 1. */
bool expr_is_opaque(sheen_value color);
/* NULL if points have no such attribute. */
sheen_value expr_attribute(expr_pool *pool, const char *name);

/* How many expressions a shader needs for a field (bake.c). Only while compiling. */
uint32_t expr_cost(sheen_value field);

/* Calls (call.c). */

/* `glsl` NULL: a function of the library's. NULL if it cannot be called from a graph. */
const callable *callable_find(expr_pool *pool, const char *glsl, const char *name, GError **error);
/* The uniforms must be sound, and become the last parameters. */
const callable *callable_of_user_code(expr_pool *pool, const sheen_user_code *code, GError **error);

/* Converts numbers, and gives textures their default sampler. */
sheen_value expr_call(expr_pool *pool, const callable *function, const sheen_value *args);
sheen_value expr_call_library(expr_pool *pool, const char *name, const sheen_value *args);

/* Textures (texture.c). */

/* `size` NULL: the frame's. */
sheen_value expr_pass(expr_pool *pool, const pass_detail *detail, sheen_value size,
                      const sheen_value *colors, uint32_t color_count);
/* A flat pass that need only be computed where a texture says; see sheen_pass. */
sheen_value expr_sparse_pass(expr_pool *pool, const pass_detail *detail, sheen_value size,
                             sheen_value color, sheen_value where);
/* That texture, of such a pass or of a shrinking of one; otherwise NULL. */
sheen_value expr_pass_where(sheen_value texture);
/* `layout` is as for sheen_builder.shrink(). */
sheen_value expr_shrink(expr_pool *pool, sheen_value texture, sheen_value layout);
/* How a pass's result is stored, or that of the pass that a texture is shrunk from. */
pass_detail expr_pass_detail(sheen_value texture);
/* Takes the reference to `file`. `index` is NULL unless it is footage. */
sheen_value expr_file(expr_pool *pool, image *file, bool as_data, sheen_value index);
sheen_value expr_sampler(expr_pool *pool, sheen_value texture, sampler_detail detail);
/* For a cubemap, `uv` is a direction. */
sheen_value expr_read(expr_pool *pool, sheen_value texture, sheen_value uv);
/* A premultiplied texture of a colour over the frame. */
sheen_value expr_picture(expr_pool *pool, sheen_value color, sheen_value size, const char *reason);
/* The field that expr_picture() made `texture` of, or else NULL. */
sheen_value expr_picture_color(sheen_value texture);
/* The CHANNEL_FRAME of the view that `color` shows pixel for pixel, or else NULL. */
sheen_value expr_view_as_frame(expr_pool *pool, sheen_value color);
/* NULL for a file, whose size is the image's. */
sheen_value expr_texture_size(sheen_value texture);
