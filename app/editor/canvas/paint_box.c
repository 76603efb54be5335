/* Paints one node, with less detail the smaller it shows. */
#include "canvas/private.h"

#include "inspector/gradient.h"
#include "inspector/inputs.h"
#include "render/display.h"

#include <math.h>

enum { CORNER = 7, FIELD_CORNER = 4, SOCKET_RADIUS = 5 };

static const paint HEADER_TEXT = 0xffffffff;

static rect inset(rect bounds, float by)
{
    return *graphene_rect_inset(&bounds, by, 0);
}

static void paint_header(EditorCanvas *self, cairo_t *cr, const box *node)
{
    rect header = box_header(node);
    rect text = inset(header, BOX_PADDING);
    const char *title = box_is_output(node) ? "Output" : node->id;
    if (self->zoom < ZOOM_FOR_ROWS) {
        pen_text(cr, title, TEXT_LARGE, text, 0, HEADER_TEXT);
        return;
    }
    float used = (float)pen_text(cr, title, TEXT_BOLD, text, 0, HEADER_TEXT) + BOX_PADDING;
    text = GRAPHENE_RECT_INIT(text.origin.x + used, text.origin.y, text.size.width - used,
                              text.size.height);
    const char *type = type_title(node->type_name);
    if (!g_str_has_prefix(node->id, type) && text.size.width > 24)
        pen_text(cr, type, TEXT_SMALL, text, 1, paint_faded(HEADER_TEXT, 0.7F));
}

