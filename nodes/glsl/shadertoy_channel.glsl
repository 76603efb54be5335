vec4 encoded(sampler2D picture, vec2 texel, vec2 size)
{
    vec4 color = sheen_straighten(textureLod(picture, texel / max(round(size), 1.0), 0.0));
    vec3 level = max(color.rgb, 0.0);
    return vec4(mix(1.055 * pow(level, vec3(1.0 / 2.4)) - 0.055, level * 12.92,
                    lessThanEqual(level, vec3(0.0031308))), color.a);
}
