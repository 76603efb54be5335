/* The one header that a Sheen node includes.
 *
 * A plugin is a shared module that exports one symbol, made by SHEEN_PLUGIN. It links against
 * nothing of Sheen's: all services come through the sheen_builder table.
 *
 * A node is a descriptor. One whose outputs are plain GLSL functions of its inputs needs nothing
 * more. Any other has a `build` callback, which runs when a graph is compiled, not when it is
 * played: it describes values, passes and scene items, and the host computes them each frame.
 *
 * Compatibility: fields and table entries are only ever appended, and zero means the default.
 * Ownership:     descriptors and their strings last as long as the module. The host copies all
 *                else that it is handed. What it hands out is valid until the callback returns.
 * Threads:       callbacks run on any thread, several at once, so they keep no state.
 * Failure:       a service that fails reports why, fails the node and returns NULL. Services
 *                accept that NULL, so a `build` need not check each step. */
#ifndef SHEEN_PLUGIN_H
#define SHEEN_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHEEN_ABI_VERSION 1

/* ---- Descriptors ---------------------------------------------------------------------------- */

typedef enum sheen_type {
    /* Numbers. From float to color, the constant is also the count of components. */
    SHEEN_ANY, /* whichever of the four is wired or typed in */
    SHEEN_FLOAT,
    SHEEN_VEC2,
    SHEEN_VEC3,
    SHEEN_COLOR, /* linear light, straight alpha */

    /* The other things that wires carry. */
    SHEEN_CUBEMAP,
    SHEEN_MESH,
    SHEEN_CAMERA,
    SHEEN_SCENE,

    /* Exists only inside a `build`. */
    SHEEN_TEXTURE,

    /* Settings. They take no wires or keys, and changing one changes the plan. */
    SHEEN_BOOL,
    SHEEN_CHOICE,
    SHEEN_PATH,
    SHEEN_PATHS, /* `columns` paths */
    SHEEN_TABLE, /* any number of rows of `columns` numbers */
    SHEEN_TEXT,  /* UTF-8, empty by default */
    SHEEN_CODE,  /* text that is GLSL, saved as a list of lines */
} sheen_type;

typedef enum sheen_input_flags {
    /* A number input with none of the first three flags has one value a frame. */
    SHEEN_FIELD = 1 << 0,      /* has a value at each point where the node's outputs are asked */
    SHEEN_ON_SURFACE = 1 << 1, /* has a value at each point of a draw's surface */
    SHEEN_ON_LAYER = 1 << 2,   /* has a value at each point that a layer paints */

    SHEEN_AS_DATA = 1 << 3,     /* tells the node wired here that numbers are wanted, not colours */
    SHEEN_OPTIONAL = 1 << 4,    /* has no default: left out, it reads as NULL */
    SHEEN_REQUIRED = 1 << 5,    /* leaving it out is an error */
    SHEEN_ZERO_IS_OFF = 1 << 6, /* a literal 0 reads as NULL, so leaving 0 changes the plan */
    SHEEN_WHOLE = 1 << 7,       /* counts something, so editors step it by 1 */
    SHEEN_FIXED = 1 << 8,   /* a float that shapes the plan: only a literal, read with `setting` */
    SHEEN_DELAYED = 1 << 9, /* its wire may close a loop; only a sheen_memory's `next` reads it */
} sheen_input_flags;

typedef struct sheen_range {
    float min, max; /* both 0: unbounded */
} sheen_range;

typedef struct sheen_input_desc {
    const char *id;
    const char *help;
    sheen_type type;
    uint32_t flags;             /* sheen_input_flags */
    float initial[4];           /* the default; a choice's index or a bool's 0 or 1 comes first */
    const char *attribute;      /* the default is this attribute of the point instead */
    const char *const *choices; /* ends with NULL */
    uint32_t columns;
    sheen_range limits; /* a literal or key outside them is an error */
    sheen_range slider; /* the useful part of the range */
    /* NULL, or for each of `choices` a number that a graph may give in place of its name. */
    const float *choice_numbers;
} sheen_input_desc;

typedef struct sheen_output_desc {
    const char *id;
    const char *help;
    sheen_type type;
    /* The function in the node's `glsl` that gives this output, unless `build` sets it. */
    const char *function;
    /* What a muted node gives: the input or else the attribute of this name, or "0".
     * With NULL, wires from the muted output count as absent. */
    const char *neutral;
} sheen_output_desc;

