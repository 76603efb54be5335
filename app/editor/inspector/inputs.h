/* How inputs are shown and changed, wherever that happens: on a node or in the inspector. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

/* Empty if it has none. */
sheen_range input_slider_range(const sheen_input_desc *input);

/* Whether it is a number that has been given no value, and has no default to show. */
bool input_is_unset(const sheen_input_desc *input, const sheen_input_state *state);

/* A choice, a path, a text or a table in a few words. */
char *input_setting_text(const sheen_input_desc *input, const sheen_input_state *state);

/* Turns a sideways drag into a number. Shift is finer, and Ctrl goes in round steps. */
typedef struct scrubber {
    double value, step, last_distance;
    sheen_range range;
    bool is_whole;
} scrubber;

scrubber scrubber_start(const sheen_input_desc *input, float value);
float scrubber_move(scrubber *self, double distance, GdkModifierType modifiers);

/* Lets the user choose the input's files, and then sets it. */
void input_choose_files(GtkWidget *parent, EditorDocument *document, const char *node,
                        const sheen_input_desc *input);

enum { CUBE_FACE_COUNT = 6 };

/* Puts six files in the order +X -X +Y -Y +Z -Z, if their names tell which is which. */
bool order_cube_faces(const char *const *paths, const char *faces[CUBE_FACE_COUNT]);
