/* Shows the rendered frame, and lets the scene in it be handled. */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

#define EDITOR_TYPE_VIEWER editor_viewer_get_type()
G_DECLARE_FINAL_TYPE(EditorViewer, editor_viewer, EDITOR, VIEWER, GtkBox)

GtkWidget *editor_viewer_new(EditorDocument *document, EditorRenderer *renderer);

/* The commands, to be put on an ancestor under the prefix "viewer". */
GActionGroup *editor_viewer_actions(EditorViewer *self);
