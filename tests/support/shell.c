#include "shell.h"

#include <sys/wait.h>

void outcome_clear(outcome *self)
{
    g_free(self->out);
    g_free(self->err);
}

outcome shell(int status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *path = g_strconcat(BUILD_ROOT "/app/cli:", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    outcome result = {0};
    int ending = 0;
    g_assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", line, NULL}, environment, 0, NULL,
                               NULL, &result.out, &result.err, &ending, NULL));
    if (!WIFEXITED(ending))
        fail("%s\nended by signal %d\n%.2000s%.2000s", line, WTERMSIG(ending), result.out,
             result.err);
    else if (WEXITSTATUS(ending) != status)
        fail("%s\nexited with %d, expected %d\n%.2000s%.2000s", line, WEXITSTATUS(ending), status,
             result.out, result.err);
    return result;
}

void expect_shell(int status, const char *line, const char *const *words)
{
    g_auto(outcome) result = shell(status, "%s", line);
    g_autofree char *printed = g_strconcat(result.out, result.err, NULL);
    for (; words && *words; words++)
        expect_contains(printed, *words);
}
