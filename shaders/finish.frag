// Turns what a view has drawn into pixels of the frame.

#if SHEEN_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS colors;
// The count of samples, and the rectangle outside which a pixel's are all alike.
uniform vec4 sheen_values[2];
#else
layout(binding = 0) uniform sampler2D colors;
#endif

layout(location = 1) out uvec4 sheen_encoded;

#if SHEEN_MAY_PACK && defined(SHEEN_SOFTWARE)
const int PIXELS = 4;
#define TEXEL_OF(pixel) sheen_packed_texel(pixel)
#else
const int PIXELS = 1;
#define TEXEL_OF(pixel) gl_FragCoord.xy
#endif

void main()
{
    mat4 means = mat4(0.0);
#if SHEEN_MULTISAMPLED
    vec4 rect = sheen_values[1];
    bool is_drawn_on =
        all(greaterThan(TEXEL_OF(PIXELS - 1), rect.xy)) && all(lessThan(TEXEL_OF(0), rect.zw));
    int count = is_drawn_on ? int(sheen_values[0].x) : 1, index = 0;
    do {
        for (int i = 0; i < PIXELS; i++)
            means[i] += texelFetch(colors, ivec2(TEXEL_OF(i)), index);
    } while (++index < count);
    means *= 1.0 / count;
#else
    for (int i = 0; i < PIXELS; i++)
        means[i] = textureLod(colors, TEXEL_OF(i) * sheen_target.xy, 0.0);
#endif
    sheen_encoded = uvec4(0);
    for (int i = 0; i < PIXELS; i++)
        sheen_encoded[i] = sheen_encode(sheen_straighten(means[i]));
}
