#include "window/plugins.h"

#include <gio/gio.h>

/* A change in a folder starts the polls. It is taken up at the second that sees it, when the
 * linker has finished, and the next one stops them. */
enum { POLL_MS = 250 };

struct plugins {
    sheen_registry *registry;
    sheen_registry *previous; /* for widgets that are on their way out */
    uint64_t loaded_stamp, polled_stamp;
    guint timer;
    GPtrArray *monitors;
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

static void start_polling(plugins *self)
{
    if (!self->timer)
        self->timer = g_timeout_add(POLL_MS, poll_modules, self);
}

static void monitor_folder(const char *folder, void *context)
{
    plugins *self = context;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(start_polling), self);
    g_ptr_array_add(self->monitors, monitor);
}

static void monitor_free(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static gboolean poll_modules(void *data)
{
    plugins *self = data;
    g_ptr_array_set_size(self->monitors, 0);
    sheen_registry_visit_folders(self->registry, monitor_folder, self);
    uint64_t stamp = sheen_registry_disk_stamp(self->registry);
    if (stamp == self->loaded_stamp) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    if (stamp == self->polled_stamp) {
        self->loaded_stamp = stamp;
        reload(self);
    }
    self->polled_stamp = stamp;
    return G_SOURCE_CONTINUE;
}

plugins *plugins_load(sheen_report *faults, reloaded_fn reloaded, void *context)
{
    plugins *self = g_new(plugins, 1);
    *self = (plugins){sheen_registry_new(), .reloaded = reloaded, .context = context};
    sheen_registry_load_installed(self->registry, faults);
    self->monitors = g_ptr_array_new_with_free_func(monitor_free);
    start_polling(self);
    return self;
}

void plugins_free(plugins *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_ptr_array_unref(self->monitors);
    sheen_registry_free(self->previous);
    sheen_registry_free(self->registry);
    g_free(self);
}

const sheen_registry *plugins_registry(const plugins *self)
{
    return self->registry;
}
