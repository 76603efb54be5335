/* Runs the command line as a user would. */
#pragma once

#include "pixels.h"

typedef struct outcome {
    char *out, *err;
} outcome;

void outcome_clear(outcome *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(outcome, outcome_clear)

/* Runs a line of sh, with the built `sheen` first in PATH, and expects that exit status. */
outcome shell(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same, expecting `words` somewhere in what it prints. */
void expect_shell(int status, const char *line, const char *const *words);
