#include "face_names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *const customs[][6] = {
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"xp", "xn", "yp", "yn", "zp", "zn"},
    {"+x", "-x", "+y", "-y", "+z", "-z"},
    {"x+", "x-", "y+", "y-", "z+", "z-"},
    {"posx", "negx", "posy", "negy", "posz", "negz"},
    {"xpos", "xneg", "ypos", "yneg", "zpos", "zneg"},
    {"pos_x", "neg_x", "pos_y", "neg_y", "pos_z", "neg_z"},
    {"pos-x", "neg-x", "pos-y", "neg-y", "pos-z", "neg-z"},
    {"positivex", "negativex", "positivey", "negativey", "positivez", "negativez"},
    {"positive_x", "negative_x", "positive_y", "negative_y", "positive_z", "negative_z"},
    {"right", "left", "top", "bottom", "front", "back"},
    {"right", "left", "up", "down", "front", "back"},
};

/* Writes `path` with `word` in place of the `length` letters at `at`, and in their case: that of
 * the first, of the last, and of the second for those between. */
static void rename_face(char *out, const char *path, const char *at, size_t length,
                        const char *word)
{
    char cased[16] = "";
    for (size_t i = 0; word[i]; i++) {
        char model = at[i == 0 ? 0 : word[i + 1] ? 1 : length - 1];
        cased[i] = (char)(isupper((unsigned char)model) ? toupper(word[i]) : word[i]);
    }
    snprintf(out, PATH_MAX, "%.*s%s%s", (int)(at - path), path, cased, at + length);
}

/* Returns how many of the six exist, or 0 if none of the custom's words is at `at`. */
static int try_custom(const char *path, const char *at, const char *const *words, face_paths *faces)
{
    size_t length = 0;
    for (size_t i = 0; i < 6; i++)
        if (strncasecmp(at, words[i], strlen(words[i])) == 0)
            length = strlen(words[i]);
    if (!length || islower((unsigned char)at[length]))
        return 0;
    int existing = 0;
    for (size_t i = 0; i < 6; i++) {
        rename_face(faces->of[i], path, at, length, words[i]);
        existing += access(faces->of[i], F_OK) == 0;
    }
    return existing;
}

bool find_faces(const char *path, face_paths *found)
{
    const char *slash = strrchr(path, '/');
    int most = 0;
    for (const char *at = slash ? slash + 1 : path; *at; at++) {
        for (size_t i = 0; i < sizeof customs / sizeof *customs; i++) {
            face_paths faces;
            int existing = try_custom(path, at, customs[i], &faces);
            if (existing > most) {
                most = existing;
                *found = faces;
            }
        }
    }
    return most > 0;
}
