/* A number that is dragged sideways to scrub it, or clicked to type it.
 *
 * Signals:
 *   edited(value, gesture)   by the user; one drag is one gesture
 *   entered                  typing has ended with Enter */
#pragma once

#include <gtk/gtk.h>
#include <sheen/plugin.h>

#define EDITOR_TYPE_NUMBER editor_number_get_type()
G_DECLARE_FINAL_TYPE(EditorNumber, editor_number, EDITOR, NUMBER, GtkEntry)

/* `input` gives the ranges, and must outlive the widget. */
GtkWidget *editor_number_new(const sheen_input_desc *input, const char *name);

/* Leaves alone what is being typed. */
void editor_number_set(EditorNumber *self, float value);
