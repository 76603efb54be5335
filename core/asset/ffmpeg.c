#include "asset/ffmpeg.h"

#include "support/files.h"

#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

/* The most that Linux gives anyone. At the default of 64 kB, a frame takes a hundred wake-ups. */
enum { PIPE_BYTES = 1 << 20 };

/* By a name, since it would take "-" for a pipe, in which it cannot seek. */
#define ITS_OUTPUT "/proc/self/fd/1"

struct ffmpeg {
    GSubprocess *process;
    int messages; /* a file in memory: unlike a pipe, it cannot fill up and stall the program */
};

static char **command_line(const char *program, const char *options, const char *path)
{
    g_autofree char *line = g_strconcat(program, " -v error ", options, NULL);
    char **words = g_strsplit(line, " ", -1);
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "FILE")) {
            g_free(*word);
            *word = g_strconcat("file:", path, NULL);
        }
    }
    return words;
}

static void widen(void *pipe)
{
    fcntl(g_file_descriptor_based_get_fd(pipe), F_SETPIPE_SZ, PIPE_BYTES);
}

static ffmpeg *start(GSubprocessLauncher *launcher, const char *program, const char *options,
                     const char *path, GError **error)
{
    g_auto(GStrv) words = command_line(program, options, path);
    ffmpeg self = {.messages = memfd_create("messages", MFD_CLOEXEC)};
    g_subprocess_launcher_take_stderr_fd(launcher, dup(self.messages));
    g_autoptr(GError) cause = NULL;
    self.process = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &cause);
    if (self.process)
        return g_memdup2(&self, sizeof self);
    close(self.messages);
    input_error(error,
                "video needs the %s program; install FFmpeg, as with \"apt install ffmpeg\" (%s)",
                program, cause->message);
    return NULL;
}

ffmpeg *ffmpeg_start_reading(const char *program, const char *options, const char *path,
                             GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    ffmpeg *self = start(launcher, program, options, path, error);
    if (self)
        widen(g_subprocess_get_stdout_pipe(self->process));
    return self;
}

ffmpeg *ffmpeg_start_writing(const char *options, int file, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE);
    g_subprocess_launcher_take_stdout_fd(launcher, fcntl(file, F_DUPFD_CLOEXEC, 0));
    ffmpeg *self = start(launcher, "ffmpeg", options, ITS_OUTPUT, error);
    if (self)
        widen(g_subprocess_get_stdin_pipe(self->process));
    return self;
}

bool ffmpeg_write(ffmpeg *self, const void *data, size_t size)
{
    /* A program that has ended must fail the write, not end this one with SIGPIPE. */
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    bool written = g_output_stream_write_all(g_subprocess_get_stdin_pipe(self->process), data, size,
                                             NULL, NULL, NULL);
    sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}

size_t ffmpeg_read(ffmpeg *self, void *data, size_t size)
{
    size_t count = 0;
    g_input_stream_read_all(g_subprocess_get_stdout_pipe(self->process), data, size, &count, NULL,
                            NULL);
    return count;
}

bool ffmpeg_finish(ffmpeg *self, GError **error)
{
    if (g_subprocess_get_stdin_pipe(self->process))
        g_output_stream_close(g_subprocess_get_stdin_pipe(self->process), NULL, NULL);
    else
        g_input_stream_close(g_subprocess_get_stdout_pipe(self->process), NULL, NULL);
    g_autoptr(GError) ending = NULL;
    g_subprocess_wait_check(self->process, NULL, &ending);
    char text[400] = "";
    bool has_complained = pread(self->messages, text, sizeof text - 1, 0) > 0;
    text[strcspn(text, "\n")] = '\0';
    close(self->messages);
    g_object_unref(self->process);
    g_free(self);

    /* A message may start with the address of the part that speaks. */
    g_autoptr(GString) cause =
        g_string_new(text[0] == '[' && strstr(text, "] ") ? strstr(text, "] ") + 2 : text);
    g_string_replace(cause, "file:" ITS_OUTPUT, "the video", 0);
    if (has_complained)
        return input_error(error, "FFmpeg says: %s", cause->str);
    return !ending || input_error(error, "FFmpeg failed: %s", ending->message);
}

void ffmpeg_stop(ffmpeg *self)
{
    if (!self)
        return;
    g_subprocess_force_exit(self->process);
    ffmpeg_finish(self, NULL);
}
