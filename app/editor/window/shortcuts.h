/* Every key in one table, from which come the bindings, the menus' hints and the list for users. */
#pragma once

#include <gtk/gtk.h>

/* Where a key works: anywhere, in any pane, or while one pane has the keyboard. */
typedef enum key_scope {
    KEYS_WINDOW,
    KEYS_PANES,
    KEYS_CANVAS,
    KEYS_VIEWER,
    KEYS_TIMELINE
} key_scope;

void shortcuts_install(GtkWidget *widget, key_scope scope);

/* The first key of a detailed action name, or NULL. The caller frees it. */
char *shortcuts_find(const char *action);

GtkWindow *shortcuts_window_new(void);
