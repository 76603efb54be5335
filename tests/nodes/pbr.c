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

void add_tests(void)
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
