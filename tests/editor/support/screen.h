/* An X server of the test's own, with a pointer and keys that xdotool works. Each action returns
 * once GTK has handled its events and drawn a frame. */
#pragma once

#include "graphs.h"

#include <gtk/gtk.h>

/* Call it before GTK starts. It also moves the user's folders into the working directory. */
void screen_start(int scale);
/* Starts a program that ends with this one, if not before. */
GSubprocess *start_program(const char *const *arguments);

/* Runs the main loop until the condition holds. Giving up ends the program, and leaves a picture
 * of the screen in the build folder. */
#define WAIT_UNTIL(condition)                                                                      \
    for (gint64 since = g_get_monotonic_time(); !(condition);)                                     \
    keep_waiting(since, G_STRLOC ": " #condition)
void keep_waiting(gint64 since, const char *what);
void catch_up(void);

/* In the screen's pixels. */
typedef struct place {
    int x, y;
} place;

place place_in(void *widget, double x, double y);
place middle_of(void *widget);
place beside(place start, int dx, int dy);
/* 0xRRGGBB */
guint32 screen_pixel(place at);
void save_screen(const char *path);

void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
void give_keyboard(void *window);
void move_window(void *window, place to);
/* Between spaces, as xdotool names them: "ctrl+a Delete". */
void press(const char *keys);
/* A line feed at the end is Enter. */
void type_text(const char *text);
void hover(place at);
void click(place at);
void double_click(place at);

enum { LEFT_BUTTON = 1, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN };

/* `held` is a key that is down meanwhile, or NULL. */
void click_with(const char *held, int button, place at);
void drag_with(const char *held, int button, place from, place to);
void drag(place from, place to);
/* A drag that goes on until let_go(). */
void drag_and_hold(place from, place to);
void let_go(void);
