/* The editor as a whole: its plugins, its windows and what it remembers between runs. Each process
 * stands alone, so that one graph's crash takes no other's work with it. */
#pragma once

#include <adwaita.h>
#include <sheen/sheen.h>

#define EDITOR_ID "org.sheen.Editor"

#define EDITOR_TYPE_APPLICATION editor_application_get_type()
G_DECLARE_FINAL_TYPE(EditorApplication, editor_application, EDITOR, APPLICATION, AdwApplication)

/* Call it before GTK is started. `examples` is the folder that holds them. */
EditorApplication *editor_application_new(const char *examples);

const sheen_registry *editor_application_registry(EditorApplication *self);
/* As --paused does. */
void editor_application_start_paused(EditorApplication *self);
bool editor_application_starts_paused(EditorApplication *self);
const char *editor_application_examples(EditorApplication *self);
bool editor_application_is_example(EditorApplication *self, const char *path);

/* The latest first, ending with NULL. */
const char *const *editor_application_recent(EditorApplication *self);
GMenuModel *editor_application_recent_menu(EditorApplication *self);
void editor_application_note_recent(EditorApplication *self, const char *path);
