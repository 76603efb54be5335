/* Turns a file of any layout, or six, into a cubemap. */
#include "nodes.h"

#include "common/arithmetic.h"
#include "face_names.h"
#include "source.glsl.h"

#include <math.h>

enum { PLACEHOLDER_SIDE = 128 };

static sheen_value make_cubemap(sheen_builder *b, sheen_pass pass, uint32_t side)
{
    pass.struct_size = sizeof pass;
    pass.cubemap = true;
    pass.size = number(b, (float)side);
    sheen_value cubemap = b->pass(b, &pass);
    sheen_value turn = b->input(b, "rotation");
    sheen_value stops = b->input(b, "exposure");
    if (!turn && !stops)
        return cubemap;
    /* A pass of its own, so that turning it never needs the file again. */
    sheen_value color =
        b->call(b, source_glsl, "adjusted",
                SHEEN_ARGS({"cubemap", cubemap}, {"turn", turn ? turn : number(b, 0)},
                           {"stops", stops ? stops : number(b, 0)}));
    return b->pass(b, SHEEN_NEW(sheen_pass, .name = "cubemap: adjust", .color = color,
                                .size = pass.size, .cubemap = true));
}

static sheen_value read_grid(sheen_builder *b, sheen_value picture, uint32_t columns, uint32_t rows)
{
    sheen_value grid =
        b->constant(b, SHEEN_VEC2, (sheen_vec4){.x = (float)columns, .y = (float)rows});
    picture = b->sampler(b, picture, SHEEN_CLAMP, SHEEN_NEAREST);
    return b->call(b, source_glsl, "from_grid", SHEEN_ARGS({"picture", picture}, {"grid", grid}));
}

static sheen_value from_faces(sheen_builder *b, const face_paths *found)
{
    /* A file's +Z face lies along the world's -Z. */
    static const size_t world_face[] = {0, 1, 2, 3, 5, 4};
    sheen_pass pass = {.precision = SHEEN_SRGB8};
    uint32_t side = 0;
    for (size_t i = 0; i < SHEEN_COUNT(world_face); i++) {
        sheen_image_info info;
        const char *path = found ? found->of[i] : b->path(b, "faces", i);
        sheen_value picture = b->image(b, path, false, &info);
        side = side || info.is_placeholder ? side : info.width;
        if (!info.is_placeholder && (info.width != side || info.height != side))
            b->fail(b, "\"%s\" is %ux%u, but the faces must be square and of one size", path,
                    info.width, info.height);
        pass.precision = info.precision == SHEEN_SRGB8 ? pass.precision : info.precision;
        pass.faces[world_face[i]] = read_grid(b, picture, 1, 1);
    }
    return make_cubemap(b, pass, side ? side : PLACEHOLDER_SIDE);
}

static sheen_value from_panorama(sheen_builder *b, sheen_value picture, sheen_image_info info)
{
    /* A quarter of the width keeps the detail. More, while it is cheap, hides the resampling. */
    uint32_t side = (uint32_t)fmax(info.width / 4.0, fmin(info.width / 2.0, 1024));
    picture = b->sampler(b, picture, SHEEN_REPEAT, SHEEN_BILINEAR);
    sheen_value color = b->call(b, source_glsl, "from_panorama", SHEEN_ARGS({"picture", picture}));
    return make_cubemap(b, (sheen_pass){.color = color, .precision = info.precision}, side);
}

static sheen_value from_file(sheen_builder *b, const char *path)
{
    static const uint32_t grids[][2] = {{4, 3}, {3, 4}, {6, 1}, {1, 6}};
    sheen_image_info info;
    sheen_value picture = b->image(b, path, false, &info);
    if (!picture)
        return NULL;
    for (size_t i = 0; i < SHEEN_COUNT(grids); i++) {
        uint32_t side = info.width / grids[i][0];
        if (info.width * grids[i][1] == info.height * grids[i][0])
            return make_cubemap(
                b,
                (sheen_pass){.color = read_grid(b, picture, grids[i][0], grids[i][1]),
                             .precision = info.precision},
                side);
    }
    if (fabs((double)info.width / info.height - 2) < 0.03)
        return from_panorama(b, picture, info);
    face_paths found;
    if (info.width == info.height && find_faces(path, &found))
        return from_faces(b, &found);
    b->fail(b,
            "\"%s\" is %ux%u, which is no cubemap; use a 2:1 panorama, a 4:3 or 3:4 cross, a "
            "6:1 or 1:6 strip, or one of six square faces with names such as px and nx",
            path, info.width, info.height);
    return NULL;
}

static void build(sheen_builder *b)
{
    const char *path = b->path(b, "file", 0);
    if (!path == !b->is_set(b, "faces"))
        b->fail(b, "give it either \"file\" or \"faces\"%s", path ? ", not both" : "");
    else
        b->output(b, "cubemap", path ? from_file(b, path) : from_faces(b, NULL));
}

static const sheen_input_desc inputs[] = {
    {"file",
     "A 2:1 panorama, a 4:3 or 3:4 cross, or a 6:1 or 1:6 strip. Or one of six square faces, whose "
     "names differ by px nx py ny pz nz, posx negx, +x -x, right left top bottom front back, or "
     "the like.",
     .type = SHEEN_PATH},
    {"faces", "Six files in place of one: +X -X +Y -Y +Z -Z.", SHEEN_PATHS, .columns = 6},
    {"rotation", "Turns it about Y, in degrees, the way that an object turns.", SHEEN_FLOAT,
     SHEEN_ZERO_IS_OFF, .slider = {-180, 180}},
    {"exposure", "Multiplies it by 2^exposure.", SHEEN_FLOAT, SHEEN_ZERO_IS_OFF, .slider = {-4, 4}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"cubemap", "Looking along -Z shows the middle of the panorama or cross, or the +Z face.",
     .type = SHEEN_CUBEMAP},
    {0},
};

const sheen_node_desc cubemap_node = {
    .type = "cubemap",
    .category = "Input",
    .help = "Surroundings from a file, for skies, reflection and refraction.",
    .keywords = "environment hdri panorama sky equirectangular",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};
