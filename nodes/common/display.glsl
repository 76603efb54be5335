vec4 encoded(sampler2D picture, vec2 texel)
{
    vec4 color = sheen_straighten(texelFetch(picture, ivec2(texel), 0));
    return vec4(sheen_to_srgb(max(color.rgb, 0.0)), color.a);
}
