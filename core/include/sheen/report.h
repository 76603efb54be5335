/* Errors and warnings, collected so that a user sees all of them at once. */
#ifndef SHEEN_REPORT_H
#define SHEEN_REPORT_H

#include <sheen/api.h>

typedef struct sheen_report sheen_report;

typedef enum sheen_severity { SHEEN_ERROR, SHEEN_WARNING } sheen_severity;

typedef struct sheen_message {
    sheen_severity severity;
    const char *file; /* may be NULL */
    const char *node; /* the id of the node at fault; may be NULL */
    const char *text; /* what is wrong, and what to do */
    const char *line; /* all of it: FILE: node "ID": TEXT */
} sheen_message;

SHEEN_API sheen_report *sheen_report_new(void);
SHEEN_API void sheen_report_free(sheen_report *report);
SHEEN_API void sheen_report_clear(sheen_report *report);

/* Adds a message, unless the report holds the same one already. */
SHEEN_API void sheen_report_add(sheen_report *report, sheen_severity severity, const char *file,
                                const char *node, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

SHEEN_API size_t sheen_report_count(const sheen_report *report);
SHEEN_API size_t sheen_report_error_count(const sheen_report *report);

/* The message lasts until the report is cleared or freed. */
SHEEN_API const sheen_message *sheen_report_get(const sheen_report *report, size_t index);

#endif
