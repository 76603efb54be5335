#include "support/number.h"

#include <math.h>
#include <stdbool.h>

static void append_shortest(GString *text, double value, bool as_float)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (value == floor(value) && fabs(value) < 1e15) {
        g_string_append_printf(text, "%lld", (long long)value);
        return;
    }
    for (int precision = 6; precision <= 17; precision++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%dg", precision);
        double back = g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, format, value), NULL);
        if (as_float ? (float)back == (float)value : back == value)
            break;
    }
    g_string_append(text, digits);
}

void append_float(GString *text, float value)
{
    append_shortest(text, value, true);
}

void append_double(GString *text, double value)
{
    append_shortest(text, value, false);
}
