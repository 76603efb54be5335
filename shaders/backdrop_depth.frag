// Keeps each pixel's nearest sample, and 0 where a sample lies outside the view being drawn.
#if SHEEN_SAMPLES > 1
layout(binding = 0) uniform sampler2DMS depths;
layout(binding = 1) uniform usampler2DMS stencils;
#else
layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform usampler2D stencils;
#endif

layout(location = 0) uniform uint nesting;

layout(location = 0) out float nearest;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    nearest = 1.0;
    for (int i = 0; i < SHEEN_SAMPLES; i++) {
        nearest = min(nearest, texelFetch(depths, pixel, i).r);
#if SHEEN_NESTED
        nearest = texelFetch(stencils, pixel, i).r == nesting ? nearest : 0.0;
#endif
    }
}
