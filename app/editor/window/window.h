/* A window, which shows the welcome page or one document. */
#pragma once

#include "document/drafts.h"
#include "window/application.h"

#define EDITOR_TYPE_WINDOW editor_window_get_type()
G_DECLARE_FINAL_TYPE(EditorWindow, editor_window, EDITOR, WINDOW, AdwApplicationWindow)

/* With `path` NULL, or if that cannot be opened, it shows the welcome page. */
EditorWindow *editor_window_new(EditorApplication *application, const char *path);

/* Asks first if that would lose work. */
void editor_window_open(EditorWindow *self, const char *path);

/* Offers the user the work that a crash has left, if there is any. */
void editor_window_offer_recovery(EditorWindow *self);

/* Call it when a reload has changed the registry's types. */
void editor_window_follow_types(EditorWindow *self);

/* Shows plain text for a few seconds. */
void editor_window_notify(EditorWindow *self, const char *text);
