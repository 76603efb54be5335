// Turns what a view has drawn into pixels of the frame.

#if SHEEN_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS colors;
uniform vec4 sheen_values[1]; // the count of samples
#else
layout(binding = 0) uniform sampler2D colors;
#endif

layout(location = 1) out uint sheen_encoded;

void main()
{
#if SHEEN_MULTISAMPLED
    // Four at a time, which is all that software has.
    int count = int(sheen_values[0].x);
    vec4 color = vec4(0.0);
    int first = 0;
    do {
        for (int i = 0; i < 4; i++)
            color += texelFetch(colors, ivec2(gl_FragCoord.xy), min(first + i, count - 1)) *
                     float(first + i < count);
    } while ((first += 4) < count);
    color /= count;
#else
    vec4 color = textureLod(colors, sheen_point_screen_uv(), 0.0);
#endif
    sheen_encoded = sheen_encode(sheen_straighten(color));
}
