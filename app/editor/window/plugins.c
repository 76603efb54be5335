#include "window/plugins.h"

#include "file_watch.h"

/* A change in a folder starts the polls. It is taken up at the second that sees it, when the
 * linker has finished, and the next one stops them. */
enum { POLL_MS = 250 };

struct plugins {
    sheen_registry *registry;
    sheen_registry *previous; /* for widgets that are on their way out */
    uint64_t polled_stamp;
    guint timer;
    file_watch *folders;
    reloaded_fn reloaded;
    void *context;
};

static void reload(plugins *self)
{
    g_autoptr(sheen_report) faults = sheen_report_new();
    sheen_registry *unwanted = sheen_registry_copy(self->registry);
    bool has_changed = sheen_registry_reload(self->registry, faults);
    if (has_changed || sheen_report_count(faults))
        self->reloaded(has_changed, faults, self->context);
    if (has_changed) {
        sheen_registry *older = self->previous;
        self->previous = unwanted;
        unwanted = older;
    }
    sheen_registry_free(unwanted);
}

static gboolean poll_modules(void *data);

static void start_polling(void *data)
{
    plugins *self = data;
    if (!self->timer)
        self->timer = g_timeout_add(POLL_MS, poll_modules, self);
}

static void list_folder(const char *folder, void *folders)
{
    g_strv_builder_add(folders, folder);
}

/* Afresh, since a folder may have been replaced. */
static void watch_folders(plugins *self)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    sheen_registry_visit_folders(self->registry, list_folder, list);
    g_auto(GStrv) folders = g_strv_builder_end(list);
    file_watch_set(self->folders, NULL);
    file_watch_set(self->folders, (const char *const *)folders);
}

static gboolean poll_modules(void *data)
{
    plugins *self = data;
    watch_folders(self);
    uint64_t stamp = sheen_registry_disk_stamp(self->registry);
    if (stamp == sheen_registry_loaded_stamp(self->registry)) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    if (stamp == self->polled_stamp)
        reload(self);
    self->polled_stamp = stamp;
    return G_SOURCE_CONTINUE;
}

plugins *plugins_load(sheen_report *faults, reloaded_fn reloaded, void *context)
{
    plugins *self = g_new(plugins, 1);
    *self = (plugins){sheen_registry_new(), .reloaded = reloaded, .context = context};
    sheen_registry_load_installed(self->registry, faults);
    self->folders = file_watch_new(start_polling, self);
    start_polling(self);
    return self;
}

void plugins_free(plugins *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    file_watch_free(self->folders);
    sheen_registry_free(self->previous);
    sheen_registry_free(self->registry);
    g_free(self);
}

const sheen_registry *plugins_registry(const plugins *self)
{
    return self->registry;
}