typedef struct sheen_builder sheen_builder;

/* What a node's `ports` callback works with. `id` names a setting of the descriptor's own. */
typedef struct sheen_ports sheen_ports;
struct sheen_ports {
    size_t struct_size;
    /* A choice's index, a bool, or a SHEEN_FIXED number. */
    int (*setting)(sheen_ports *p, const char *id);
    /* A SHEEN_TEXT or SHEEN_CODE input. Never NULL. */
    const char *(*text)(sheen_ports *p, const char *id);
    /* The bytes of the file that a SHEEN_PATH names, and a zero after them. NULL if it names none,
     * or if the file cannot be read, which fails the node. */
    const char *(*file)(sheen_ports *p, const char *id);
    /* Both copy the port, strings included, and put it after the others. `size` is its sizeof. An
     * output with the id of one of the descriptor's takes that one's place. */
    void (*add_input)(sheen_ports *p, const sheen_input_desc *input, size_t size);
    void (*add_output)(sheen_ports *p, const sheen_output_desc *output, size_t size);
    /* Leaves the node with the descriptor's ports. The graph keeps the values and wires of the
     * others. The first reason counts. */
    void (*fail)(sheen_ports *p, const char *format, ...) __attribute__((format(printf, 2, 3)));
};

typedef struct sheen_node_desc {
    const char *type; /* "vendor:name"; bare names are Sheen's own */
    const char *category;
    const char *help;
    const char *keywords;             /* other words that people search for, between spaces */
    const sheen_input_desc *inputs;   /* ends with a zeroed entry */
    const sheen_output_desc *outputs; /* likewise; a wire that names no port takes the first */
    /* Pure functions, with no uniforms or globals. The host keeps their names apart from other
     * nodes' and lets them call its own sheen_* functions (docs/plugins.md). */
    const char *glsl;
    void (*build)(sheen_builder *b);
    /* Adds the ports that depend on one node's settings and files, and on nothing else. It runs
     * whenever the host needs them, so it should be quick. */
    void (*ports)(sheen_ports *p);
    /* How the files of its first SHEEN_PATH input end, such as ".fs". Dropping one in an editor
     * makes the node. */
    const char *file_suffix;
    /* With "isf", an editor's search offers such files from $XDG_DATA_HOME/sheen/isf and from the
     * folders of SHEEN_ISF_PATH. */
    const char *library;
} sheen_node_desc;

typedef struct sheen_plugin {
    uint32_t abi_version;
    uint32_t node_size, input_size, output_size; /* of the descriptors as the plugin knows them */
    const sheen_node_desc *const *nodes;         /* ends with NULL */
} sheen_plugin;

#ifdef __cplusplus
#define SHEEN_PLUGIN_LINKAGE extern "C" __attribute__((visibility("default")))
#else
#define SHEEN_PLUGIN_LINKAGE __attribute__((visibility("default")))
#endif

/* Exports the module's nodes: SHEEN_PLUGIN(&first_node, &second_node); */
#define SHEEN_PLUGIN(...)                                                                          \
    static const sheen_node_desc *const sheen_plugin_nodes[] = {__VA_ARGS__, NULL};                \
    SHEEN_PLUGIN_LINKAGE const sheen_plugin sheen_plugin_entry = {                                 \
        SHEEN_ABI_VERSION, sizeof(sheen_node_desc), sizeof(sheen_input_desc),                      \
        sizeof(sheen_output_desc), sheen_plugin_nodes}

/* ---- Values --------------------------------------------------------------------------------- */

/* Stands for a number, texture, mesh, camera or scene that the host computes later. A number is
 * "per-frame" while it is made only of literals, keys, `clock`, `op` and `compute`. */
typedef const struct sheen_expr *sheen_value;

typedef struct sheen_vec4 {
    float x, y, z, w;
} sheen_vec4;

/* Component by component, on the wider type of the operands. Division by zero, and roots or
 * fractional powers of negatives, give 0. */
