/* Shows a node's SHEEN_CODE input with its faulty line marked, and writes each change to the
 * document. */
#pragma once

#include "render/renderer.h"

#include <gtk/gtk.h>

/* A scrolled window, with the text view as its child. */
GtkWidget *editor_code_view_new(EditorDocument *document, EditorRenderer *renderer,
                                const char *node, const char *input);
