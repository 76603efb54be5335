vec4 fringe(sampler2D picture, vec2 uv, vec2 center, float amount)
{
    vec3 light = vec3(0.0), cover = vec3(0.0), total = vec3(0.0);
    for (float t = -1.0; t <= 1.0; t += 0.25) {
        vec3 weights = vec3(max(t, 0.0), 1.0 - abs(t), max(-t, 0.0));
        vec4 tap = sheen_finite(textureLod(picture, mix(uv, center, amount * t), 0.0), SHEEN_LARGEST_HALF);
        light += weights * tap.rgb;
        cover += weights * tap.a;
        total += weights;
    }
    cover /= total;
    return sheen_straighten(vec4(light / total, max(cover.r, max(cover.g, cover.b))));
}
