// Copies a rectangle of a texture to the same place in another, and averages its samples. It is a
// compute or a fragment shader.
#if SHEEN_SAMPLES > 1
layout(binding = SHEEN_UNIT_SCRATCH) uniform sampler2DMS source;
#else
layout(binding = SHEEN_UNIT_SCRATCH) uniform sampler2D source;
#endif

vec4 mean_at(ivec2 texel)
{
    vec4 total = vec4(0.0);
    for (int i = 0; i < SHEEN_SAMPLES; i++)
        total += texelFetch(source, texel, i);
    return total / SHEEN_SAMPLES;
}

#if SHEEN_COMPUTES
layout(local_size_x = 16, local_size_y = 16) in; // GLSL_COMPUTE_SIDE
layout(location = 0) uniform ivec4 rect;
layout(binding = 0) writeonly uniform image2D copy;

void main()
{
    ivec2 texel = rect.xy + ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(texel, rect.zw)))
        imageStore(copy, texel, mean_at(texel));
}
#else
layout(location = 0) out vec4 copy;

void main()
{
    copy = mean_at(ivec2(gl_FragCoord.xy));
}
#endif
