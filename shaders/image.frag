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

vec4 block_mean()
{
    float side = sheen_block.z, count = side * side, done = 0.0;
    vec2 first = (floor(gl_FragCoord.xy) - sheen_block.w) * side + 0.5, last = sheen_block.xy - 0.5;
    vec4 mean = vec4(0.0);
    // Software runs the body of any other kind of loop once more than it must.
    do {
        // By columns, so that the waits for several rows to come from memory overlap.
        vec4 index = done + vec4(0, 1, 2, 3), column = floor((index + 0.5) * (1.0 / side));
        vec4 x = max(min(first.x + column, last.x), 0.5);
        vec4 y = max(min(first.y + index - column * side, last.y), 0.5);
        vec4 weights = vec4(lessThan(index, vec4(count))) * (1.0 / count);
#if SHEEN_BY_FOURS
        mean += mat4(color_at(vec2(x[0], y[0])), color_at(vec2(x[1], y[1])),
                     color_at(vec2(x[2], y[2])), color_at(vec2(x[3], y[3]))) * weights;
        done += 4.0;
#else
        mean += color_at(vec2(x[0], y[0])) * (1.0 / count);
        done += 1.0;
#endif
    } while (done < count);
    return mean;
}

#if SHEEN_SPARSE
// The tiles that are worth computing, and how many of them span a texel.
layout(binding = SHEEN_UNIT_BACKDROP_COLORS) uniform sampler2D sheen_tiles;
layout(location = 0) uniform vec2 sheen_tiles_a_texel;
#endif

void main()
{
    // Software cannot skip a branch, so the player draws only those tiles.
#if SHEEN_SPARSE && !defined(SHEEN_SOFTWARE)
    if (texelFetch(sheen_tiles, ivec2(gl_FragCoord.xy * sheen_tiles_a_texel), 0).r == 0.0) {
        SHEEN_STORE(vec4(0.0));
        return;
    }
#endif
#if SHEEN_MAY_PACK && defined(SHEEN_SOFTWARE)
    // Written out, so that their arithmetic can overlap.
    mat4 colors = mat4(color_at(sheen_packed_texel(0)), color_at(sheen_packed_texel(1)),
                       color_at(sheen_packed_texel(2)), color_at(sheen_packed_texel(3)));
    SHEEN_STORE(uvec4(sheen_encode(colors[0]), sheen_encode(colors[1]), sheen_encode(colors[2]),
                      sheen_encode(colors[3])));
#elif SHEEN_ENCODES
    SHEEN_STORE(uvec4(sheen_encode(color_at(gl_FragCoord.xy))));
#elif SHEEN_SHRINKS
    SHEEN_STORE(block_mean());
#else
    SHEEN_STORE(color_at(gl_FragCoord.xy));
#endif
}
