/* The canvas's insides, for the files that implement it. */
#pragma once

#include "canvas/canvas.h"
#include "canvas/diagram.h"
#include "pen.h"
#include "widgets.h"

/* What a drag does. Its state is the canvas's `tool_state`. */
typedef struct tool {
    /* Called once the pointer has left the place where it went down. */
    void (*drag)(EditorCanvas *self);
    /* The release calls one of these: `drop` after a drag, and otherwise `click`. */
    void (*drop)(EditorCanvas *self);
    void (*click)(EditorCanvas *self);
    /* Draws over the diagram, in canvas units. */
    void (*draw)(EditorCanvas *self, cairo_t *cr);
    GDestroyNotify free_state;
    bool keeps_view; /* it does not scroll at the edges */
    bool edits_live; /* it commits as it goes, and holds no pointers into the diagram */
} tool;

/* The diagram as last drawn. Panning moves it and draws only what comes into view. */
typedef struct backing {
    cairo_surface_t *surface, *spare;
    point offset, size;
    float zoom;
    int scale;
    bool is_valid;
} backing;

struct _EditorCanvas {
    AdwBin parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    GtkWidget *area, *overlay, *panel, *menu, *trail;
    point panel_place;
    GSimpleActionGroup *actions;
    diagram *diagram;
    int selected_frame; /* -1 for none */

    /* screen = canvas * zoom + offset */
    point offset;
    float zoom, pinch_zoom;
    bool is_framed;
    GHashTable *earlier_views; /* the path of an instance that has been left -> view */
    backing backing;
    cairo_surface_t *minimap;
    guint faults_hash, viewed_hash;
    bool has_keys_in_view;

    /* On the screen. */
    point pointer, press;
    bool has_pointer;
    GdkModifierType modifiers;
    guint32 click_time;

    const tool *tool;
    void *tool_state;
    point anchor; /* `press`, in canvas units */
    bool has_dragged;
    guint64 gesture;
    guint edge_scroller;

    /* What the tool wants shown. */
    GHashTable *unfit_ports; /* NULL unless a wire is being dragged */
    const cable *hidden_cable, *lit_cable;
};

static inline sheen_graph *canvas_graph(EditorCanvas *self)
{
    return editor_document_graph(self->document);
}

static inline const sheen_registry *canvas_registry(EditorCanvas *self)
{
    return editor_document_registry(self->document);
}

/* The view (view.c). */

point canvas_from_screen(const EditorCanvas *self, point screen);
point canvas_to_screen(const EditorCanvas *self, point at);
/* Where new things go: under the pointer, or else up and left of the middle. */
point canvas_cursor(const EditorCanvas *self);
rect canvas_visible(const EditorCanvas *self);
void canvas_pan(EditorCanvas *self, float dx, float dy);
void canvas_zoom_at(EditorCanvas *self, point screen, float zoom);
void canvas_centre_on(EditorCanvas *self, point at);
void canvas_frame(EditorCanvas *self, rect bounds);
/* False if nothing is selected. */
bool canvas_selection_bounds(EditorCanvas *self, rect *bounds);
/* The diagram looks different. */
void canvas_invalidate(EditorCanvas *self);
void canvas_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data);

/* Painting (paint.c, paint_box.c, minimap.c). `cr` is in canvas units. */

/* Below these zooms there is no reading of rows, or of anything. */
#define ZOOM_FOR_ROWS 0.42F
#define ZOOM_FOR_TITLES 0.13F

void canvas_paint(EditorCanvas *self, cairo_t *cr, rect region);
void canvas_paint_box(EditorCanvas *self, cairo_t *cr, const box *node);
void paint_curve(cairo_t *cr, point from, point to);

/* On the screen; empty while it is hidden. */
rect minimap_bounds(EditorCanvas *self);
void minimap_draw(EditorCanvas *self, cairo_t *cr);
extern const tool minimap_tool;

/* The pointer (pointer.c) and its tools. */

void canvas_add_pointer_handling(EditorCanvas *self);
void canvas_start_tool(EditorCanvas *self, const tool *chosen, void *state);
/* Ends the tool with no result. False if there was none. */
bool canvas_cancel_tool(EditorCanvas *self);
void canvas_rebuild(EditorCanvas *self);

void start_moving_boxes(EditorCanvas *self, box *grabbed);
void start_moving_frame(EditorCanvas *self, int frame, bool resizes);
void start_moving_bend(EditorCanvas *self, const cable *owner, size_t bend);
void start_wiring(EditorCanvas *self, port *socket);
void start_box_select(EditorCanvas *self);
/* A stroke that cuts the wires that it crosses, or puts a bend in them. */
void start_stroke(EditorCanvas *self, bool cuts);
/* False if the row has no value to change. */
bool start_changing_value(EditorCanvas *self, port *row);

/* Empty for an output, and for an input that is not declared. */
sheen_input_state canvas_read_row(EditorCanvas *self, const port *row);
/* Whether a row shows a value of its own. */
bool row_has_value(const port *row, const sheen_input_state *state);

void canvas_remove_bend(EditorCanvas *self, const cable *owner, size_t bend);
float canvas_snap(EditorCanvas *self, float value);

/* Panels that float over the canvas (panels.c, search.c). There is one at a time. */

void canvas_open_panel(EditorCanvas *self, GtkWidget *content, point screen);
bool canvas_close_panel(EditorCanvas *self);
/* For GtkOverlay::get-child-position. */
gboolean canvas_place_panel(EditorCanvas *self, GtkWidget *child, GdkRectangle *place);
/* With `socket`, offers only what fits it, and connects that. */
void canvas_open_search(EditorCanvas *self, const port *socket);
void canvas_open_find(EditorCanvas *self);
/* Of the selected frame, or else the active node. */
void canvas_open_rename(EditorCanvas *self);
void canvas_open_value(EditorCanvas *self, const port *row, unsigned component);

/* Subgraphs (subgraphs.c, trail.c). */

void canvas_group(EditorCanvas *self);
void canvas_ungroup(EditorCanvas *self);
void canvas_make_unique(EditorCanvas *self);
void canvas_enter(EditorCanvas *self, const char *node);
/* Keeps the trail up to date, and each graph's view for when it is open again. */
void canvas_follow_nesting(EditorCanvas *self);

/* Commands (actions.c, clipboard.c, keyboard.c, drop.c). */

void canvas_add_actions(EditorCanvas *self);
void canvas_update_actions(EditorCanvas *self);
void canvas_copy(EditorCanvas *self);
void canvas_paste(EditorCanvas *self);
void canvas_duplicate(EditorCanvas *self);
void canvas_select_toward(EditorCanvas *self, point direction, bool extends);
void canvas_connect_selected(EditorCanvas *self);
void canvas_add_drop_target(EditorCanvas *self);
/* Makes the nodes that fit these files, or asks the window to open a graph. */
void canvas_take_files(EditorCanvas *self, const char *const *paths, point at);

/* Adds a node without committing. Returns a copy of its id, or NULL after telling the user why. */
char *canvas_add_node(EditorCanvas *self, const char *type, point at);
/* The same for a node that reads files. */
char *canvas_add_reader(EditorCanvas *self, const char *type, const char *const *paths, point at);
/* Does not commit. Tells the user why not. */
bool canvas_connect(EditorCanvas *self, sheen_wire wire);
