// The scene's lights. The layout is light_uniforms in core/scene/state.h. Which lights there are
// is fixed when the program is made, so that loops over them unroll.
uniform vec4 sheen_lights[1 + 5 * SHEEN_LIGHT_COUNT];

layout(binding = SHEEN_UNIT_SUN_SHADOWS) uniform sampler2DArrayShadow sheen_sun_shadows;
layout(binding = SHEEN_UNIT_POINT_SHADOWS) uniform samplerCubeArrayShadow sheen_point_shadows;

// For each light: whether it is a point, and its layer of shadows or -1.
const ivec2 sheen_light_kinds[SHEEN_LIGHT_COUNT + 1] = ivec2[](SHEEN_LIGHT_KINDS ivec2(0));

struct sheen_light {
    vec3 direction; // towards the light
    vec3 color;     // as it arrives
};

// The number of suns and points.
int sheen_light_count()
{
    return SHEEN_LIGHT_COUNT;
}

vec3 sheen_ambient_light()
{
    return sheen_lights[0].rgb;
}

vec4 sheen_light_field(int index, int field)
{
    return sheen_lights[1 + 5 * index + field];
}

sheen_light sheen_light_at(int index, vec3 position)
{
    vec3 place = sheen_light_field(index, 0).xyz;
    vec3 color = sheen_light_field(index, 1).rgb;
    if (sheen_light_kinds[index].x == 0)
        return sheen_light(place, color);
    vec3 way = place - position;
    float nearness = inversesqrt(max(dot(way, way), 1e-12));
    return sheen_light(way * nearness, color * nearness * nearness);
}

// Each shadow takes four filtered taps around a point that is lifted off its surface. The lift
// grows as the light grazes, which is when a tap would otherwise land on that surface itself.
float sheen_shadow_lift(float cosine)
{
    return 0.4 + 1.9 * sqrt(max(1.0 - cosine * cosine, 0.0));
}

float sheen_sun_shadow(int index, vec3 position, vec3 lift)
{
    vec4 lifted = vec4(position + lift * sheen_light_field(index, 1).w, 1.0);
    vec3 place = lifted * mat3x4(sheen_light_field(index, 2), sheen_light_field(index, 3),
                                 sheen_light_field(index, 4));
    vec4 centre = vec4(place.xy, sheen_light_kinds[index].y, min(place.z, 0.99999));
    vec3 reach = vec3(0.5, -0.5, 0.0) * sheen_light_field(index, 0).w;
    return 0.25 * (texture(sheen_sun_shadows, centre + reach.xxzz) +
                   texture(sheen_sun_shadows, centre + reach.xyzz) +
                   texture(sheen_sun_shadows, centre + reach.yxzz) +
                   texture(sheen_sun_shadows, centre + reach.yyzz));
}

float sheen_point_shadow_tap(int index, vec3 way)
{
    vec2 to_depth = sheen_light_field(index, 2).xy;
    float depth = to_depth.x + to_depth.y / max(abs(way.x), max(abs(way.y), abs(way.z)));
    return texture(sheen_point_shadows, vec4(way, sheen_light_kinds[index].y), min(depth, 1.0));
}

float sheen_point_shadow(int index, vec3 position, vec3 lift)
{
    vec3 way = position - sheen_light_field(index, 0).xyz;
    float texel = length(way) * sheen_light_field(index, 1).w;
    way += lift * texel;
    vec3 along = sheen_normalize(way);
    vec3 across = sheen_normalize(cross(along, abs(along.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 up = 0.6 * texel * cross(along, across);
    across *= 0.6 * texel;
    return 0.25 * (sheen_point_shadow_tap(index, way + up) +
                   sheen_point_shadow_tap(index, way - up) +
                   sheen_point_shadow_tap(index, way + across) +
                   sheen_point_shadow_tap(index, way - across));
}

// 1 where the light reaches. `normal` is the surface's own, not a bent one.
float sheen_light_shadow(int index, vec3 position, vec3 normal)
{
#if SHEEN_SUN_SHADOWS || SHEEN_POINT_SHADOWS
    if (sheen_light_kinds[index].y >= 0) {
        float cosine = dot(normal, sheen_light_at(index, position).direction);
        vec3 lift = normal * sheen_shadow_lift(cosine);
        float lit = 0.0;
#if SHEEN_SUN_SHADOWS
        if (sheen_light_kinds[index].x == 0)
            lit = sheen_sun_shadow(index, position, lift);
#endif
#if SHEEN_POINT_SHADOWS
        if (sheen_light_kinds[index].x == 1)
            lit = sheen_point_shadow(index, position, lift);
#endif
        return cosine > 0.0 ? lit : 0.0;
    }
#endif
    return 1.0;
}
