/* Shows a node's SHEEN_CODE input, and writes each change to the document. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

/* A scrolled window, with the text view as its child. */
GtkWidget *editor_code_view_new(EditorDocument *document, const char *node, const char *input);
