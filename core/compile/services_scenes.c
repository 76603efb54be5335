/* The services through which a node makes scene items and views of them. */
#include "compile/lower.h"

#include "support/limits.h"

static sheen_value make_item(build *self, struct sheen_expr model, item_detail detail)
{
    model.type = SHEEN_SCENE;
    return self->has_failed ? NULL : expr_intern_with(self->pool, model, &detail, sizeof detail);
}

/* A field of an item that is drawn before the backdrop is complete. */
static sheen_value expect_early_field(build *self, sheen_value field, sheen_type type,
                                      const char *what)
{
    field = expect_type(self, field, type, what);
    return build_refuse_backdrop(self, field) ? field : NULL;
}

static sheen_value service_mesh(sheen_builder *b, sheen_mesh_fn generate, sheen_closure environment)
{
    return expect_closure(build_of(b), (struct sheen_expr){.kind = EXPR_MESH, .type = SHEEN_MESH},
                          (closure){.generate = generate}, environment);
}

static sheen_value service_draw(sheen_builder *b, const sheen_draw *given)
{
    build *self = build_of(b);
    sheen_draw draw;
    expect_struct(self, &draw, sizeof draw, given, "draw()");
    const sheen_value args[DRAW_ARG_COUNT] = {
        [DRAW_MESH] = expect_type(self, draw.mesh, SHEEN_MESH, "a draw"),
        [DRAW_COLOR] = expect_type(self, draw.color, SHEEN_COLOR, "a draw"),
        [DRAW_OFFSET] =
            draw.offset ? expect_early_field(self, draw.offset, SHEEN_VEC3, "an offset") : NULL,
        [DRAW_COVERAGE] =
            draw.coverage ? expect_type(self, draw.coverage, SHEEN_FLOAT, "coverage") : NULL,
        [DRAW_REACH] =
            draw.offset ? expect_per_frame(self, draw.reach, (literal){SHEEN_FLOAT, {1}}, "a reach")
                        : NULL,
    };
    return make_item(
        self, (struct sheen_expr){.kind = EXPR_DRAW, .args = args, .arg_count = DRAW_ARG_COUNT},
        (item_detail){.blend = MIN(draw.blend, SHEEN_BLEND_MULTIPLY), .two_sided = draw.two_sided});
}

static sheen_value service_window(sheen_builder *b, const sheen_window *given)
{
    build *self = build_of(b);
    sheen_window window;
    expect_struct(self, &window, sizeof window, given, "window()");
    sheen_value one = expr_constant(self->pool, (literal){SHEEN_FLOAT, {1}});
    sheen_value mask = expect_type(self, window.mask ? window.mask : one, SHEEN_FLOAT, "a window");
    const sheen_value args[] = {
        [DRAW_MESH] = expect_type(self, window.mesh, SHEEN_MESH, "a window"),
        [DRAW_COLOR] = expect_type(self, window.color, SHEEN_COLOR, "a window"),
        [WINDOW_THROUGH] = expect_type(self, window.through, SHEEN_COLOR, "a window"),
        [WINDOW_MASK] = expect_type(self, mask, SHEEN_COLOR, "a window"),
        [WINDOW_CLOSED] = expect_type(self, window.closed ? window.closed : window.color,
                                      SHEEN_COLOR, "a window"),
        [WINDOW_BACKGROUND] =
            expect_per_frame(self, window.background, (literal){SHEEN_COLOR, {0}}, "a background"),
        [WINDOW_NESTING] =
            expect_per_frame(self, window.nesting, (literal){SHEEN_FLOAT, {1}}, "nesting"),
        [WINDOW_SCENE] =
            window.scene ? expect_type(self, window.scene, SHEEN_SCENE, "a window") : NULL,
    };
    closure aim = {.aim = window.aim, .revision = self->node->type->revision};
    struct sheen_expr model = {
        .kind = EXPR_WINDOW, .type = SHEEN_SCENE, .args = args, .arg_count = G_N_ELEMENTS(args)};
    return self->has_failed ? NULL : expr_intern_with(self->pool, model, &aim, sizeof aim);
}

