// Turns what a view has drawn into pixels of the frame.

#if SHEEN_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS colors;
uniform vec4 sheen_values[1]; // the count of samples
#else
layout(binding = 0) uniform sampler2D colors;
#endif

layout(location = 1) out uvec4 sheen_encoded;

uint encoded_at(vec2 texel)
{
#if SHEEN_MULTISAMPLED
    // Four at a time, which spares software a loop.
    int count = int(sheen_values[0].x);
    vec4 color = vec4(0.0);
    int first = 0;
    do {
        for (int i = 0; i < 4; i++)
            color += texelFetch(colors, ivec2(texel), min(first + i, count - 1)) *
                     float(first + i < count);
    } while ((first += 4) < count);
    color /= count;
#else
    vec4 color = textureLod(colors, texel * sheen_target.xy, 0.0);
#endif
    return sheen_encode(sheen_straighten(color));
}

void main()
{
#if SHEEN_MAY_PACK && defined(SHEEN_SOFTWARE)
    sheen_encoded = uvec4(encoded_at(sheen_packed_texel(0)), encoded_at(sheen_packed_texel(1)),
                          encoded_at(sheen_packed_texel(2)), encoded_at(sheen_packed_texel(3)));
#else
    sheen_encoded = uvec4(encoded_at(gl_FragCoord.xy));
#endif
}
