/* Orders the passes behind the frame's texture, and finds what each reads. */
#include "plan/planner.h"

/* All that one pass computes itself: the expressions from it back to the textures that it reads. */
typedef struct extent {
    expr_walk walk;
    GHashTable *noted; /* the same as `nodes` */
    const char *last_noted;
    GPtrArray *nodes, *stored;
} extent;

static void note_node(extent *found, const char *node)
{
    if (!node || node == found->last_noted)
        return;
    found->last_noted = node;
    if (g_hash_table_add(found->noted, (char *)node))
        g_ptr_array_add(found->nodes, (char *)node);
}

static void explore(extent *found, sheen_value expr);

static void explore_arguments(extent *found, sheen_value expr)
{
    for (uint32_t i = 0; i < expr->arg_count; i++)
        explore(found, expr->args[i]);
    /* The first node to use one of these is no more its source than the others that share it. */
    bool is_common =
        expr->kind == EXPR_CONSTANT || expr->kind == EXPR_CLOCK || expr->kind == EXPR_ATTRIBUTE;
    note_node(found, is_common ? NULL : expr->node);
    for (const expr_author *author = expr->authors; author; author = author->next)
        note_node(found, author->node);
}

static void explore(extent *found, sheen_value expr)
{
    if (!expr || !expr_visit(&found->walk, expr))
        return;
    if (expr_is_stored(expr))
        g_ptr_array_add(found->stored, (void *)expr);
    else
        explore_arguments(found, expr);
}

static void note_program(GArray *programs, const plan_shader *shader)
{
    for (guint i = 0; shader && i < programs->len; i++)
        if (g_array_index(programs, uint32_t, i) == shader->program->index)
            return;
    if (shader)
        g_array_append_val(programs, shader->program->index);
}

static void list_programs(planner *self, plan_pass *pass)
{
    const plan_scene *scene = pass->scene;
    g_autoptr(GArray) programs = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (size_t face = 0; face < G_N_ELEMENTS(pass->shaders); face++)
        note_program(programs, pass->shaders[face]);
    for (guint i = 0; pass->kind == PASS_VIEW && i < scene->draws->len; i++)
        note_program(programs, plan_item_at(scene->draws, i)->shader);
    for (guint i = 0; pass->kind == PASS_VIEW && i < scene->layers->len; i++)
        note_program(programs, plan_item_at(scene->layers, i)->shader);
    note_program(programs, pass->kind == PASS_SHADOWS
                               ? g_array_index(scene->shapes, plan_shape, 0).shadow_shader
                               : scene->sky_shader);
    pass->info.programs =
        arena_copy(self->memory, programs->data, programs->len * sizeof(uint32_t));
    pass->info.program_count = programs->len;
}

plan_pass *planner_add_pass(planner *self, plan_pass model, GPtrArray *nodes)
{
    model.index = self->plan->passes->len;
    uint32_t *writers = ARENA_NEW(self->memory, uint32_t, model.reads->len);
    for (guint i = 0; i < model.reads->len; i++) {
        plan_texture *read = model.reads->pdata[i];
        read->last_reader = model.index;
        if (!read->writer)
            continue;
        read->is_kept |= model.info.animated && !read->writer->info.animated;
        size_t known = 0;
        while (known < model.info.read_count && writers[known] != read->writer->index)
            known++;
        writers[known] = read->writer->index;
        model.info.read_count = MAX(model.info.read_count, known + 1);
    }
    model.info.reads = writers;
    list_programs(self, &model);
    model.info.owner = model.expr ? model.expr->node : nodes->pdata[0];
    g_ptr_array_add(nodes, NULL);
    model.info.nodes = arena_copy(self->memory, nodes->pdata, nodes->len * sizeof(char *));

    plan_pass *pass = arena_copy(self->memory, &model, sizeof model);
    g_ptr_array_add(self->plan->passes, pass);
    return pass;
}

