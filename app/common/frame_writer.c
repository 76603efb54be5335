/* A frame stays in one buffer all the way: the device copies it there while the next is drawn, a
 * thread encodes it from there, and the buffer then comes back for another. */
#include "common/frame_writer.h"

#include <errno.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

/* Enough for every core to work on a frame of 8K, or of 4K in floats. */
static const size_t MOST_BYTES_A_THREAD = 128 << 20;

/* Besides those being encoded, one frame is on its way from the device and one waits its turn. */
enum { SPARE_JOBS = 2 };

typedef struct job {
    sheen_readback *readback;
    sheen_rows rows;
    char *path;
    sheen_report *report;
    bool has_failed;
} job;

struct frame_writer {
    sheen_video *video;
    GThreadPool *threads;
    GAsyncQueue *done; /* the jobs that the threads hand back */
    job *arriving;     /* from the device; may be NULL */
    size_t thread_count, job_count, most_jobs;
    sheen_report *failure; /* the first */
};

static void encode(void *data, void *context)
{
    job *frame = data;
    const frame_writer *writer = context;
    frame->has_failed = writer->video ? !sheen_video_add_rows(writer->video, frame->rows)
                                      : !sheen_rows_save(frame->rows, frame->path, frame->report);
    g_async_queue_push(writer->done, frame);
}

/* GLib counts the machine's, but a scheduler may have allotted fewer. */
static size_t count_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores)
                                                           : g_get_num_processors();
}

frame_writer *frame_writer_new(sheen_video *video)
{
    /* One thread keeps a video's frames in order. For files, one more covers waits for the disk. */
    size_t thread_count = video ? 1 : count_cores() + 1;
    frame_writer *writer = g_new(frame_writer, 1);
    *writer = (frame_writer){
        .video = video,
        .threads = g_thread_pool_new(encode, writer, (int)thread_count, FALSE, NULL),
        .done = g_async_queue_new(),
        .thread_count = thread_count,
        .most_jobs = thread_count + SPARE_JOBS,
    };
    return writer;
}

static void note_outcome(frame_writer *writer, job *frame)
{
    if (frame->has_failed && !writer->failure)
        writer->failure = g_steal_pointer(&frame->report);
    g_clear_pointer(&frame->report, sheen_report_free);
    g_clear_pointer(&frame->path, g_free);
}

static void keep_jobs(frame_writer *writer, size_t count)
{
    for (; writer->job_count > count; writer->job_count--) {
        g_autofree job *frame = g_async_queue_pop(writer->done);
        note_outcome(writer, frame);
        sheen_readback_free(frame->readback);
    }
}

static job *take_job(frame_writer *writer)
{
    keep_jobs(writer, writer->most_jobs);
    job *frame = writer->job_count < writer->most_jobs ? g_async_queue_try_pop(writer->done)
                                                       : g_async_queue_pop(writer->done);
    if (frame) {
        note_outcome(writer, frame);
        return frame;
    }
    writer->job_count++;
    return g_memdup2(&(job){.readback = sheen_readback_new()}, sizeof(job));
}

static void hand_to_threads(frame_writer *writer)
{
    job *frame = g_steal_pointer(&writer->arriving);
    if (!frame)
        return;
    frame->has_failed = !sheen_readback_wait(frame->readback, &frame->rows);
    if (frame->has_failed) {
        sheen_report_add(frame->report, SHEEN_ERROR, frame->path, NULL,
                         "there is not enough memory to read the frame back; render smaller");
        g_async_queue_push(writer->done, frame);
        return;
    }
    size_t bytes = (size_t)ABS(frame->rows.stride) * (size_t)frame->rows.size.height;
    size_t fitting = writer->thread_count * MOST_BYTES_A_THREAD / bytes;
    writer->most_jobs = MIN(writer->most_jobs, fitting + SPARE_JOBS);
    g_thread_pool_push(writer->threads, frame, NULL);
}

bool frame_writer_add(frame_writer *writer, sheen_player *player, const char *path)
{
    job *frame = take_job(writer);
    frame->path = g_strdup(path);
    frame->report = sheen_report_new();
    bool has_arrived = sheen_readback_start(frame->readback, player);
    hand_to_threads(writer);
    writer->arriving = frame;
    if (has_arrived)
        hand_to_threads(writer);
    return !writer->failure;
}

bool frame_writer_finish(frame_writer *writer, sheen_report *report)
{
    hand_to_threads(writer);
    keep_jobs(writer, 0);
    g_thread_pool_free(writer->threads, FALSE, TRUE);
    g_async_queue_unref(writer->done);
    g_autoptr(sheen_report) failure = writer->failure;
    if (failure && sheen_report_count(failure)) {
        const sheen_message *message = sheen_report_get(failure, 0);
        sheen_report_add(report, message->severity, message->file, NULL, "%s", message->text);
    }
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
