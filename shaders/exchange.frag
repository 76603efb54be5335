// Copies a texture between Sheen and a program that embeds it. It comes after color.glsl.
layout(binding = 0) uniform sampler2D source;
uniform vec4 sheen_target; // the viewport: x, y, width, height
uniform vec4 sheen_values; // whether to decode sRGB, to encode it, and to premultiply
out vec4 result;

void main()
{
    result = texture(source, (gl_FragCoord.xy - sheen_target.xy) / sheen_target.zw);
    vec3 c = result.rgb;
    if (sheen_values.x > 0.0)
        c = sheen_from_srgb(c);
    if (sheen_values.y > 0.0)
        c = sheen_to_srgb(c);
    if (sheen_values.z > 0.0)
        c = clamp(c * result.a, -SHEEN_LARGEST_HALF, SHEEN_LARGEST_HALF);
    result.rgb = c;
}
