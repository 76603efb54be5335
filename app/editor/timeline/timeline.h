/* Plays the document, and shows its keys: those of the selected nodes, or else all. */
#pragma once

#include "render/renderer.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_TIMELINE editor_timeline_get_type()
G_DECLARE_FINAL_TYPE(EditorTimeline, editor_timeline, EDITOR, TIMELINE, GtkBox)

GtkWidget *editor_timeline_new(EditorDocument *document, EditorRenderer *renderer);

/* The commands, to be put on an ancestor under the prefix "time". */
GActionGroup *editor_timeline_actions(EditorTimeline *self);
