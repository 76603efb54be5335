// The attributes of a point, as they are at a pixel of a picture. A stage that knows better has a
// function of the same name.

#if SHEEN_VERTEX_STAGE
// A layer must land on exactly the depths that its surface left. This has to precede any use.
invariant gl_Position;
#endif

// From the fragment to the point, for a shader that computes other pixels than its own.
vec2 sheen_texel_offset = vec2(0.0);

vec2 sheen_point_texel()
{
#if SHEEN_VERTEX_STAGE
    return (gl_Position.xy / gl_Position.w * 0.5 + 0.5) / sheen_target.xy;
#else
    return gl_FragCoord.xy + sheen_texel_offset;
#endif
}

// One of the four pixels in this texel of a packed frame.
vec2 sheen_packed_texel(int index)
{
    return gl_FragCoord.xy * vec2(4.0, 1.0) + vec2(index - 1.5, 0.0);
}

vec2 sheen_point_screen_uv()
{
    return sheen_point_texel() * sheen_target.xy;
}

vec2 sheen_point_uv()
{
    return sheen_point_screen_uv();
}

vec3 sheen_point_position()
{
    return vec3(sheen_point_uv(), 0.0);
}

vec3 sheen_point_local_position()
{
    return sheen_point_position();
}

vec3 sheen_point_normal()
{
    return vec3(0.0, 0.0, 1.0);
}

vec3 sheen_point_local_normal()
{
    return sheen_point_normal();
}

vec3 sheen_point_tangent()
{
    return vec3(1.0, 0.0, 0.0);
}

vec3 sheen_point_bitangent()
{
    return vec3(0.0, 1.0, 0.0);
}

vec3 sheen_point_view()
{
    return vec3(0.0, 0.0, 1.0);
}

vec4 sheen_point_vertex_color()
{
    return vec4(1.0);
}

float sheen_point_distance()
{
    return 0.0;
}

float sheen_point_level()
{
    return sheen_target.w;
}

// The world direction of a cubemap's texel, by GL's table of faces.
vec3 sheen_point_direction()
{
    vec2 p = sheen_point_screen_uv() * 2.0 - 1.0;
    int face = int(sheen_target.z);
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    return normalize(face < 2   ? vec3(side, -p.y, -side * p.x)
                     : face < 4 ? vec3(p.x, side, side * p.y)
                                : vec3(side * p.x, -p.y, side));
}

float sheen_point_layer_depth()
{
    return 0.0;
}

float sheen_point_layer_facing()
{
    return 1.0;
}
