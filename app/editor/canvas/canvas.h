/* The node canvas. */
#pragma once

#include "render/renderer.h"

#include <adwaita.h>

#define EDITOR_TYPE_CANVAS editor_canvas_get_type()
G_DECLARE_FINAL_TYPE(EditorCanvas, editor_canvas, EDITOR, CANVAS, AdwBin)

GtkWidget *editor_canvas_new(EditorDocument *document, EditorRenderer *renderer);

/* The commands, to be put on an ancestor under the prefix "canvas". */
GActionGroup *editor_canvas_actions(EditorCanvas *self);
