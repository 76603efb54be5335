/* Runs a single-pass Shadertoy shader. It gets inputs only for what its code mentions. */
#pragma once

#include "common/tokens.h"

#include <sheen/plugin.h>

void shadertoy_add_ports(sheen_ports *p, const GArray *tokens);
sheen_value shadertoy_call(sheen_builder *b, const char *code, const GArray *tokens);
