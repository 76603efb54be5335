/* The panes of one document, and the renderer behind them. */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

#define EDITOR_TYPE_WORKSPACE editor_workspace_get_type()
G_DECLARE_FINAL_TYPE(EditorWorkspace, editor_workspace, EDITOR, WORKSPACE, AdwBin)

/* `width` is what it will first get. */
GtkWidget *editor_workspace_new(EditorDocument *document, bool is_paused, int width);

EditorRenderer *editor_workspace_renderer(EditorWorkspace *self);

/* Puts its commands on the window. With `self` NULL, takes those of a workspace off it. */
void editor_workspace_lend_actions(EditorWorkspace *self, GtkWidget *window);
