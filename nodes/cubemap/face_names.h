/* Finds a cubemap's six files from the name of one. */
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef struct face_paths {
    char of[6][PATH_MAX]; /* +X -X +Y -Y +Z -Z */
} face_paths;

/* False if the file is not named like a face. Where its name fits several customs, the one with
 * the most files wins; the others need not exist. */
bool find_faces(const char *path, face_paths *found);
