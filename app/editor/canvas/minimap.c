/* A small map of the whole diagram, shown while some of it is out of view. */
#include "canvas/private.h"

#include <math.h>

enum { MAP_WIDTH = 170, MAP_HEIGHT = 110, MARGIN = 10, PADDING = 8 };

rect minimap_bounds(EditorCanvas *self)
{
    g_autoptr(GVariant) is_on =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), "minimap");
    rect all = diagram_bounds(self->diagram);
    rect visible = canvas_visible(self);
    if (!g_variant_get_boolean(is_on) || graphene_rect_contains_rect(&visible, &all))
        return (rect){0};
    return GRAPHENE_RECT_INIT((float)(gtk_widget_get_width(self->area) - MAP_WIDTH - MARGIN),
                              (float)(gtk_widget_get_height(self->area) - MAP_HEIGHT - MARGIN),
                              MAP_WIDTH, MAP_HEIGHT);
}

/* From canvas units to the map's own. */
static cairo_matrix_t map_matrix(EditorCanvas *self)
{
    rect all = diagram_bounds(self->diagram);
    point centre;
    graphene_rect_get_center(&all, &centre);
    double scale = fminf((MAP_WIDTH - 2 * PADDING) / all.size.width,
                         (MAP_HEIGHT - 2 * PADDING) / all.size.height);
    return (cairo_matrix_t){scale,
                            0,
                            0,
                            scale,
                            MAP_WIDTH / 2.0 - centre.x * scale,
                            MAP_HEIGHT / 2.0 - centre.y * scale};
}

static cairo_surface_t *paint_map(EditorCanvas *self)
{
    int scale = gtk_widget_get_scale_factor(self->area);
    cairo_surface_t *map =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAP_WIDTH * scale, MAP_HEIGHT * scale);
    cairo_surface_set_device_scale(map, scale, scale);
    cairo_t *cr = cairo_create(map);
    pen_rounded(cr, GRAPHENE_RECT_INIT(0.5F, 0.5F, MAP_WIDTH - 1, MAP_HEIGHT - 1), 8);
    pen_color(cr, paint_faded(theme_get()->box, 0.92F));
    cairo_fill_preserve(cr);
    pen_stroke(cr, theme_get()->outline, 1);
    cairo_matrix_t matrix = map_matrix(self);
    cairo_transform(cr, &matrix);
    for (guint i = 0; i < self->diagram->boxes->len; i++) {
        const box *node = self->diagram->boxes->pdata[i];
        pen_rounded(cr, node->bounds, 0);
        pen_fill(cr, editor_document_is_selected(self->document, node->id)
                         ? theme_get()->selection
                         : category_paint(node->type ? node->type->desc.category : NULL));
    }
    cairo_destroy(cr);
    return map;
}

void minimap_draw(EditorCanvas *self, cairo_t *cr)
{
    rect place = minimap_bounds(self);
    if (place.size.width == 0)
        return;
    if (!self->minimap)
        self->minimap = paint_map(self);
    cairo_save(cr);
    pen_rounded(cr, place, 0);
    cairo_clip(cr);
    cairo_translate(cr, place.origin.x, place.origin.y);
    cairo_set_source_surface(cr, self->minimap, 0, 0);
    cairo_paint(cr);
    cairo_matrix_t matrix = map_matrix(self);
    cairo_transform(cr, &matrix);
    pen_rounded(cr, canvas_visible(self), 0);
    pen_stroke(cr, paint_faded(theme_get()->text, 0.7F), 1 / matrix.xx);
    cairo_restore(cr);
}

static void go_to_pointer(EditorCanvas *self)
{
    rect place = minimap_bounds(self);
    double x = self->pointer.x - place.origin.x;
    double y = self->pointer.y - place.origin.y;
    cairo_matrix_t matrix = map_matrix(self);
    cairo_matrix_invert(&matrix);
    cairo_matrix_transform_point(&matrix, &x, &y);
    if (place.size.width > 0)
        canvas_centre_on(self, (point){(float)x, (float)y});
}

const tool minimap_tool = {.drag = go_to_pointer, .click = go_to_pointer, .keeps_view = true};
