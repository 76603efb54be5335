/* `pbr`, spots and soft shadows, `scene_depth`, and mirrors as water. */
#include "pixels.h"
#include "scenes.h"

#define PBR_FLOOR(inputs) "skin = pbr(" inputs ")" FLOOR("@skin")
#define OVERHEAD "sun = light(direction: [0, -1, 0], intensity: 0.1)"
#define DARK "dark = light(kind: 'ambient', intensity: 0)"
#define EVEN_SKY                                                                                   \
    "blank = mesh() room = object(mesh: @blank, scale: 9, two_sided: true, color: 0.5) sky = "     \
    "cubemap_capture(scene: @room, size: 8)"

/* glTF's BRDF times pi and the cosine, for an eye straight above and a light `tilt` off that. */
static double gltf_shade(double base, double metallic, double roughness, double tilt)
{
    double a2 = pow(roughness, 4);
    double halfway = cos(tilt / 2);
    double distribution = a2 / (G_PI * pow(halfway * halfway * (a2 - 1) + 1, 2));
    double visibility = 0.5 / (cos(tilt) + sqrt(a2 + (1 - a2) * pow(cos(tilt), 2)));
    double specular = distribution * visibility;
    double rim = pow(1 - halfway, 5);
    double coat = 0.04 + 0.96 * rim;
    double dielectric = (1 - coat) * base / G_PI + coat * specular;
    return G_PI * cos(tilt) *
           ((1 - metallic) * dielectric + metallic * specular * (base + (1 - base) * rim));
}

static void add_pbr(void)
{
    const sighting rows[] = {
        {"plastic head on",
         SKETCH(PBR_FLOOR("color: 0.5"), OVERHEAD, FROM_ABOVE("@floor, @sun")),
         {CENTRE(GREY(0.1 * gltf_shade(0.5, 0, 0.5, 0)))}},
        {"metal head on",
         SKETCH(PBR_FLOOR("color: 0.5, metallic: 1"), OVERHEAD, FROM_ABOVE("@floor, @sun")),
         {CENTRE(GREY(0.1 * gltf_shade(0.5, 1, 0.5, 0)))}},
        {"half metal from the side",
         SKETCH(PBR_FLOOR("color: 0.8, metallic: 0.5, roughness: 0.7"),
                "sun = light(direction: [-1, -1, 0])",
                FROM_ABOVE("@floor, @sun")),
         {CENTRE(GREY(gltf_shade(0.8, 0.5, 0.7, G_PI_4)))}},
        {"emission needs no light",
         SKETCH(PBR_FLOOR("emission: [0, 1, 0]"), DARK, FROM_ABOVE("@floor, @dark")),
         {CENTRE(GREEN)}},
        {"white keeps the light of even surroundings",
         SKETCH(EVEN_SKY, PBR_FLOOR("cubemap: @sky"), DARK, FROM_ABOVE("@floor, @dark")),
         {CENTRE(GREY(0.5))}},
        {"smooth metal mirrors them in its colour",
         SKETCH(EVEN_SKY,
                PBR_FLOOR("cubemap: @sky, color: [1, 0.5, 0.25], metallic: 1, roughness: 0"),
                DARK,
                FROM_ABOVE("@floor, @dark")),
         {CENTRE(RGB(0.5, 0.25, 0.125))},
         .levels = 2},
        {"occlusion dims them",
         SKETCH(EVEN_SKY,
                PBR_FLOOR("cubemap: @sky, occlusion: 0.5"),
                DARK,
                FROM_ABOVE("@floor, @dark")),
         {CENTRE(GREY(0.25))}},
    };
    ADD_ROWS(shows, rows);
}

/* Of a spot 2 m above the floor that fades from 20 to 40 degrees. */
static color spotlit(double x)
{
    double cosine = 2 / hypot(x, 2);
    double share = CLAMP((cosine - cos(G_PI * 2 / 9)) / (cos(G_PI / 9) - cos(G_PI * 2 / 9)), 0, 1);
    return GREY(3 * cosine / (x * x + 4) * share * share);
}

/* The share of a disc of radius 1 that is beyond a straight edge `offset` from its centre. */
static double disc_share(double offset)
{
    return (acos(offset) - offset * sqrt(1 - offset * offset)) / G_PI;
}

/* Above the camera, with its edge over x = 0. */
#define ROOF(light)                                                                                \
    SKETCH("skin = lambert()",                                                                     \
           FLOOR("@skin.shadow"),                                                                  \
           "roof = object(mesh: @plane, position: [-3, 6, 0], scale: 6)",                          \
           "lamp = " light,                                                                        \
           FROM_ABOVE("@floor, @roof, @lamp"))

static void add_lights(void)
{
    const sighting rows[] = {
        {"a spot fades over its feather",
         SKETCH("skin = lambert()",
                FLOOR("@skin"),
                "spot = light(kind: 'spot', direction: [0, -1, 0], cone: 80, feather: 0.5, "
                "intensity: 3)",
                FROM_ABOVE("@floor, @spot")),
         {CENTRE(spotlit(0)),
          AT(0.6, 0, spotlit(0.6)),
          AT(1.2, 0, spotlit(1.2)),
          AT(1.9, 0, BLACK)}},
        /* Both penumbras reach 1 m to either side. 24 taps make steps of 4%. */
        {"a wide sun has a penumbra",
         ROOF("light(direction: [0, -1, 0], softness: 9.4623)"),
         {AT(-1.2, 0, BLACK),
          CENTRE(GREY(0.5)),
          AT(0.5, 0, GREY(disc_share(-0.5))),
          AT(1.2, 0, WHITE)},
         .levels = 8},
        {"a wide point has one too",
         ROOF("light(kind: 'point', position: [0, 12, 0], softness: 1)"),
         {AT(-1.2, 0, BLACK),
          CENTRE(GREY(0.5)),
          AT(0.5, 0, GREY(disc_share(-0.5))),
          AT(1.2, 0, WHITE)},
         .levels = 8},
    };
    ADD_ROWS(shows, rows);
}

