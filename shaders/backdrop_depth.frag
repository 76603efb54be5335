// Keeps each pixel's nearest sample, and 0 where a sample lies outside the view being drawn.
#if SHEEN_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS depths;
layout(binding = 1) uniform usampler2DMS stencils;
#else
layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform usampler2D stencils;
#endif

uniform vec4 sheen_values[1]; // the count of samples, and the view's stencil value

layout(location = 0) out float nearest;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    nearest = 1.0;
    for (int i = 0; i < int(sheen_values[0].x); i++) {
        bool inside = texelFetch(stencils, pixel, i).r == uint(sheen_values[0].y);
        nearest = min(nearest, inside ? texelFetch(depths, pixel, i).r : 0.0);
    }
}
