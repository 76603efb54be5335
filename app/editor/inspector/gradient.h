/* A table of colour stops, as a ramp has. */
#pragma once

#include "document/document.h"

#include <cairo.h>
#include <graphene.h>

enum { MOST_STOPS = 64 };

typedef struct gradient_stop {
    float position;
    float color[4]; /* linear */
} gradient_stop;

/* The stops are in the file's order, so that one keeps its index as it is dragged past another. */
typedef struct gradient {
    size_t count;
    gradient_stop stops[MOST_STOPS];
} gradient;

/* Whether it is a table named "stops" of [position, r, g, b, a]. */
bool input_is_gradient(const sheen_input_desc *input);

/* An empty table reads as black to white. */
gradient gradient_read(EditorDocument *document, const char *node, const sheen_input_desc *input);
void gradient_write(const gradient *self, EditorDocument *document, const char *node,
                    const sheen_input_desc *input, guint64 gesture);

/* The stop that would change nothing at that position. */
gradient_stop gradient_sample(const gradient *self, float position);
void gradient_paint(const gradient *self, cairo_t *cr, graphene_rect_t bounds);
