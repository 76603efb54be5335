/* A frame that takes as long as a test likes: `test:gate` is a mesh that is not finished while the
 * working directory has a file named "hold". Meanwhile there is one named "held". */
#include <sheen/plugin.h>

#include <fcntl.h>
#include <unistd.h>

static void wait_at_gate(sheen_mesh_sink *sink, const sheen_vec4 *values, const void *data)
{
    (void)values;
    (void)data;
    while (access("hold", F_OK) == 0) {
        close(creat("held", 0600));
        usleep(5000);
    }
    unlink("held");
    if (!sink->reserve(sink, 3, 1))
        return;
    for (uint32_t i = 0; i < 3; i++) {
        sink->vertices[i] = (sheen_vertex){0};
        sink->indices[i] = i;
    }
}

static void build(sheen_builder *b)
{
    b->output(b, "mesh", b->mesh(b, wait_at_gate, (sheen_closure){0}));
}

static const sheen_node_desc gate = {
    .type = "test:gate",
    .outputs = (const sheen_output_desc[]){{"mesh", "", SHEEN_MESH}, {0}},
    .build = build,
};

SHEEN_PLUGIN(&gate);
