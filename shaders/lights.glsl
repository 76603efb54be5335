// The scene's lights. Which there are is fixed when the program is made, so that loops over them
// unroll. core/plan/lights.c declares sheen_lights, laid out as in core/scene/state.h.

// For each light: whether it is a point, its layer of shadows or -1, whether it is a spot, and
// whether its shadows are soft.
const ivec4 sheen_light_kinds[SHEEN_LIGHT_COUNT + 1] = ivec4[](SHEEN_LIGHT_KINDS ivec4(0));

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
    if (sheen_light_kinds[index].x == 0)
        return sheen_light(place, color);
    vec3 way = place - position;
    float nearness = inversesqrt(max(dot(way, way), 1e-12));
    if (sheen_light_kinds[index].z == 1) {
        float cosine = -dot(way * nearness, sheen_light_field(index, 3).xyz);
        float share = clamp(dot(vec2(cosine, 1.0), sheen_light_field(index, 4).xy), 0.0, 1.0);
        color *= share * share;
    }
    return sheen_light(way * nearness, color * nearness * nearness);
}