static sheen_value service_light(sheen_builder *b, const sheen_light *given)
{
    build *self = build_of(b);
    sheen_light light;
    expect_struct(self, &light, sizeof light, given, "light()");
    bool is_spot = light.direction && light.kind == SHEEN_POINT;
    const sheen_value args[] = {
        [LIGHT_COLOR] =
            expect_per_frame(self, light.color, (literal){SHEEN_VEC3, {1, 1, 1}}, "a light"),
        [LIGHT_VECTOR] =
            expect_per_frame(self, light.vector, (literal){SHEEN_VEC3, {0}}, "a light"),
        [LIGHT_SOFTNESS] =
            light.softness
                ? expect_per_frame(self, light.softness, (literal){SHEEN_FLOAT, {0}}, "softness")
                : NULL,
        [LIGHT_DIRECTION] =
            is_spot ? expect_per_frame(self, light.direction, (literal){SHEEN_VEC3, {0}}, "a spot")
                    : NULL,
        [LIGHT_CONE] =
            is_spot ? expect_per_frame(self, light.cone, (literal){SHEEN_VEC2, {20, 30}}, "a cone")
                    : NULL,
    };
    return make_item(
        self,
        (struct sheen_expr){.kind = EXPR_LIGHT, .args = args, .arg_count = G_N_ELEMENTS(args)},
        (item_detail){.light_kind = MIN(light.kind, SHEEN_AMBIENT), .shadows = light.shadows});
}

static sheen_value service_layer(sheen_builder *b, const sheen_layer *given)
{
    build *self = build_of(b);
    sheen_layer layer;
    expect_struct(self, &layer, sizeof layer, given, "layer()");
    sheen_value volumes =
        expect_closure(self, (struct sheen_expr){.kind = EXPR_VOLUMES, .type = SHEEN_SCENE},
                       (closure){.place = layer.place}, layer.closure);
    sheen_value color = expect_early_field(self, layer.color, SHEEN_COLOR, "a layer");
    if (color && layer.to_mask)
        color = expr_convert(
            self->pool,
            expr_op(self->pool, SHEEN_SATURATE, SHEEN_VALUES(expr_component(self->pool, color, 3))),
            SHEEN_COLOR);
    sheen_blend blend = layer.to_mask ? SHEEN_BLEND_ADD : MIN(layer.blend, SHEEN_BLEND_MULTIPLY);
    return make_item(self, (struct sheen_expr){.kind = EXPR_LAYER, EXPR_ARGS(volumes, color)},
                     (item_detail){.blend = blend, .to_mask = layer.to_mask});
}

static sheen_value service_sky(sheen_builder *b, sheen_value color)
{
    build *self = build_of(b);
    color = expect_type(self, expect_early_field(self, color, SHEEN_VEC3, "a sky"), SHEEN_COLOR,
                        "a sky");
    return make_item(self, (struct sheen_expr){.kind = EXPR_SKY, EXPR_ARGS(color)},
                     (item_detail){0});
}

/* Groups of groups multiply, so they are counted here, before anything is flattened. */
static bool count_scene(build *self, sheen_value scene, group_detail *total)
{
    group_detail counts = scene->kind == EXPR_GROUP ? *(const group_detail *)scene->detail
                                                    : (group_detail){.items = 1};
    total->items += counts.items;
    total->transforms += counts.transforms;
    if (total->items > MAX_SCENE_ITEMS)
        build_fail(self, "its scene is over the limit of %d items", MAX_SCENE_ITEMS);
    if (total->transforms > MAX_SCENE_TRANSFORMS)
        build_fail(self, "its scene is over the limit of %d transforms", MAX_SCENE_TRANSFORMS);
    return !self->has_failed;
}

static sheen_value service_group(sheen_builder *b, const sheen_value *scenes, size_t count,
                                 sheen_transform transform)
{
    build *self = build_of(b);
    if (count && !expect_given(self, scenes, "group()"))
        return NULL;
    bool moves = transform.position || transform.rotation || transform.scale;
    group_detail total = {.transforms = 1};
    g_autofree sheen_value *args = g_new0(sheen_value, GROUP_FIRST_SCENE + count);
    if (moves) {
        args[GROUP_POSITION] =
            expect_per_frame(self, transform.position, (literal){SHEEN_VEC3, {0}}, "a position");
        args[GROUP_ROTATION] =
            expect_per_frame(self, transform.rotation, (literal){SHEEN_VEC3, {0}}, "a rotation");
        args[GROUP_SCALE] =
            expect_per_frame(self, transform.scale, (literal){SHEEN_VEC3, {1, 1, 1}}, "a scale");
    }
    uint32_t arg_count = GROUP_FIRST_SCENE;
    for (size_t i = 0; i < count; i++)
        if (scenes[i] && expect_type(self, scenes[i], SHEEN_SCENE, "a group") &&
            count_scene(self, scenes[i], &total))
            args[arg_count++] = scenes[i];
    if (self->has_failed || arg_count == GROUP_FIRST_SCENE)
        return NULL;
    if (!moves && arg_count == GROUP_FIRST_SCENE + 1)
        return args[GROUP_FIRST_SCENE];
    struct sheen_expr model = {
        .kind = EXPR_GROUP, .type = SHEEN_SCENE, .args = args, .arg_count = arg_count};
    return expr_intern_with(self->pool, model, &total, sizeof total);
}