typedef enum sheen_op {
    SHEEN_ADD,
    SHEEN_SUBTRACT,
    SHEEN_MULTIPLY,
    SHEEN_DIVIDE,
    SHEEN_POWER,
    SHEEN_MIN,
    SHEEN_MAX,
    SHEEN_MODULO,
    SHEEN_STEP, /* a >= b */
    SHEEN_ABS,
    SHEEN_FLOOR,
    SHEEN_FRACT,
    SHEEN_SQRT,
    SHEEN_SIN,
    SHEEN_COS,
    SHEEN_SATURATE,
    SHEEN_DOT,   /* gives a float */
    SHEEN_MIX,   /* a, b, factor */
    SHEEN_ATAN2, /* y, x; in radians, and 0 at the origin */
    SHEEN_EXP,
    SHEEN_LOG, /* natural; 0 unless a > 0 */
    SHEEN_SIGN,
    SHEEN_ROUND, /* halves go away from 0 */
} sheen_op;

typedef enum sheen_clock {
    SHEEN_SECONDS,
    SHEEN_FRAME_NUMBER,
    SHEEN_FRAME_SIZE, /* vec2: the pixels being rendered */
    SHEEN_GRAPH_SIZE, /* vec2: the pixels that the graph's lengths refer to */
    SHEEN_FRAME_RATE, /* the graph's frames a second */
} sheen_clock;

typedef enum sheen_point_flags {
    SHEEN_POINT_TILES = 1 << 0,      /* pictures are expected to repeat beyond uv 0..1 */
    SHEEN_POINT_IS_PIXEL = 1 << 1,   /* a pixel of the frame, with its own uv */
    SHEEN_POINT_WANTS_DATA = 1 << 2, /* wired straight to a SHEEN_AS_DATA input */
} sheen_point_flags;

typedef struct sheen_arg {
    const char *name;
    sheen_value value;
} sheen_arg;

/* What a C function that runs at play time gets to see. It must depend on nothing else, because
 * the host may keep its result for as long as these stay the same. */
typedef struct sheen_closure {
    const sheen_value *values; /* per-frame numbers; the function gets them in this order */
    size_t value_count;        /* at most SHEEN_MAX_CLOSURE_VALUES */
    const void *data;
    size_t data_size;
} sheen_closure;

#define SHEEN_MAX_CLOSURE_VALUES 16
#define SHEEN_MAX_BLOCK_SIDE 250 /* for `shrink` */
#define SHEEN_MAX_TILES 64       /* for a pass's `where` */

/* GLSL that the graph's author wrote. Unlike a node's own, it is compiled whole, it may have global
 * variables, which start afresh in each call, and the driver's errors are given by its lines. */
typedef struct sheen_user_code {
    size_t struct_size;
    const char *code;
    const char *before, *after; /* the node's own GLSL around it; may be NULL */
    const char *function;       /* with `args`, as for `call` */
    const sheen_arg *args;
    /* Per-frame numbers, textures and cubemaps that all three parts can read by name, in the
     * initialisers of globals too. NULL, or ends with a zeroed entry. They count as parameters. */
    const sheen_arg *uniforms;
    const char *file; /* that `code` comes from, for errors; may be NULL */
} sheen_user_code;

typedef sheen_vec4 (*sheen_compute_fn)(const sheen_vec4 *values, const void *data);

/* ---- Textures and passes -------------------------------------------------------------------- */

typedef enum sheen_wrap { SHEEN_CLAMP, SHEEN_REPEAT, SHEEN_MIRROR } sheen_wrap;
typedef enum sheen_filter { SHEEN_MIPMAPPED, SHEEN_BILINEAR, SHEEN_NEAREST } sheen_filter;
typedef enum sheen_precision { SHEEN_HALF, SHEEN_FULL, SHEEN_SRGB8 } sheen_precision;

typedef struct sheen_image_info {
    uint32_t width, height;
    sheen_precision precision; /* the least that holds its colours */
    bool is_placeholder; /* the file cannot be read, and an editor shows a 2:1 pattern for it */
    bool is_opaque;
    uint32_t reserved[4]; /* room for what later hosts will say */
} sheen_image_info;

/* Computes `color` for each texel and stores it as it is. Its attributes are `texel` (the centre,
 * in texels), and for a cubemap `direction` and `level`. */
typedef struct sheen_pass {
    size_t struct_size;
    const char *name;
    sheen_value color;
    sheen_value size; /* per-frame vec2; NULL: the frame's */
    sheen_precision precision;
    bool premultiplied;   /* `color` is, so `read` must divide by alpha */
    bool cubemap;         /* gives a cubemap, not a texture */
    sheen_value faces[6]; /* in place of `color`: one for each of +X -X +Y -Y +Z -Z */
    uint32_t levels;      /* computes this many mip levels; 0: the first, and averages the rest */
    /* A flat texture from `pass`, at most SHEEN_MAX_TILES a side, that is stretched over the result
     * and over any `shrink` of it. Where its red is 0, the host may leave 0 and compute nothing. */
    sheen_value where;
} sheen_pass;

