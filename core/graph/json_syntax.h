/* Says where JSON is broken, and how. */
#pragma once

#include "graph/json_read.h"

/* Sets `error` to the line and column of `at`, and the cause. Returns false. */
bool json_fail_at(const char *text, const char *at, const char *cause, GError **error);

/* The same for where json-c has stopped, in the terms of whoever typed it. */
bool json_explain_syntax(const char *text, const char *at, enum json_tokener_error code,
                         GError **error);
