/* Each thing that a scene can have many of, at the usual number and at ten times that. The things
 * shrink as they multiply, so that together they cover the same share of the picture. */
#include "timing.h"

#include <stdio.h>

#define FULL_HD "1920x1080"

enum { FLOOR_SIDE = 8, FPS = 30 };

/* A sketch under way. The camera moves, so no frame is the same as the one before. */
typedef struct stage {
    GString *nodes, *items;
    guint item_count;
    GRand *random;
} stage;

#define SET                                                                                        \
    SKETCH("eye = camera(position: {keys: [[0, [-1, 3.5, 7]], [1, [1, 3.5, 7]]]})",                \
           "tile = image(file: 'assets/tile.png') lit = lambert(color: @tile)",                    \
           "air = cubemap(file: 'assets/sky.png') sky = skybox(cubemap: @air)",                    \
           "floor = object(mesh: @plane, color: @lit, scale: 8)")

/* Adds a scene item, from its type and inputs as a sketch has them. */
G_GNUC_PRINTF(2, 3) static void add_item(stage *self, const char *format, ...)
{
    g_string_append_printf(self->items, ", @item%u", self->item_count);
    g_string_append_printf(self->nodes, "item%u = ", self->item_count++);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(self->nodes, format, args);
    va_end(args);
}

static double somewhere(stage *self)
{
    return g_rand_double_range(self->random, -FLOOR_SIDE / 2.0, FLOOR_SIDE / 2.0);
}

static void add_cubes(stage *self, int count, const char *material)
{
    double side = 4 / sqrt(count);
    for (int i = 0; i < count; i++) {
        double x = somewhere(self);
        double z = somewhere(self);
        add_item(self, "object(mesh: @cube, color: %s, position: [%f, %f, %f], scale: %f)",
                 material, x, side / 2, z, side);
    }
}

static void add_objects(stage *self, int count)
{
    add_cubes(self, count, "@lit");
}

/* The last tenth of them land while the frames play. */
static void add_hits(stage *self, int count)
{
    g_autoptr(GString) hits = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        double x = somewhere(self);
        double z = somewhere(self);
        g_string_append_printf(hits, "%s[%f, %f, 0, %f, 0, 1, 0]", i ? ", " : "",
                               (10.0 * i / count - 9) * PLAYED_FRAMES / FPS, x, z);
    }
    add_item(self, "ink(hits: [%s], size: %f, mode: 'over')", hits->str, 8 / sqrt(count));
}

static void add_objects_and_hits(stage *self, int count)
{
    add_objects(self, count);
    add_hits(self, count);
}

static void add_projectors(stage *self, int count)
{
    add_objects(self, 1000);
    for (int i = 0; i < count; i++) {
        double x = somewhere(self);
        double z = somewhere(self);
        add_item(self,
                 "projector(texture: @tile, position: [%f, 2, %f], target: [%f, 0, %f], size: %f)",
                 x, z, x, z, 4 / sqrt(count));
    }
}

static void add_blurring_glass(stage *self, int count, int blur)
{
    g_string_append_printf(self->nodes,
                           "bend = math(op: 'multiply', a: @point.normal, b: 0.03)"
                           "behind = grab(offset: @bend, blur: %d)",
                           blur);
    add_cubes(self, count, "@behind");
}

static void add_glass(stage *self, int count)
{
    add_blurring_glass(self, count, 0);
}

static void add_frosted_glass(stage *self, int count)
{
    add_blurring_glass(self, count, 8);
}

/* Round the back half of the floor, where they see each other. */
static void add_mirrors(stage *self, int count)
{
    add_objects(self, 100);
    for (int i = 0; i < count; i++) {
        double turn = G_PI * ((i + 0.5) / count - 0.5);
        add_item(self, "mirror(position: [%f, 1, %f], rotation: [90, %f, 0], scale: [%f, 1, 2])",
                 -4 * sin(turn), -4 * cos(turn), turn * 180 / G_PI, 10.0 / count);
    }
}

static void add_lamps(stage *self, int count, const char *shadows)
{
    add_objects(self, 100);
    for (int i = 0; i < count; i++) {
        double x = somewhere(self);
        double z = somewhere(self);
        add_item(self, "light(kind: 'point', position: [%f, 2, %f], intensity: %f, shadows: %s)", x,
                 z, 12.0 / count, shadows);
    }
}

static void add_lights(stage *self, int count)
{
    add_lamps(self, count, "false");
}

static void add_lights_with_shadows(stage *self, int count)
{
    add_lamps(self, count, "true");
}

static void add_everything(stage *self, int count)
{
    add_mirrors(self, 2);
    add_hits(self, count);
    add_glass(self, 8);
}

typedef struct growth {
    const char *name;
    void (*add)(stage *self, int count);
    int count;
} growth;

static playing time_stage(const growth *kind, int count, const char *size)
{
    g_autoptr(GString) nodes = g_string_new(SET);
    g_autoptr(GString) items = g_string_new("@sky, @floor");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    kind->add(&(stage){nodes, items, 0, random}, count);
    g_string_append_printf(nodes, "view = render(scene: [%s], camera: @eye, samples: 1)",
                           items->str);
    write_sketch("stage.json", nodes->str);
    return time_playing("stage.json", WORDS("--size", size));
}

static void print_row(const char *name, const char *amounts, playing few, playing many)
{
    printf("| %s | %s | %.0f, %.0f | %.0f, %.0f | %.0f, %.0f | %.1fx |\n", name, amounts,
           few.first_frame_ms, many.first_frame_ms, few.frame_ms, many.frame_ms, few.whole.peak_mb,
           many.whole.peak_mb, many.whole.cpu_ms / few.whole.cpu_ms);
}

static void more_things(const void *row)
{
    const growth *kind = row;
    g_autofree char *amounts = g_strdup_printf("%d, %d", kind->count, 10 * kind->count);
    playing few = time_stage(kind, kind->count, FULL_HD);
    print_row(kind->name, amounts, few, time_stage(kind, 10 * kind->count, FULL_HD));
}

static void more_pixels(void)
{
    const growth kind = {"pixels", add_everything, 1000};
    playing few = time_stage(&kind, kind.count, FULL_HD);
    print_row(kind.name, "1080p, 8K", few, time_stage(&kind, kind.count, "7680x4320"));
}

void add_tests(void)
{
    static const growth kinds[] = {
        {"objects", add_objects, 1000},
        {"ink hits", add_hits, 1000},
        {"objects and hits", add_objects_and_hits, 1000},
        {"projectors", add_projectors, 100},
        {"glass objects", add_glass, 8},
        {"frosted glass", add_frosted_glass, 8},
        {"mirrors", add_mirrors, 2},
        {"lights", add_lights, 4},
        {"lights with shadows", add_lights_with_shadows, 4},
    };
    print_heading("| more | how many | first frame, ms | frame, ms | peak memory, MB | CPU time of "
                  "the run |");
    ADD_ROWS(more_things, kinds);
    ADD_TEST(more_pixels);
}
