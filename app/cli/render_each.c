/* `sheen render --each`: one graph over a folder of pictures. */
#include "render.h"

#include "options.h"
#include "paths.h"

#include <sheen/edit.h>

#include <string.h>
#include <sys/stat.h>

typedef struct batch {
    session *app;
    const shot *still;
    const char *node, *input, *folder;
    sheen_graph *graph;
    frame_writer *writer;
} batch;

static GPtrArray *list_pictures(const batch *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(self->folder, 0, &error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        sheen_file_kind kind = sheen_file_kind_of(name);
        if (name[0] != '.' && kind != SHEEN_FILE_OTHER && kind < SHEEN_FILE_MP4)
            g_ptr_array_add(paths, g_build_filename(self->folder, name, NULL));
    }
    g_ptr_array_sort(paths, compare_paths);
    if (paths->len)
        return g_steal_pointer(&paths);
    sheen_report_add(self->app->report, SHEEN_ERROR, self->folder, NULL, "%s",
                     error ? error->message : "it has no PNG, JPEG, EXR or HDR files");
    return NULL;
}

static char *output_for(const batch *self, const char *picture)
{
    g_autofree char *name = g_path_get_basename(picture);
    *strrchr(name, '.') = '\0';
    GString *path = g_string_new(self->still->output);
    g_string_replace(path, "%s", name, 0);
    return g_string_free(path, FALSE);
}

/* The same for all the names of a file that exists. */
static char *identity_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return g_strconcat("new ", path, NULL);
    return g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

/* Before anything is written: no output may be one of the pictures, or another's output. */
static bool check_outputs(const batch *self, const GPtrArray *pictures)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < pictures->len; i++)
        g_hash_table_insert(taken, identity_of(pictures->pdata[i]),
                            "it is one of the pictures that are read");
    for (guint i = 0; i < pictures->len; i++) {
        g_autofree char *output = output_for(self, pictures->pdata[i]);
        g_autofree char *identity = identity_of(output);
        const char *conflict = g_hash_table_lookup(taken, identity);
        if (conflict) {
            sheen_report_add(self->app->report, SHEEN_ERROR, output, NULL,
                             "%s, so nothing is written; choose other names", conflict);
            return false;
        }
        g_hash_table_insert(taken, g_steal_pointer(&identity),
                            "two pictures would both be written to it");
    }
    return true;
}

/* The graph keeps its own size, so that a blur covers the same share of every picture. */
static sheen_size size_to_render(const batch *self, const sheen_plan *plan)
{
    if (self->app->size.width)
        return self->app->size;
    g_autoptr(json_object) wire = json_object_new_object();
    json_object_object_add(wire, "from", json_object_new_string(self->node));
    g_autoptr(sheen_graph) sized = sheen_graph_copy(self->graph);
    sheen_graph_set_property(sized, "size", json_object_to_json_string(wire));
    g_autoptr(sheen_report) unused = sheen_report_new();
    sheen_compile_options options = {
        .registry = self->app->registry, .assets = self->app->assets, .output = self->app->node};
    g_autoptr(sheen_plan) measured = sheen_plan_compile(sized, &options, unused);
    /* A node such as `cubemap` has no size to give. */
    return sheen_plan_get_info(measured ? measured : plan)->size;
}

typedef enum result { RENDERED, SKIPPED, STOPPED } result;

static result render_one(const batch *self, const char *picture)
{
    session *app = self->app;
    g_autofree char *output = output_for(self, picture);
    if (shot_skips(self->still, output))
        return RENDERED;
    if (!sheen_graph_set_input(self->graph, app->registry, self->node, self->input, picture,
                               app->report))
        return STOPPED;
    g_autoptr(sheen_plan) plan = session_compile(app, self->graph);
    if (!plan)
        return SKIPPED;
    if (!may_write_frame(plan, output, app->report))
        return STOPPED;
    sheen_size size = size_to_render(self, plan);
    if (!sheen_player_load(app->player, plan, app->report) ||
        !sheen_player_draw(app->player, self->still->seconds, size, app->report))
        return SKIPPED;
    return frame_writer_add(self->writer, app->player, output) ? RENDERED : STOPPED;
}

/* One damaged photo does not hold up the rest. */
static bool render_all(batch *self, const GPtrArray *pictures)
{
    self->writer = frame_writer_new(NULL);
    gint64 start = g_get_monotonic_time();
    result worst = RENDERED;
    for (guint i = 0; i < pictures->len && worst != STOPPED && !render_is_interrupted(); i++) {
        result latest = render_one(self, pictures->pdata[i]);
        worst = MAX(worst, latest);
        session_flush(self->app);
        render_show_progress("picture", i + 1, pictures->len, start);
    }
    render_end_progress(pictures->len);
    return frame_writer_finish(self->writer, self->app->report) && worst == RENDERED;
}

int render_each(session *app, const shot *still, const char *graph_path, const char *each)
{
    g_auto(GStrv) parts = g_regex_split_simple("^([^.=]+)\\.([^=]+)=(.+)$", each, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 4)
        return usage_error("--each takes ID.INPUT=FOLDER, not \"%s\"", each);
    if (still->is_range || still->is_video || still->number || !strstr(still->output, "%s"))
        return usage_error(
            "--each writes one still a picture; put %%s in the name, as in out/%%s.png");

    g_autoptr(sheen_graph) graph = session_load(app, graph_path);
    batch self = {app, still, parts[1], parts[2], parts[3], graph, NULL};
    g_autoptr(GPtrArray) pictures = graph ? list_pictures(&self) : NULL;
    if (!pictures || !check_outputs(&self, pictures) || !session_start_player(app))
        return EXIT_FAILURE;
    render_catch_signals();
    return !render_all(&self, pictures);
}
