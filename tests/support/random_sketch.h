#pragma once

#include <glib.h>

/* A valid, animated sketch of a few scene items and filters. The same seed gives the same one. */
char *random_sketch(guint32 seed);
