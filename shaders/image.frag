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

vec4 color_at(vec2 texel)
{
    vec4 color, through;
    sheen_texel_offset = texel - gl_FragCoord.xy;
    sheen_fields(color, through);
#if SHEEN_ENCODES || SHEEN_EXACT
    return color;
#elif SHEEN_SATURATES
    return max(sheen_finite(color, 1.0), 0.0);
#else
    return sheen_finite(color, SHEEN_FULL_PRECISION != 0 ? 3e38 : SHEEN_LARGEST_HALF);
#endif
}

// The source's size, a block's side, and the blocks before the first pixel.
uniform vec4 sheen_block;

void main()
{
#if SHEEN_MAY_PACK && defined(SHEEN_SOFTWARE)
    // Written out, so that their arithmetic can overlap.
    mat4 colors = mat4(color_at(sheen_packed_texel(0)), color_at(sheen_packed_texel(1)),
                       color_at(sheen_packed_texel(2)), color_at(sheen_packed_texel(3)));
    SHEEN_STORE(uvec4(sheen_encode(colors[0]), sheen_encode(colors[1]), sheen_encode(colors[2]),
                      sheen_encode(colors[3])));
#elif SHEEN_ENCODES
    SHEEN_STORE(uvec4(sheen_encode(color_at(gl_FragCoord.xy))));
#elif SHEEN_SHRINKS
    float side = sheen_block.z;
    vec2 first = (floor(gl_FragCoord.xy) - sheen_block.w) * side + 0.5;
    vec2 last = sheen_block.xy - 0.5;
    vec4 mean = vec4(0.0);
    // Software runs the body of any other kind of loop once more than it must.
    float y = 0.0;
    do {
        float x = 0.0;
        do {
            mean += color_at(clamp(first + vec2(x, y), vec2(0.5), last)) * (1.0 / (side * side));
        } while (++x < side);
    } while (++y < side);
    SHEEN_STORE(mean);
#else
    SHEEN_STORE(color_at(gl_FragCoord.xy));
#endif
}
