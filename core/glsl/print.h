/* Prints fields as GLSL. Equal structure gives equal text: no value or node id ever shows. */
#pragma once

#include "compile/expr.h"

typedef struct printed_stage {
    GString *code;      /* for glsl_stage.generated */
    GPtrArray *plugins; /* for glsl_stage.plugins */
    GString *preamble;  /* the uniforms of users' code, which must come before it */
} printed_stage;

typedef struct printed_fields {
    printed_stage vertex, fragment;
    GPtrArray *values;        /* the per-frame numbers that fill sheen_values */
    GPtrArray *samplers;      /* those that fill the texture units */
    GPtrArray *vertex_values; /* the fields that are computed at the vertices */
} printed_fields;

/* Each may be NULL. */
typedef struct field_set {
    sheen_value color, through;
    sheen_value offset, coverage; /* of a surface */
} field_set;

/* Defines sheen_fields(), and `on_surface` also sheen_vertex_fields(), sheen_offset() and
 * sheen_coverage(). A NULL field prints as 0. */
printed_fields print_fields(field_set fields, bool on_surface);
void printed_fields_clear(printed_fields *printed);
