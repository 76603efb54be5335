// Copies a rectangle of a texture to the same place in another, and averages its samples. It is a
// compute or a fragment shader.
#if SHEEN_SAMPLES > 1
layout(binding = SHEEN_UNIT_SCRATCH) uniform sampler2DMS source;
#else
layout(binding = SHEEN_UNIT_SCRATCH) uniform sampler2D source;
#endif

#if SHEEN_NESTED
layout(binding = 0) uniform usampler2DMS stencils;
layout(location = 1) uniform uint nesting;

// On a window's outline, the samples outside it count only if there are no others.
float weight_of(ivec2 texel, int index)
{
    return texelFetch(stencils, texel, index).r == nesting ? 1.0 : 1e-12;
}
#else
#define weight_of(texel, index) 1.0
#endif

vec4 mean_at(ivec2 texel)
{
    vec4 total = vec4(0.0);
    float weights = 0.0;
    for (int i = 0; i < (SHEEN_SAMPLES_ARE_ALIKE != 0 ? 1 : SHEEN_SAMPLES); i++) {
        float weight = weight_of(texel, i);
        total += texelFetch(source, texel, i) * weight;
        weights += weight;
    }
    return total * (1.0 / weights);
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
