#include "common/model/model_file.h"
#include "common/pbr.h"
#include "common/shapes.h"
#include "common/transform.h"
#include "common/uniform.h"

#include "model.glsl.h"

#include <glib.h>

static sheen_value uniform_number(sheen_builder *b, float value)
{
    return uniform_value(b, SHEEN_FLOAT, (sheen_vec4){.x = value});
}

static sheen_value times(sheen_builder *b, sheen_value factor, sheen_value other)
{
    return other ? b->op(b, SHEEN_MULTIPLY, SHEEN_VALUES(factor, other)) : factor;
}

/* NULL if the material has no such map. */
static sheen_value texture_of(sheen_builder *b, const model_map *map, bool as_data,
                              sheen_image_info *info)
{
    if (map->path)
        return b->image(b, map->path, as_data, info);
    return map->image ? b->texture(b, map->image, as_data, info) : NULL;
}

static sheen_value uv_row(sheen_builder *b, const float row[3])
{
    return uniform_value(b, SHEEN_VEC3, (sheen_vec4){row[0], row[1], row[2], 0});
}

static sheen_value read_map(sheen_builder *b, const model_map *map, bool as_data)
{
    sheen_value texture = texture_of(b, map, as_data, NULL);
    if (!texture)
        return NULL;
    sheen_value uv = b->call(
        b, model_glsl, "place",
        SHEEN_ARGS({"u_row", uv_row(b, map->uv_rows[0])}, {"v_row", uv_row(b, map->uv_rows[1])}));
    bool wraps_alike = map->wrap[0] == map->wrap[1];
    texture = b->sampler(b, texture, wraps_alike ? map->wrap[0] : SHEEN_REPEAT, map->filter);
    if (!wraps_alike) {
        sheen_vec4 wraps = {(float)map->wrap[0], (float)map->wrap[1], 0, 0};
        uv = b->call(b, model_glsl, "fold",
                     SHEEN_ARGS({"picture", texture}, {"uv", uv},
                                {"wraps", b->constant(b, SHEEN_VEC2, wraps)}));
    }
    return b->read(b, texture, uv);
}

static sheen_value base_color(sheen_builder *b, const model_material *material, bool *has_holes)
{
    const model_map *map = &material->maps[MAP_COLOR];
    sheen_image_info info = {.is_opaque = true};
    texture_of(b, map, false, &info);
    *has_holes = material->alpha == ALPHA_MASK && (material->is_gltf || !info.is_opaque);
    /* An opaque material shows the colour of clear texels, which only data keeps. */
    bool as_data = material->alpha == ALPHA_OPAQUE && !info.is_opaque;
    sheen_value texel = read_map(b, map, as_data);
    if (texel && as_data)
        texel = b->call(b, model_glsl, "decode", SHEEN_ARGS({"stored", texel}));
    sheen_value tint = uniform_value(b, SHEEN_COLOR, material->color);
    return times(b, times(b, tint, b->attribute(b, "vertex_color")), texel);
}

static sheen_value bent_normal(sheen_builder *b, const model_map *map)
{
    sheen_value stored = read_map(b, map, true);
    if (!stored)
        return b->attribute(b, "normal");
    return b->call(b, model_glsl, "bend",
                   SHEEN_ARGS({"stored", stored}, {"strength", uniform_number(b, map->strength)}));
}

static sheen_value occlusion(sheen_builder *b, const model_map *map)
{
    sheen_value stored = read_map(b, map, true);
    if (!stored)
        return uniform_number(b, 1);
    return b->op(b, SHEEN_MIX,
                 SHEEN_VALUES(uniform_number(b, 1), b->component(b, stored, 0),
                              uniform_number(b, map->strength)));
}

