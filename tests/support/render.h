/* From a sketch or a file to a picture. A fault that was not asked for ends the program. */
#pragma once

#include "harness.h"
#include "sketch.h"

/* The `disabled` flags of the two plans that must always agree. */
enum { OPTIMISED = 0, PLAIN = SHEEN_ALL_OPTIMISATIONS };

/* All tests of a program share these. Each is made when it is first asked for. */
sheen_registry *shared_registry(void);
sheen_assets *shared_assets(void);
sheen_player *shared_player(void);
void render_shut_down(void);

sheen_graph *parse_sketch(const char *sketch);
sheen_plan *compile_graph(const sheen_graph *graph, uint32_t disabled);
sheen_plan *compile_sketch(const char *sketch, uint32_t disabled);
sheen_plan *compile_file(const char *path, uint32_t disabled);

void load_plan(sheen_player *player, sheen_plan *plan);
void draw_frame(sheen_player *player, double seconds, sheen_size size);
/* At the graph's size, with the shared player. */
sheen_picture *render_plan(sheen_plan *plan, double seconds);
sheen_picture *render_sketch(const char *sketch);

/* All of a report's messages, a line each. */
char *report_text(const sheen_report *report);
/* Expects some step from parsing to drawing to refuse the sketch, and `words` in its messages. */
void expect_refusal(const char *sketch, const char *const *words);
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct refusal {
    const char *name, *sketch;
    const char *words[5];
} refusal;

/* For ADD_ROWS. */
void refuses(const void *row);