/* Gives what a memory holds: a colour, which is stored as it is, or a texture from a `pass` with
 * the memory's size, precision and `premultiplied`. `b` is the node's, at the memory's texels. */
typedef sheen_value (*sheen_memory_fn)(sheen_builder *b, uint32_t index);

/* A texture that the host keeps from one frame for the next. It runs up from frame 0 when it lacks
 * that, so a frame still depends on nothing but its time. */
typedef struct sheen_memory {
    size_t struct_size;
    uint32_t index;   /* tells a node's memories apart; the first description of each counts */
    sheen_value size; /* per-frame vec2; NULL: the frame's */
    sheen_precision precision;
    bool premultiplied;
    sheen_memory_fn first; /* what frame 0 finds; NULL: zeros. It cannot call `previous` */
    sheen_memory_fn next;  /* what a frame leaves. It runs after `build`, and can */
} sheen_memory;

/* ---- Scenes --------------------------------------------------------------------------------- */

typedef struct sheen_vertex {
    float position[3];
    float normal[3];
    float tangent[4]; /* along growing u; w * cross(normal, tangent) runs along growing v */
    float uv[2];
    float color[4]; /* linear; counts only if the sink `has_colors` */
} sheen_vertex;

typedef struct sheen_mesh_sink {
    sheen_vertex *vertices;
    uint32_t *indices; /* three a triangle, counter-clockwise from the front, neighbours together */
    bool convex;       /* set it if the mesh cannot shade itself */
    bool has_colors;
    /* Makes room at `vertices` and `indices`. Call it once. False past the limit on triangles. */
    bool (*reserve)(struct sheen_mesh_sink *sink, size_t vertex_count, size_t triangle_count);
} sheen_mesh_sink;

typedef void (*sheen_mesh_fn)(sheen_mesh_sink *sink, const sheen_vec4 *values, const void *data);

typedef enum sheen_blend {
    SHEEN_BLEND_OPAQUE,
    SHEEN_BLEND_OVER,
    SHEEN_BLEND_ADD,
    SHEEN_BLEND_MULTIPLY,
} sheen_blend;

typedef struct sheen_draw {
    size_t struct_size;
    sheen_value mesh;
    sheen_value color;
    sheen_blend blend;
    bool two_sided;
    /* Both hold in shadows and under layers too. */
    sheen_value offset;   /* moves each vertex, in the mesh's own space; NULL: none */
    sheen_value coverage; /* the surface is cut away where this is negative; NULL: nowhere */
    sheen_value reach;    /* per-frame: how long `offset` gets, for fitting shadow maps; NULL: 1 */
} sheen_draw;

/* Says where a window's scene appears to lie, as seen through it. `plane` is the window's, with a
 * unit normal to its front. Matrices are column-major; `inner_to_world` starts as the identity. */
typedef void (*sheen_aim_fn)(const float window_to_world[16], const float plane[4],
                             float inner_to_world[16]);

/* A flat draw that shows a nested view under its stencil: a mirror or a portal. Only what appears
 * to lie behind it shows. The result is `color`, premultiplied, + `through` * the nested view.
 * Its fields may read the backdrop, and `color` also the nested view (sheen_nested_view). */
typedef struct sheen_window {
    size_t struct_size;
    sheen_value mesh;
    sheen_value scene; /* NULL: whichever scene the window is in */
    sheen_aim_fn aim;
    sheen_value color;
    sheen_value through;
    sheen_value mask;       /* multiplies the nested view's mask; NULL: 1 */
    sheen_value background; /* per-frame: laid over whatever is seen where no object is */
    sheen_value nesting;    /* per-frame: seen through this many windows, it is closed; NULL: 1 */
    sheen_value closed;     /* its colour then; NULL: `color` */
} sheen_window;

typedef enum sheen_light_kind { SHEEN_SUN, SHEEN_POINT, SHEEN_AMBIENT } sheen_light_kind;

