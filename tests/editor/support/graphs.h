/* Says what a graph holds in few words, and expects it. */
#pragma once

#include "common/cleanup.h"
#include "shell.h"

char *graph_text(const sheen_graph *graph);
/* In order and between spaces, each as FROM[.PORT]>TO.INPUT; that of the output as FROM>/. */
char *wires_text(const sheen_graph *graph);
/* As saved, but without spaces and with ' for ", or "" for an input that is left out. */
char *input_text(const sheen_graph *graph, const char *node, const char *input);

/* Rows of nodes n0, n1 and so on, each fed by the one before it and by one in the row above. */
char *grid_sketch(int count);

void expect_text_at(const char *place, char *owned_text, const char *expected);
#define EXPECT_TEXT(owned_text, expected) expect_text_at(G_STRLOC, owned_text, expected)