#define PANE(port)                                                                                 \
    SKETCH(FLOOR("'#f00'"),                                                                        \
           "step = object(mesh: @cube, position: [1, 0, 0])",                                      \
           "behind = scene_depth(width: 0.5)",                                                     \
           "pane = object(mesh: @plane, scale: 3, position: [0, 0.75, 0], color: @behind." port    \
           ")",                                                                                    \
           FROM_ABOVE("@floor, @step, @pane"))

static color all_black(double u, double v)
{
    (void)u;
    (void)v;
    return BLACK;
}

static void no_contact_on_outlines(void)
{
    expect_formula(SKETCH("behind = scene_depth()",
                          "pane = object(mesh: @plane, scale: 8, color: @behind.contact)",
                          "ball = object(position: [0, 2, 0], scale: 2, color: '#000')",
                          FROM_ABOVE("@pane, @ball")),
                   all_black,
                   0);
}

static void add_scene_depth(void)
{
    ADD_TEST(no_contact_on_outlines);
    const sighting rows[] = {
        {"thickness", PANE("thickness"), {CENTRE(GREY(0.75)), AT(1, 0, GREY(0.25))}},
        {"contact", PANE("contact"), {CENTRE(BLACK), AT(1, 0, GREY(0.5))}},
        {"position", PANE("position"), {AT(0.8, -0.3, RGB(0.8, 0.5, 0.3))}},
        {"thickness runs along a slanting ray",
         SKETCH(FLOOR("'#f00'"),
                "behind = scene_depth()",
                "pane = object(mesh: @plane, scale: 8, position: [0, 0.5, 0], color: @behind)",
                "eye = camera(position: [0, 2, 0], fov: 90)",
                "view = render(scene: [@floor, @pane], camera: @eye)"),
         {CENTRE(GREY(0.5)), AT(1.5, 0, GREY(0.5 * hypot(1, 1.5 / 2.05)))}},
    };
    ADD_ROWS(shows, rows);
}

/* Above the camera, so seen only in a mirror: red to the left of x = 0. */
#define CEILING                                                                                    \
    "ceiling = object(mesh: @plane, position: [-4, 6, 0], scale: 8, two_sided: true, color: "      \
    "'#f00')"
#define WATER(inputs) SKETCH(CEILING, "water = mirror(" inputs ")", FROM_ABOVE("@ceiling, @water"))

static void add_water(void)
{
    const sighting rows[] = {
        {"an offset shifts the reflection",
         WATER("scale: 8, offset: [-0.1220, 0]"),
         {AT(0.3, 0, RED), AT(0.7, 0, BLACK)}},
        {"and keeps tint, amount and colour",
         WATER("scale: 8, offset: [0.001, 0], tint: 0.5, amount: 0.5, color: '#00f'"),
         {AT(-1, 0, RGB(0.25, 0, 0.5))}},
        {"an offset never leaves the mirror",
         WATER("position: [-1, 0, 0], offset: [0.4, 0]"),
         {AT(-0.7, 0, RED), AT(-1.2, 0, RED)}},
        /* A sigma of 41 / 16 pixels, or 0.256 m. */
        {"roughness blurs it",
         WATER("scale: 8, roughness: 0.5"),
         {AT(-1.5, 0, RED),
          CENTRE(RGB(0.5, 0, 0)),
          AT(0.3, 0, RGB(erfc(0.3 / 0.256 / G_SQRT2) / 2, 0, 0))},
         .levels = 6},
        {"its colour can show what is beneath",
         SKETCH(CEILING,
                "bed = object(mesh: @plane, scale: 8, position: [0, -0.5, 0], color: '#0f0')",
                "under = grab()",
                "deep = scene_depth()",
                "murk = math(op: 'multiply', a: @under, b: @deep)",
                "water = mirror(scale: 3, amount: 0.25, color: @murk)",
                FROM_ABOVE("@water, @bed, @ceiling")),
         {AT(-1, 0, RGB(0.25, 0.375, 0)), AT(1, 0, RGB(0, 0.375, 0)), AT(1.8, 0, GREEN)}},
        {"a two-sided wall that it lies in does not block it",
         SKETCH(CEILING,
                "wall = object(mesh: @plane, scale: 8, two_sided: true, color: '#0f0')",
                "glass = mirror(scale: 3)",
                FROM_ABOVE("@wall, @glass, @ceiling")),
         {AT(-1, 0, RED), AT(1, 0, BLACK), AT(1.8, 0, GREEN)}},
    };
    ADD_ROWS(shows, rows);
}

static color solid_around_the_contact(double u, double v)
{
    return fabs(u - 0.5) < 0.08 && fabs(v - 0.45) < 0.15 ? BLACK : ANY_COLOR;
}

static void no_gap_shows_where_an_object_meets_a_mirror(void)
{
    expect_formula(SKETCH("size: [320, 180], can = mesh(shape: 'cylinder')",
                          "post = object(mesh: @can, color: '#000', position: [0, 0.5, 0])",
                          "glass = mirror(scale: 5)",
                          "view = render(scene: [@post, @glass], background: '#fff')"),
                   solid_around_the_contact,
                   1);
}

void add_tests(void)
{
    add_pbr();
    add_lights();
    add_scene_depth();
    add_water();
    ADD_TEST(no_gap_shows_where_an_object_meets_a_mirror);
}
