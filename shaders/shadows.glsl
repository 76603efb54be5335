// Shadows. Taps are spread over the plane of the surface, a little above it, so that however wide
// they reach, the surface does not shade itself.
layout(binding = SHEEN_UNIT_SUN_SHADOWS) uniform sampler2DArrayShadow sheen_sun_shadows;
layout(binding = SHEEN_UNIT_POINT_SHADOWS) uniform samplerCubeArrayShadow sheen_point_shadows;
layout(binding = SHEEN_UNIT_SUN_DEPTHS) uniform sampler2DArray sheen_sun_depths;
layout(binding = SHEEN_UNIT_POINT_DEPTHS) uniform samplerCubeArray sheen_point_depths;

// Whether a light's shadows are in the cubemaps. A scene with one kind has no code for the other.
bool sheen_has_cube_shadows(int index)
{
    return SHEEN_SUN_SHADOWS == 0 || (SHEEN_POINT_SHADOWS != 0 && sheen_light_kinds[index].x == 1);
}

vec3 sheen_place_in_sun_map(int index, vec3 position)
{
    return vec4(position, 1.0) * mat3x4(sheen_light_field(index, 2), sheen_light_field(index, 3),
                                        sheen_light_field(index, 4));
}

float sheen_longest_axis(vec3 way)
{
    return max(abs(way.x), max(abs(way.y), abs(way.z)));
}

float sheen_shadow_tap(int index, vec3 position)
{
    float layer = sheen_light_kinds[index].y;
    if (sheen_has_cube_shadows(index)) {
        vec3 way = position - sheen_light_field(index, 0).xyz;
        float depth = dot(sheen_light_field(index, 2).xy, vec2(1.0, 1.0 / sheen_longest_axis(way)));
        return texture(sheen_point_shadows, vec4(way, layer), min(depth, 1.0));
    }
    vec3 place = sheen_place_in_sun_map(index, position);
    return texture(sheen_sun_shadows, vec4(place.xy, layer, min(place.z, 0.99999)));
}

// How far to either side of a shadow's edge the first thing in the light's way spreads it; 0 if
// there is nothing in the way.
float sheen_penumbra_tap(int index, vec3 position)
{
    float layer = sheen_light_kinds[index].y;
    vec2 softness = sheen_light_field(index, 5).xy;
    if (sheen_has_cube_shadows(index)) {
        vec3 way = position - sheen_light_field(index, 0).xyz;
        vec2 terms = sheen_light_field(index, 2).xy;
        float stored = textureLod(sheen_point_depths, vec4(way, layer), 0.0).r;
        float ratio = sheen_longest_axis(way) * (stored - terms.x) / terms.y;
        return stored < 1.0 ? softness.x * max(ratio - 1.0, 0.0) : 0.0;
    }
    vec3 place = sheen_place_in_sun_map(index, position);
    float stored = textureLod(sheen_sun_depths, vec3(place.xy, layer), 0.0).r;
    return stored < 1.0 ? softness.x * softness.y * max(place.z - stored, 0.0) : 0.0;
}

// Takes the unit disc across the light's way to the surface's plane.
mat2x3 sheen_shadow_disc(vec3 to_light, vec3 normal)
{
    vec3 across = normalize(cross(to_light, abs(to_light.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 up = cross(to_light, across);
    vec3 slide = to_light / max(dot(normal, to_light), 0.05);
    return mat2x3(across - slide * dot(normal, across), up - slide * dot(normal, up));
}

vec2 sheen_spiral(int tap, int count, float turn)
{
    float angle = 2.39996323 * tap + turn;
    return sqrt((tap + 0.5) / count) * vec2(cos(angle), sin(angle));
}

// Finds how wide the penumbra is here, then how much of a disc that wide is lit. The taps are
// turned from pixel to pixel, which trades bands for a fine grain.
float sheen_soft_shadow(int index, vec3 position, mat2x3 disc, float texel)
{
    const int SEARCH_TAPS = 12, FILTER_TAPS = 24;
#if SHEEN_VERTEX_STAGE
    float turn = 0.0;
#else
    float turn = float((int(gl_FragCoord.x) * 5 + int(gl_FragCoord.y) * 3) & 7) * SHEEN_PI / 4.0;
#endif
    vec2 softness = sheen_light_field(index, 5).xy;
    float widest = sheen_has_cube_shadows(index)
                       ? 2.0 * softness.x
                       : softness.x * softness.y * max(sheen_place_in_sun_map(index, position).z, 0.0);
    // A thing counts only if its own penumbra reaches this far.
    vec2 found = vec2(sheen_penumbra_tap(index, position), 0.0);
    found.y = float(found.x > 0.0);
    for (int tap = 0; tap < SEARCH_TAPS; tap++) {
        vec2 reach = sheen_spiral(tap, SEARCH_TAPS, turn);
        reach *= widest * length(reach);
        float penumbra = sheen_penumbra_tap(index, position + disc * reach);
        found += penumbra > 0.7 * length(reach) ? vec2(penumbra, 1.0) : vec2(0.0);
    }
    float radius = max(found.x / max(found.y, 1.0), texel);
    float lit = 0.0;
    for (int tap = 0; tap < FILTER_TAPS; tap++)
        lit += sheen_shadow_tap(index, position + disc * (radius * sheen_spiral(tap, FILTER_TAPS, turn)));
    return lit / FILTER_TAPS;
}

float sheen_hard_shadow(int index, vec3 position, mat2x3 disc, float texel)
{
    disc *= 0.7 * texel;
    return 0.25 * (sheen_shadow_tap(index, position + disc[0]) +
                   sheen_shadow_tap(index, position - disc[0]) +
                   sheen_shadow_tap(index, position + disc[1]) +
                   sheen_shadow_tap(index, position - disc[1]));
}

// 1 where the light reaches. `normal` is the surface's own, not a bent one.
float sheen_light_shadow(int index, vec3 position, vec3 normal)
{
#if SHEEN_SUN_SHADOWS || SHEEN_POINT_SHADOWS
    if (sheen_light_kinds[index].y >= 0) {
        vec3 to_light = sheen_light_at(index, position).direction;
        float cosine = dot(normal, to_light);
        float texel = sheen_light_field(index, 1).w;
        if (sheen_has_cube_shadows(index))
            texel *= distance(position, sheen_light_field(index, 0).xyz);
        // The more the light grazes, the more depth a texel spans.
        position += normal * texel * (0.4 + 1.5 * sqrt(max(1.0 - cosine * cosine, 0.0)));
        mat2x3 disc = sheen_shadow_disc(to_light, normal);
#if SHEEN_SOFT_SHADOWS
        if (sheen_light_kinds[index].w == 1)
            return cosine > 0.0 ? sheen_soft_shadow(index, position, disc, texel) : 0.0;
#endif
        return cosine > 0.0 ? sheen_hard_shadow(index, position, disc, texel) : 0.0;
    }
#endif
    return 1.0;
}