static void read_shadows(GPtrArray *reads, const plan_scene *scene)
{
    for (size_t kind = 0; kind < G_N_ELEMENTS(scene->shadows); kind++)
        if (scene->shadows[kind] && !g_ptr_array_find(reads, scene->shadows[kind], NULL))
            g_ptr_array_add(reads, (void *)scene->shadows[kind]);
    for (guint i = 0; i < scene->draws->len; i++) {
        const plan_scene *inner = plan_item_at(scene->draws, i)->inner;
        if (inner && inner != scene)
            read_shadows(reads, inner);
    }
}

static void describe_view(planner *self, plan_pass *pass)
{
    pass->kind = PASS_VIEW;
    pass->info.name = pass->expr->code ? "scene, all around" : "scene";
    pass->info.reason = "a scene is drawn into targets of its own";
    pass->scene = planner_scene(self, pass->expr->args[VIEW_SCENE], false);
    read_shadows(pass->reads, pass->scene);
}

plan_pass *planner_writer(planner *self, sheen_value expr)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    extent found = {expr_walk_new(), g_hash_table_new(NULL, NULL), NULL, nodes, stored};
    sheen_value averaged = expr->kind == EXPR_SHRINK ? planner_shrunk_field(self, expr) : NULL;
    if (averaged) {
        explore(&found, averaged);
        explore(&found, expr_pass_where(expr));
        note_node(&found, expr->node);
    } else {
        explore_arguments(&found, expr);
    }
    g_hash_table_unref(found.noted);

    plan_pass model = {
        .info.animated = expr->traits & TRAIT_ANIMATED,
        .expr = expr,
        .reads = g_ptr_array_new(),
    };
    for (guint i = 0; i < stored->len; i++)
        g_ptr_array_add(model.reads, planner_texture(self, stored->pdata[i]));
    if (averaged)
        planner_describe_shrink(self, &model, averaged);
    else if (expr->kind == EXPR_VIEW)
        describe_view(self, &model);
    else
        planner_describe_image_pass(self, &model);
    return planner_add_pass(self, model, nodes);
}

static const plan_texture *plan_goal(planner *self, sheen_value expr)
{
    plan_texture *texture = planner_texture(self, expr);
    texture->is_kept = true;
    return texture;
}

static void plan_goals_of(planner *self, sheen_value frame_texture)
{
    sheen_plan *plan = self->plan;
    size_t count = plan->info.memory_count = plan->pool.memories->len;
    expr_pool_hash_memories(&plan->pool);
    plan->memories = ARENA_NEW(self->memory, const plan_texture *, count);
    plan->firsts = ARENA_NEW(self->memory, const plan_texture *, count);
    plan->results = ARENA_NEW(self->memory, const plan_texture *, (count + 1));
    for (size_t i = 0; i < count; i++) {
        expr_memory memory = g_array_index(plan->pool.memories, expr_memory, i);
        plan->memories[i] = planner_texture(self, memory.previous);
        plan->firsts[i] = plan_goal(self, memory.previous->args[0]);
        plan->results[i] = plan_goal(self, memory.next);
    }
    plan->results[count] = plan_goal(self, frame_texture);
}

static bool is_worth_packing(sheen_value frame_texture)
{
    if (frame_texture->kind == EXPR_CHANNEL)
        return !view_may_have(frame_texture->args[0], false);
    return expr_pass_detail(frame_texture).precision == SHEEN_SRGB8 &&
           field_suits_fours(frame_texture->args[PASS_COLOR]);
}

void plan_passes(sheen_plan *plan, sheen_value frame_texture, sheen_report *faults)
{
    g_autoptr(GHashTable) planned = g_hash_table_new(NULL, NULL);
    planner self = {
        .plan = plan, .memory = &plan->pool.memory, .faults = faults, .planned = planned};
    if (frame_texture->kind == EXPR_CHANNEL)
        self.framed = frame_texture->args[0];
    if (is_worth_packing(frame_texture) &&
        !(plan->disabled & (SHEEN_PACK_FRAME | SHEEN_SUIT_DEVICE)))
        self.packed = frame_texture;
    plan_goals_of(&self, frame_texture);
    plan->info.pass_count = plan->passes->len;
    plan->info.program_count = plan->programs->len;
    hash_map_clear(&self.scenes);
    hash_map_clear(&self.shaders);
    hash_map_clear(&self.patterns);
    hash_map_clear(&self.programs);
}
