#include "nodes.h"

#include "common/model/model_file.h"
#include "common/shapes.h"

static void build(sheen_builder *b)
{
    sheen_loaded file = b->path(b, "file", 0) ? model_load(b, false) : (sheen_loaded){0};
    b->output(b, "mesh",
              file.data ? model_whole_mesh(b, file)
                        : shape_mesh(b, (shape)b->setting(b, "shape"), b->input(b, "detail"),
                                     b->input(b, "subdivisions")));
}

static const sheen_input_desc inputs[] = {
    {"shape", "A plane lies in XZ and faces +Y; a cylinder and a torus stand around Y.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("sphere", "cube", "plane", "cylinder", "torus")},
    {"detail", "The segments around a round shape. It has half as many rings.", SHEEN_FLOAT,
     SHEEN_WHOLE, .initial = {SHAPE_DEFAULT_DETAIL}, .slider = {3, 256}},
    {"subdivisions", "The segments along a straight edge, to give displacement more vertices.",
     SHEEN_FLOAT, SHEEN_WHOLE, .initial = {1}, .slider = {1, 256}},
    {"file",
     "A glTF, GLB, OBJ, PLY, STL or FBX file, in place of the shape: all its parts as one, without "
     "their materials.",
     .type = SHEEN_PATH},
    MODEL_FIT_INPUT,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"mesh", "For an object or a mirror.", .type = SHEEN_MESH},
    {0},
};

const sheen_node_desc mesh_node = {
    .type = "mesh",
    .category = "Scene",
    .help = "A shape that fits the unit cube, or the triangles of a file.",
    .keywords = "geometry primitive sphere cube box plane quad cylinder torus",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
