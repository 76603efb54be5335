vec4 encoded(sampler2D picture, vec2 screen_uv)
{
    vec4 color = sheen_straighten(textureLod(picture, screen_uv, 0.0));
    return vec4(sheen_to_srgb(max(color.rgb, 0.0)), color.a);
}
