#include "graph/literal.h"

#include "support/files.h"
#include "support/limits.h"

#include <float.h>
#include <math.h>

static bool easing_parse(json_object *json, easing *ease, GError **error)
{
    static const char *const names[] = {"linear", "step", "smooth", NULL};
    int index = (int)*ease;
    if (json && !choice_parse(json, names, &index, error))
        return false;
    *ease = (easing)index;
    return true;
}

static bool key_parse(json_object *json, const sheen_input_desc *input, keyframe *out,
                      GError **error)
{
    if (json_length(json) != 2 && json_length(json) != 3)
        return input_error(error, "write it as [seconds, value]");
    return float_parse(json_item(json, 0), &out->seconds, error) &&
           literal_parse(json_item(json, 1), input, &out->literal, error) &&
           easing_parse(json_item(json, 2), &out->ease, error);
}

static int compare_keys(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    float first = ((const keyframe *)a)->seconds;
    float second = ((const keyframe *)b)->seconds;
    return (first > second) - (first < second);
}

const keys *keys_parse(json_object *json, const sheen_input_desc *input, arena *memory,
                       GError **error)
{
    json_object *list = json_member(json, "keys");
    size_t count = json_length(list);
    if (count == 0 || count > MAX_KEYS) {
        if (!json_object_is_type(list, json_type_array))
            input_error(error, "\"keys\" must be a list: [[seconds, value], ...]");
        else if (count)
            input_error(error, "%zu keys are over the limit of %d", count, MAX_KEYS);
        else
            input_error(error, "\"keys\" is empty; give at least one [seconds, value]");
        return NULL;
    }
    easing ease = EASE_LINEAR;
    if (!easing_parse(json_member(json, "ease"), &ease, error)) {
        g_prefix_error(error, "\"ease\": ");
        return NULL;
    }

    keys *curve = arena_alloc(memory, sizeof *curve + count * sizeof(keyframe));
    curve->count = count;
    if (!flag_parse(json, "loop", &curve->loops, error) ||
        !flag_parse(json, "ping_pong", &curve->ping_pongs, error))
        return NULL;
    for (size_t i = 0; i < count; i++) {
        curve->keys[i].ease = ease;
        if (!key_parse(json_item(list, i), input, &curve->keys[i], error)) {
            g_prefix_error(error, "key %zu: ", i + 1);
            return NULL;
        }
        curve->type = MAX(curve->type, curve->keys[i].literal.type);
    }
    for (size_t i = 0; i < count; i++)
        curve->keys[i].literal = literal_convert(curve->keys[i].literal, curve->type);
    /* Stable, so that two keys at one time make a jump. */
    g_qsort_with_data(curve->keys, (int)count, sizeof(keyframe), compare_keys, NULL);
    return curve;
}

/* The time between the first key and the last that a repeating curve has come to. */
static float fold_time(const keys *curve, float seconds)
{
    double first = curve->keys[0].seconds;
    double span = curve->keys[curve->count - 1].seconds - first;
    if (span == 0)
        return seconds;
    /* A frame that falls on a key must not be rounded to just before it, in any lap. */
    double slack = 2 * FLT_EPSILON * (fabsf(seconds) + fabs(first));
    double lap = floor((seconds + slack - first) / span);
    double into = seconds - first - lap * span;
    bool is_going_back = curve->ping_pongs && fmod(lap, 2) != 0;
    return (float)(first + (is_going_back ? span - into : into) + slack);
}

literal keys_evaluate(const keys *curve, float seconds)
{
    if (curve->loops || curve->ping_pongs)
        seconds = fold_time(curve, seconds);
    size_t passed = 0;
    for (size_t end = curve->count; passed < end;) {
        size_t middle = (passed + end) / 2;
        if (curve->keys[middle].seconds <= seconds)
            passed = middle + 1;
        else
            end = middle;
    }
    const keyframe *from = &curve->keys[passed ? passed - 1 : 0];
    if (passed == 0 || passed == curve->count || from->ease == EASE_STEP)
        return from->literal;

    const keyframe *to = from + 1;
    /* As doubles, the differences between any two floats are finite. */
    double t = ((double)seconds - from->seconds) / ((double)to->seconds - from->seconds);
    if (from->ease == EASE_SMOOTH)
        t = t * t * (3 - 2 * t);
    literal between = from->literal;
    for (unsigned i = 0; i < curve->type; i++)
        between.value[i] =
            (float)(between.value[i] + ((double)to->literal.value[i] - between.value[i]) * t);
    return between;
}
