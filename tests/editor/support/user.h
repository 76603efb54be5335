/* The real application in this process, and what a user sees in it and does with it. */
#pragma once

#include "screen.h"

#include "canvas/private.h"
#include "viewer/private.h"
#include "window/private.h"

/* Once, from add_tests(). */
void start_application(int scale);

/* Each opens a window, which lasts until the test ends. NULL gives the welcome page. */
void open_file(const char *path);
/* Writes graph.json first, and waits for the viewer. */
void open_sketch(const char *sketch);
void close_windows(void);

/* The newest window, and its parts. */
EditorWindow *the_window(void);
EditorDocument *the_document(void);
sheen_graph *the_graph(void);
EditorCanvas *the_canvas(void);
EditorViewer *the_viewer(void);
EditorRenderer *the_renderer(void);

/* Waits until the viewer shows the document as it is, and returns that picture, if any. */
const sheen_picture *viewed_picture(void);
int count_undo_steps(void);
/* Of a number input at this frame. */
float value_of(const char *node, const char *input, int component);
#define EXPECT_WIRES(expected) EXPECT_TEXT(wires_text(the_graph()), expected)
#define EXPECT_INPUT(node, input, expected)                                                        \
    EXPECT_TEXT(input_text(the_graph(), node, input), expected)
#define EXPECT_SELECTION(expected)                                                                 \
    EXPECT_TEXT(g_strjoinv(" ", (char **)editor_document_selection(the_document())), expected)

/* The first widget on show that is of the type, or whose text or tooltip starts so; or NULL. */
void *find_of_type(void *root, GType type);
void *find_text(void *root, const char *start);
/* These wait for it to show, in any window. */
void *wait_for_text(const char *start);
void click_text(const char *start);
/* Clicks a button of the question that is being asked. */
void answer(const char *label);
/* Types a path from the working directory into the file chooser. */
void choose_file(const char *path);
/* The first control of that type in the inspector's row for an input. */
void *inspector_control(const char *input, GType type);

/* Places on the canvas. */
const box *box_of(const char *node);
place on_canvas(point at);
/* Shares of its width and height. */
place canvas_share(double across, double down);
place header_of(const char *node);
place input_socket(const char *node, const char *input);
/* NULL is the first output. */
place output_socket(const char *node, const char *output);
place value_on_node(const char *node, const char *input);
/* Shares of the picture's width and height, from its top left. */
place in_picture(double across, double down);

/* Types into the open search, and takes the best match. */
void search_for(const char *words);
