/* Places a scene's lights, and fits each shadow map to where shadows can fall. */
#include "scene/state.h"

#include "support/hash.h"

static float box_breadth(box bounds)
{
    return glms_vec3_distance2(bounds.min, bounds.max);
}

/* A convex mesh does too if its inside shows, as a room's walls shade its floor. */
static bool can_shade_itself(const placed_draw *draw)
{
    return !draw->mesh->data.convex || draw->is_unbounded ||
           (draw->item->detail.two_sided && !draw->mesh->is_flat);
}

/* A shadow involves two draws, or one that can shade itself. So every shadow lies over some draw
 * other than the largest that cannot, and a vast floor need not spread a map thin. */
static box bounds_of_shadows(const scene_state *scene, mat4s world_to_light, box *casters)
{
    box others = EMPTY_BOX;
    box largest = EMPTY_BOX;
    float largest_breadth = -1;
    *casters = EMPTY_BOX;
    for (guint i = 0; i < scene->plan->draws->len; i++) {
        const placed_draw *draw = &scene->draws[i];
        box bounds =
            box_transformed(draw->own_bounds, glms_mat4_mul(world_to_light, draw->to_world));
        /* A map fitted to a mere point would have texels too small for floats. */
        if (!isnormal(box_breadth(bounds)))
            continue;
        if (draw->item->stage == STAGE_OPAQUE)
            *casters = box_union(*casters, bounds);
        bool is_largest = !can_shade_itself(draw) && box_breadth(bounds) > largest_breadth;
        others = box_union(others, is_largest ? largest : bounds);
        if (is_largest) {
            largest = bounds;
            largest_breadth = box_breadth(bounds);
        }
    }
    return others.min.x <= others.max.x ? others : largest;
}

static void fit_sun(shadow_fit *fit, light_uniforms *uniforms, const scene_state *scene, float side)
{
    fit->world_to_light =
        glms_mat4_inv(space_look(glms_vec3_zero(), glms_vec3_negate(glms_vec3(uniforms->place))));
    box casters;
    box shadows = bounds_of_shadows(scene, fit->world_to_light, &casters);
    box bounds = {glms_vec3_maxv(shadows.min, casters.min),
                  glms_vec3_minv(shadows.max, casters.max)};
    if (!(bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y))
        bounds = (box){0};
    bounds.min.z = fminf(casters.min.z, bounds.min.z);
    bounds.max.z = fmaxf(casters.max.z, bounds.max.z);

    vec3s extent = glms_vec3_sub(bounds.max, bounds.min);
    float margin = 0.01F * fmaxf(extent.x, extent.y) + 1e-6F;
    vec3s margins = {{margin, margin, margin + 0.01F * extent.z}};
    fit->bounds = (box){glms_vec3_sub(bounds.min, margins), glms_vec3_add(bounds.max, margins)};

    mat4s to_clip =
        scene_shadow_view(scene, (guint)(fit - scene->shadow_fits), 0, (sheen_size){1, 1})
            .uniforms.world_to_clip;
    mat4s clip_to_map = glms_scale_uni(glms_translate_make((vec3s){{0.5F, 0.5F, 0.5F}}), 0.5F);
    mat4s rows = glms_mat4_transpose(glms_mat4_mul(clip_to_map, to_clip));
    memcpy(uniforms->to_map, rows.col, sizeof uniforms->to_map);
    uniforms->softness.y = fit->bounds.max.z - fit->bounds.min.z;
    uniforms->color.w = (fmaxf(extent.x, extent.y) + 2 * margin) / side;
}

static void fit_point(shadow_fit *fit, light_uniforms *uniforms, const scene_state *scene,
                      float side)
{
    fit->world_to_light = glms_translate_make(glms_vec3_negate(glms_vec3(uniforms->place)));
    box casters;
    box shadows = bounds_of_shadows(scene, fit->world_to_light, &casters);
    fit->far = 1.01F * glms_vec3_max(
                           glms_vec3_maxv(glms_vec3_abs(shadows.min), glms_vec3_abs(shadows.max))) +
               1e-6F;
    fit->near = fit->far / 1000;
    float scale = fit->far / (fit->far - fit->near);
    uniforms->to_map[0] = (vec4s){{scale, -scale * fit->near, 0, 0}};
    uniforms->color.w = 2 / side;
}

