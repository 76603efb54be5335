#include "inspector/gradient.h"

#include "pen.h"
#include "render/display.h"

enum { STOP_COLUMNS = sizeof(gradient_stop) / sizeof(float), PAINT_STEPS = 96 };

bool input_is_gradient(const sheen_input_desc *input)
{
    return input->type == SHEEN_TABLE && input->columns == STOP_COLUMNS &&
           g_str_equal(input->id, "stops");
}

gradient gradient_read(EditorDocument *document, const char *node, const sheen_input_desc *input)
{
    gradient self = {2, {{0, {0, 0, 0, 1}}, {1, {1, 1, 1, 1}}}};
    size_t count = sheen_graph_read_table(editor_document_graph(document), node, input,
                                          (float *)self.stops, MOST_STOPS);
    self.count = count ? count : self.count;
    return self;
}

void gradient_write(const gradient *self, EditorDocument *document, const char *node,
                    const sheen_input_desc *input, guint64 gesture)
{
    sheen_graph_set_table(editor_document_graph(document), node, input, (const float *)self->stops,
                          self->count);
    editor_document_commit(document, gesture);
}

gradient_stop gradient_sample(const gradient *self, float position)
{
    const gradient_stop *before = NULL;
    const gradient_stop *after = NULL;
    for (const gradient_stop *stop = self->stops; stop < self->stops + self->count; stop++) {
        if (stop->position <= position && (!before || stop->position >= before->position))
            before = stop;
        if (stop->position > position && (!after || stop->position < after->position))
            after = stop;
    }
    gradient_stop sample = *(before ? before : after ? after : self->stops);
    for (int i = 0; i < 4 && before && after; i++)
        sample.color[i] += (after->color[i] - before->color[i]) * (position - before->position) /
                           (after->position - before->position);
    sample.position = position;
    return sample;
}

/* In many steps, since cairo would not mix in linear light. */
void gradient_paint(const gradient *self, cairo_t *cr, graphene_rect_t bounds)
{
    cairo_pattern_t *pattern =
        cairo_pattern_create_linear(bounds.origin.x, 0, bounds.origin.x + bounds.size.width, 0);
    for (int i = 0; i <= PAINT_STEPS; i++) {
        gradient_stop stop = gradient_sample(self, (float)i / PAINT_STEPS);
        paint color = paint_from_color(stop.color);
        cairo_pattern_add_color_stop_rgba(pattern, stop.position, paint_share(color, 0),
                                          paint_share(color, 1), paint_share(color, 2),
                                          paint_share(color, 3));
    }
    pen_rounded(cr, bounds, 4);
    display_fill_checkerboard(cr);
    pen_rounded(cr, bounds, 4);
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}
