#include "plugin/module.h"

#include "support/files.h"
#include "support/hash.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static const size_t MOST_MODULE_BYTES = (size_t)1 << 30;

static bool lies_within(uint64_t offset, uint64_t length, size_t size)
{
    return offset <= size && length <= size - offset;
}

static bool refuse(GError **error, const char *cause)
{
    return input_error(error, "cannot load it: %s", cause);
}

/* dlopen() does not refuse a file that is cut short: it crashes on the missing pages. */
static bool check_whole(int file, size_t size, GError **error)
{
    ElfW(Ehdr) header;
    if (pread(file, &header, sizeof header, 0) != sizeof header ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_phentsize != sizeof(ElfW(Phdr)))
        return refuse(error, "it is not a shared module for this machine");
    size_t table_size = header.e_phnum * sizeof(ElfW(Phdr));
    g_autofree ElfW(Phdr) *segments = g_malloc(table_size);
    bool is_whole =
        pread(file, segments, table_size, (off_t)header.e_phoff) == (ssize_t)table_size &&
        lies_within(header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize, size);
    for (size_t i = 0; i < header.e_phnum && is_whole; i++)
        is_whole = lies_within(segments[i].p_offset, segments[i].p_filesz, size);
    return is_whole || refuse(error, "the file is cut short");
}

static bool open_in_place(module *self, const char *path, GError **error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return refuse(error, g_strerror(errno));
    bool is_whole = check_whole(file, (size_t)lseek(file, 0, SEEK_END), error);
    close(file);
    if (!is_whole)
        return false;
    self->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    return self->handle || refuse(error, dlerror());
}

/* With the process's number and not "self", a debugger finds the symbols too. */
static char *name_of_copy(const module *self)
{
    g_autofree char *process = g_file_read_link("/proc/self", NULL);
    return g_strdup_printf("/proc/%s/fd/%d", process ? process : "self", self->copy);
}

/* A copy in memory is opened through /proc, and counts as a file that is written. */
bool module_copies_are_possible(void)
{
    struct rlimit file_size;
    return getrlimit(RLIMIT_FSIZE, &file_size) == 0 && file_size.rlim_cur >= MOST_MODULE_BYTES &&
           access("/proc/self/fd", X_OK) == 0;
}

static bool open_copy(module *self, const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) contents = file_read(path, MOST_MODULE_BYTES, &cause);
    if (!contents)
        return refuse(error, cause->message);
    size_t size = 0;
    const void *bytes = g_bytes_get_data(contents, &size);
    self->revision = hash_bytes(0, bytes, size);
    self->copy = memfd_create("sheen-plugin", MFD_CLOEXEC);
    if (self->copy < 0 || write(self->copy, bytes, size) != (ssize_t)size)
        return refuse(error, g_strerror(errno));
    if (!check_whole(self->copy, size, error))
        return false;

    g_autofree char *name = name_of_copy(self);
    self->handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (self->handle)
        return true;
    /* Only the original finds libraries by $ORIGIN. Once it has, the copy shares them. */
    void *original = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    self->handle = original ? dlopen(name, RTLD_NOW | RTLD_LOCAL) : NULL;
    bool is_open = self->handle || refuse(error, dlerror());
    if (original)
        dlclose(original);
    return is_open;
}

static bool read_types(module *self, const char *path, GError **error)
{
    const sheen_plugin *plugin = dlsym(self->handle, "sheen_plugin_entry");
    if (!plugin)
        return input_error(error, "it is not a Sheen plugin: it lacks SHEEN_PLUGIN(...)");
    if (plugin->abi_version != SHEEN_ABI_VERSION)
        return input_error(error, "it was built for plugin version %u, not %d; rebuild it",
                           plugin->abi_version, SHEEN_ABI_VERSION);
    const char *kept_path = arena_string(&self->memory, path);
    for (const sheen_node_desc *const *desc = plugin->nodes; desc && *desc; desc++) {
        g_autoptr(GError) flaw = NULL;
        sheen_node_type *type = node_type_new(plugin, *desc, &self->memory, &flaw);
        if (!type) {
            sheen_report_add(self->flaws, SHEEN_WARNING, path, NULL, "%s", flaw->message);
            continue;
        }
        type->plugin = kept_path;
        type->revision = self->revision;
        g_ptr_array_add(self->types, type);
    }
    return true;
}

module *module_load(const char *path, bool in_place, GError **error)
{
    g_autoptr(module) self = g_atomic_rc_box_new(module);
    *self = (module){.types = g_ptr_array_new(), .flaws = sheen_report_new(), .copy = -1};
    bool is_sound =
        (in_place ? open_in_place : open_copy)(self, path, error) && read_types(self, path, error);
    return is_sound ? g_steal_pointer(&self) : NULL;
}

module *module_ref(module *self)
{
    return g_atomic_rc_box_acquire(self);
}

/* Some modules cannot be unloaded, as with -z nodelete. Such a one keeps its file open, or else a
 * later copy would get the same name, and dlopen() would give the old code for it. */
static void close_copy(const module *self)
{
    g_autofree char *name = name_of_copy(self);
    void *resident = self->handle ? dlopen(name, RTLD_NOW | RTLD_NOLOAD) : NULL;
    if (resident)
        dlclose(resident);
    else
        close(self->copy);
}

static void module_clear(void *data)
{
    module *self = data;
    g_ptr_array_unref(self->types);
    sheen_report_free(self->flaws);
    arena_clear(&self->memory);
    if (self->handle)
        dlclose(self->handle);
    if (self->copy >= 0)
        close_copy(self);
}

void module_unref(module *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, module_clear);
}
