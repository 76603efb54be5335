#include <sheen/report.h>

#include <glib.h>

struct sheen_report {
    GPtrArray *messages;
    GHashTable *lines;
    GStringChunk *strings;
    size_t error_count;
};

sheen_report *sheen_report_new(void)
{
    sheen_report *report = g_new0(sheen_report, 1);
    report->messages = g_ptr_array_new_with_free_func(g_free);
    report->lines = g_hash_table_new(g_str_hash, g_str_equal);
    report->strings = g_string_chunk_new(1024);
    return report;
}

void sheen_report_free(sheen_report *report)
{
    if (!report)
        return;
    g_ptr_array_unref(report->messages);
    g_hash_table_unref(report->lines);
    g_string_chunk_free(report->strings);
    g_free(report);
}

void sheen_report_clear(sheen_report *report)
{
    g_ptr_array_set_size(report->messages, 0);
    g_hash_table_remove_all(report->lines);
    g_string_chunk_clear(report->strings);
    report->error_count = 0;
}

static char *keep(sheen_report *report, const char *text)
{
    return text ? g_string_chunk_insert(report->strings, text) : NULL;
}

void sheen_report_add(sheen_report *report, sheen_severity severity, const char *file,
                      const char *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);

    g_autoptr(GString) line = g_string_new(NULL);
    if (file)
        g_string_append_printf(line, "%s: ", file);
    if (node)
        g_string_append_printf(line, "node \"%s\": ", node);
    g_string_append_printf(line, "%s%s", severity == SHEEN_WARNING ? "warning: " : "", text);
    if (g_hash_table_contains(report->lines, line->str))
        return;

    char *kept_line = keep(report, line->str);
    sheen_message *message = g_new(sheen_message, 1);
    *message = (sheen_message){severity, keep(report, file), keep(report, node), keep(report, text),
                               kept_line};
    g_hash_table_add(report->lines, kept_line);
    g_ptr_array_add(report->messages, message);
    report->error_count += severity == SHEEN_ERROR;
}

size_t sheen_report_count(const sheen_report *report)
{
    return report->messages->len;
}

size_t sheen_report_error_count(const sheen_report *report)
{
    return report->error_count;
}

const sheen_message *sheen_report_get(const sheen_report *report, size_t index)
{
    return report->messages->pdata[index];
}
