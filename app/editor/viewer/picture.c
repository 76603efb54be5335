/* Draws the frame, and the line below it that tells the value under the pointer. */
#include "viewer/private.h"

enum { STATUS_HEIGHT = 22 };

graphene_rect_t viewer_picture_bounds(EditorViewer *self)
{
    const render_result *frame = editor_renderer_frame(self->renderer);
    if (!frame)
        return (graphene_rect_t){0};
    sheen_size size = sheen_plan_get_info(frame->plan)->size;
    float scale = (float)gtk_widget_get_scale_factor(self->area);
    vec2s room = {{(float)gtk_widget_get_width(self->area),
                   (float)(gtk_widget_get_height(self->area) - STATUS_HEIGHT)}};
    float zoom = self->zoom > 0 ? self->zoom / scale
                                : fminf(room.x / (float)size.width, room.y / (float)size.height);
    /* On whole pixels of the screen, so that actual size is exact. */
    float width = fmaxf(roundf((float)size.width * zoom * scale), 1) / scale;
    float height = fmaxf(roundf((float)size.height * zoom * scale), 1) / scale;
    return GRAPHENE_RECT_INIT(roundf((room.x - width) / 2 + self->pan.x),
                              roundf((room.y - height) / 2 + self->pan.y), width, height);
}

vec2s viewer_uv(EditorViewer *self, vec2s at)
{
    graphene_rect_t bounds = viewer_picture_bounds(self);
    return (vec2s){{(at.x - bounds.origin.x) / bounds.size.width,
                    1 - (at.y - bounds.origin.y) / bounds.size.height}};
}

static void paint_stretched(cairo_t *cr, cairo_surface_t *surface, double width, double height,
                            cairo_filter_t filter)
{
    cairo_scale(cr, width / cairo_image_surface_get_width(surface),
                height / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
}

/* Halving is a box filter, and much quicker than cairo's good one. */
static cairo_surface_t *shrink(cairo_surface_t *surface, int width, int height)
{
    int old_width = cairo_image_surface_get_width(surface);
    int old_height = cairo_image_surface_get_height(surface);
    bool is_last = old_width <= 2 * width;
    cairo_surface_t *smaller = cairo_image_surface_create(
        cairo_image_surface_get_format(surface), is_last ? width : old_width / 2,
        is_last ? height : MAX(old_height / 2, 1));
    cairo_t *cr = cairo_create(smaller);
    paint_stretched(cr, surface, cairo_image_surface_get_width(smaller),
                    cairo_image_surface_get_height(smaller), CAIRO_FILTER_BILINEAR);
    cairo_destroy(cr);
    if (is_last)
        return smaller;
    cairo_surface_t *smallest = shrink(smaller, width, height);
    cairo_surface_destroy(smaller);
    return smallest;
}

static void draw_frame(EditorViewer *self, cairo_t *cr, const render_result *frame)
{
    graphene_rect_t bounds = viewer_picture_bounds(self);
    float scale = (float)gtk_widget_get_scale_factor(self->area);
    int width = (int)roundf(bounds.size.width * scale);
    bool shrinks = width < frame->size.width;
    if (self->scaled && cairo_image_surface_get_width(self->scaled) != width)
        g_clear_pointer(&self->scaled, cairo_surface_destroy);
    if (shrinks && !self->scaled)
        self->scaled = shrink(frame->surface, width, (int)roundf(bounds.size.height * scale));

    cairo_save(cr);
    pen_rounded(cr, bounds, 0);
    cairo_clip_preserve(cr);
    if (cairo_image_surface_get_format(frame->surface) == CAIRO_FORMAT_ARGB32)
        display_fill_checkerboard(cr);
    cairo_new_path(cr);
    cairo_translate(cr, bounds.origin.x, bounds.origin.y);
    bool shows_pixels = shrinks || (self->zoom >= 1 && !frame->is_draft);
    paint_stretched(cr, shrinks ? self->scaled : frame->surface, bounds.size.width,
                    bounds.size.height,
                    shows_pixels ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_restore(cr);
}

static char *describe_pointed(EditorViewer *self, const render_result *frame)
{
    static const char *const vector_names[] = {"X", "Y", "Z"};
    static const char *const color_names[] = {"R", "G", "B", "A"};
    char number[2][G_ASCII_DTOSTR_BUF_SIZE];
    const render_result *values = editor_renderer_values(self->renderer);
    vec2s uv = viewer_uv(self, self->pointer);
    if (!self->has_pointer || !values || !(uv.x >= 0 && uv.x < 1 && uv.y > 0 && uv.y <= 1))
        return !frame->range.is_stretched
                   ? g_strdup("")
                   : g_strdup_printf("Black is %s, white is %s",
                                     format_number(number[0], frame->range.low),
                                     format_number(number[1], frame->range.high));

    int x = MIN((int)(uv.x * (float)values->size.width), values->size.width - 1);
    int y = MIN((int)((1 - uv.y) * (float)values->size.height), values->size.height - 1);
    const float *value = values->values + 4 * ((size_t)y * (size_t)values->size.width + (size_t)x);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d, %d   ", x, y);
    for (unsigned i = 0; i < values->type; i++)
        g_string_append_printf(text, " %s %s ",
                               values->type == SHEEN_FLOAT   ? ""
                               : values->type == SHEEN_COLOR ? color_names[i]
                                                             : vector_names[i],
                               format_number(number[0], value[i]));
    return g_string_free(text, FALSE);
}

static void draw_status(EditorViewer *self, cairo_t *cr, const render_result *frame,
                        graphene_rect_t line)
{
    g_autofree char *pointed = describe_pointed(self, frame);
    int left = editor_renderer_frames_left(self->renderer);
    g_autofree char *timing =
        left ? g_strdup_printf("draft · running up, %d frames to go", left)
             : g_strdup_printf("%d × %d%s · %.0f ms", frame->size.width, frame->size.height,
                               frame->is_draft ? " draft" : "", frame->ms);
    pen_rounded(cr, line, 0);
    pen_fill(cr, theme_get()->ground);
    graphene_rect_inset(&line, 10, 0);
    line.size.width -=
        (float)pen_text(cr, timing, TEXT_PLAIN, line, 1, theme_get()->faint_text) + 10;
    line.size.width = 20 * floorf(line.size.width / 20);
    pen_text(cr, pointed, TEXT_PLAIN, line, 0, theme_get()->text);
}

void viewer_draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, void *data)
{
    EditorViewer *self = data;
    const render_result *frame = editor_renderer_frame(self->renderer);
    pen_color(cr, theme_get()->ground);
    cairo_paint(cr);
    if (!frame)
        return;
    draw_frame(self, cr, frame);
    rig handles;
    if (rig_find(self, &handles))
        rig_draw(&handles, cr, self->hovered);
    draw_status(
        self, cr, frame,
        GRAPHENE_RECT_INIT(0, (float)(height - STATUS_HEIGHT), (float)width, STATUS_HEIGHT));
}
