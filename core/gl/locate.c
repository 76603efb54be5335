/* Tells an editor where things are in the frame that was drawn. */
#include "gl/player.h"

#include "scene/pick.h"

#include <string.h>

static const plan_pass *find_main_view(const sheen_player *player, view *seen)
{
    const playback *play = player->play;
    for (guint i = player->frame ? play->plan->passes->len : 0; i-- > 0;) {
        const plan_pass *pass = play->plan->passes->pdata[i];
        sheen_size size;
        if (pass->kind == PASS_VIEW && !pass->expr->code &&
            frame_size(&play->now, pass->expr->args[VIEW_SIZE], SHEEN_MAX_SIDE, &size, NULL) &&
            view_from_camera(seen, pass->expr->args[VIEW_CAMERA], &play->now, size, NULL))
            return pass;
    }
    return NULL;
}

bool sheen_player_get_camera(const sheen_player *player, sheen_camera_info *camera)
{
    view seen;
    const plan_pass *pass = find_main_view(player, &seen);
    if (!pass)
        return false;
    sheen_value expr = pass->expr->args[VIEW_CAMERA];
    camera->view_node = pass->expr->node;
    camera->camera_node = expr->args[CAMERA_FOV]->kind == EXPR_CONSTANT ? NULL : expr->node;
    memcpy(camera->world_to_clip, &seen.uniforms.world_to_clip, sizeof camera->world_to_clip);
    return true;
}

bool sheen_player_pick(const sheen_player *player, float u, float v, bool only_opaque,
                       sheen_hit *hit)
{
    view seen;
    const plan_pass *pass = find_main_view(player, &seen);
    return pass && scene_pick(&player->play->scenes[pass->scene->index], &seen, (vec2s){{u, v}},
                              only_opaque, hit);
}

void sheen_player_visit_spaces(const sheen_player *player, sheen_space_fn visit, void *context)
{
    view seen;
    const plan_pass *pass = find_main_view(player, &seen);
    if (!pass)
        return;
    const plan_scene *scene = pass->scene;
    const mat4s *spaces = player->play->scenes[scene->index].spaces;
    for (guint i = WORLD_SPACE + 1; i < scene->spaces->len; i++) {
        const plan_space *space = &g_array_index(scene->spaces, plan_space, i);
        visit(space->group->node, (const float *)&spaces[space->parent], context);
    }
    const GArray *const lists[] = {scene->lights, scene->layers};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < lists[list]->len; i++) {
            const plan_item *item = plan_item_at(lists[list], i);
            if (item->expr->node)
                visit(item->expr->node, (const float *)&spaces[item->space], context);
        }
    }
}
