vec4 rgb_to_hsv(vec4 color)
{
    vec3 c = color.rgb;
    float value = max(c.r, max(c.g, c.b));
    float chroma = value - min(c.r, min(c.g, c.b));
    vec3 sixths = vec3(0.0, 2.0, 4.0) + (c.gbr - c.brg) * sheen_divide(1.0, chroma);
    float hue = value == c.r ? sixths.r : value == c.g ? sixths.g : sixths.b;
    return vec4(fract(hue / 6.0), sheen_divide(chroma, value), value, color.a);
}

vec4 hsv_to_rgb(float hue, float saturation, float value, float alpha)
{
    vec3 pure = clamp(abs(6.0 * fract(hue - vec3(0.0, 1.0, 2.0) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
    return vec4(value * mix(vec3(1.0), pure, saturation), alpha);
}

vec4 adjust(vec4 color, float hue, float saturation, float value)
{
    vec4 was = rgb_to_hsv(color);
    return hsv_to_rgb(was.x + hue, clamp(was.y * saturation, 0.0, max(was.y, 1.0)), was.z * value, color.a);
}
