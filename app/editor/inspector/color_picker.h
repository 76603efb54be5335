/* Sets a colour input as it is dragged: by hue, saturation and value, by its sRGB code, and for
 * colours beyond white by a brightness. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_COLOR_PICKER editor_color_picker_get_type()
G_DECLARE_FINAL_TYPE(EditorColorPicker, editor_color_picker, EDITOR, COLOR_PICKER, GtkBox)

GtkWidget *editor_color_picker_new(EditorDocument *document, const char *node,
                                   const sheen_input_desc *input);
/* For an input that is a gradient, says whose colour it is. */
void editor_color_picker_show_stop(EditorColorPicker *self, size_t stop);
