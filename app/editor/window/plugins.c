#include "window/plugins.h"

/* A change is taken up at the second poll that sees it, when the linker has finished. */
enum { POLL_MS = 250 };

struct plugins {
    sheen_registry *registry;
    sheen_registry *previous; /* for widgets that are on their way out */
    uint64_t loaded_stamp, polled_stamp;
    guint timer;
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

static gboolean poll_modules(void *data)
{
    plugins *self = data;
    uint64_t stamp = sheen_registry_disk_stamp(self->registry);
    if (stamp == self->polled_stamp && stamp != self->loaded_stamp) {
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
    self->timer = g_timeout_add(POLL_MS, poll_modules, self);
    return self;
}

void plugins_free(plugins *self)
{
    g_source_remove(self->timer);
    sheen_registry_free(self->previous);
    sheen_registry_free(self->registry);
    g_free(self);
}

const sheen_registry *plugins_registry(const plugins *self)
{
    return self->registry;
}
