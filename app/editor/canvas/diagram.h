/* A graph as boxes, sockets and curves, in canvas units. It is made anew after each edit, and owns
 * its strings. While something is being dragged, its places run ahead of the document's. */
#pragma once

#include "common/cleanup.h"

#include <graphene.h>

typedef graphene_point_t point;
typedef graphene_rect_t rect;

enum {
    BOX_WIDTH = 200,
    HEADER_HEIGHT = 28,
    ROW_HEIGHT = 24,
    BOX_PADDING = 10,
    THUMBNAIL_HEIGHT = 102,
    GRID_STEP = 20
};

typedef struct box box;
typedef struct diagram diagram;

typedef struct port {
    box *box;
    const char *id;
    const char *help;
    sheen_type type;              /* what its wire carries */
    const sheen_input_desc *desc; /* NULL for an output, and for an input that is not declared */
    size_t index;                 /* among the type's outputs */
    bool is_output, is_wired, is_shown;
    bool is_new; /* on an end of a subgraph: a wire to it adds a socket */
    float top;   /* of its row, from the box's top */
} port;

struct box {
    const diagram *diagram;
    const char *id, *type_name;
    const sheen_node_type *type; /* NULL if its plugin is missing */
    rect bounds;
    GPtrArray *ports; /* outputs first */
    GPtrArray *cables_in, *cables_out;
    bool is_placed, is_muted, is_collapsed, is_compact, has_thumbnail;
    float thumbnail_top;
};

typedef struct cable {
    sheen_wire wire;
    port *from, *to;
    bool closes_loop; /* without such cables, the diagram has no loops */
} cable;

typedef struct comment_frame {
    char *title;
    rect bounds;
} comment_frame;

struct diagram {
    GPtrArray *boxes; /* the graph's nodes in order, then at the top level its output */
    GPtrArray *cables;
    GArray *frames; /* comment_frame */
    GHashTable *boxes_by_id;
    GStringChunk *strings;
    bool is_subgraph;
};

diagram *diagram_new(const sheen_graph *graph, const sheen_registry *registry);
void diagram_free(diagram *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(diagram, diagram_free)

/* These give NULL if there is none. */
box *diagram_find(const diagram *self, const char *id);
port *box_find_port(const box *self, const char *id, bool is_output);

bool box_is_output(const box *self);
/* Whether it gives a subgraph's inputs or takes its outputs. */
bool box_is_end(const box *self);
/* What takes the graph's results: the output, or a subgraph's end. NULL if there is none. */
box *diagram_way_out(const diagram *self);
/* A setting takes a wire only from a subgraph's input. */
bool port_is_setting(const port *self);
/* Whether what is wired to it arrives a frame later. */
bool port_is_delayed(const port *self);
/* Whether a wire could join the two, cycles aside. */
bool ports_fit(const port *a, const port *b);
const char *port_label(const port *self);

/* A new set of the box and all that feed it, or all that it feeds, however indirectly, through the
 * cables that `counts`. */
GHashTable *box_relatives(const box *self, bool upstream, bool (*counts)(const cable *wire));
/* Whether such a node has a thumbnail until the user says otherwise. */
bool type_has_thumbnail(const sheen_node_type *type);

/* Sets each cable's `closes_loop` (loops.c). */
void diagram_find_loops(diagram *self);

/* Comment frames (frames.c). */
GArray *frames_read(const sheen_graph *graph);
void frames_write(sheen_graph *graph, const GArray *frames);

/* Geometry (geometry.c). */

static inline bool rects_overlap(rect a, rect b)
{
    return a.origin.x < b.origin.x + b.size.width && b.origin.x < a.origin.x + a.size.width &&
           a.origin.y < b.origin.y + b.size.height && b.origin.y < a.origin.y + a.size.height;
}

bool port_has_socket(const port *self);
point port_socket(const port *self);
rect port_row(const port *self);
/* Where a row shows component `index` of `count`, or with `count` 1 its whole value. */
rect port_cell(const port *self, unsigned index, unsigned count);
rect box_header(const box *self);
rect frame_title(const comment_frame *self);

enum { MOST_CURVES = SHEEN_MAX_BENDS + 1 };

/* Its way, as Bézier curves from bend to bend or around its loop. Returns how many. */
size_t cable_curves(const cable *self, point curves[MOST_CURVES][4]);
/* The four points of the Bézier curve between two waypoints. */
void curve_between(point from, point to, point curve[4]);
rect curve_bounds(const point curve[4]);

/* Whether the cable crosses a line. `where` gets the place, and `leg` how many bends precede it. */
bool cable_crosses(const cable *self, point a, point b, point *where, size_t *leg);

/* Around all the boxes and frames. */
rect diagram_bounds(const diagram *self);
point boxes_top_left(const GPtrArray *boxes);

/* Each finds what is topmost or nearest, within `reach` if it takes one. */
box *diagram_box_at(const diagram *self, point at);
port *diagram_socket_at(const diagram *self, point at, float reach);
port *box_row_at(const box *self, point at);
cable *diagram_bend_at(const diagram *self, point at, float reach, size_t *bend);

/* Layout (layout.c, placement.c). */

enum { COLUMN_PITCH = BOX_WIDTH + 80, BOX_GAP = 20 };

/* Lays the boxes out in columns along their wires, with their top left at `origin`. */
void layout_boxes(GPtrArray *boxes, point origin);

/* Gives a place to each node that has none, in all of the graph's file. */
void layout_unplaced(sheen_graph *graph, const sheen_registry *registry);

/* Moves what is before a wire to the left and what is after it to the right, as far as is needed
 * to fit `node` between them. */
void layout_make_room(sheen_graph *graph, const cable *wire, const box *node);
/* Moves a node that lies on others to the nearest free place, if there is one close by. */
void layout_step_aside(sheen_graph *graph, const sheen_registry *registry, const char *node);
void box_store_place(const box *self, sheen_graph *graph);
