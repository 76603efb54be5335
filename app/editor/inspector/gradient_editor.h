/* Edits a gradient: a click adds a stop or chooses one, a drag moves it, and the controls below the
 * bar set its position and colour or remove it. It follows the document by itself. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_GRADIENT editor_gradient_get_type()
G_DECLARE_FINAL_TYPE(EditorGradient, editor_gradient, EDITOR, GRADIENT, GtkBox)

GtkWidget *editor_gradient_new(EditorDocument *document, const char *node,
                               const sheen_input_desc *input);