typedef struct sheen_light {
    size_t struct_size;
    sheen_light_kind kind;
    sheen_value color;  /* per-frame */
    sheen_value vector; /* per-frame: a sun's direction of travel, or a point's position */
    bool shadows;
    /* The rest is per-frame, and may be NULL. */
    sheen_value
        softness; /* blurs its shadows: a sun's angular radius in degrees, a point's in metres */
    sheen_value direction; /* makes a point a spot that shines this way */
    sheen_value cone;      /* vec2: degrees off that axis at which it starts to fade, and is gone */
} sheen_light;

/* A box, or with `fov` a frustum of `size`'s aspect. Angles are degrees. */
typedef struct sheen_volume {
    float position[3], direction[3];
    float roll, size[2], range, fov;
} sheen_volume;

typedef struct sheen_volume_sink {
    void (*add)(struct sheen_volume_sink *sink, const sheen_volume *volume);
    /* Uninitialised working memory, good until the next call of it or the callback's end. */
    void *(*scratch)(struct sheen_volume_sink *sink, size_t size);
} sheen_volume_sink;

typedef void (*sheen_place_fn)(sheen_volume_sink *sink, const sheen_vec4 *values, const void *data);

/* Paints the opaque surfaces inside some volumes, one after the other. At its points `uv` runs
 * across the volume, `layer_depth` from 0 to 1 along it, and `layer_facing` is the cosine between
 * the normal and the way back. */
typedef struct sheen_layer {
    size_t struct_size;
    sheen_value color;
    sheen_blend blend;
    bool to_mask; /* adds the alpha to the view's mask and leaves the colour alone */
    sheen_place_fn place;
    sheen_closure closure;
} sheen_layer;

/* Scale, rotate about X, Y and Z, then move. Each is a per-frame vec3, or NULL for no change. */
typedef struct sheen_transform {
    sheen_value position, rotation, scale;
} sheen_transform;

/* All per-frame. NULL gives the default camera's value. */
typedef struct sheen_camera {
    size_t struct_size;
    sheen_value position, target;
    sheen_value fov;    /* vertical, in degrees; 0 is orthographic */
    sheen_value height; /* of an orthographic view, in metres */
    sheen_value near_distance, far_distance;
} sheen_camera;

typedef struct sheen_view {
    size_t struct_size;
    sheen_value scene;
    sheen_value camera;     /* NULL: the default one */
    sheen_value background; /* per-frame; NULL: black */
    sheen_value samples;    /* per-frame; NULL: 1 */
    sheen_value size;       /* per-frame vec2; NULL: the frame's */
    bool cubemap;           /* looks all around the camera's position; has only a colour channel */
} sheen_view;

typedef enum sheen_channel {
    SHEEN_CHANNEL_COLOR,
    SHEEN_CHANNEL_MASK,
    SHEEN_CHANNEL_DEPTH, /* `read` gives metres along the view axis */
} sheen_channel;

/* ---- Files, and what is slow to make --------------------------------------------------------- */

typedef const struct sheen_bitmap *sheen_image;

/* What a sheen_load_fn works with. What it makes here is the host's, and is freed together. */
typedef struct sheen_loader sheen_loader;
struct sheen_loader {
    size_t struct_size;
    /* A file's bytes and a zero after them, good until the function returns; NULL if it cannot be
     * read, which is no failure. Either way the result is made again when that file changes. */
    const char *(*read)(sheen_loader *loader, const char *path, size_t *size);
    /* The next three fail the load when they return NULL. This one gives zeroed memory. */
    void *(*allocate)(sheen_loader *loader, size_t count, size_t size);
    /* From the bytes of any file that `image` reads. */
    sheen_image (*decode)(sheen_loader *loader, const void *bytes, size_t size);
    /* Copies RGBA with straight alpha, top row first: bytes for SHEEN_SRGB8, otherwise floats. */
    sheen_image (*pixels)(sheen_loader *loader, uint32_t width, uint32_t height,
                          sheen_precision precision, const void *rgba);
    /* Say what is wrong; the host adds the path. The first reason counts. Returns false. */
    bool (*fail)(sheen_loader *loader, const char *format, ...)
        __attribute__((format(printf, 2, 3)));
    /* Likewise, for what is amiss with a file that can be used all the same. */
    void (*warn)(sheen_loader *loader, const char *format, ...)
        __attribute__((format(printf, 2, 3)));
};

/* Returns memory from `allocate`. It must depend only on its arguments and on what it `read`s. */
typedef const void *(*sheen_load_fn)(sheen_loader *loader, const char *path, const void *data);