static sheen_value shade(sheen_builder *b, const model_material *material, sheen_value color)
{
    const model_map *maps = material->maps;
    sheen_value finish = read_map(b, &maps[MAP_METAL_AND_ROUGHNESS], true);
    pbr_material inputs = {
        .color = color,
        .metallic = times(b, uniform_number(b, material->metallic),
                          finish ? b->component(b, finish, 2) : NULL),
        .roughness = times(b, uniform_number(b, material->roughness),
                           finish ? b->component(b, finish, 1) : NULL),
        .normal = bent_normal(b, &maps[MAP_NORMAL]),
        .emission = times(b, uniform_value(b, SHEEN_VEC3, material->emission),
                          read_map(b, &maps[MAP_EMISSION], false)),
        .occlusion = occlusion(b, &maps[MAP_OCCLUSION]),
        .cubemap = b->input(b, "cubemap"),
    };
    return pbr_shade(b, inputs);
}

/* All of a draw but its mesh. */
static sheen_draw draw_of(sheen_builder *b, const model_material *material)
{
    bool has_holes = false;
    sheen_value color = base_color(b, material, &has_holes);
    sheen_value margin =
        b->op(b, SHEEN_SUBTRACT,
              SHEEN_VALUES(b->component(b, color, 3), uniform_number(b, material->cutoff)));
    return *SHEEN_NEW(sheen_draw, .color = material->is_unlit ? color : shade(b, material, color),
                      .blend =
                          material->alpha == ALPHA_BLEND ? SHEEN_BLEND_OVER : SHEEN_BLEND_OPAQUE,
                      .two_sided = material->is_two_sided, .coverage = has_holes ? margin : NULL);
}

/* Blended draws are sorted by their origins, so each such part gets its own. */
static sheen_value draw_part(sheen_builder *b, sheen_loaded file, size_t index, sheen_draw draw)
{
    sheen_vec4 origin = {0};
    bool is_sorted = draw.blend != SHEEN_BLEND_OPAQUE;
    draw.mesh = model_part_mesh(b, file, index, is_sorted ? &origin : NULL);
    sheen_value part = b->draw(b, &draw);
    sheen_transform placed = {.position = is_sorted ? uniform_value(b, SHEEN_VEC3, origin) : NULL};
    return b->group(b, &part, 1, placed);
}

static sheen_value draw_parts(sheen_builder *b, sheen_loaded file)
{
    const model *whole = file.data;
    g_autofree sheen_value *scenes = g_new(sheen_value, whole->part_count);
    g_autoptr(GHashTable) draws = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (size_t i = 0; i < whole->part_count; i++) {
        const model_material *material = whole->parts[i].material;
        sheen_draw *draw = g_hash_table_lookup(draws, material);
        if (!draw) {
            draw = g_new(sheen_draw, 1);
            *draw = draw_of(b, material);
            g_hash_table_insert(draws, (void *)material, draw);
        }
        scenes[i] = draw_part(b, file, i, *draw);
    }
    return b->group(b, scenes, whole->part_count, (sheen_transform){0});
}

static sheen_value draw_stand_in(sheen_builder *b)
{
    sheen_value magenta = b->constant(b, SHEEN_COLOR, (sheen_vec4){0.8F, 0.02F, 0.6F, 1});
    return b->draw(
        b, SHEEN_NEW(sheen_draw, .mesh = shape_default_mesh(b, SHAPE_CUBE), .color = magenta));
}

static void build(sheen_builder *b)
{
    sheen_loaded file = model_load(b, true);
    b->output(b, "scene", place_scene(b, file.data ? draw_parts(b, file) : draw_stand_in(b)));
}

static const sheen_input_desc inputs[] = {
    {"file", "A glTF, GLB, OBJ, PLY, STL or FBX file.", SHEEN_PATH, .flags = SHEEN_REQUIRED},
    MODEL_FIT_INPUT,
    {"cubemap", "Surroundings that light it and show in it, besides the scene's lights.",
     .type = SHEEN_CUBEMAP},
    TRANSFORM_INPUTS,
    {0},
};

static const sheen_output_desc outputs[] = {
    {"scene", "An object for each part, shaded by glTF's metallic-roughness model.",
     .type = SHEEN_SCENE},
    {0},
};

static const sheen_node_desc model_node = {
    .type = "model",
    .category = "Scene",
    .help = "A model from a file, with its own parts, materials and textures.",
    .keywords = "import gltf glb obj ply stl fbx asset 3d",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&model_node);
