#include "options.h"
#include "paths.h"
#include "test_case.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct tally {
    unsigned passed, failed;
    GString *junit_cases;
} tally;

/* XML has no way to write control characters or bytes that are not UTF-8. */
static char *xml_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (char *c = valid; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n')
            *c = ' ';
    return g_markup_escape_text(valid, -1);
}

static void add_junit_case(GString *xml, const char *path, double seconds,
                           const sheen_report *failure)
{
    g_autofree char *name = xml_text(path);
    g_string_append_printf(xml, "    <testcase classname=\"sheen\" name=\"%s\" time=\"%.3f\"", name,
                           seconds);
    if (!failure) {
        g_string_append(xml, "/>\n");
        return;
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < sheen_report_count(failure); i++)
        g_string_append_printf(lines, "%s%s", i ? "\n" : "", sheen_report_get(failure, i)->line);
    g_autofree char *text = xml_text(lines->str);
    g_string_append_printf(xml, ">\n      <failure message=\"%s\">%s</failure>\n    </testcase>\n",
                           text, text);
}

static bool write_junit(session *app, const char *path, const tally *results)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *xml = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"sheen\" tests=\"%u\" failures=\"%u\">\n%s  "
        "</testsuite>\n</testsuites>\n",
        results->passed + results->failed, results->failed, results->junit_cases->str);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        sheen_report_add(app->report, SHEEN_ERROR, path, NULL,
                         "cannot write it: it is not a plain file");
    else if (!g_file_set_contents(path, xml, -1, &error))
        sheen_report_add(app->report, SHEEN_ERROR, path, NULL, "cannot write it: %s",
                         error->message);
    return sheen_report_error_count(app->report) == 0;
}

static void run_case(session *app, const char *path, const test_options *options, tally *results)
{
    gint64 start = g_get_monotonic_time();
    bool was_updated = false;
    if (!app->player)
        sheen_report_add(app->report, SHEEN_ERROR, path, NULL,
                         "there is no OpenGL to render it with");
    bool passed = app->player && test_case_run(app, path, options, &was_updated);
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    printf("%-7s %s\n", was_updated ? "updated" : passed ? "ok" : "FAILED", path);
    add_junit_case(results->junit_cases, path, seconds, passed ? NULL : app->report);
    session_flush(app);
    *(passed ? &results->passed : &results->failed) += 1;
}

static int run_all(session *app, char **paths, const test_options *options, const char *junit_path)
{
    g_autoptr(GPtrArray) graphs = find_graphs(paths, app->report);
    if (options->diff_folder && g_mkdir_with_parents(options->diff_folder, 0777) != 0)
        sheen_report_add(app->report, SHEEN_ERROR, options->diff_folder, NULL, "cannot make it: %s",
                         g_strerror(errno));
    session_start_player(app);
    session_flush(app);

    g_autoptr(GString) junit_cases = g_string_new(NULL);
    tally results = {.junit_cases = junit_cases};
    for (guint i = 0; i < graphs->len; i++)
        run_case(app, graphs->pdata[i], options, &results);
    bool is_recorded = !junit_path || write_junit(app, junit_path, &results);
    session_flush(app);
    printf("%u passed, %u failed\n", results.passed, results.failed);
    return results.failed || !results.passed || !is_recorded;
}

static int run(session *app, char ***argv)
{
    g_autofree char *junit_path = NULL;
    g_autofree char *diff_folder = NULL;
    test_options chosen = {0};
    const GOptionEntry options[] = {
        {"update", 0, 0, G_OPTION_ARG_NONE, &chosen.update,
         "Write the expected pictures that are missing or differ", NULL},
        {"junit", 0, 0, G_OPTION_ARG_FILENAME, &junit_path, "Write the results as JUnit XML too",
         "FILE"},
        {"diffs", 0, 0, G_OPTION_ARG_FILENAME, &diff_folder,
         "Put difference pictures here, not beside the graphs", "FOLDER"},
        G_OPTION_ENTRY_NULL,
    };
    char **paths = options_parse(
        app, (usage){&test_command, options, OPTIONS_PLAIN | OPTIONS_DEVICE, 1, G_MAXUINT}, argv);
    chosen.diff_folder = diff_folder;
    if (paths && junit_path && g_str_has_suffix(junit_path, ".json"))
        return usage_error("--junit takes the XML file to write, and \"%s\" looks like a graph",
                           junit_path);
    return paths ? run_all(app, paths, &chosen, junit_path) : EXIT_USAGE;
}

const command test_command = {
    "test",
    "PATH...",
    "Compare each NAME.json with its NAME.png",
    "Folders are searched for graphs. A pixel is wrong if it is over 3 levels outside what the "
    "other\n"
    "picture has within 1 pixel, and 0.2% of the pixels may be. A graph can set its own terms:\n\n"
    "  \"test\": {\"time\": 1.5, \"size\": [640, 360], \"levels\": 3, \"reach\": 1, \"percent\": "
    "0.2}\n\n"
    "A failure leaves NAME.diff.png: the render, the expected picture, and the wrong pixels in "
    "red.\n",
    run,
};
