/* A list that is searched by typing, and picked from with Enter or a click. */
#pragma once

#include "canvas/fuzzy.h"
#include "pen.h"

#define EDITOR_TYPE_PICKER editor_picker_get_type()
G_DECLARE_FINAL_TYPE(EditorPicker, editor_picker, EDITOR, PICKER, GtkBox)

typedef struct pick {
    searchable text;
    const char *category; /* items are listed by it until something is typed; may be NULL */
    bool is_only_found;   /* it is not listed until then */
    const void *thing;
    int detail;
    bool comes_first; /* among equal matches, whatever its category */
    const char *file; /* may be NULL */
} pick;

/* `picked` may remove the picker. */
GtkWidget *editor_picker_new(const char *prompt, void (*picked)(const pick *item, void *context),
                             void *context, GDestroyNotify free_context);

/* Copies the strings. */
void editor_picker_add(EditorPicker *self, pick item);

/* Lists what has been added. */
void editor_picker_refresh(EditorPicker *self);