view scene_shadow_view(const scene_state *scene, guint light, int face, sheen_size size)
{
    const shadow_fit *fit = &scene->shadow_fits[light];
    box b = fit->bounds;
    if (plan_item_at(scene->plan->lights, light)->detail.light_kind == SHEEN_POINT)
        return view_of_cube_face(glms_vec3_negate(glms_vec3(fit->world_to_light.col[3])), face,
                                 fit->near, fit->far, size);
    return view_new(fit->world_to_light,
                    glms_ortho(b.min.x, b.max.x, b.min.y, b.max.y, -b.max.z, -b.min.z), size);
}

/* A direction that is zero points straight down. */
static vec3s direction_in(mat4s space, sheen_vec4 direction)
{
    vec3s way = glms_mat4_mulv3(space, vec3_from(direction), 0);
    return glms_vec3_norm2(way) > 0 ? glms_vec3_scale_as(way, 1) : (vec3s){{0, -1, 0}};
}

static void aim_spot(light_uniforms *uniforms, const sheen_value *args, mat4s space,
                     const frame *now)
{
    sheen_vec4 cone = frame_number(now, args[LIGHT_CONE]);
    float outer = cosf(glm_rad(glm_clamp(cone.y, 0, 180)));
    float scale = 1 / fmaxf(cosf(glm_rad(glm_clamp(cone.x, 0, 180))) - outer, 1e-5F);
    uniforms->to_map[1] =
        glms_vec4(direction_in(space, frame_number(now, args[LIGHT_DIRECTION])), 0);
    uniforms->to_map[2] = (vec4s){{scale, -outer * scale, 0, 0}};
}

static void place_light(scene_state *scene, guint index, const frame *now)
{
    const plan_item *light = plan_item_at(scene->plan->lights, index);
    light_uniforms *uniforms = (light_uniforms *)(scene->light_uniforms + 1) + index;
    bool is_point = light->detail.light_kind == SHEEN_POINT;
    const sheen_value *args = light->expr->args;
    mat4s space = scene->spaces[light->space];
    sheen_vec4 vector = frame_number(now, args[LIGHT_VECTOR]);
    vec3s place = is_point ? glms_mat4_mulv3(space, vec3_from(vector), 1)
                           : glms_vec3_negate(direction_in(space, vector));
    float softness = args[LIGHT_SOFTNESS] ? fmaxf(frame_number(now, args[LIGHT_SOFTNESS]).x, 0) : 0;
    *uniforms = (light_uniforms){.place = glms_vec4(place, 0),
                                 .color = vec4_from(frame_number(now, args[LIGHT_COLOR]))};
    uniforms->softness.x = is_point ? softness : tanf(glm_rad(fminf(softness, 45)));
    if (args[LIGHT_DIRECTION])
        aim_spot(uniforms, args, space, now);
    if (light->shadow_layer < 0)
        return;
    float side = frame_number(now, scene->plan->shadows[light->detail.light_kind]->size).x;
    (is_point ? fit_point : fit_sun)(&scene->shadow_fits[index], uniforms, scene, side);
    scene->shadow_signature =
        hash_bytes(hash_mix(scene->shadow_signature, is_point), &place, sizeof place);
}

void scene_place_lights(scene_state *scene, const frame *now)
{
    vec4s ambient = GLMS_VEC4_ZERO_INIT;
    for (guint i = 0; i < scene->plan->ambient_lights->len; i++) {
        sheen_value color = plan_item_at(scene->plan->ambient_lights, i)->expr->args[LIGHT_COLOR];
        ambient = glms_vec4_add(ambient, vec4_from(frame_number(now, color)));
    }
    scene->light_uniforms[0] = ambient;
    scene->shadow_signature = scene->geometry_signature;
    for (guint i = 0; i < scene->plan->lights->len; i++)
        place_light(scene, i, now);
}
