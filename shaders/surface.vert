// The locations are those of core/gl/meshes.c. Matrices come as their first three rows.
layout(location = 0) in vec3 mesh_position;
layout(location = 1) in vec3 mesh_normal;
layout(location = 2) in vec4 mesh_tangent;
layout(location = 3) in vec2 mesh_uv;
layout(location = 4) in vec4 mesh_color;
layout(location = 5) in mat3x4 object_to_world;
layout(location = 8) in mat3x4 world_to_volume;
layout(location = 11) in vec4 volume_source; // a frustum's apex, or with w = 0 a box's way back

void sheen_vertex_fields(out vec4 values[SHEEN_VERTEX_VALUES]);
void sheen_offset(out vec4 result);

void place_surface()
{
    // Cofactors turn normals rightly under uneven scale, and unlike an inverse survive a zero one.
    mat3 turn = transpose(mat3(object_to_world));
    mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
    float handedness = dot(turn[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    surface_position = vec4(mesh_position, 1.0) * object_to_world;
    surface_normal = sheen_normalize(cofactors * mesh_normal) * handedness;
    surface_tangent = turn * mesh_tangent.xyz;
    surface_bitangent = turn * cross(mesh_normal, mesh_tangent.xyz) * mesh_tangent.w;
    surface_local_position = mesh_position;
    surface_local_normal = mesh_normal;
    surface_uv = mesh_uv;
    surface_color = mesh_color;
    surface_in_volume = vec4(0.0, 0.0, 0.0, 1.0);
    surface_volume_right = surface_tangent;
    surface_volume_up = surface_bitangent;
    surface_way_back = surface_normal;
    gl_Position = sheen_world_to_clip() * vec4(surface_position, 1.0);
}

// The offset is evaluated on the surface as it was. Where there is none, this folds away.
void displace_surface()
{
    vec4 offset;
    sheen_offset(offset);
    surface_position = vec4(mesh_position + sheen_finite(offset, 1e18).xyz, 1.0) * object_to_world;
    gl_Position = sheen_world_to_clip() * vec4(surface_position, 1.0);
}

// The surface is clipped to the volume, so a layer costs only the pixels that it covers.
void place_in_volume()
{
#if SHEEN_LAYER
    vec3 inside = vec4(surface_position, 1.0) * world_to_volume;
    float extent = mix(1.0, inside.z, volume_source.w);
    surface_in_volume = vec4(inside, extent);
    surface_way_back = volume_source.xyz - surface_position * volume_source.w;
    surface_volume_right = world_to_volume[0].xyz;
    surface_volume_up = world_to_volume[1].xyz;
    surface_is_layered = true;
    gl_ClipDistance[1] = extent - inside.x;
    gl_ClipDistance[2] = extent + inside.x;
    gl_ClipDistance[3] = extent - inside.y;
    gl_ClipDistance[4] = extent + inside.y;
    gl_ClipDistance[5] = inside.z + 1e-5;
    gl_ClipDistance[6] = 1.00001 - inside.z;
#endif
}

void compute_vertex_values()
{
    for (int side = 0; side <= SHEEN_TWO_SIDED; side++) {
        vec4 values[SHEEN_VERTEX_VALUES];
        surface_vertex_side = 1.0 - 2.0 * side;
        sheen_vertex_fields(values);
        for (int i = 0; i < SHEEN_VERTEX_VALUES; i++)
            surface_values[side * SHEEN_VERTEX_VALUES + i] = values[i];
    }
}

void main()
{
    place_surface();
    displace_surface();
#if SHEEN_NESTED || SHEEN_LAYER
    gl_ClipDistance[0] = dot(sheen_clip_plane, vec4(surface_position, 1.0)) +
                         sheen_clip_slack * gl_Position.w;
#endif
    place_in_volume();
    compute_vertex_values();
}
