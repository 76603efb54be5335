// Shadows. Taps are spread over the plane of the surface, a little above it, so that however wide
// they reach, the surface does not shade itself.
layout(binding = SHEEN_UNIT_SUN_SHADOWS) uniform sampler2DArrayShadow sheen_sun_shadows;
layout(binding = SHEEN_UNIT_POINT_SHADOWS) uniform samplerCubeArrayShadow sheen_point_shadows;
layout(binding = SHEEN_UNIT_SUN_DEPTHS) uniform sampler2DArray sheen_sun_depths;
layout(binding = SHEEN_UNIT_POINT_DEPTHS) uniform samplerCubeArray sheen_point_depths;

// Whether a light's shadows are in the cubemaps. A scene with one kind has no code for the other.
bool sheen_has_cube_shadows(int index)
{
    return SHEEN_SUN_SHADOWS == uvec2(0) || sheen_light_is_in(SHEEN_POINT_SHADOWS, index);
}

float sheen_longest_axis(vec3 way)
{
    return max(abs(way.x), max(abs(way.y), abs(way.z)));
}

// Where the taps around a point go. A place is in a sun's map, or is the way from a point light.
struct sheen_taps {
    bool in_cube;
    float layer;
    vec3 place;
    mat2x3 disc;   // from metres across the light's way to a change of place along the surface
    vec2 terms;    // of a cubemap's depths
    vec2 softness;
    float nearness_per_depth;
};

