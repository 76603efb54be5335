#include "options.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

int usage_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", g_get_prgname(), text, g_get_prgname());
    return EXIT_USAGE;
}

bool parse_number(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && !*end && isfinite((float)*number);
}

/* A size past the limit is left for the player, which names the limit. */
static bool parse_size(const char *text, sheen_size *size)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    guint64 width = 0;
    guint64 height = 0;
    bool sound = g_strv_length(sides) == 2 &&
                 g_ascii_string_to_unsigned(sides[0], 10, 1, G_MAXINT, &width, NULL) &&
                 g_ascii_string_to_unsigned(sides[1], 10, 1, G_MAXINT, &height, NULL);
    *size = (sheen_size){(int)width, (int)height};
    return sound;
}

static bool check_shared(session *app, const char *size)
{
    if (size && !parse_size(size, &app->size))
        return !usage_error("--size takes WIDTHxHEIGHT, as in 1920x1080, not \"%s\"", size);
    if (app->device < SHEEN_BEST_DEVICE)
        return !usage_error("--device counts from 0");
    for (char **setting = app->settings; setting && *setting; setting++)
        if (!g_regex_match_simple("^[^.=]+\\.[^=]+=", *setting, G_REGEX_RAW, 0))
            return !usage_error("--set takes ID.INPUT=VALUE, not \"%s\"", *setting);
    return true;
}

static void add_shared(GOptionContext *context, session *app, unsigned which, char **size)
{
    /* FILENAME keeps the bytes as typed, where STRING would refuse them in the C locale. */
    const struct {
        shared_options flag;
        GOptionEntry entry[2];
    } shared[] = {
        {OPTIONS_SIZE,
         {{"size", 0, 0, G_OPTION_ARG_FILENAME, size, "Render at this size, not the graph's",
           "WxH"}}},
        {OPTIONS_GRAPH,
         {{"node", 0, 0, G_OPTION_ARG_FILENAME, &app->node,
           "Show this node, not the graph's output", "ID[.PORT]"}}},
        {OPTIONS_GRAPH,
         {{"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &app->settings,
           "Give an input JSON, a word, a path, or nothing for its default; repeatable",
           "ID.INPUT=VALUE"}}},
        {OPTIONS_PLAIN,
         {{"plain", 0, 0, G_OPTION_ARG_NONE, &app->is_plain, "Switch every optimisation off",
           NULL}}},
        {OPTIONS_DEVICE,
         {{"device", 0, 0, G_OPTION_ARG_INT, &app->device,
           "Use this GL device, from 0, not the first GPU", "N"}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++)
        if (which & shared[i].flag)
            g_option_context_add_main_entries(context, shared[i].entry, NULL);
}

char **options_parse(session *app, usage expected, char ***argv)
{
    g_autofree char *size = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new(expected.command->arguments);
    g_option_context_set_summary(context, expected.command->summary);
    g_option_context_set_description(context, expected.command->details);
    if (expected.options)
        g_option_context_add_main_entries(context, expected.options, NULL);
    add_shared(context, app, expected.shared, &size);
    if (!g_option_context_parse_strv(context, argv, &error)) {
        usage_error("%s", error->message);
        return NULL;
    }

    char **arguments = *argv + 1 + (g_strcmp0((*argv)[1], "--") == 0);
    guint count = g_strv_length(arguments);
    if (count < expected.least_arguments || count > expected.most_arguments) {
        usage_error("expected %s",
                    expected.most_arguments ? expected.command->arguments : "no arguments");
        return NULL;
    }
    return check_shared(app, size) ? arguments : NULL;
}
