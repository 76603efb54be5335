/* Numbers as text: as short as reads back the same, and the same in every locale. */
#pragma once

#include <glib.h>

void append_float(GString *text, float value);
void append_double(GString *text, double value);
