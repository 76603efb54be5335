#include "file_watch.h"

struct file_watch {
    void (*changed)(void *context);
    void *context;
    GHashTable *monitors; /* path -> GFileMonitor */
};

static void monitor_free(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static GHashTable *monitors_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free);
}

file_watch *file_watch_new(void (*changed)(void *context), void *context)
{
    return g_memdup2(&(file_watch){changed, context, monitors_new()}, sizeof(file_watch));
}

void file_watch_free(file_watch *self)
{
    g_hash_table_unref(self->monitors);
    g_free(self);
}

static void on_event(file_watch *self, GFile *file G_GNUC_UNUSED, GFile *other G_GNUC_UNUSED,
                     GFileMonitorEvent event)
{
    if (event != G_FILE_MONITOR_EVENT_CHANGED && event != G_FILE_MONITOR_EVENT_CREATED)
        self->changed(self->context);
}

static GFileMonitor *monitor_new(file_watch *self, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), self);
    return monitor;
}

void file_watch_set(file_watch *self, const char *const *paths)
{
    g_autoptr(GHashTable) earlier = self->monitors;
    self->monitors = monitors_new();
    for (; paths && *paths; paths++) {
        g_autofree void *key = NULL;
        void *monitor = NULL;
        if (!g_hash_table_contains(self->monitors, *paths) &&
            (g_hash_table_steal_extended(earlier, *paths, &key, &monitor) ||
             (monitor = monitor_new(self, *paths))))
            g_hash_table_insert(self->monitors, g_strdup(*paths), monitor);
    }
}
