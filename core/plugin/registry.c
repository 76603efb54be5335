#include "plugin/module.h"
#include "plugin/search.h"

#include "support/files.h"
#include "support/hash.h"
#include "support/suggest.h"

#include <string.h>

/* A file that has been tried. */
typedef struct module_file {
    char *path;
    guint64 stamp; /* when it was; 0 if it could not be read */
    module *code;  /* its last build that could be used; may be NULL */
    bool is_gone;
    bool is_fresh; /* the latest change to the registry loaded `code` */
} module_file;

/* Copies share these, so a change replaces them. */
struct sheen_registry {
    GPtrArray *places;
    GArray *files;    /* module_file, in order of precedence */
    GPtrArray *types; /* sheen_node_type, in order of name */
    GHashTable *types_by_name;
};

static void module_file_clear(void *data)
{
    module_file *file = data;
    g_free(file->path);
    module_unref(file->code);
}

static GArray *files_new(void)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(module_file));
    g_array_set_clear_func(files, module_file_clear);
    return files;
}

static module_file *file_at(const GArray *files, guint index)
{
    return &g_array_index(files, module_file, index);
}

static const module_file *files_find(const GArray *files, const char *path)
{
    for (guint i = 0; i < files->len; i++)
        if (g_str_equal(file_at(files, i)->path, path))
            return file_at(files, i);
    return NULL;
}

/* `known` is what an earlier list has for that path, or NULL. */
static module_file *files_add(GArray *files, const char *path, const module_file *known)
{
    module_file file = known ? *known : (module_file){0};
    file.path = g_strdup(path);
    file.code = file.code ? module_ref(file.code) : NULL;
    file.is_fresh = false;
    g_array_append_val(files, file);
    return file_at(files, files->len - 1);
}

sheen_registry *sheen_registry_new(void)
{
    sheen_registry *registry = g_new(sheen_registry, 1);
    *registry = (sheen_registry){g_ptr_array_new_with_free_func(g_free), files_new(),
                                 g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal)};
    return registry;
}

sheen_registry *sheen_registry_copy(const sheen_registry *registry)
{
    sheen_registry *copy = g_new(sheen_registry, 1);
    *copy = (sheen_registry){g_ptr_array_ref(registry->places), g_array_ref(registry->files),
                             g_ptr_array_ref(registry->types),
                             g_hash_table_ref(registry->types_by_name)};
    return copy;
}

static void release_modules(sheen_registry *registry)
{
    g_hash_table_unref(registry->types_by_name);
    g_ptr_array_unref(registry->types);
    g_array_unref(registry->files);
}

void sheen_registry_free(sheen_registry *registry)
{
    if (!registry)
        return;
    release_modules(registry);
    g_ptr_array_unref(registry->places);
    g_free(registry);
}

static int compare_types(const void *a, const void *b)
{
    return strcmp((*(const sheen_node_type *const *)a)->desc.type,
                  (*(const sheen_node_type *const *)b)->desc.type);
}

/* Returns whether any of the file's types is still free. A clash is told only when it is new. */
static bool add_types(sheen_registry *registry, const module_file *file, sheen_report *report)
{
    guint count_before = registry->types->len;
    for (guint i = 0; file->code && i < file->code->types->len; i++) {
        sheen_node_type *type = file->code->types->pdata[i];
        const sheen_node_type *taken = sheen_registry_find(registry, type->desc.type);
        if (!taken) {
            g_ptr_array_add(registry->types, type);
            g_hash_table_insert(registry->types_by_name, (char *)type->desc.type, type);
        } else if (!file->is_gone &&
                   (file->is_fresh || files_find(registry->files, taken->plugin)->is_fresh)) {
            sheen_report_add(report, SHEEN_WARNING, file->path, NULL,
                             "type \"%s\" already comes from %s; name yours \"vendor:name\"",
                             type->desc.type, taken->plugin);
        }
    }
    return registry->types->len > count_before;
}

/* Takes `files`. */
static void set_files(sheen_registry *registry, GArray *files, sheen_report *report)
{
    release_modules(registry);
    registry->files = files;
    registry->types = g_ptr_array_new();
    registry->types_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len;) {
        if (add_types(registry, file_at(files, i), report) || !file_at(files, i)->is_gone)
            i++;
        else
            g_array_remove_index(files, i);
    }
    g_ptr_array_sort(registry->types, compare_types);
}

static void report_unusable(const module_file *file, const char *cause, sheen_report *report)
{
    sheen_report_add(report, SHEEN_WARNING, file->path, NULL, "%s%s", cause,
                     file->code ? "; its previous build stays in use" : "");
}

