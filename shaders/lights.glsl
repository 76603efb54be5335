// The scene's lights. Which there are is fixed when the program is made. core/plan/lights.c defines
// their sets and declares sheen_lights, laid out as in core/scene/state.h.

// A loop over the lights. Drivers unroll none that holds another loop, as shadows do, and then each
// light pays for the code of every kind. So for a few lights this is written out.
#define SHEEN_FOR_EACH_LIGHT(index, statement) do { SHEEN_LIGHT_STEPS(index, statement) } while (false)

// Whether a light is in a set, which has a bit for each. It costs nothing if all are, or none.
bool sheen_light_is_in(uvec2 set, int index)
{
    return set != uvec2(0) &&
           (set == SHEEN_ALL_LIGHTS || ((index < 32 ? set.x : set.y) >> (index & 31) & 1u) != 0u);
}

// How many of the lights before this one are.
int sheen_lights_before(uvec2 set, int index)
{
    uint below = (1u << (index & 31)) - 1u;
    ivec2 counts = bitCount(set & (index < 32 ? uvec2(below, 0u) : uvec2(~0u, below)));
    return set == SHEEN_ALL_LIGHTS ? index : counts.x + counts.y;
}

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
    return SHEEN_LIGHT_FIELD(index, field);
}

sheen_light sheen_light_at(int index, vec3 position)
{
    vec3 place = sheen_light_field(index, 0).xyz;
    vec3 color = sheen_light_field(index, 1).rgb;
    if (!sheen_light_is_in(SHEEN_POINT_LIGHTS, index))
        return sheen_light(place, color);
    vec3 way = place - position;
    float nearness = inversesqrt(max(dot(way, way), 1e-12));
    if (sheen_light_is_in(SHEEN_SPOT_LIGHTS, index)) {
        float cosine = -dot(way * nearness, sheen_light_field(index, 3).xyz);
        float share = clamp(dot(vec2(cosine, 1.0), sheen_light_field(index, 4).xy), 0.0, 1.0);
        color *= share * share;
    }
    return sheen_light(way * nearness, color * nearness * nearness);
}
