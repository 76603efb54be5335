#include "common/pbr.h"

#include "common/environment.h"

#include "pbr.glsl.h"

sheen_value pbr_shade(sheen_builder *b, pbr_material material)
{
    sheen_value around = b->call(b, pbr_glsl, "ambient", NULL);
    sheen_value mirrored = around;
    if (material.cubemap) {
        sheen_value ray =
            b->call(b, pbr_glsl, "lobe_axis",
                    SHEEN_ARGS({"normal", material.normal}, {"roughness", material.roughness}));
        sheen_value diffuse = environment_irradiance(b, material.cubemap, material.normal);
        sheen_value glossy = environment_rough(b, material.cubemap, ray, material.roughness);
        mirrored = b->op(b, SHEEN_ADD, SHEEN_VALUES(around, glossy));
        around = b->op(b, SHEEN_ADD, SHEEN_VALUES(around, diffuse));
    }
    return b->call(b, pbr_glsl, "shade",
                   SHEEN_ARGS({"color", material.color}, {"metallic", material.metallic},
                              {"roughness", material.roughness}, {"normal", material.normal},
                              {"emission", material.emission}, {"occlusion", material.occlusion},
                              {"around", around}, {"mirrored", mirrored},
                              {"unbent_normal", b->attribute(b, "normal")},
                              {"position", b->attribute(b, "position")}));
}
