/* A shader's inputs: the ports that they become, and the values that its code gets from them. */
#pragma once

#include "header.h"

/* Adds the node's inputs and its output. */
void inputs_add_ports(sheen_ports *p, const isf_header *header, bool uses_time);

/* A per-frame number or a texture, as the shader expects it. `size` is the node's. */
sheen_value input_value(sheen_builder *b, const header_input *input, sheen_value size);

/* The node's own optional input, or that clock if it is left out or the shader has taken its id. */
sheen_value own_input_or_clock(sheen_builder *b, const isf_header *header, const char *id,
                               sheen_clock clock);
