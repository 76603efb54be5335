#include "test_case.h"

#include "common/frame_writer.h"

#include <glib/gstdio.h>
#include <string.h>

enum { MOST_REACH = 16 };

static const test_settings DEFAULT_SETTINGS = {.levels = 3, .reach = 1, .percent = 0.2};

static bool is_number(const json_object *json)
{
    return json_object_is_type(json, json_type_int) || json_object_is_type(json, json_type_double);
}

static int side_at(const json_object *list, size_t index)
{
    const json_object *side = json_object_array_get_idx(list, index);
    return is_number(side) ? json_object_get_int(side) : 0;
}

static bool read_setting(const char *key, json_object *value, test_settings *settings)
{
    const struct {
        const char *key;
        double *setting, least, most;
    } numbers[] = {
        {"time", &settings->seconds, -G_MAXFLOAT, G_MAXFLOAT},
        {"levels", &settings->levels, 0, 255},
        {"reach", &settings->reach, 0, MOST_REACH},
        {"percent", &settings->percent, 0, 100},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (strcmp(key, numbers[i].key) == 0 && is_number(value)) {
            *numbers[i].setting = json_object_get_double(value);
            return *numbers[i].setting >= numbers[i].least &&
                   *numbers[i].setting <= numbers[i].most;
        }
    }
    if (strcmp(key, "size") != 0 || !json_object_is_type(value, json_type_array))
        return false;
    settings->size = (sheen_size){side_at(value, 0), side_at(value, 1)};
    return json_object_array_length(value) == 2 && settings->size.width > 0 &&
           settings->size.height > 0;
}

static bool refuse_settings(const char *path, const char *key, sheen_report *report)
{
    g_autofree char *culprit = key ? g_strdup_printf("its \"%s\" is wrong; ", key) : g_strdup("");
    sheen_report_add(report, SHEEN_ERROR, path, NULL,
                     "\"test\": %sit is an object that may have time, size ([width, height]), "
                     "levels (0 to 255), reach (0 to %d) and percent (0 to 100)",
                     culprit, MOST_REACH);
    return false;
}

bool test_settings_read(test_settings *settings, const sheen_graph *graph, const char *path,
                        sheen_report *report)
{
    g_autofree char *text = sheen_graph_get_property(graph, "test");
    g_autoptr(json_object) json = json_tokener_parse(text ? text : "{}");
    if (!json_object_is_type(json, json_type_object))
        return refuse_settings(path, NULL, report);
    bool sound = true;
    json_object_iter member;
    json_object_object_foreachC (json, member)
        if (!read_setting(member.key, member.val, settings))
            sound = refuse_settings(path, member.key, report);
    return sound;
}

static sheen_picture *render(session *app, const char *path, const sheen_graph *graph,
                             sheen_plan *plan, test_settings *settings)
{
    settings->size = session_size(app, plan);
    if (!test_settings_read(settings, graph, path, app->report))
        return NULL;
    bool drawn = sheen_player_load(app->player, plan, app->report) &&
                 sheen_player_draw(app->player, settings->seconds, settings->size, app->report);
    return drawn ? sheen_player_read(app->player) : NULL;
}

/* Why the pictures differ, or NULL if they agree. */
static char *compare(const sheen_picture *actual, const char *expected_path, test_settings settings,
                     sheen_picture **difference)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_picture) expected = sheen_picture_load(expected_path, report);
    if (!expected)
        return g_strdup_printf("%s; --update writes it", sheen_report_get(report, 0)->line);
    if (memcmp(&actual->size, &expected->size, sizeof(sheen_size)) != 0)
        return g_strdup_printf("it renders at %dx%d, but %s is %dx%d", actual->size.width,
                               actual->size.height, expected_path, expected->size.width,
                               expected->size.height);
    sheen_tolerance tolerance = {(int)settings.levels, (int)settings.reach};
    double wrong = sheen_picture_compare(actual, expected, tolerance, NULL);
    if (wrong <= settings.percent)
        return NULL;
    sheen_picture_compare(actual, expected, tolerance, difference);
    return g_strdup_printf("%.2f%% of the pixels are wrong, and %g%% may be", wrong,
                           settings.percent);
}

static char *difference_path(const char *stem, const char *folder)
{
    if (!folder)
        return g_strconcat(stem, ".diff.png", NULL);
    /* The whole path goes into the name, so that graphs of one name do not share a picture. */
    g_autofree char *name =
        g_strdelimit(g_strconcat(stem + strspn(stem, "./"), ".diff.png", NULL), "/", '-');
    return g_build_filename(folder, name, NULL);
}

bool test_case_run(session *app, const char *path, const test_options *options, bool *was_updated)
{
    test_settings settings = DEFAULT_SETTINGS;
    g_autoptr(sheen_graph) graph = session_load(app, path);
    g_autoptr(sheen_plan) plan = graph ? session_compile(app, graph) : NULL;
    g_autoptr(sheen_picture) actual = plan ? render(app, path, graph, plan, &settings) : NULL;
    if (!actual)
        return false;

    g_autofree char *stem =
        g_strndup(path, strlen(path) - (g_str_has_suffix(path, ".json") ? strlen(".json") : 0));
    g_autofree char *expected_path = g_strconcat(stem, ".png", NULL);
    g_autofree char *diff_path = difference_path(stem, options->diff_folder);
    g_autoptr(sheen_picture) difference = NULL;
    g_autofree char *fault = compare(actual, expected_path, settings, &difference);
    if (!fault || options->update) {
        g_remove(diff_path);
        *was_updated = fault && may_write_frame(plan, expected_path, app->report) &&
                       sheen_picture_save(actual, expected_path, app->report);
        return !fault || *was_updated;
    }
    bool is_shown = difference && sheen_picture_save(difference, diff_path, app->report);
    sheen_report_add(app->report, SHEEN_ERROR, path, NULL, "%s%s%s", fault,
                     is_shown ? "; see " : "", is_shown ? diff_path : "");
    return false;
}
