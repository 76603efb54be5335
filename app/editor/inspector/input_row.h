/* One input of one node, with the controls that its descriptor calls for. It follows the document
 * by itself, and signals "entered" when a typed number is finished. */
#pragma once

#include "render/renderer.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_INPUT_ROW editor_input_row_get_type()
G_DECLARE_FINAL_TYPE(EditorInputRow, editor_input_row, EDITOR, INPUT_ROW, GtkBox)

GtkWidget *editor_input_row_new(EditorDocument *document, EditorRenderer *renderer,
                                const char *node, const sheen_input_desc *input);

/* Gives the keyboard to one of its numbers. */
void editor_input_row_type_into(EditorInputRow *self, unsigned component);

/* A name in the column that such rows keep for theirs. */
GtkWidget *row_label_new(const char *name);
