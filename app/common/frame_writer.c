#include "common/frame_writer.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const size_t MOST_PENDING_BYTES = 256 << 20;

struct frame_writer {
    GThreadPool *threads;
    GMutex lock;
    GCond progress;
    size_t pending_count, pending_bytes;
    sheen_report *failure; /* the first */
};

typedef struct job {
    sheen_picture *picture; /* or else */
    float *values;
    sheen_size size;
    char *path;
} job;

static size_t bytes_of(const job *frame)
{
    return (size_t)frame->size.width * (size_t)frame->size.height * 4 *
           (frame->values ? sizeof(float) : 1);
}

static void write_frame(void *data, void *context)
{
    g_autofree job *frame = data;
    g_autoptr(sheen_picture) picture = frame->picture;
    g_autofree float *values = frame->values;
    g_autofree char *path = frame->path;
    g_autoptr(sheen_report) report = sheen_report_new();
    bool written = picture ? sheen_picture_save(picture, path, report)
                           : sheen_values_save(values, frame->size, path, report);

    frame_writer *writer = context;
    g_mutex_lock(&writer->lock);
    if (!written && !writer->failure)
        writer->failure = g_steal_pointer(&report);
    writer->pending_count--;
    writer->pending_bytes -= bytes_of(frame);
    g_cond_signal(&writer->progress);
    g_mutex_unlock(&writer->lock);
}

frame_writer *frame_writer_new(void)
{
    frame_writer *writer = g_new0(frame_writer, 1);
    g_mutex_init(&writer->lock);
    g_cond_init(&writer->progress);
    writer->threads =
        g_thread_pool_new(write_frame, writer, (int)g_get_num_processors(), FALSE, NULL);
    return writer;
}

static bool add_job(frame_writer *writer, job frame)
{
    g_mutex_lock(&writer->lock);
    while (writer->pending_count > g_get_num_processors() ||
           writer->pending_bytes > MOST_PENDING_BYTES)
        g_cond_wait(&writer->progress, &writer->lock);
    writer->pending_count++;
    writer->pending_bytes += bytes_of(&frame);
    bool is_sound = !writer->failure;
    g_mutex_unlock(&writer->lock);

    g_thread_pool_push(writer->threads, g_memdup2(&frame, sizeof frame), NULL);
    return is_sound;
}

bool frame_writer_add(frame_writer *writer, sheen_picture *picture, char *path)
{
    return add_job(writer, (job){picture, NULL, picture->size, path});
}

bool frame_writer_add_values(frame_writer *writer, float *values, sheen_size size, char *path)
{
    return add_job(writer, (job){NULL, values, size, path});
}

bool frame_writer_finish(frame_writer *writer, sheen_report *report)
{
    g_thread_pool_free(writer->threads, FALSE, TRUE);
    g_autoptr(sheen_report) failure = writer->failure;
    if (failure) {
        const sheen_message *message = sheen_report_get(failure, 0);
        sheen_report_add(report, message->severity, message->file, NULL, "%s", message->text);
    }
    g_cond_clear(&writer->progress);
    g_mutex_clear(&writer->lock);
    g_free(writer);
    return !failure;
}

static bool is_same_file(const struct stat *status, const char *path)
{
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

bool may_write_frame(const sheen_plan *plan, const char *path, sheen_report *report)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (access(folder, W_OK) != 0) {
        sheen_report_add(report, SHEEN_ERROR, path, NULL, "cannot write in \"%s\": %s", folder,
                         g_strerror(errno));
        return false;
    }
    struct stat status;
    const char *const *input = sheen_plan_get_info(plan)->files;
    for (bool exists = stat(path, &status) == 0; exists && *input; input++) {
        if (is_same_file(&status, *input)) {
            sheen_report_add(
                report, SHEEN_ERROR, path, NULL,
                "the graph reads this file, so it will not be overwritten; choose another name");
            return false;
        }
    }
    return true;
}
