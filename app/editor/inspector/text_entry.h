/* Sets a text input as it is typed. One visit to it is one step to undo, and Shift+Enter starts
 * another line. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_TEXT_ENTRY editor_text_entry_get_type()
G_DECLARE_FINAL_TYPE(EditorTextEntry, editor_text_entry, EDITOR, TEXT_ENTRY, GtkEntry)

GtkWidget *editor_text_entry_new(void);
/* Shows what the document holds. It signals "edited"(text, gesture) only for the user's changes. */
void editor_text_entry_set(EditorTextEntry *self, const char *text);
