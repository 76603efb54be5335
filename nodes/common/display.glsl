vec4 encoded(sampler2D picture, vec2 texel, vec2 size)
{
    vec4 color = sheen_straighten(textureLod(picture, texel / max(round(size), 1.0), 0.0));
    return vec4(sheen_to_srgb(max(color.rgb, 0.0)), color.a);
}