mat2x3 sheen_shadow_disc(vec3 to_light, vec3 normal)
{
    vec3 across = normalize(cross(to_light, abs(to_light.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 up = cross(to_light, across);
    vec3 slide = to_light / max(dot(normal, to_light), 0.05);
    return mat2x3(across - slide * dot(normal, across), up - slide * dot(normal, up));
}

sheen_taps sheen_taps_around(int index, vec3 position, mat2x3 disc)
{
    bool in_cube = sheen_has_cube_shadows(index);
    int layer = sheen_lights_before(in_cube ? SHEEN_POINT_SHADOWS : SHEEN_SUN_SHADOWS, index);
    sheen_taps taps = sheen_taps(in_cube, layer,
                                 position - sheen_light_field(index, 0).xyz, disc,
                                 sheen_light_field(index, 2).xy, sheen_light_field(index, 5).xy,
                                 1.0 / sheen_light_field(index, 2).y);
    if (!taps.in_cube) {
        mat3x4 to_map = mat3x4(sheen_light_field(index, 2), sheen_light_field(index, 3),
                               sheen_light_field(index, 4));
        taps.place = vec4(position, 1.0) * to_map;
        taps.disc = transpose(mat3(to_map)) * disc;
    }
    return taps;
}

bool sheen_taps_reach_map(sheen_taps taps, float radius)
{
    vec2 reach = (abs(taps.disc[0].xy) + abs(taps.disc[1].xy)) * radius;
    return taps.in_cube || all(lessThan(abs(taps.place.xy - 0.5), 0.5 + reach));
}

float sheen_shadow_tap(sheen_taps taps, vec2 offset)
{
    vec3 place = taps.place + taps.disc * offset;
    if (taps.in_cube) {
        float depth = taps.terms.x + taps.terms.y / sheen_longest_axis(place);
        return texture(sheen_point_shadows, vec4(place, taps.layer), min(depth, 1.0));
    }
    return texture(sheen_sun_shadows, vec4(place.xy, taps.layer, min(place.z, 0.99999)));
}

// How far to either side of a shadow's edge the first thing in the light's way spreads it; 0 if
// there is nothing in the way.
float sheen_penumbra_tap(sheen_taps taps, vec2 offset)
{
    vec3 place = taps.place + taps.disc * offset;
    if (taps.in_cube) {
        float stored = textureLod(sheen_point_depths, vec4(place, taps.layer), 0.0).r;
        float ratio = sheen_longest_axis(place) * (stored - taps.terms.x) * taps.nearness_per_depth;
        return stored < 1.0 ? taps.softness.x * max(ratio - 1.0, 0.0) : 0.0;
    }
    float stored = textureLod(sheen_sun_depths, vec3(place.xy, taps.layer), 0.0).r;
    return stored < 1.0 ? taps.softness.x * taps.softness.y * max(place.z - stored, 0.0) : 0.0;
}

// Turns are unit vectors, so that no tap takes a sine.
const vec2 SHEEN_GOLDEN_TURN = vec2(-0.73736888, 0.67549029);

vec2 sheen_turned(vec2 way, vec2 turn)
{
    return way * turn.x + vec2(-way.y, way.x) * turn.y;
}

// It changes from pixel to pixel, which trades bands for a fine grain.
vec2 sheen_first_turn()
{
#if SHEEN_VERTEX_STAGE
    return vec2(1.0, 0.0);
#else
    int eighths = int(gl_FragCoord.x) * 5 + int(gl_FragCoord.y) * 3;
    vec2 way = (eighths & 1) == 0 ? vec2(1.0, 0.0) : vec2(0.70710678);
    way = (eighths & 2) == 0 ? way : vec2(-way.y, way.x);
    return (eighths & 4) == 0 ? way : -way;
#endif
}

// Software skips no branch, but it does leave a loop. So the next two loop even over a few taps,
// and stop at once where none is needed.

// The penumbra's radius here. A thing counts only if its own penumbra reaches this far.
float sheen_penumbra(sheen_taps taps, bool may_be_lit)
{
    const float TAPS = 12.0;
    float widest = taps.softness.x * (taps.in_cube ? 2.0 : taps.softness.y * max(taps.place.z, 0.0));
    float count = may_be_lit && sheen_taps_reach_map(taps, widest) ? TAPS : 0.0;
    vec2 way = sheen_first_turn();
    vec2 found = vec2(0.0);
    float tap = -0.5;
    do {
        float reach = max(tap, 0.0) * (widest / TAPS);
        float penumbra = sheen_penumbra_tap(taps, way * reach);
        found += penumbra > 0.7 * reach ? vec2(penumbra, 1.0) : vec2(0.0);
        way = tap > 0.0 ? sheen_turned(way, SHEEN_GOLDEN_TURN) : way;
    } while (++tap < count);
    return found.x / max(found.y, 1.0);
}

// How much of a disc is lit. Within a texel, four taps in a cross are enough.
float sheen_lit_share(sheen_taps taps, bool is_wide, float radius, float texel, bool may_be_lit)
{
    radius = is_wide ? radius : texel;
    float count = !may_be_lit || !sheen_taps_reach_map(taps, radius + texel) ? 1.0
                  : is_wide ? min(ceil(8.0 * radius / texel), 24.0)
                            : 4.0;
    vec2 way = radius * (is_wide ? sheen_first_turn() : vec2(1.0, 0.0));
    float lit = 0.0;
    float tap = 0.5;
    do {
        lit += sheen_shadow_tap(taps, way * (is_wide ? sqrt(tap / count) : 0.7));
        way = sheen_turned(way, is_wide ? SHEEN_GOLDEN_TURN : vec2(0.0, 1.0));
    } while (++tap < count);
    return may_be_lit ? lit / count : 0.0;
}

// Unless it `matters`, a shadow takes the fewest taps and may come out as 0.
float sheen_shadow_if(bool matters, int index, vec3 position, vec3 normal)
{
#if SHEEN_HAS_SHADOWS
    if (sheen_light_is_in(SHEEN_SUN_SHADOWS | SHEEN_POINT_SHADOWS, index)) {
        vec3 to_light = sheen_light_at(index, position).direction;
        float cosine = dot(normal, to_light);
        bool may_be_lit = sheen_may_show() && matters && cosine > 0.0;
        float texel = sheen_light_field(index, 1).w;
        if (sheen_has_cube_shadows(index))
            texel *= distance(position, sheen_light_field(index, 0).xyz);
        // The more the light grazes, the more depth a texel spans.
        position += normal * texel * (0.4 + 1.5 * sqrt(max(1.0 - cosine * cosine, 0.0)));
        sheen_taps taps = sheen_taps_around(index, position, sheen_shadow_disc(to_light, normal));
        bool is_soft = sheen_light_is_in(SHEEN_SOFT_SHADOWS, index);
        float radius = is_soft ? sheen_penumbra(taps, may_be_lit) : 0.0;
        return sheen_lit_share(taps, is_soft && radius > texel, radius, texel, may_be_lit);
    }
#endif
    return 1.0;
}

// 1 where the light reaches. `normal` is the surface's own, not a bent one.
float sheen_light_shadow(int index, vec3 position, vec3 normal)
{
    return sheen_shadow_if(true, index, position, normal);
}

// sheen_light_at(), less what is in shadow. It looks for none outside a spot's cone.
sheen_light sheen_light_reaching(int index, vec3 position, vec3 normal)
{
    sheen_light light = sheen_light_at(index, position);
    bool shines = !sheen_light_is_in(SHEEN_SPOT_LIGHTS, index) || light.color != vec3(0.0);
    light.color *= sheen_shadow_if(shines, index, position, normal);
    return light;
}
