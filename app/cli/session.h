/* What the commands share: the plugins, the GL player, and the way from a file to a plan. */
#pragma once

#include "watch.h"

typedef struct session {
    sheen_report *report;
    sheen_registry *registry; /* empty until session_load_plugins() */
    bool has_plugins;
    sheen_assets *assets;
    sheen_context *context;
    sheen_player *player; /* NULL until session_start_player() */
    watch *watch;         /* unless NULL, it is told the files that compiles read */

    /* From the options. */
    char *node;
    char **settings;
    gboolean is_plain;
    bool keeps_values;
    int device;
    sheen_size size; /* 0 for the graph's own */
} session;

void session_init(session *app);

/* Only the first call does anything. Loading a graph calls it. */
void session_load_plugins(session *app);

/* Prints the messages that are left, and stops the programs that the player has started. The rest
 * is left to the end of the process, which frees it faster. */
void session_end(session *app);

/* Prints the report's messages to standard error, and empties it. */
void session_flush(session *app);

/* These report why they fail. */

/* Loads a graph and applies the settings to it. */
sheen_graph *session_load(session *app, const char *path);
sheen_plan *session_compile(session *app, const sheen_graph *graph);
sheen_plan *session_open(session *app, const char *path);
bool session_start_player(session *app);
/* Those two at once, since a driver is slow to start. The player then has the plan loaded. */
sheen_plan *session_open_in_player(session *app, const char *path);

/* The size that was asked for, or else the plan's. */
sheen_size session_size(const session *app, const sheen_plan *plan);