/* Gives `file` the build that is on disk, unless that is worse than the one it has. */
static void try_file(module_file *file, bool in_place, sheen_report *report)
{
    g_autoptr(GError) error = NULL;
    file->stamp = file_stamp_or_zero(file->path);
    g_autoptr(module) code = module_load(file->path, in_place, &error);
    if (!code) {
        report_unusable(file, error->message, report);
        return;
    }
    if (file->code && file->code->revision == code->revision)
        return;
    size_t flaw_count = sheen_report_count(code->flaws);
    if (!file->code || flaw_count <= sheen_report_count(file->code->flaws)) {
        module_unref(file->code);
        file->code = module_ref(code);
        file->is_fresh = true;
    }
    for (size_t i = 0; i < flaw_count; i++)
        report_unusable(file->is_fresh ? &(module_file){.path = file->path} : file,
                        sheen_report_get(code->flaws, i)->text, report);
}

static void *copy_place(const void *place, void *unused G_GNUC_UNUSED)
{
    return g_strdup(place);
}

static void load_places(sheen_registry *registry, GPtrArray *places, bool in_place,
                        sheen_report *report)
{
    g_autoptr(GPtrArray) earlier = registry->places;
    registry->places = g_ptr_array_copy(earlier, copy_place, NULL);
    g_ptr_array_extend(registry->places, places, copy_place, NULL);

    GArray *files = files_new();
    for (guint i = 0; i < registry->files->len; i++)
        files_add(files, file_at(registry->files, i)->path, file_at(registry->files, i));
    g_autoptr(GPtrArray) paths = places_list_modules(places);
    for (guint i = 0; i < paths->len; i++)
        if (!files_find(registry->files, paths->pdata[i]))
            try_file(files_add(files, paths->pdata[i], NULL), in_place, report);
    set_files(registry, files, report);
}

void sheen_registry_load_module(sheen_registry *registry, const char *path, sheen_report *report)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(places, place_of_module(path));
    load_places(registry, places, false, report);
}

void sheen_registry_load_installed(sheen_registry *registry, sheen_report *report)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(places, place_of_bundled());
    places_add_personal(places);
    load_places(registry, places, !module_copies_are_possible(), report);
}

uint64_t sheen_registry_disk_stamp(const sheen_registry *registry)
{
    g_autoptr(GPtrArray) paths = places_list_modules(registry->places);
    uint64_t stamp = 0;
    for (guint i = 0; i < paths->len; i++)
        stamp = hash_mix(hash_text(stamp, paths->pdata[i]), file_stamp_or_zero(paths->pdata[i]));
    return stamp;
}

uint64_t sheen_registry_loaded_stamp(const sheen_registry *registry)
{
    uint64_t stamp = 0;
    for (guint i = 0; i < registry->files->len; i++) {
        const module_file *file = file_at(registry->files, i);
        stamp = file->is_gone ? stamp : hash_mix(hash_text(stamp, file->path), file->stamp);
    }
    return stamp;
}

void sheen_registry_visit_folders(const sheen_registry *registry,
                                  void (*visit)(const char *folder, void *context), void *context)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < registry->places->len; i++)
        g_hash_table_add(folders, place_nearest_folder(registry->places->pdata[i]));
    /* A module may be a link into some other folder. */
    for (guint i = 0; i < registry->files->len; i++)
        g_hash_table_add(folders, place_nearest_folder(file_at(registry->files, i)->path));
    GHashTableIter each;
    g_hash_table_iter_init(&each, folders);
    for (void *folder = NULL; g_hash_table_iter_next(&each, &folder, NULL);)
        visit(folder, context);
}

/* A linker that fails deletes its output. The types stay, but any other module may take them. */
static void add_gone_files(GArray *files, const GArray *earlier, sheen_report *report)
{
    for (guint i = 0; i < earlier->len; i++) {
        const module_file *known = file_at(earlier, i);
        if (!known->code || files_find(files, known->path))
            continue;
        if (!known->is_gone)
            sheen_report_add(report, SHEEN_WARNING, known->path, NULL,
                             "it is gone; its types stay until another module offers them");
        files_add(files, known->path, known)->is_gone = true;
    }
}

bool sheen_registry_reload(sheen_registry *registry, sheen_report *report)
{
    GArray *files = files_new();
    g_autoptr(GPtrArray) paths = places_list_modules(registry->places);
    for (guint i = 0; i < paths->len; i++) {
        const module_file *known = files_find(registry->files, paths->pdata[i]);
        module_file *file = files_add(files, paths->pdata[i], known);
        file->is_gone = false;
        if (!known || known->stamp != file_stamp_or_zero(file->path))
            try_file(file, false, report);
    }
    add_gone_files(files, registry->files, report);

    sheen_registry *before = sheen_registry_copy(registry);
    set_files(registry, files, report);
    bool has_changed = before->types->len != registry->types->len;
    for (guint i = 0; i < registry->types->len && !has_changed; i++)
        has_changed = before->types->pdata[i] != registry->types->pdata[i];
    sheen_registry_free(before);
    return has_changed;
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