/* `data` lasts as long as the plan, so a closure may point into it. Such a closure must hold
 * `stamp` too, since a later load can come to lie at the same address. */
typedef struct sheen_loaded {
    const void *data;
    uint64_t stamp;
} sheen_loaded;

/* A video, or numbered pictures. */
typedef struct sheen_footage {
    size_t struct_size;
    const char *path;    /* of the video, of any one picture, or with %04d for the number */
    sheen_value seconds; /* per-frame; NULL: the clock's */
    sheen_value fps;     /* per-frame; NULL or 0: the video's own, or for pictures the graph's */
    bool loops;          /* otherwise the first and last frames are held */
    bool as_data;
} sheen_footage;

/* ---- The host's services -------------------------------------------------------------------- */

struct sheen_builder {
    size_t struct_size;
    /* Set when every optimisation is off. A node with a short cut then takes the long way. */
    bool plain;

    /* The node. `id` names one of its inputs or outputs. */

    /* A number, converted to the input's type, or what is wired. NULL if there is nothing. */
    sheen_value (*input)(sheen_builder *b, const char *id);
    /* The same at a point with one attribute replaced or added; `flags` adds SHEEN_POINT_TILES. */
    sheen_value (*input_at)(sheen_builder *b, const char *id, sheen_arg attribute, uint32_t flags);
    /* The input over the whole frame as a premultiplied texture. `size` NULL: the frame's. */
    sheen_value (*input_texture)(sheen_builder *b, const char *id, sheen_value size);
    /* Whether the graph gives the input a value or a live wire. */
    bool (*is_set)(sheen_builder *b, const char *id);
    /* A choice's index, or a bool. */
    int (*setting)(sheen_builder *b, const char *id);
    /* A path, ready to open; `index` picks among several. NULL if there is none. */
    const char *(*path)(sheen_builder *b, const char *id, size_t index);
    const float *(*table)(sheen_builder *b, const char *id, size_t *rows);
    void (*output)(sheen_builder *b, const char *id, sheen_value value);
    /* The size that a graph gets by taking its `size` from this node. */
    void (*natural_size)(sheen_builder *b, uint32_t width, uint32_t height);
    /* Fails the node. Say what is wrong, and what to do. */
    void (*fail)(sheen_builder *b, const char *format, ...) __attribute__((format(printf, 2, 3)));

    /* Numbers. */

    uint32_t (*point)(sheen_builder *b); /* sheen_point_flags */
    /* uv, position, normal, tangent, bitangent, view, screen_uv, local_position, local_normal,
     * distance, vertex_color, one that a pass or layer has, or one from `input_at`. NULL for any
     * other. */
    sheen_value (*attribute)(sheen_builder *b, const char *name);
    sheen_value (*clock)(sheen_builder *b, sheen_clock which);
    /* Written into the program, unlike an input's literal. */
    sheen_value (*constant)(sheen_builder *b, sheen_type type, sheen_vec4 value);
    sheen_type (*type_of)(sheen_builder *b, sheen_value value);
    sheen_value (*convert)(sheen_builder *b, sheen_value value, sheen_type type);
    sheen_value (*component)(sheen_builder *b, sheen_value value, uint32_t index);
    /* Joins as many floats as `type` has components. */
    sheen_value (*compose)(sheen_builder *b, sheen_type type, const sheen_value *parts);
    sheen_value (*op)(sheen_builder *b, sheen_op op, const sheen_value *operands);
    sheen_value (*compute)(sheen_builder *b, sheen_type type, sheen_compute_fn function,
                           sheen_closure closure);
    /* Calls a function of `glsl`. Each parameter takes, by its name, an entry of `args` (NULL, or
     * ending with a zeroed entry), or else the node's input, or else the point's attribute. */
    sheen_value (*call)(sheen_builder *b, const char *glsl, const char *function,
                        const sheen_arg *args);
    /* On a surface, computes `value` at the vertices and interpolates it. */
    sheen_value (*per_vertex)(sheen_builder *b, sheen_value value);

    /* Textures. One handed to `call` is a sampler2D, clamped and bilinear unless `sampler` says
     * otherwise; a cubemap is a mipmapped samplerCube that takes world directions. */

