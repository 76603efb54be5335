/* Which part of the canvas shows, and keeping its picture. */
#include "canvas/private.h"

#include <math.h>

static const float LEAST_ZOOM = 0.02F;
static const float MOST_ZOOM = 3;
enum { FRAMING_MARGIN = 48 };

static point area_size(const EditorCanvas *self)
{
    return (point){(float)gtk_widget_get_width(self->area),
                   (float)gtk_widget_get_height(self->area)};
}

point canvas_from_screen(const EditorCanvas *self, point screen)
{
    return (point){(screen.x - self->offset.x) / self->zoom,
                   (screen.y - self->offset.y) / self->zoom};
}

point canvas_to_screen(const EditorCanvas *self, point at)
{
    return (point){at.x * self->zoom + self->offset.x, at.y * self->zoom + self->offset.y};
}

point canvas_cursor(const EditorCanvas *self)
{
    point size = area_size(self);
    return canvas_from_screen(self, self->has_pointer ? self->pointer
                                                      : (point){size.x * 0.35F, size.y * 0.3F});
}

rect canvas_visible(const EditorCanvas *self)
{
    point size = area_size(self);
    return (rect){canvas_from_screen(self, (point){0, 0}),
                  {size.x / self->zoom, size.y / self->zoom}};
}

/* Whole pixels, so that the old picture can be moved rather than drawn again. */
static void set_offset(EditorCanvas *self, float x, float y)
{
    self->offset = (point){roundf(x), roundf(y)};
    gtk_widget_queue_draw(self->area);
}

void canvas_pan(EditorCanvas *self, float dx, float dy)
{
    set_offset(self, self->offset.x + dx, self->offset.y + dy);
}

void canvas_zoom_at(EditorCanvas *self, point screen, float zoom)
{
    point at = canvas_from_screen(self, screen);
    self->zoom = CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM);
    set_offset(self, screen.x - at.x * self->zoom, screen.y - at.y * self->zoom);
}

void canvas_centre_on(EditorCanvas *self, point at)
{
    point size = area_size(self);
    set_offset(self, size.x / 2 - at.x * self->zoom, size.y / 2 - at.y * self->zoom);
}

void canvas_frame(EditorCanvas *self, rect bounds)
{
    point size = area_size(self);
    point centre;
    float zoom = fminf((size.x - FRAMING_MARGIN) / bounds.size.width,
                       (size.y - 2 * FRAMING_MARGIN) / bounds.size.height);
    self->zoom = CLAMP(zoom, LEAST_ZOOM, 1);
    graphene_rect_get_center(&bounds, &centre);
    canvas_centre_on(self, centre);
}

bool canvas_selection_bounds(EditorCanvas *self, rect *bounds)
{
    const char *const *selection = editor_document_selection(self->document);
    for (const char *const *node = selection; *node; node++) {
        const rect *own = &diagram_find(self->diagram, *node)->bounds;
        graphene_rect_union(node == selection ? own : bounds, own, bounds);
    }
    return *selection != NULL;
}

void canvas_invalidate(EditorCanvas *self)
{
    self->backing.is_valid = false;
    g_clear_pointer(&self->minimap, cairo_surface_destroy);
    gtk_widget_queue_draw(self->area);
}

static void to_canvas_units(const EditorCanvas *self, cairo_t *cr)
{
    cairo_translate(cr, self->offset.x, self->offset.y);
    cairo_scale(cr, self->zoom, self->zoom);
}

static void repaint(EditorCanvas *self, cairo_t *cr, float x, float y, float width, float height)
{
    if (width <= 0 || height <= 0)
        return;
    cairo_save(cr);
    cairo_rectangle(cr, x, y, width, height);
    cairo_clip(cr);
    to_canvas_units(self, cr);
    canvas_paint(
        self, cr,
        (rect){canvas_from_screen(self, (point){x, y}), {width / self->zoom, height / self->zoom}});
    cairo_restore(cr);
}

static void fit_surface(cairo_surface_t **surface, point size, int scale)
{
    int width = (int)size.x * scale;
    int height = (int)size.y * scale;
    if (*surface && cairo_image_surface_get_width(*surface) == width &&
        cairo_image_surface_get_height(*surface) == height)
        return;
    cairo_surface_destroy(*surface);
    *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_surface_set_device_scale(*surface, scale, scale);
}

static void ask_for_thumbnails(EditorCanvas *self)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    rect visible = canvas_visible(self);
    for (guint i = 0; i < self->diagram->boxes->len && self->zoom >= ZOOM_FOR_TITLES; i++) {
        const box *node = self->diagram->boxes->pdata[i];
        if (node->has_thumbnail && rects_overlap(node->bounds, visible))
            g_ptr_array_add(nodes, (char *)node->id);
    }
    editor_renderer_want_thumbnails(self->renderer, (const char *const *)nodes->pdata);
}

static void update_backing(EditorCanvas *self)
{
    backing *old = &self->backing;
    point size = area_size(self);
    int scale = gtk_widget_get_scale_factor(self->area);
    point shift = {self->offset.x - old->offset.x, self->offset.y - old->offset.y};
    bool can_shift = old->is_valid && old->zoom == self->zoom && old->scale == scale &&
                     graphene_point_equal(&old->size, &size);
    if (can_shift && shift.x == 0 && shift.y == 0)
        return;

    fit_surface(&old->spare, size, scale);
    cairo_t *cr = cairo_create(old->spare);
    if (can_shift) {
        cairo_set_source_surface(cr, old->surface, shift.x, shift.y);
        cairo_paint(cr);
        repaint(self, cr, shift.x > 0 ? 0 : size.x + shift.x, 0, fabsf(shift.x), size.y);
        repaint(self, cr, 0, shift.y > 0 ? 0 : size.y + shift.y, size.x, fabsf(shift.y));
    } else {
        self->has_keys_in_view = false;
        repaint(self, cr, 0, 0, size.x, size.y);
    }
    cairo_destroy(cr);
    *old = (backing){old->spare, old->surface, self->offset, size, self->zoom, scale, true};
    ask_for_thumbnails(self);
}

static bool is_empty(const EditorCanvas *self)
{
    return self->diagram->boxes->len == (self->diagram->is_subgraph ? 0 : 1);
}

static void draw_hint(EditorCanvas *self, cairo_t *cr)
{
    point size = area_size(self);
    if (is_empty(self))
        pen_text(cr, "Press Tab or double-click to add a node, or drop an image here", TEXT_BOLD,
                 GRAPHENE_RECT_INIT(0, size.y * 0.7F, size.x, 30), 0.5, theme_get()->faint_text);
}

void canvas_draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width,
                 int height G_GNUC_UNUSED, void *data)
{
    EditorCanvas *self = data;
    if (!self->is_framed) {
        canvas_frame(self, diagram_bounds(self->diagram));
        /* An empty graph's output goes to the right, which leaves room to build towards it. */
        canvas_pan(self, is_empty(self) ? fmaxf((float)(width - BOX_WIDTH) / 2 - GRID_STEP, 0) : 0,
                   0);
        self->is_framed = true;
    }
    update_backing(self);
    cairo_set_source_surface(cr, self->backing.surface, 0, 0);
    cairo_paint(cr);
    draw_hint(self, cr);
    minimap_draw(self, cr);
    if (self->tool && self->tool->draw && self->has_dragged) {
        to_canvas_units(self, cr);
        self->tool->draw(self, cr);
    }
}
