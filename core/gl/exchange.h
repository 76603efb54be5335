/* Moves pictures between a player and the program that embeds it, under host_state_enter(). */
#pragma once

#include "gl/player.h"

#include <sheen/embed.h>

/* A texture of the host's, which stands in for a file. */
typedef struct lent_texture {
    GLuint name;
    bool holds_srgb;
    bool samples_as_linear;
} lent_texture;

gpu_program *exchange_program_link(GError **error);

/* Points `lent` at the texture, and describes that in an image with no pixels, which must not
 * outlive `lent`. `key` tells it from other lent textures. On failure `lent` stays as it was. */
image *exchange_describe(lent_texture *lent, GLuint name, const char *key, GError **error);

/* Copies the lent textures that the loaded plan reads. Results that depend on them get `edition`,
 * which must be new and not 0, so that no earlier result passes for theirs. */
bool exchange_import(sheen_player *player, const gpu_program *program, uint64_t edition,
                     GError **error);

/* Copies the frame that was just drawn. */
bool exchange_export(sheen_player *player, const gpu_program *program, sheen_viewport viewport,
                     GError **error);
