/* The socket at one place in a list of the open subgraph's: its name, type, default and order. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_SOCKET_ROW editor_socket_row_get_type()
G_DECLARE_FINAL_TYPE(EditorSocketRow, editor_socket_row, EDITOR, SOCKET_ROW, GtkBox)

GtkWidget *editor_socket_row_new(EditorDocument *document, sheen_side side, size_t index);

/* `type` is that of the subgraph's instances, and must have a socket at the row's place. */
void editor_socket_row_show(EditorSocketRow *self, const sheen_node_type *type);
