// What a buffer of bytes can hold.
vec4 bounded(vec4 color)
{
    return max(sheen_finite(color, 1.0), 0.0);
}

vec4 stored(sampler2D picture, vec2 texel)
{
    return texelFetch(picture, ivec2(texel), 0);
}

vec4 as_light(vec4 color)
{
    return sheen_premultiply(vec4(sheen_from_srgb(sheen_finite(color, 100.0).rgb), color.a));
}
