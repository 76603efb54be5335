/* The pages of the inspector. Each follows the document by itself. */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

/* The active node's inputs. */
#define EDITOR_TYPE_NODE_PAGE editor_node_page_get_type()
G_DECLARE_FINAL_TYPE(EditorNodePage, editor_node_page, EDITOR, NODE_PAGE, GtkBox)
GtkWidget *editor_node_page_new(EditorDocument *document, EditorRenderer *renderer);

/* The graph's size and timing. */
#define EDITOR_TYPE_GRAPH_PAGE editor_graph_page_get_type()
G_DECLARE_FINAL_TYPE(EditorGraphPage, editor_graph_page, EDITOR, GRAPH_PAGE, GtkBox)
GtkWidget *editor_graph_page_new(EditorDocument *document, EditorRenderer *renderer);

/* The compiled passes, with their GLSL. */
#define EDITOR_TYPE_PASSES_PAGE editor_passes_page_get_type()
G_DECLARE_FINAL_TYPE(EditorPassesPage, editor_passes_page, EDITOR, PASSES_PAGE, GtkBox)
GtkWidget *editor_passes_page_new(EditorRenderer *renderer);

/* All of them, under tabs. */
GtkWidget *inspector_new(EditorDocument *document, EditorRenderer *renderer);