    /* Colours arrive linear and premultiplied, data as stored. `info` may be NULL. */
    sheen_value (*image)(sheen_builder *b, const char *path, bool as_data, sheen_image_info *info);
    sheen_value (*pass)(sheen_builder *b, const sheen_pass *pass);
    sheen_value (*sampler)(sheen_builder *b, sheen_value texture, sheen_wrap wrap,
                           sheen_filter filter);
    /* The straight colour at `uv`, which for a cubemap is a direction; clamped and mipmapped unless
     * `sampler` says otherwise. */
    sheen_value (*read)(sheen_builder *b, sheen_value texture, sheen_value uv);

    /* Scenes. NULL is the empty one. */

    sheen_value (*mesh)(sheen_builder *b, sheen_mesh_fn generate, sheen_closure closure);
    sheen_value (*draw)(sheen_builder *b, const sheen_draw *draw);
    sheen_value (*window)(sheen_builder *b, const sheen_window *window);
    sheen_value (*light)(sheen_builder *b, const sheen_light *light);
    sheen_value (*layer)(sheen_builder *b, const sheen_layer *layer);
    /* What is seen where no object is. At its points, `direction` is the way the eye looks. */
    sheen_value (*sky)(sheen_builder *b, sheen_value color);
    sheen_value (*group)(sheen_builder *b, const sheen_value *scenes, size_t count,
                         sheen_transform transform);
    sheen_value (*camera)(sheen_builder *b, const sheen_camera *camera);
    /* One channel of a drawn scene. Asking for several of the same view draws it once. */
    sheen_value (*view)(sheen_builder *b, const sheen_view *view, sheen_channel channel);

    /* Files and text. */

    /* A SHEEN_TEXT or SHEEN_CODE input. Never NULL. */
    const char *(*text)(sheen_builder *b, const char *id);
    /* What `function` makes of a file and of `data`, kept from compile to compile. With `path` NULL
     * it is made of `data` alone. On failure the result's `data` is NULL and the node has failed,
     * except in an editor, where that is a warning and the node should give a stand-in. */
    sheen_loaded (*load)(sheen_builder *b, sheen_load_fn function, const char *path,
                         const void *data, size_t data_size);
    /* As `image`, for one that a load of this `build` holds. */
    sheen_value (*texture)(sheen_builder *b, sheen_image image, bool as_data,
                           sheen_image_info *info);
    /* As `image`, for the frame that shows at a time. */
    sheen_value (*footage)(sheen_builder *b, const sheen_footage *footage, sheen_image_info *info);
    sheen_value (*call_user_code)(sheen_builder *b, const sheen_user_code *code);

    /* The texture that the frame before left in a memory. */
    sheen_value (*previous)(sheen_builder *b, const sheen_memory *memory);

    /* Short cuts. */

    /* Whether `value` is a plain number, and which. Only choose between ways to the same result by
     * it, and seldom: a slider that crosses the line compiles a shader. */
    bool (*literal)(sheen_builder *b, sheen_value value, sheen_vec4 *number);
    /* Averages square blocks of a texture from `input_texture`, `pass` or `view`. `layout` is
     * per-frame: the result's width and height, a block's side, and how many blocks lie before the
     * first pixel. Edges are clamped. If nothing else reads the texture, it may never be stored. */
    sheen_value (*shrink)(sheen_builder *b, sheen_value texture, sheen_value layout);
    /* If a texture from `input_texture` is a still one with its RGB times a per-frame vec3, gives
     * that one and sets `gain`; otherwise NULL. A linear filter of it need run only once. Its
     * values take SHEEN_FULL. */
    sheen_value (*without_gain)(sheen_builder *b, sheen_value picture, sheen_value *gain);

    /* The `natural_size` of the node that is wired straight to an input, as a vec2. NULL if there
     * is none, which is no failure. */
    sheen_value (*input_size)(sheen_builder *b, const char *id);
};

/* ---- Shorthands for C ----------------------------------------------------------------------- */

#define SHEEN_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* b->draw(b, SHEEN_NEW(sheen_draw, .mesh = mesh, .color = color)) */
#define SHEEN_NEW(type, ...) (&(type){.struct_size = sizeof(type), __VA_ARGS__})
#define SHEEN_CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHEEN_VALUES(...) ((const sheen_value[]){__VA_ARGS__})
#define SHEEN_ARGS(...) ((const sheen_arg[]){__VA_ARGS__, {NULL, NULL}})

#ifdef __cplusplus
}
#endif

#endif
