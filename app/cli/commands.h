/* The commands. Each gets its own name and arguments, and returns the exit status. */
#pragma once

#include "session.h"

typedef struct command {
    const char *name;
    const char *arguments, *summary, *details;
    int (*run)(session *app, char ***argv);
} command;

extern const command render_command, test_command, check_command, fmt_command, plan_command,
    bench_command, devices_command, nodes_command, edit_command, new_plugin_command;
