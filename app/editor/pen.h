/* Drawing with cairo in the editor's colours, for the canvas, the viewer and the timeline. */
#pragma once

#include <adwaita.h>
#include <sheen/plugin.h>

/* 0xRRGGBBAA */
typedef guint32 paint;

typedef struct theme {
    paint ground, grid, box, outline, field, field_fill, text, faint_text;
    paint accent, selection, error, warning, key;
} theme;

/* For the light or the dark style, whichever is on. */
const theme *theme_get(void);
paint type_paint(sheen_type type);
paint category_paint(const char *category);
paint paint_faded(paint color, float opacity);
/* From linear light, scaled down if it is brighter than white. */
paint paint_from_color(const float linear[4]);

/* Red, green, blue or alpha, from 0 to 1. */
float paint_share(paint color, int channel);

void pen_color(cairo_t *cr, paint color);
void pen_fill(cairo_t *cr, paint color);
void pen_stroke(cairo_t *cr, paint color, double width);

/* Each adds to the current path. */
void pen_rounded(cairo_t *cr, graphene_rect_t bounds, double radius);
void pen_circle(cairo_t *cr, double x, double y, double radius);
void pen_diamond(cairo_t *cr, double x, double y, double radius);

typedef enum text_style { TEXT_PLAIN, TEXT_SMALL, TEXT_BOLD, TEXT_LARGE } text_style;

/* One line, cut short to fit, centred vertically; `align` runs from 0 for left to 1 for right.
 * Returns its width. Main thread only. */
double pen_text(cairo_t *cr, const char *text, text_style style, graphene_rect_t bounds,
                double align, paint color);