static void paint_thumbnail(EditorCanvas *self, cairo_t *cr, const box *node)
{
    cairo_surface_t *picture = editor_renderer_thumbnail(self->renderer, node->id);
    rect place =
        GRAPHENE_RECT_INIT(node->bounds.origin.x, node->bounds.origin.y + node->thumbnail_top,
                           BOX_WIDTH, THUMBNAIL_HEIGHT);
    pen_rounded(cr, place, 0);
    if (!picture) {
        pen_fill(cr, paint_faded(theme_get()->ground, 0.7F));
        return;
    }
    cairo_save(cr);
    cairo_clip_preserve(cr);
    if (cairo_image_surface_get_format(picture) == CAIRO_FORMAT_ARGB32)
        display_fill_checkerboard(cr);
    cairo_new_path(cr);
    double scale = (double)BOX_WIDTH / cairo_image_surface_get_width(picture);
    cairo_translate(cr, place.origin.x,
                    place.origin.y +
                        (THUMBNAIL_HEIGHT - scale * cairo_image_surface_get_height(picture)) / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_restore(cr);
}

sheen_input_state canvas_read_row(EditorCanvas *self, const port *row)
{
    return row->desc ? editor_document_read(self->document, row->box->id, row->desc)
                     : (sheen_input_state){0};
}

bool row_has_value(const port *row, const sheen_input_state *state)
{
    if (!row->desc || row->is_wired || (row->type > SHEEN_COLOR && row->type <= SHEEN_SCENE))
        return false;
    return !input_is_unset(row->desc, state);
}

static paint field_paint(const sheen_input_state *state)
{
    const theme *colors = theme_get();
    if (state->source == SHEEN_FROM_KEYS)
        return paint_faded(colors->key, state->has_key ? 0.5F : 0.22F);
    return state->source == SHEEN_FROM_NONSENSE ? paint_faded(colors->error, 0.5F) : colors->field;
}

static void paint_slider(cairo_t *cr, const port *row, const sheen_input_state *state)
{
    const theme *colors = theme_get();
    rect field = port_row(row);
    sheen_range range = input_slider_range(row->desc);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    pen_rounded(cr, field, FIELD_CORNER);
    pen_fill(cr, field_paint(state));
    float share =
        range.max > range.min ? (state->number.value[0] - range.min) / (range.max - range.min) : 0;
    if (share > 0 && state->source != SHEEN_FROM_KEYS) {
        rect filled = {
            field.origin,
            {fmaxf(field.size.width * fminf(share, 1), 2 * FIELD_CORNER), field.size.height}};
        pen_rounded(cr, filled, FIELD_CORNER);
        pen_fill(cr, colors->field_fill);
    }
    pen_text(cr, row->id, TEXT_PLAIN, inset(field, 6), 0, colors->text);
    pen_text(cr, format_number(text, state->number.value[0]), TEXT_PLAIN, inset(field, 6), 1,
             colors->text);
}

static void paint_cell(cairo_t *cr, rect cell, paint fill, const char *text, text_style style)
{
    pen_rounded(cr, cell, FIELD_CORNER);
    pen_fill(cr, fill);
    pen_text(cr, text, style, inset(cell, style == TEXT_SMALL ? 1 : 5), 0.5, theme_get()->text);
}

static void paint_check(cairo_t *cr, const port *row, bool is_on)
{
    rect field = port_row(row);
    rect square =
        GRAPHENE_RECT_INIT(field.origin.x + field.size.width - 16, field.origin.y + 2, 16, 16);
    pen_text(cr, row->id, TEXT_PLAIN, field, 0, theme_get()->text);
    pen_rounded(cr, square, FIELD_CORNER);
    pen_fill(cr, is_on ? theme_get()->field_fill : theme_get()->field);
    if (!is_on)
        return;
    cairo_move_to(cr, square.origin.x + 4, square.origin.y + 8);
    cairo_rel_line_to(cr, 3, 3.5);
    cairo_rel_line_to(cr, 5.5, -7);
    pen_stroke(cr, theme_get()->text, 1.8);
}

static void paint_labelled_value(cairo_t *cr, const port *row, const sheen_input_state *state)
{
    const sheen_number *number = &state->number;
    rect label = port_row(row);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    bool is_color = row->type <= SHEEN_COLOR && number->type == SHEEN_COLOR;
    rect cell = port_cell(row, 0, 1);
    if (is_color)
        cell = GRAPHENE_RECT_INIT(cell.origin.x + 24, cell.origin.y, cell.size.width - 24,
                                  cell.size.height);
    label.size.width -= cell.size.width + 2;
    pen_text(cr, row->id, TEXT_PLAIN, label, 0,
             state->source == SHEEN_FROM_KEYS ? theme_get()->key : theme_get()->text);

    if (row->type > SHEEN_COLOR) {
        g_autofree char *setting = input_setting_text(row->desc, state);
        paint_cell(cr, cell, field_paint(state), setting, TEXT_PLAIN);
    } else if (is_color) {
        pen_rounded(cr, cell, FIELD_CORNER);
        if (number->value[3] < 1)
            display_fill_checkerboard(cr);
        pen_rounded(cr, cell, FIELD_CORNER);
        pen_color(cr, paint_from_color(number->value));
        cairo_fill_preserve(cr);
        pen_stroke(cr, theme_get()->outline, 1);
    }
    for (unsigned i = 0; row->type <= SHEEN_COLOR && !is_color && i < number->type; i++)
        paint_cell(cr, port_cell(row, i, number->type), field_paint(state),
                   format_number(text, round(number->value[i] * 100.0) / 100), TEXT_SMALL);
}

static void paint_gradient_row(EditorCanvas *self, cairo_t *cr, const port *row)
{
    gradient ramp = gradient_read(self->document, row->box->id, row->desc);
    pen_text(cr, row->id, TEXT_PLAIN, port_row(row), 0, theme_get()->text);
    gradient_paint(&ramp, cr, port_cell(row, 0, 1));
}

static void paint_row(EditorCanvas *self, cairo_t *cr, const port *row)
{
    sheen_input_state state = canvas_read_row(self, row);
    self->has_keys_in_view |= state.source == SHEEN_FROM_KEYS;
    if (!row_has_value(row, &state))
        pen_text(cr, port_label(row), TEXT_PLAIN, inset(port_row(row), 2), row->is_output,
                 row->is_wired || (row->is_output && !row->is_new) ? theme_get()->text
                                                                   : theme_get()->faint_text);
    else if (input_is_gradient(row->desc))
        paint_gradient_row(self, cr, row);
    else if (row->type == SHEEN_BOOL)
        paint_check(cr, row, state.number.value[0] != 0);
    else if (row->type <= SHEEN_COLOR && state.number.type == SHEEN_FLOAT)
        paint_slider(cr, row, &state);
    else
        paint_labelled_value(cr, row, &state);
}

/* A round socket takes a field; a diamond, one value a frame; a square, a setting. */
static void paint_socket(EditorCanvas *self, cairo_t *cr, const port *row)
{
    point at = port_socket(row);
    size_t viewed_index = 0;
    bool is_unfit = self->unfit_ports && g_hash_table_contains(self->unfit_ports, row);
    if (row->is_output && editor_document_is_viewed(self->document, row->box->id, &viewed_index) &&
        viewed_index == row->index) {
        pen_circle(cr, at.x, at.y, 2 * SOCKET_RADIUS);
        pen_stroke(cr, theme_get()->accent, 2.5);
    }
    if (is_unfit && row->is_shown && self->zoom >= ZOOM_FOR_ROWS) {
        pen_rounded(cr, port_row(row), 0);
        pen_fill(cr, paint_faded(theme_get()->box, 0.7F));
    }
    if (port_is_setting(row))
        cairo_rectangle(cr, at.x - 4, at.y - 4, 8, 8);
    else if (row->desc && row->type <= SHEEN_COLOR && !sheen_input_is_field(row->desc))
        pen_diamond(cr, at.x, at.y, SOCKET_RADIUS + 1);
    else
        pen_circle(cr, at.x, at.y, SOCKET_RADIUS);
    pen_color(cr, paint_faded(row->is_new ? theme_get()->box : type_paint(row->type),
                              is_unfit ? 0.2F : 1));
    cairo_fill_preserve(cr);
    pen_stroke(cr,
               paint_faded(row->is_new ? theme_get()->faint_text : theme_get()->outline,
                           is_unfit ? 0.2F : 1),
               1);
}

static void paint_notes(EditorCanvas *self, cairo_t *cr, const box *node, const node_fault *fault)
{
    const theme *colors = theme_get();
    rect line = {node->bounds.origin, {BOX_WIDTH, 18}};
    double ms = editor_renderer_node_ms(self->renderer, node->id);
    if (ms > 0) {
        g_autofree char *text = g_strdup_printf("%.1f ms", ms);
        rect above = {{line.origin.x, line.origin.y - 20}, line.size};
        pen_text(cr, text, TEXT_PLAIN, above, 1, colors->accent);
    }
    if (fault) {
        graphene_rect_offset(&line, 0, node->bounds.size.height + 4);
        pen_rounded(cr, line, FIELD_CORNER);
        pen_fill(cr, fault->severity == SHEEN_ERROR ? 0xc01c28ff : 0x8a6200ff);
        pen_text(cr, fault->text, TEXT_SMALL, inset(line, 6), 0, HEADER_TEXT);
    }
}

static void paint_body(cairo_t *cr, const box *node, double corner)
{
    paint header_color = category_paint(node->type ? node->type->desc.category : NULL);
    rect header = box_header(node);
    /* An instance is a pile of cards. */
    for (int i = 2; i > 0 && corner > 0 && sheen_type_is_instance(node->type_name); i--) {
        rect card = inset(node->bounds, (float)(5 * i));
        pen_rounded(cr, *graphene_rect_offset(&card, 0, (float)(-4 * i)), corner);
        pen_fill(cr, paint_faded(header_color, 0.45F));
    }
    pen_rounded(cr, node->bounds, corner);
    pen_fill(cr, theme_get()->box);
    pen_rounded(cr, header, corner);
    if (!node->is_collapsed && corner > 0)
        cairo_rectangle(cr, header.origin.x, header.origin.y + CORNER, BOX_WIDTH,
                        HEADER_HEIGHT - CORNER);
    pen_fill(cr, header_color);
}

static void paint_outline(EditorCanvas *self, cairo_t *cr, const box *node, const node_fault *fault,
                          double corner)
{
    const theme *colors = theme_get();
    bool is_selected = editor_document_is_selected(self->document, node->id);
    if (node->is_muted) {
        pen_rounded(cr, node->bounds, corner);
        pen_fill(cr, paint_faded(colors->ground, 0.6F));
    }
    if (!is_selected && !fault && corner == 0)
        return;
    paint color = is_selected                      ? colors->selection
                  : !fault                         ? colors->outline
                  : fault->severity == SHEEN_ERROR ? colors->error
                                                   : colors->warning;
    pen_rounded(cr, node->bounds, corner);
    pen_stroke(cr, color, is_selected || fault ? 2 / fminf(self->zoom, 1) : 1);
}

void canvas_paint_box(EditorCanvas *self, cairo_t *cr, const box *node)
{
    const node_fault *fault = editor_renderer_fault(self->renderer, node->id);
    bool is_legible = self->zoom >= ZOOM_FOR_TITLES;
    paint_body(cr, node, is_legible ? CORNER : 0);
    if (is_legible) {
        paint_header(self, cr, node);
        paint_notes(self, cr, node, fault);
    }
    if (is_legible && node->has_thumbnail)
        paint_thumbnail(self, cr, node);
    for (guint i = 0; i < node->ports->len && self->zoom >= ZOOM_FOR_ROWS; i++)
        if (((const port *)node->ports->pdata[i])->is_shown)
            paint_row(self, cr, node->ports->pdata[i]);
    paint_outline(self, cr, node, fault, is_legible ? CORNER : 0);
    for (guint i = 0; i < node->ports->len && is_legible; i++) {
        const port *row = node->ports->pdata[i];
        if (port_has_socket(row) &&
            (row->is_wired || self->unfit_ports || self->zoom >= ZOOM_FOR_ROWS))
            paint_socket(self, cr, row);
    }
}
