/* Reads OpenEXR through its RGBA interface: half floats, premultiplied. That interface takes only
 * names of files, so the bytes pass through a file in memory. */
#include "asset/exr.h"

#include "support/files.h"

#include <ImfCRgbaFile.h>
#include <sys/mman.h>
#include <unistd.h>

/* The library keeps its last message in a global, so a reader that wants it must be alone. */
static GRWLock reading;

typedef struct window {
    int left, top, right, bottom; /* all four are inside it */
} window;

static const char *last_cause(void)
{
    /* What comes before this only names the file in memory. */
    const char *cause = g_strrstr(ImfErrorMessage(), "\". ");
    return cause ? cause + 3 : ImfErrorMessage();
}

static bool report_damage(GError **error)
{
    return error && input_error(error, "the OpenEXR data is damaged: %s", last_cause());
}

static void straighten(const ImfRgba *stored, float *pixel)
{
    const ImfHalf channels[] = {stored->r, stored->g, stored->b};
    pixel[3] = saturated(imath_half_to_float(stored->a));
    for (int i = 0; i < 3; i++)
        pixel[i] = held_for_half(imath_half_to_float(channels[i])) / (pixel[3] > 0 ? pixel[3] : 1);
}

/* What the data leaves of the shown window stays clear. */
static bool read_rows(image *self, ImfInputFile *file, window shown, window data, GError **error)
{
    g_autofree ImfRgba *row = g_new(ImfRgba, (size_t)(data.right - data.left + 1));
    memset(self->pixels, 0, image_bytes(self));
    ImfInputSetFrameBuffer(file, row - data.left, 1, 0);
    for (int y = MAX(shown.top, data.top); y <= MIN(shown.bottom, data.bottom); y++) {
        if (!ImfInputReadPixels(file, y, y))
            return report_damage(error);
        float *out = (float *)self->pixels + 4 * (size_t)(y - shown.top) * (size_t)self->size.width;
        for (int x = MAX(shown.left, data.left); x <= MIN(shown.right, data.right); x++)
            straighten(&row[x - data.left], out + 4 * (size_t)(x - shown.left));
    }
    return true;
}

static bool check_window(window area, GError **error)
{
    return image_check_size((gint64)area.right - area.left + 1, (gint64)area.bottom - area.top + 1,
                            error);
}

static bool read_file(image *self, ImfInputFile *file, GError **error)
{
    window shown;
    window data;
    const ImfHeader *header = ImfInputHeader(file);
    ImfHeaderDisplayWindow(header, &shown.left, &shown.top, &shown.right, &shown.bottom);
    ImfHeaderDataWindow(header, &data.left, &data.top, &data.right, &data.bottom);
    if (!ImfInputChannels(file))
        return input_error(error, "it has no channel R, G, B, A or Y; save it as a single layer");
    if (!check_window(shown, error) || !check_window(data, error))
        return false;
    self->size = (sheen_size){shown.right - shown.left + 1, shown.bottom - shown.top + 1};
    self->format = IMAGE_RGBA32F;
    return image_allocate(self, error) && read_rows(self, file, shown, data, error);
}

static bool read_named(image *self, const char *name, GError **error)
{
    (error ? g_rw_lock_writer_lock : g_rw_lock_reader_lock)(&reading);
    ImfInputFile *file = ImfOpenInputFile(name);
    bool sound = file ? read_file(self, file, error) : report_damage(error);
    ImfCloseInputFile(file);
    (error ? g_rw_lock_writer_unlock : g_rw_lock_reader_unlock)(&reading);
    return sound;
}

bool image_decode_exr(image *self, const guint8 *data, size_t size, GError **error)
{
    int memory = memfd_create("exr", MFD_CLOEXEC);
    g_autofree char *name = g_strdup_printf("/proc/self/fd/%d", memory);
    bool sound = write(memory, data, size) == (ssize_t)size || system_error(error);
    sound = sound && read_named(self, name, error);
    close(memory);
    return sound;
}
