// One texel of an image pass. core/glsl/compute.h turns it into a compute shader.

#ifdef SHEEN_COMPUTES
#if SHEEN_ENCODES
layout(binding = 0) writeonly uniform uimage2D sheen_image;
#else
layout(binding = 0) writeonly uniform image2D sheen_image;
#endif
#define SHEEN_STORE(value) imageStore(sheen_image, ivec2(gl_GlobalInvocationID.xy), value)
#else
#if SHEEN_ENCODES
layout(location = 0) out uvec4 sheen_result;
#else
layout(location = 0) out vec4 sheen_result;
#endif
#define SHEEN_STORE(value) sheen_result = value
#endif

void sheen_fields(out vec4 color, out vec4 through);

void main()
{
    vec4 color, through;
    sheen_fields(color, through);
#if SHEEN_ENCODES
    SHEEN_STORE(uvec4(sheen_encode(color)));
#elif SHEEN_EXACT
    SHEEN_STORE(color);
#elif SHEEN_SATURATES
    SHEEN_STORE(max(sheen_finite(color, 1.0), 0.0));
#else
    SHEEN_STORE(sheen_finite(color, SHEEN_FULL_PRECISION != 0 ? 3e38 : SHEEN_LARGEST_HALF));
#endif
}
