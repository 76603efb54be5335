#include "plugin/node_type.h"

#include "support/suggest.h"

#include <dlfcn.h>
#include <string.h>

struct sheen_registry {
    arena memory;
    GPtrArray *modules; /* dlopen() handles */
    GPtrArray *types;   /* sheen_node_type, in order of name */
    GHashTable *types_by_name;
};

static void close_module(void *module)
{
    dlclose(module);
}

sheen_registry *sheen_registry_new(void)
{
    sheen_registry *registry = g_new0(sheen_registry, 1);
    registry->modules = g_ptr_array_new_with_free_func(close_module);
    registry->types = g_ptr_array_new();
    registry->types_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    return registry;
}

void sheen_registry_free(sheen_registry *registry)
{
    if (!registry)
        return;
    g_hash_table_unref(registry->types_by_name);
    g_ptr_array_unref(registry->types);
    g_ptr_array_unref(registry->modules);
    arena_clear(&registry->memory);
    g_free(registry);
}

static int compare_types(const void *a, const void *b)
{
    return strcmp((*(const sheen_node_type *const *)a)->desc.type,
                  (*(const sheen_node_type *const *)b)->desc.type);
}

static void add_types(sheen_registry *registry, const sheen_plugin *plugin, const char *path,
                      sheen_report *report)
{
    for (const sheen_node_desc *const *desc = plugin->nodes; desc && *desc; desc++) {
        g_autoptr(GError) error = NULL;
        sheen_node_type *type = node_type_new(plugin, *desc, &registry->memory, &error);
        const sheen_node_type *taken = type ? sheen_registry_find(registry, type->desc.type) : NULL;
        if (!type) {
            sheen_report_add(report, SHEEN_WARNING, path, NULL, "%s", error->message);
        } else if (taken) {
            sheen_report_add(report, SHEEN_WARNING, path, NULL,
                             "type \"%s\" already comes from %s; name yours \"vendor:name\"",
                             type->desc.type, taken->plugin);
        } else {
            type->plugin = arena_string(&registry->memory, path);
            g_ptr_array_add(registry->types, type);
            g_hash_table_insert(registry->types_by_name, (char *)type->desc.type, type);
        }
    }
    g_ptr_array_sort(registry->types, compare_types);
}

void sheen_registry_load_module(sheen_registry *registry, const char *path, sheen_report *report)
{
    g_autofree char *absolute = realpath(path, NULL);
    void *module = dlopen(absolute ? absolute : path, RTLD_NOW | RTLD_LOCAL);
    if (!module) {
        sheen_report_add(report, SHEEN_WARNING, path, NULL, "cannot load it: %s", dlerror());
        return;
    }
    bool loaded_before = g_ptr_array_find(registry->modules, module, NULL);
    g_ptr_array_add(registry->modules, module);

    const sheen_plugin *plugin = dlsym(module, "sheen_plugin_entry");
    if (!plugin)
        sheen_report_add(report, SHEEN_WARNING, path, NULL,
                         "it is not a Sheen plugin: it lacks SHEEN_PLUGIN(...)");
    else if (plugin->abi_version != SHEEN_ABI_VERSION)
        sheen_report_add(report, SHEEN_WARNING, path, NULL,
                         "it was built for plugin version %u, not %d; rebuild it",
                         plugin->abi_version, SHEEN_ABI_VERSION);
    else if (!loaded_before)
        add_types(registry, plugin, absolute ? absolute : path, report);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void load_folder(sheen_registry *registry, const char *folder, sheen_report *report)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".so"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++)
        sheen_registry_load_module(registry, paths->pdata[i], report);
}

/* Found from where the library itself lies, so that an install can be moved. */
static char *bundled_folder(void)
{
    static const char anchor;
    Dl_info library = {.dli_fname = ""};
    dladdr(&anchor, &library);
    g_autofree char *folder = g_path_get_dirname(library.dli_fname);
    return g_build_filename(folder, SHEEN_BUNDLED_FOLDER, NULL);
}

void sheen_registry_load_installed(sheen_registry *registry, sheen_report *report)
{
    g_autofree char *bundled = bundled_folder();
    g_autofree char *personal = g_build_filename(g_get_user_data_dir(), "sheen", "plugins", NULL);
    load_folder(registry, bundled, report);
    load_folder(registry, personal, report);

    const char *search_path = g_getenv("SHEEN_PLUGIN_PATH");
    g_auto(GStrv) folders = g_strsplit(search_path ? search_path : "", ":", -1);
    for (char **folder = folders; *folder; folder++)
        load_folder(registry, *folder, report);
}

size_t sheen_registry_count(const sheen_registry *registry)
{
    return registry->types->len;
}

const sheen_node_type *sheen_registry_get(const sheen_registry *registry, size_t index)
{
    return registry->types->pdata[index];
}

const sheen_node_type *sheen_registry_find(const sheen_registry *registry, const char *type)
{
    return g_hash_table_lookup(registry->types_by_name, type);
}

char *sheen_registry_explain_unknown(const sheen_registry *registry, const char *type)
{
    suggestion search = {.typed = type};
    for (guint i = 0; i < registry->types->len; i++)
        suggestion_offer(&search, sheen_registry_get(registry, i)->desc.type);
    g_autofree char *hint = suggestion_hint(&search);
    if (suggestion_is_slip(&search))
        return g_strdup_printf("unknown type \"%s\"%s", type, hint);
    return g_strdup_printf("unknown type \"%s\": no loaded plugin has it. Install its plugin, or "
                           "name the plugin's folder in SHEEN_PLUGIN_PATH%s",
                           type, hint);
}
