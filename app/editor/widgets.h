/* Small things that all parts of the interface use. */
#pragma once

#include <adwaita.h>

/* Calls `handler` with `self` first whenever `source` signals, for as long as both live. */
#define follow(source, signal, handler, self)                                                      \
    g_signal_connect_object((source), (signal), G_CALLBACK(handler), (self), G_CONNECT_SWAPPED)

/* Names a control for tooltips and for screen readers. Returns it. */
GtkWidget *widget_describe(GtkWidget *widget, const char *name);

/* `action` is a detailed action name, or NULL. */
GtkWidget *icon_button_new(const char *icon, const char *name, const char *action);
GtkWidget *icon_toggle_new(const char *icon, const char *name, const char *action);

/* Left-aligned plain text that is cut short rather than widen its parent. `style` may be NULL. */
GtkWidget *text_label_new(const char *text, const char *style);
/* The same, but wrapped. */
GtkWidget *paragraph_new(const char *text, const char *style);

/* The children end with NULL. */
GtkWidget *row_new(int spacing, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *column_new(int spacing, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *scrolled_new(GtkWidget *child);
GtkWidget *drawing_area_new(const char *name, GtkDrawingAreaDrawFunc draw, void *data);
void box_clear(GtkWidget *box);

/* Above a list. `button` may be NULL. */
GtkWidget *list_heading_new(const char *title, GtkWidget *button);

/* Adds a controller, and returns it for connecting to. */
void *widget_add_controller(GtkWidget *widget, void *controller);

/* A drag with any button. */
void widget_on_drag(GtkWidget *widget, GCallback begin, GCallback update, GCallback end,
                    void *data);

/* Takes the keyboard, unless someone is typing. Keys then go to what is under the pointer. */
void widget_focus_gently(GtkWidget *widget);

/* If it or anything in it has the keyboard. What is being typed there then takes effect. */
void widget_drop_focus(GtkWidget *widget);

/* A number with few digits, and a decimal point in every locale. */
const char *format_number(char text[static G_ASCII_DTOSTR_BUF_SIZE], double value);

typedef void (*files_chosen_fn)(const char *const *paths, GObject *owner);

typedef struct file_request {
    const char *title;
    GtkFileChooserAction action;
    const char *kind, *const *suffixes; /* may be NULL */
    const char *near;                   /* a path whose folder it starts in */
    const char *name;                   /* to save under */
    bool takes_several;
} file_request;

/* Calls `chosen` later, unless the user cancels. Holds a reference to `owner` until then. */
void choose_files(GtkWidget *parent, file_request request, files_chosen_fn chosen, void *owner);

/* The local files of a dropped GdkFileList. */
char **dropped_paths(const GValue *files);
