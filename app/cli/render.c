#include "common/frame_writer.h"
#include "options.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct shot {
    const char *output;
    const char *number, *after_number; /* the %04d within `output`; NULL if there is none */
    int digits;
    double seconds; /* of a still */
    bool is_range;
    gint64 first, last, step;
} shot;

static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

static bool parse_output(shot *self)
{
    for (const char *at = strchr(self->output, '%'); at && !self->number;
         at = strchr(at + 1, '%')) {
        size_t length = strspn(at + 1, "0123456789");
        if (length <= 2 && at[1 + length] == 'd') {
            self->number = at;
            self->after_number = at + length + 2;
            self->digits = (int)g_ascii_strtoll(at + 1, NULL, 10);
        }
    }
    const char *extension = strrchr(self->output, '.');
    return extension && g_ascii_strcasecmp(extension, ".png") == 0;
}

static bool parse_range(const char *text, shot *self)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^(\\d{1,9})(?:-(\\d{1,9})(?::(\\d{1,9}))?)?$", text, G_REGEX_RAW, 0);
    /* The groups that matched come between two empty strings. */
    guint count = g_strv_length(parts);
    if (count < 3)
        return false;
    self->is_range = true;
    self->first = g_ascii_strtoll(parts[1], NULL, 10);
    self->last = count > 3 ? g_ascii_strtoll(parts[2], NULL, 10) : self->first;
    self->step = count > 4 ? g_ascii_strtoll(parts[3], NULL, 10) : 1;
    return self->first <= self->last && self->step > 0;
}

static int parse_shot(shot *self, const char *time, const char *frames)
{
    if (!self->output)
        return usage_error("name the file to write with -o");
    if (!parse_output(self))
        return usage_error("\"%s\" must end in .png", self->output);
    if (time && (frames || self->number))
        return usage_error("--time is for one still; a sequence takes --frames");
    if (time && !parse_number(time, &self->seconds))
        return usage_error("--time takes seconds, as in 1.5, not \"%s\"", time);
    if (frames && !parse_range(frames, self))
        return usage_error("--frames takes FIRST-LAST or FIRST-LAST:STEP, rising, not \"%s\"",
                           frames);
    if (self->last - self->first >= self->step && !self->number)
        return usage_error(
            "the frames would overwrite each other; put %%04d in the name, as in frame%%04d.png");
    return EXIT_SUCCESS;
}

static char *path_of_frame(const shot *self, gint64 frame)
{
    if (!self->number)
        return g_strdup(self->output);
    return g_strdup_printf("%.*s%0*" G_GINT64_FORMAT "%s", (int)(self->number - self->output),
                           self->output, self->digits, frame, self->after_number);
}

static void show_progress(const shot *self, gint64 frame, gint64 start)
{
    gint64 done = (frame - self->first) / self->step + 1;
    gint64 total = (self->last - self->first) / self->step + 1;
    double left = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC *
                  (double)(total - done) / (double)done;
    if (total > 1 && isatty(STDERR_FILENO))
        fprintf(stderr, "\rframe %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT ", %.0f s left\033[K",
                done, total, left);
}

static bool render_frames(session *app, const shot *self, const sheen_plan *plan)
{
    frame_writer *writer = frame_writer_new();
    gint64 start = g_get_monotonic_time();
    bool sound = true;
    for (gint64 frame = self->first; frame <= self->last && sound && !interruption;
         frame += self->step) {
        double seconds =
            self->is_range ? (double)frame / sheen_plan_get_info(plan)->fps : self->seconds;
        g_autofree char *path = path_of_frame(self, frame);
        sound = may_write_frame(plan, path, app->report) &&
                sheen_player_draw(app->player, seconds, session_size(app, plan), app->report) &&
                frame_writer_add(writer, sheen_player_read(app->player), g_steal_pointer(&path));
        show_progress(self, frame, start);
    }
    if (self->last > self->first && isatty(STDERR_FILENO))
        fputc('\n', stderr);
    return frame_writer_finish(writer, app->report) && sound;
}

static int render(session *app, shot *self, const char *path)
{
    g_autoptr(sheen_plan) plan = session_open(app, path);
    if (!plan || !session_start_player(app) || !sheen_player_load(app->player, plan, app->report))
        return EXIT_FAILURE;
    if (self->number && !self->is_range) {
        const sheen_plan_info *info = sheen_plan_get_info(plan);
        self->is_range = true;
        self->last = (gint64)CLAMP(ceil(info->duration * info->fps - 1e-6) - 1, 0, G_MAXINT);
    }

    /* The first signal lets the frames in hand be written; a second one ends the program. */
    struct sigaction once = {.sa_handler = note_interruption,
                             .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    bool rendered = render_frames(app, self, plan);
    return interruption ? 128 + interruption : !rendered;
}

static int run(session *app, char ***argv)
{
    g_autofree char *output = NULL;
    g_autofree char *time = NULL;
    g_autofree char *frames = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "The PNG file to write; %04d in it stands for the frame", "OUT"},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &time, "The time of a still (0)", "SECONDS"},
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &frames, "These frames, both ends included",
         "A-B[:STEP]"},
        G_OPTION_ENTRY_NULL,
    };
    usage expected = {&render_command, options,
                      OPTIONS_GRAPH | OPTIONS_PLAIN | OPTIONS_DEVICE | OPTIONS_SIZE, 1, 1};
    char **arguments = options_parse(app, expected, argv);
    shot self = {.output = output, .step = 1};
    if (!arguments || parse_shot(&self, time, frames) != EXIT_SUCCESS)
        return EXIT_USAGE;
    return render(app, &self, arguments[0]);
}

const command render_command = {
    "render",
    "GRAPH -o OUT",
    "Render one frame of a graph, or many",
    "With %04d in OUT and no --frames, all of the graph's duration is rendered.\n",
    run,
};
