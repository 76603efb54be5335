/* Compares pictures so that drivers may disagree about edges, but not about formulas. */
#include <sheen/picture.h>

#include <glib.h>
#include <string.h>

static uint8_t *pixel_at(const sheen_picture *picture, int x, int y)
{
    return picture->pixels + ((size_t)y * (size_t)picture->size.width + (size_t)x) * 4;
}

/* The colour of an invisible pixel does not count. */
static int level(const uint8_t *pixel, int channel)
{
    return pixel[3] ? pixel[channel] : 0;
}

static bool is_in_range(int value, const sheen_picture *other, int x, int y, int channel,
                        sheen_tolerance tolerance)
{
    int low = G_MAXUINT8;
    int high = 0;
    for (int j = MAX(y - tolerance.reach, 0); j <= y + tolerance.reach && j < other->size.height;
         j++) {
        for (int i = MAX(x - tolerance.reach, 0); i <= x + tolerance.reach && i < other->size.width;
             i++) {
            low = MIN(low, level(pixel_at(other, i, j), channel));
            high = MAX(high, level(pixel_at(other, i, j), channel));
        }
    }
    return value >= low - tolerance.levels && value <= high + tolerance.levels;
}

static bool is_wrong(const sheen_picture *picture, const sheen_picture *other, int x, int y,
                     sheen_tolerance tolerance)
{
    for (int channel = 0; channel < 4; channel++) {
        int value = level(pixel_at(picture, x, y), channel);
        if (ABS(value - level(pixel_at(other, x, y), channel)) > tolerance.levels &&
            !is_in_range(value, other, x, y, channel, tolerance))
            return true;
    }
    return false;
}

static void mark(sheen_picture *difference, const sheen_picture *actual,
                 const sheen_picture *expected, int x, int y, bool wrong)
{
    const uint8_t *right = pixel_at(expected, x, y);
    uint8_t faint = (uint8_t)((level(right, 0) + level(right, 1) + level(right, 2)) / 12);
    const uint8_t shown[] = {wrong ? G_MAXUINT8 : faint, wrong ? 0 : faint, wrong ? 0 : faint,
                             G_MAXUINT8};
    memcpy(pixel_at(difference, x, y), pixel_at(actual, x, y), 4);
    memcpy(pixel_at(difference, x + actual->size.width, y), right, 4);
    memcpy(pixel_at(difference, x + 2 * actual->size.width, y), shown, 4);
}

double sheen_picture_compare(const sheen_picture *actual, const sheen_picture *expected,
                             sheen_tolerance tolerance, sheen_picture **difference)
{
    sheen_size size = actual->size;
    g_return_val_if_fail(size.width == expected->size.width, 100);
    g_return_val_if_fail(size.height == expected->size.height, 100);
    if (difference)
        *difference = sheen_picture_new((sheen_size){3 * size.width, size.height});

    /* Both ways round: a thin line that has vanished leaves every remaining pixel in range. */
    size_t extra = 0;
    size_t missing = 0;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            bool is_extra = is_wrong(actual, expected, x, y, tolerance);
            bool is_missing = is_wrong(expected, actual, x, y, tolerance);
            extra += is_extra;
            missing += is_missing;
            if (difference)
                mark(*difference, actual, expected, x, y, is_extra || is_missing);
        }
    }
    return 100.0 * (double)MAX(extra, missing) / ((double)size.width * size.height);
}
