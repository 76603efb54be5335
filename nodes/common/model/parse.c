/* Has assimp read a model's files through the host, which thereby learns of buffers and material
 * libraries, and mends on the way what assimp would misread. */
#include "import.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <string.h>

/* assimp keeps its last message in a global. */
G_LOCK_DEFINE_STATIC(assimp);

typedef struct open_file {
    struct aiFile handle;
    const char *bytes;
    size_t size, at;
    GString *mended; /* holds the bytes, unless they are the host's */
} open_file;

static size_t file_read(struct aiFile *handle, char *out, size_t size, size_t count)
{
    open_file *file = (open_file *)handle;
    count = size ? MIN(count, (file->size - file->at) / size) : 0;
    memcpy(out, file->bytes + file->at, size * count);
    file->at += size * count;
    return count;
}

static size_t file_tell(struct aiFile *handle)
{
    return ((open_file *)handle)->at;
}

static size_t file_size(struct aiFile *handle)
{
    return ((open_file *)handle)->size;
}

static aiReturn file_seek(struct aiFile *handle, size_t offset, enum aiOrigin origin)
{
    open_file *file = (open_file *)handle;
    size_t to = offset + (origin == aiOrigin_SET   ? 0
                          : origin == aiOrigin_CUR ? file->at
                                                   : file->size);
    if (to > file->size)
        return aiReturn_FAILURE;
    file->at = to;
    return aiReturn_SUCCESS;
}

bool is_named(const char *path, const char *extensions)
{
    g_autofree char *pattern = g_strdup_printf("\\.(%s)$", extensions);
    return g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

typedef struct file_system {
    struct aiFileIO services;
    sheen_loader *loader;
    /* assimp tries several names for an OBJ file's materials, and goes on without them. */
    char *missing_materials;
    bool has_materials;
} file_system;

/* assimp drops a last line that has no end. And where a PLY file's binary data starts with the byte
 * of a newline, it takes that for the second half of the header's last line ending. */
static void mend(open_file *file)
{
    const char *last_line =
        g_str_has_prefix(file->bytes, "ply") ? strstr(file->bytes, "end_header\n\n") : NULL;
    if (!last_line && file->size && file->bytes[file->size - 1] == '\n')
        return;
    file->mended = g_string_append_c(g_string_new_len(file->bytes, (gssize)file->size), '\n');
    if (last_line)
        g_string_insert_c(file->mended, strchr(last_line, '\n') - file->bytes, '\r');
    file->bytes = file->mended->str;
    file->size = file->mended->len;
}

/* Sheen has no use for skins, and assimp crashes on one that leaves out its matrices, as glTF
 * allows. So the key that gives a node one is misspelt. */
static void hide_skins(open_file *file)
{
    static const char key[] = "\"skin\"";
    size_t at = json_start(file->bytes, file->size);
    for (const char *found = NULL; (found = strstr(file->bytes + at, key));) {
        at = (size_t)(found - file->bytes) + strlen(key);
        if (file->bytes[at + strspn(file->bytes + at, " \t\r\n")] != ':')
            continue;
        if (!file->mended)
            file->mended = g_string_new_len(file->bytes, (gssize)file->size);
        file->mended->str[at - 2] = '_';
        file->bytes = file->mended->str;
    }
}

static struct aiFile *file_open(struct aiFileIO *files, const char *path,
                                const char *mode G_GNUC_UNUSED)
{
    file_system *self = (file_system *)files;
    open_file file = {.handle = {.ReadProc = file_read,
                                 .TellProc = file_tell,
                                 .FileSizeProc = file_size,
                                 .SeekProc = file_seek}};
    file.bytes = self->loader->read(self->loader, path, &file.size);
    if (file.bytes && is_named(path, "ply|obj|mtl"))
        mend(&file);
    if (file.bytes && is_named(path, "gltf|glb"))
        hide_skins(&file);
    if (is_named(path, "mtl")) {
        self->has_materials |= file.bytes != NULL;
        if (!file.bytes && !self->missing_materials)
            self->missing_materials = g_path_get_basename(path);
    }
    return file.bytes ? g_memdup2(&file, sizeof file) : NULL;
}

static void file_close(struct aiFileIO *files G_GNUC_UNUSED, struct aiFile *handle)
{
    open_file *file = (open_file *)handle;
    if (file->mended)
        g_string_free(file->mended, TRUE);
    g_free(file);
}

/* assimp's steps for normals, tangents and joining take seconds on a large mesh; see surface.c. */
const struct aiScene *parse_file(sheen_loader *loader, const char *path, bool needs_materials)
{
    file_system files = {{file_open, file_close, NULL}, .loader = loader};
    G_LOCK(assimp);
    const struct aiScene *scene = aiImportFileEx(
        path, aiProcess_Triangulate | aiProcess_GlobalScale | aiProcess_ValidateDataStructure,
        &files.services);
    if (!scene)
        loader->fail(loader, "it is damaged, or not what its name says: %s", aiGetErrorString());
    G_UNLOCK(assimp);
    if (needs_materials && files.missing_materials && !files.has_materials)
        loader->warn(loader, "its materials are missing; put \"%s\" beside it",
                     files.missing_materials);
    g_free(files.missing_materials);
    return scene;
}
