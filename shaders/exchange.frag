// Copies a texture between Sheen and a program that embeds it.
layout(binding = 0) uniform sampler2D source;
uniform vec4 sheen_target; // the viewport: x, y, width, height
uniform vec4 sheen_values; // whether to decode sRGB, to encode it, and to premultiply
out vec4 result;

void main()
{
    result = texture(source, (gl_FragCoord.xy - sheen_target.xy) / sheen_target.zw);
    vec3 c = result.rgb;
    if (sheen_values.x > 0.0)
        c = mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), greaterThan(c, vec3(0.04045)));
    if (sheen_values.y > 0.0)
        c = mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, greaterThan(c, vec3(0.0031308)));
    if (sheen_values.z > 0.0)
        c = clamp(c * result.a, -65504.0, 65504.0);
    result.rgb = c;
}
