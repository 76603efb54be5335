/* Parses a command's arguments. */
#pragma once

#include "commands.h"

enum { EXIT_USAGE = 2 };

/* Options that several commands have. They fill in the session. */
typedef enum shared_options {
    OPTIONS_GRAPH = 1 << 0,  /* --node, --set */
    OPTIONS_PLAIN = 1 << 1,  /* --plain */
    OPTIONS_DEVICE = 1 << 2, /* --device */
    OPTIONS_SIZE = 1 << 3,   /* --size */
} shared_options;

typedef struct usage {
    const command *command;
    const GOptionEntry *options; /* may be NULL */
    unsigned shared;             /* shared_options */
    guint least_arguments, most_arguments;
} usage;

/* Returns the arguments that are not options, which last as long as `*argv`. On wrong usage, says
 * so and returns NULL. */
char **options_parse(session *app, usage expected, char ***argv);

/* Says what is wrong with the command line, and returns EXIT_USAGE. */
int usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The whole of `text`, as a finite number with a decimal point. */
bool parse_number(const char *text, double *number);
