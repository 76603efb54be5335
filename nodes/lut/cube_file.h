/* Reads .cube files: Adobe's, and DaVinci Resolve's, which may have a 1D table before a 3D one. */
#pragma once

#include <sheen/plugin.h>

/* The entries lie in the file's order, left to right and top to bottom, in rows of 4096. */
typedef struct cube_table {
    sheen_image entries; /* NULL if the file has no such table */
    uint32_t size;
    float low[3], high[3];
} cube_table;

typedef struct cube_file {
    cube_table curves, lattice; /* 1D and 3D */
} cube_file;

/* A sheen_load_fn that gives a cube_file. */
const void *cube_file_read(sheen_loader *loader, const char *path, const void *data);
