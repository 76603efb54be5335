#include "shot.h"

#include "options.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>

static void find_number(shot *self)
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

static int check_output(shot *self, int depth)
{
    if (!self->output)
        return usage_error("name the file to write with -o");
    find_number(self);
    sheen_file_kind kind = sheen_file_kind_of(self->output);
    if (kind == SHEEN_FILE_OTHER || kind == SHEEN_FILE_HDR)
        return usage_error("\"%s\" must end in .png, .jpg, .exr, .mp4, .webm or .gif",
                           self->output);
    if (depth && (kind != SHEEN_FILE_PNG || (depth != 8 && depth != 16)))
        return usage_error("--depth is 8 or 16, and only for PNG");
    self->is_video = kind >= SHEEN_FILE_MP4;
    self->is_deep = kind == SHEEN_FILE_EXR || depth == 16;
    if (self->is_video && self->number)
        return usage_error("a video is one file, so its name takes no %%04d");
    return EXIT_SUCCESS;
}

int shot_parse(shot *self, const char *time, const char *frames, int depth)
{
    if (check_output(self, depth) != EXIT_SUCCESS)
        return EXIT_USAGE;
    if (time && (frames || self->number || self->is_video))
        return usage_error("--time is for one still; a sequence or a video takes --frames");
    if (time && !parse_number(time, &self->seconds))
        return usage_error("--time takes seconds, as in 1.5, not \"%s\"", time);
    if (frames && !parse_range(frames, self))
        return usage_error("--frames takes FIRST-LAST or FIRST-LAST:STEP, rising, not \"%s\"",
                           frames);
    if (self->last - self->first >= self->step && !self->number && !self->is_video)
        return usage_error(
            "the frames would overwrite each other; put %%04d in the name, as in frame%%04d.png");
    return EXIT_SUCCESS;
}

char *shot_path(const shot *self, gint64 frame)
{
    if (!self->number)
        return g_strdup(self->output);
    return g_strdup_printf("%.*s%0*" G_GINT64_FORMAT "%s", (int)(self->number - self->output),
                           self->output, self->digits, frame, self->after_number);
}

void shot_span(shot *self, const sheen_plan *plan)
{
    const sheen_plan_info *info = sheen_plan_get_info(plan);
    if (self->is_range || !(self->number || self->is_video))
        return;
    self->is_range = true;
    self->last = (gint64)CLAMP(ceil(info->duration * info->fps - 1e-6) - 1, 0, G_MAXINT);
}

/* Only a whole file gets its name, but a power cut can leave it empty. */
bool shot_skips(const shot *self, const char *path)
{
    struct stat status;
    return self->skips_existing && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size > 0;
}

char *shot_path_numbered_like(const shot *self, const char *other)
{
    const char *end = other + strlen(other);
    while (end > other && !g_ascii_isdigit(end[-1]))
        end--;
    const char *start = end;
    while (start > other && g_ascii_isdigit(start[-1]))
        start--;
    gint64 frame = start < end ? g_ascii_strtoll(start, NULL, 10) : -1;
    bool has_it =
        frame >= self->first && frame <= self->last && (frame - self->first) % self->step == 0;
    return has_it ? shot_path(self, frame) : NULL;
}
