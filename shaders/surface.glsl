// The attributes of a point on a mesh, for both stages. With SHEEN_LAYER, the point is also inside
// a layer's volume, and takes its uv and tangents from there.

#if SHEEN_VERTEX_STAGE
#define SHEEN_VARYING out
#else
#define SHEEN_VARYING in
#endif

SHEEN_VARYING vec3 surface_position;
SHEEN_VARYING vec3 surface_normal;
SHEEN_VARYING vec3 surface_tangent;
SHEEN_VARYING vec3 surface_bitangent;
SHEEN_VARYING vec3 surface_local_position;
SHEEN_VARYING vec3 surface_local_normal;
SHEEN_VARYING vec2 surface_uv;
SHEEN_VARYING vec4 surface_color;
SHEEN_VARYING vec4 surface_in_volume; // x and y from -w to w, z from 0 to 1
SHEEN_VARYING vec3 surface_volume_right;
SHEEN_VARYING vec3 surface_volume_up;
SHEEN_VARYING vec3 surface_way_back;
// What was computed at the vertices: for the front, then for the back.
SHEEN_VARYING vec4 surface_values[SHEEN_VERTEX_VALUES * (1 + SHEEN_TWO_SIDED)];

float surface_vertex_side = 1.0;
// False while the surface's own shape is worked out.
bool surface_is_layered = false;

// -1 on the back of a two-sided surface.
float surface_side()
{
#if SHEEN_VERTEX_STAGE
    return surface_vertex_side;
#else
    return SHEEN_TWO_SIDED == 0 || gl_FrontFacing ? 1.0 : -1.0;
#endif
}

vec4 sheen_vertex_value(int index)
{
    return surface_side() > 0.0 ? surface_values[index]
                                : surface_values[index + SHEEN_VERTEX_VALUES * SHEEN_TWO_SIDED];
}

vec3 sheen_point_position()
{
    return surface_position;
}

vec3 sheen_point_local_position()
{
    return surface_local_position;
}

vec3 sheen_point_normal()
{
    return sheen_normalize(surface_normal) * surface_side();
}

vec3 sheen_point_local_normal()
{
    return sheen_normalize(surface_local_normal) * surface_side();
}

vec3 sheen_point_view()
{
    return sheen_normalize(sheen_eye.xyz - surface_position * sheen_eye.w);
}

vec4 sheen_point_vertex_color()
{
    return surface_color;
}

float sheen_point_distance()
{
    return distance(sheen_eye_position, surface_position);
}

vec2 sheen_point_uv()
{
    return surface_is_layered ? surface_in_volume.xy / surface_in_volume.w * 0.5 + 0.5 : surface_uv;
}

vec3 sheen_point_tangent()
{
    return sheen_normalize(surface_is_layered ? cross(surface_volume_up, sheen_point_normal())
                                              : surface_tangent);
}

vec3 sheen_point_bitangent()
{
    return sheen_normalize(surface_is_layered ? cross(sheen_point_normal(), surface_volume_right)
                                              : surface_bitangent);
}

float sheen_point_layer_depth()
{
    return surface_in_volume.z;
}

float sheen_point_layer_facing()
{
    float lengths = dot(surface_normal, surface_normal) * dot(surface_way_back, surface_way_back);
    return dot(surface_normal, surface_way_back) * inversesqrt(max(lengths, 1e-36)) * surface_side();
}
