/* Turns bound nodes into expressions, by running each node's `build` at the points where it is
 * asked for. A node is built once for each point, which is what computes a diamond only once. */
#pragma once

#include "compile/bind.h"

typedef enum point_root { ROOT_PIXEL, ROOT_SURFACE, ROOT_LAYER } point_root;

/* Where a field is evaluated. Attributes stay symbolic until a shader is printed, so a point only
 * lists those that have been replaced. Points are interned, and have no padding. */
typedef struct point {
    uint32_t root;  /* point_root */
    uint32_t flags; /* sheen_point_flags */
    /* For a pixel with nothing replaced, the size of its picture: a field there can be stored and
     * read back with no loss. NULL for any other point. */
    sheen_value size;
    const struct point *parent; /* has the other replaced attributes */
    const char *attribute;      /* interned */
    sheen_value value;
} point;

typedef struct lowerer {
    binding *bound;
    expr_pool *pool;
    sheen_assets *assets;
    uint32_t disabled;      /* sheen_optimisation */
    sheen_size played_size; /* 0: the graph's */
    bool allows_placeholders;
    GPtrArray *files; /* paths in the pool's memory */
    hash_map points, builds;
    GPtrArray *memories;   /* what nodes said of each of the pool's */
    guint closed_memories; /* how many of them have their `next` */
    bool is_within_loop;   /* what is being lowered goes into a memory */
    bool is_exhausted;     /* the limit on expressions has been reported */
} lowerer;

/* One run of one node at one point. */
typedef struct build {
    sheen_builder services; /* first, so that a service can get from its `b` to the rest */
    lowerer *lower;
    expr_pool *pool;
    bound_node *node;
    const point *at;
    sheen_value *outputs;
    bool has_failed;
    enum { BUILDS_OUTPUTS, BUILDS_FIRST, BUILDS_NEXT } task; /* the last two, of a memory */
} build;

static inline build *build_of(sheen_builder *b)
{
    return (build *)b;
}

build build_begin(lowerer *lower, bound_node *node, const point *at);

void lowerer_init(lowerer *lower);
void lowerer_clear(lowerer *lower);

const point *point_intern(lowerer *lower, point model);
/* A pixel of a picture of that size. With NULL, one at which nothing is ever stored. */
const point *point_pixel(lowerer *lower, sheen_value size);

/* False if the node, or one that it needs, is at fault. `value` is NULL where there is nothing. */
bool lower_wire(lowerer *lower, bound_wire wire, const point *at, sheen_value *value);

/* Reports the files that a node which is at fault already cannot read. */
void lower_check_files(lowerer *lower, bound_node *node);

/* An input's value at a point, with its default. NULL if there is none, or if `self` fails. */
sheen_value lower_input(build *self, const sheen_input_desc *desc, const point *at);

sheen_value lower_attribute(build *self, const char *name);

/* Reports a fault of the node being built, unless it has failed already. Returns NULL. */
sheen_value build_fail(build *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails `self` and returns false if the field needs what only a sorted draw can give it. */
bool build_refuse_backdrop(build *self, sheen_value field);
void lower_report_backdrop(lowerer *lower, sheen_value field);

/* Lists the files that ports may come from. A node that one of them breaks is never built. */
void lower_note_port_files(lowerer *lower);

/* What is kept between frames (memories.c). */

sheen_value service_previous(sheen_builder *b, const sheen_memory *given);
/* Gives the memories that have been asked for their `next`. False if a node is at fault. */
bool lower_memories(lowerer *lower);

/* Where passes end (bake.c). */

/* A read of `field` from a pass of its own. */
sheen_value bake_exactly(expr_pool *pool, sheen_value field, sheen_value size, const char *reason);
/* `field` itself, or a read of it from a pass of its own. */
sheen_value bake_if_needed(lowerer *lower, sheen_value field, const point *at);
/* Likewise, for a field that both the frame and a memory need, and that is too slow to compute
 * twice. */
sheen_value bake_for_memory(lowerer *lower, sheen_value field, const point *at);
/* Whether `field` is too large to evaluate anew at other uvs, and must become a picture. */
bool bake_suits_resampling(lowerer *lower, sheen_value field);

/* What stays the same in an animated picture (still.c). */

/* `color`, with its costly still parts read from passes of their own. */
sheen_value still_parts_stored(lowerer *lower, sheen_value color, sheen_value size);
/* The still picture that `picture` is a multiple of, by a per-frame `gain` on RGB; or else NULL. */
sheen_value still_picture_within(expr_pool *pool, sheen_value picture, sheen_value *gain);

/* The table that nodes call, filled in by subject. */

void services_add_node(sheen_builder *services);
void services_add_numbers(sheen_builder *services);
void services_add_textures(sheen_builder *services);
void services_add_files(sheen_builder *services);
void services_add_scenes(sheen_builder *services);

/* What the services check a plugin's arguments with. Each gives NULL once `self` has failed. */

/* Whether a name or an array is there. `service` is the one that it was handed to. */
bool expect_given(build *self, const void *pointer, const char *service);
/* Copies a struct that starts with its `struct_size`, or zeroes `ours` if there is none. */
void expect_struct(build *self, void *ours, size_t size, const void *theirs, const char *service);

/* `value` converted to `type`. */
sheen_value expect_type(build *self, sheen_value value, sheen_type type, const char *what);
/* The same for a per-frame number, with `fallback` for NULL. */
sheen_value expect_per_frame(build *self, sheen_value value, literal fallback, const char *what);
sheen_value expect_closure(build *self, struct sheen_expr model, closure function,
                           sheen_closure environment);
