#include "commands.h"

#include "options.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {
    &render_command, &test_command,    &check_command, &fmt_command,  &plan_command,
    &bench_command,  &devices_command, &nodes_command, &edit_command, &new_plugin_command};

static void print_usage(FILE *out)
{
    fputs("Usage: sheen COMMAND [OPTION...]\n\nRenders and tests Sheen graphs.\n\nCommands:\n",
          out);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'sheen COMMAND --help' says more, and 'sheen --version' which Sheen this is.\n", out);
}

/* GLib would turn what the C locale lacks, such as the ellipsis in a usage line, into "?". */
static void print_as_utf8(const char *text)
{
    fputs(text, stdout);
}

static int run(const command *chosen, char **arguments)
{
    g_auto(GStrv) argv = g_strdupv(arguments);
    g_autofree char *name = g_strconcat("sheen ", chosen->name, NULL);
    g_set_prgname(name);
    g_set_print_handler(print_as_utf8);
    /* A limit on file size should fail a write, not end the program. */
    signal(SIGXFSZ, SIG_IGN);

    static session app; /* it lasts until the process ends */
    session_init(&app);
    int status = chosen->run(&app, &argv);
    session_end(&app);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("sheen: cannot write the output");
        return EXIT_FAILURE;
    }
    return status;
}

int main(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(word, commands[i]->name) == 0)
            return run(commands[i], argv + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(commands) && argc == 3 && strcmp(word, "help") == 0; i++)
        if (strcmp(argv[2], commands[i]->name) == 0)
            return run(commands[i], (char *[]){argv[2], "--help", NULL});
    if (strcmp(word, "--version") == 0) {
        puts("sheen " SHEEN_VERSION);
        return EXIT_SUCCESS;
    }
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, word)) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (*word)
        fprintf(stderr, "sheen: there is no command \"%s\"\n\n", word);
    print_usage(stderr);
    return EXIT_USAGE;
}
