#include "render.h"

#include "options.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

void render_catch_signals(void)
{
    struct sigaction once = {.sa_handler = note_interruption,
                             .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
}

bool render_is_interrupted(void)
{
    return interruption != 0;
}

static bool shows_progress(gint64 total)
{
    return total > 1 && isatty(STDERR_FILENO);
}

void render_show_progress(const char *thing, gint64 done, gint64 total, gint64 start)
{
    double left = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC *
                  (double)(total - done) / (double)done;
    if (shows_progress(total))
        fprintf(stderr, "\r%s %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT ", %.0f s left\033[K",
                thing, done, total, left);
}

void render_end_progress(gint64 total)
{
    if (shows_progress(total))
        fputc('\n', stderr);
}

static bool render_frame(session *app, const shot *self, const sheen_plan *plan, gint64 frame,
                         frame_writer *writer)
{
    double seconds =
        self->is_range ? (double)frame / sheen_plan_get_info(plan)->fps : self->seconds;
    g_autofree char *path = shot_path(self, frame);
    if (!self->is_video && shot_skips(self, path))
        return true;
    return (self->is_video || may_write_frame(plan, path, app->report)) &&
           sheen_player_draw(app->player, seconds, session_size(app, plan), app->report) &&
           frame_writer_add(writer, app->player, path);
}

/* The frames go to `video`, or else to files. False unless all of them did. */
static bool render_frames(session *app, const shot *self, const sheen_plan *plan,
                          sheen_video *video)
{
    frame_writer *writer = frame_writer_new(video);
    gint64 start = g_get_monotonic_time();
    gint64 total = (self->last - self->first) / self->step + 1;
    bool sound = true;
    for (gint64 frame = self->first; frame <= self->last && sound; frame += self->step) {
        sound = !interruption && render_frame(app, self, plan, frame, writer);
        render_show_progress("frame", (frame - self->first) / self->step + 1, total, start);
    }
    render_end_progress(total);
    return frame_writer_finish(writer, app->report) && sound;
}

/* A sequence that would run into one of its inputs is better refused at the start than half way. */
static bool render_pictures(session *app, const shot *self, const sheen_plan *plan)
{
    for (const char *const *input = sheen_plan_get_info(plan)->files; *input; input++) {
        g_autofree char *path = shot_path_numbered_like(self, *input);
        if (path && !may_write_frame(plan, path, app->report))
            return false;
    }
    return render_frames(app, self, plan, NULL);
}

static bool render_video(session *app, const shot *self, const sheen_plan *plan)
{
    if (!may_write_frame(plan, self->output, app->report))
        return false;
    if (shot_skips(self, self->output))
        return true;
    double fps = sheen_plan_get_info(plan)->fps / (double)self->step;
    sheen_video *video = sheen_video_new(self->output, session_size(app, plan), fps, app->report);
    if (!video)
        return false;
    bool sound = render_frames(app, self, plan, video);
    /* A terminal interrupts ffmpeg too, which is not worth a message. */
    g_autoptr(sheen_report) unheard = sheen_report_new();
    return sheen_video_finish(video, sound && !interruption,
                              interruption ? unheard : app->report) &&
           sound;
}

static bool render_shot(session *app, shot self, const sheen_plan *plan)
{
    shot_span(&self, plan);
    return (self.is_video ? render_video : render_pictures)(app, &self, plan);
}

static int render(session *app, const shot *self, const char *path)
{
    g_autoptr(sheen_plan) plan = session_open_in_player(app, path);
    if (!plan)
        return EXIT_FAILURE;
    render_catch_signals();
    return !render_shot(app, *self, plan);
}

static bool render_again(session *app, const shot *self, const char *path)
{
    sheen_registry_reload(app->registry, app->report);
    g_autoptr(sheen_plan) plan = session_open(app, path);
    return plan && sheen_player_load(app->player, plan, app->report) &&
           render_shot(app, *self, plan);
}

/* Only a signal, or having no device, ends it. */
static int render_on_changes(session *app, const shot *self, const char *path)
{
    if (!session_start_player(app))
        return EXIT_FAILURE;
    session_load_plugins(app);
    render_catch_signals();
    for (bool goes_on = true; goes_on;) {
        g_autoptr(watch) changes = watch_new(app->registry);
        watch_add_file(path, changes);
        app->watch = changes;
        bool is_written = render_again(app, self, path);
        app->watch = NULL;
        session_flush(app);
        if (!interruption)
            fprintf(stderr, "sheen: %s %s; waiting for changes\n",
                    is_written ? "wrote" : "could not render", self->output);
        goes_on = watch_wait(changes, render_is_interrupted);
    }
    return EXIT_SUCCESS;
}

static int run(session *app, char ***argv)
{
    g_autofree char *output = NULL;
    g_autofree char *time = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *each = NULL;
    int depth = 0;
    gboolean watches = FALSE;
    shot self = {.step = 1};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "The PNG, JPEG, EXR, MP4, WebM or GIF file to write; %04d in it stands for the frame",
         "OUT"},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &time, "The time of a still (0)", "SECONDS"},
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &frames, "These frames, both ends included",
         "A-B[:STEP]"},
        {"skip-existing", 0, 0, G_OPTION_ARG_NONE, &self.skips_existing,
         "Leave out the files that are finished already", NULL},
        {"depth", 0, 0, G_OPTION_ARG_INT, &depth, "The bits a channel of a PNG file (8)", "8|16"},
        {"each", 0, 0, G_OPTION_ARG_FILENAME, &each,
         "Render once for each picture in a folder; %s in OUT stands for its name",
         "ID.INPUT=FOLDER"},
        {"watch", 0, 0, G_OPTION_ARG_NONE, &watches,
         "Render again whenever the graph, its files or a plugin changes", NULL},
        G_OPTION_ENTRY_NULL,
    };
    usage expected = {&render_command, options,
                      OPTIONS_GRAPH | OPTIONS_PLAIN | OPTIONS_DEVICE | OPTIONS_SIZE, 1, 1};
    char **arguments = options_parse(app, expected, argv);
    self.output = output;
    if (!arguments || shot_parse(&self, time, frames, depth) != EXIT_SUCCESS)
        return EXIT_USAGE;
    if (watches && (each || self.skips_existing))
        return usage_error("--watch does not go with %s", each ? "--each" : "--skip-existing");
    app->keeps_values = self.is_deep;
    int status = each      ? render_each(app, &self, arguments[0], each)
                 : watches ? render_on_changes(app, &self, arguments[0])
                           : render(app, &self, arguments[0]);
    return interruption ? 128 + interruption : status;
}

const command render_command = {
    "render",
    "GRAPH -o OUT",
    "Render one frame of a graph, or many",
    "With %04d in OUT, or a video, and no --frames, all of the graph's duration is rendered.\n",
    run,
};
