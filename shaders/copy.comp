// Copies a rectangle of a texture to the same place in another, and averages its samples.
layout(local_size_x = 16, local_size_y = 16) in; // GLSL_COMPUTE_SIDE

#ifdef SHEEN_MULTISAMPLED
layout(location = 0) uniform sampler2DMS source;
#else
layout(location = 0) uniform sampler2D source;
#endif
layout(location = 1) uniform ivec4 rect;
layout(location = 2) uniform int sample_count;
layout(binding = 0) writeonly uniform image2D copy;

void main()
{
    ivec2 texel = rect.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, rect.zw)))
        return;
    vec4 total = vec4(0.0);
    for (int i = 0; i < sample_count; i++)
        total += texelFetch(source, texel, i);
    imageStore(copy, texel, total / sample_count);
}
