/* A line of text that takes effect when it is finished: by Enter, or by losing the keyboard. It
 * signals "finished"(text), and then shows what it is next set to. Escape drops what was typed. */
#pragma once

#include <gtk/gtk.h>

#define EDITOR_TYPE_FIELD editor_field_get_type()
G_DECLARE_FINAL_TYPE(EditorField, editor_field, EDITOR, FIELD, GtkEntry)

/* `hint` shows while it is empty. */
GtkWidget *editor_field_new(const char *name, const char *hint);

/* Leaves alone what is being typed. */
void editor_field_set(GtkWidget *field, const char *text);