static sheen_value service_camera(sheen_builder *b, const sheen_camera *given)
{
    build *self = build_of(b);
    sheen_camera camera;
    expect_struct(self, &camera, sizeof camera, given, "camera()");
    const struct {
        sheen_value value;
        literal fallback;
    } parts[] = {
        [CAMERA_POSITION] = {camera.position, {SHEEN_VEC3, {0, 1, 3}}},
        [CAMERA_TARGET] = {camera.target, {SHEEN_VEC3, {0}}},
        [CAMERA_FOV] = {camera.fov, {SHEEN_FLOAT, {45}}},
        [CAMERA_HEIGHT] = {camera.height, {SHEEN_FLOAT, {2}}},
        [CAMERA_NEAR] = {camera.near_distance, {SHEEN_FLOAT, {0.05F}}},
        [CAMERA_FAR] = {camera.far_distance, {SHEEN_FLOAT, {200}}},
    };
    sheen_value args[G_N_ELEMENTS(parts)];
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        args[i] = expect_per_frame(self, parts[i].value, parts[i].fallback, "a camera");
    struct sheen_expr model = {
        .kind = EXPR_CAMERA, .type = SHEEN_CAMERA, .args = args, .arg_count = G_N_ELEMENTS(args)};
    return self->has_failed ? NULL : expr_intern(self->pool, model);
}

static sheen_value service_view(sheen_builder *b, const sheen_view *given, sheen_channel channel)
{
    build *self = build_of(b);
    sheen_view view;
    expect_struct(self, &view, sizeof view, given, "view()");
    if (channel > (view.cubemap ? SHEEN_CHANNEL_COLOR : SHEEN_CHANNEL_DEPTH))
        return build_fail(self, "its plugin asks a view for a channel that it lacks");
    sheen_value size =
        view.size || view.cubemap ? view.size : expr_clock(self->pool, SHEEN_FRAME_SIZE);
    sheen_value camera =
        view.camera ? view.camera : service_camera(b, SHEEN_NEW(sheen_camera, .fov = NULL));
    const sheen_value args[] = {
        [VIEW_SIZE] = expect_per_frame(self, size, (literal){SHEEN_VEC2, {256, 256}}, "a size"),
        [VIEW_SCENE] = view.scene ? expect_type(self, view.scene, SHEEN_SCENE, "a view") : NULL,
        [VIEW_CAMERA] = expect_type(self, camera, SHEEN_CAMERA, "a view"),
        [VIEW_BACKGROUND] = expect_per_frame(self, view.background,
                                             (literal){SHEEN_COLOR, {0, 0, 0, 1}}, "a background"),
        [VIEW_SAMPLES] =
            expect_per_frame(self, view.samples, (literal){SHEEN_FLOAT, {1}}, "samples"),
        /* Lengths in pixels, as of a blurred backdrop, refer to it. */
        expr_clock(self->pool, SHEEN_GRAPH_SIZE),
    };
    if (self->has_failed)
        return NULL;
    sheen_type type = view.cubemap ? SHEEN_CUBEMAP : SHEEN_TEXTURE;
    sheen_value drawn =
        expr_intern(self->pool, (struct sheen_expr){.kind = EXPR_VIEW,
                                                    .type = type,
                                                    .code = view.cubemap,
                                                    .args = args,
                                                    .arg_count = G_N_ELEMENTS(args)});
    return expr_intern(
        self->pool,
        (struct sheen_expr){.kind = EXPR_CHANNEL, .type = type, .code = channel, EXPR_ARGS(drawn)});
}

void services_add_scenes(sheen_builder *services)
{
    services->mesh = service_mesh;
    services->draw = service_draw;
    services->window = service_window;
    services->light = service_light;
    services->layer = service_layer;
    services->sky = service_sky;
    services->group = service_group;
    services->camera = service_camera;
    services->view = service_view;
}
