/* A compiled graph: the passes that make a frame. Nothing here needs GL. */
#ifndef SHEEN_PLAN_H
#define SHEEN_PLAN_H

#include <sheen/graph.h>

/* Immutable and reference-counted, so threads may share one. */
typedef struct sheen_plan sheen_plan;

/* Decoded files, kept between compiles and read again when they change on disk. */
typedef struct sheen_assets sheen_assets;

SHEEN_API sheen_assets *sheen_assets_new(void);
SHEEN_API void sheen_assets_free(sheen_assets *assets);

/* None of these changes the picture, beyond rounding and what docs/architecture.md lists. */
typedef enum sheen_optimisation {
    SHEEN_FUSE_PASSES = 1 << 0,     /* pointwise nodes share a pass */
    SHEEN_NODE_SHORT_CUTS = 1 << 1, /* such as blurring at reduced size */
    SHEEN_KEEP_RESULTS = 1 << 2,    /* an unchanged pass does not run again */
    SHEEN_CULL = 1 << 3,            /* only what can show is drawn */
    SHEEN_BATCH = 1 << 4,           /* opaque objects are drawn near to far, instanced */
    SHEEN_COPY_CHANGES = 1 << 5,    /* the backdrop is refreshed only where something was drawn */
    SHEEN_DRAW_TO_FRAME = 1 << 6,   /* a scene that is the output writes the frame itself */
    SHEEN_SUIT_DEVICE = 1 << 7,     /* programs and formats take the form that it is fastest at */
    SHEEN_PACK_FRAME = 1 << 8,      /* software computes the frame four pixels at a time */
    /* What is not animated is taken to stay as it is: defaults are written into the programs of
     * image passes, and their still parts are stored. A program that edits values turns it off. */
    SHEEN_SETTLE_VALUES = 1 << 9,
    SHEEN_PRINT_ONCE = 1 << 10, /* fields of one structure are turned into GLSL only once */
    SHEEN_ALL_OPTIMISATIONS = (1 << 11) - 1,
} sheen_optimisation;

typedef struct sheen_output_info {
    sheen_type type;    /* SHEEN_ANY if it is not known */
    bool is_of_surface; /* it depends on a surface, on lights or on a backdrop */
} sheen_output_info;

typedef struct sheen_compile_options {
    const sheen_registry *registry;
    sheen_assets *assets; /* NULL: files are read anew */
    const char *output;   /* "ID" or "ID.PORT"; NULL: the graph's own */
    uint32_t disabled;    /* sheen_optimisation flags */
    /* Faults in nodes that the output does not need are errors too, not warnings. */
    bool check_all;
    /* Those nodes are built too, which finds more of their faults, such as missing files. */
    bool build_all;
    /* A file that cannot be read is a warning, and a pattern shows in its place. */
    bool allow_placeholders;
    /* The frame holds the output's own numbers, for sheen_player_read_values(). */
    bool keep_values;
    /* Unless NULL, it is filled in even if there can be no plan. */
    sheen_output_info *output_info;
    /* Unless NULL, it is told each file that was read or looked for, even if there is no plan. */
    void (*visit_file)(const char *path, void *context);
    void *visit_context;
    /* The size that it will be played at, if not the graph's. The plan suits any size, but at this
     * one it spends no more memory than is worth it. */
    sheen_size size;
} sheen_compile_options;

/* Keeps no pointer into `graph`, and needs no registry to outlive it. Release the result with
 * sheen_plan_unref(). */
SHEEN_API sheen_plan *sheen_plan_compile(const sheen_graph *graph,
                                         const sheen_compile_options *options,
                                         sheen_report *report);
SHEEN_API sheen_plan *sheen_plan_ref(sheen_plan *plan);
SHEEN_API void sheen_plan_unref(sheen_plan *plan);

/* Reports the faults that show only in a frame, such as a camera whose range is empty then. */
SHEEN_API bool sheen_plan_check(sheen_plan *plan, double seconds, sheen_report *report);

/* A hash of all that a frame depends on: equal ones, of any plans, mean equal pictures. */
SHEEN_API uint64_t sheen_plan_signature(const sheen_plan *plan, double seconds, sheen_size size);

/* All that the functions below return lasts as long as the plan. Lists end with NULL. */

typedef struct sheen_plan_info {
    sheen_size size;
    double fps, duration;
    size_t pass_count, program_count;
    /* The most that the passes' targets hold at once, for the first frame at the graph's size. */
    uint64_t target_bytes;
    const char *const *files; /* the files that it reads */
    size_t memory_count;      /* of the textures that a frame leaves for the next */
} sheen_plan_info;

typedef struct sheen_pass_info {
    const char *name;
    const char *reason; /* why it is a pass of its own */
    const char *const *nodes;
    const char *owner; /* the one of them that asks for the pass; may be NULL */
    bool animated;
    const uint32_t *reads; /* indices of earlier passes */
    size_t read_count;
    const uint32_t *programs; /* indices of those that hold its nodes' code */
    size_t program_count;
} sheen_pass_info;

typedef struct sheen_program_info {
    const char *vertex, *fragment; /* GLSL */
} sheen_program_info;

SHEEN_API const sheen_plan_info *sheen_plan_get_info(const sheen_plan *plan);
SHEEN_API const sheen_pass_info *sheen_plan_get_pass(const sheen_plan *plan, size_t index);
SHEEN_API const sheen_program_info *sheen_plan_get_program(const sheen_plan *plan, size_t index);

#endif
