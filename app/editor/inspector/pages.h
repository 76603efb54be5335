/* The pages of the inspector. Each follows the document by itself. */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

/* The active node's inputs. */
#define EDITOR_TYPE_NODE_PAGE editor_node_page_get_type()
G_DECLARE_FINAL_TYPE(EditorNodePage, editor_node_page, EDITOR, NODE_PAGE, GtkBox)
GtkWidget *editor_node_page_new(EditorDocument *document, EditorRenderer *renderer);

/* The open subgraph's name and sockets. */
#define EDITOR_TYPE_SUBGRAPH_PAGE editor_subgraph_page_get_type()
G_DECLARE_FINAL_TYPE(EditorSubgraphPage, editor_subgraph_page, EDITOR, SUBGRAPH_PAGE, GtkBox)
GtkWidget *editor_subgraph_page_new(EditorDocument *document);

/* The file's subgraphs and libraries, for the graph's page. */
#define EDITOR_TYPE_DEFINITIONS editor_definitions_get_type()
G_DECLARE_FINAL_TYPE(EditorDefinitions, editor_definitions, EDITOR, DEFINITIONS, GtkBox)
GtkWidget *editor_definitions_new(EditorDocument *document);
/* "used once", or the like. The caller frees it. */
char *describe_uses(const sheen_graph *graph, const sheen_node_type *type);
GtkWidget *library_button_new(const char *path);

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
