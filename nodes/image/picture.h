/* What the nodes that show a picture from a file have in common. */
#pragma once

#include <sheen/plugin.h>

/* clang-format off */
#define PICTURE_INPUTS                                                                             \
    {"uv", "Where it is read; (0, 0) is its bottom left.", SHEEN_VEC2, SHEEN_FIELD,                \
     .attribute = "uv"},                                                                           \
    {"wrap", "auto repeats on a mesh's uv or with uv given, and clamps otherwise.", SHEEN_CHOICE,  \
     .choices = SHEEN_CHOICES("auto", "repeat", "clamp", "mirror")},                               \
    {"filter", "smooth is bilinear, and mipmapped when shrinking.", SHEEN_CHOICE,                  \
     .choices = SHEEN_CHOICES("smooth", "nearest")},                                               \
    {"space",                                                                                      \
     "data gives the stored numbers. auto decodes sRGB, unless it is wired straight to an input "  \
     "that wants data.",                                                                           \
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("auto", "data")}
/* clang-format on */

extern const sheen_output_desc picture_outputs[];

bool picture_is_data(sheen_builder *b);

/* Sets the outputs, and the node's size. */
void picture_show(sheen_builder *b, sheen_value texture, const sheen_image_info *info);
