/* Takes any bytes through one of Sheen's own parsers, and through all that follows it short of GL.
 * A broken promise ends the program, as a sanitizer's finding does. */
#pragma once

#include <sheen/sheen.h>

typedef struct fuzz_target {
    const char *name; /* also that of its folder in inputs/ */
    /* The node type that reads the bytes as its "file"; NULL if they are a graph. */
    const char *reader;
} fuzz_target;

enum { FUZZ_TARGET_COUNT = 4 };
extern const fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];

/* Returns whether the bytes were accepted. */
bool fuzz_try(const fuzz_target *target, const sheen_registry *registry, const char *bytes,
              size_t size);
