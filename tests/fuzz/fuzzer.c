/* The targets for libFuzzer. SHEEN_FUZZ_TARGET picks one; `./dev fuzz` sets it. */
#include "targets.h"

#include "common/cleanup.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const fuzz_target *target;
static sheen_registry *registry;

/* GLib's own way of ending is a signal that libFuzzer does not catch, which loses the input. */
static void abort_on_complaint(const char *domain, GLogLevelFlags level, const char *message,
                               void *context)
{
    g_log_default_handler(domain, level, message, context);
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
        abort();
}

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++)
        if (g_strcmp0(g_getenv("SHEEN_FUZZ_TARGET"), fuzz_targets[i].name) == 0)
            target = &fuzz_targets[i];
    if (!target)
        g_error("SHEEN_FUZZ_TARGET names no target");
    g_log_set_default_handler(abort_on_complaint, NULL);
    g_autoptr(sheen_report) report = sheen_report_new();
    registry = sheen_registry_new();
    sheen_registry_load_installed(registry, report);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_try(target, registry, (const char *)bytes, size);
    return 0;
}
