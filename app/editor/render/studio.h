/* What a worker does, apart from deciding when. Used on the worker's thread alone. */
#pragma once

#include "render/run_up.h"
#include "render/worker.h"

typedef struct studio studio;

studio *studio_new(interruption news);
void studio_free(studio *self);

/* Each returns a new result, or NULL if it has nothing new to say or was interrupted. */

/* With `may_draft`, the frame is drawn smaller if it would otherwise be slow. */
render_result *studio_draw(studio *self, const render_request *request, bool may_draft);
render_result *studio_read_values(studio *self, const render_request *request);
render_result *studio_draw_thumbnail(studio *self, const render_request *request, const char *node);
render_result *studio_pick(studio *self, float u, float v, bool only_opaque);
