float even_fog(float depth, float density, float start)
{
    return 1.0 - exp(-max(density, 0.0) * max(depth - start, 0.0));
}

float layered_fog(float depth, float density, float start, float falloff, float height, vec3 position, vec3 view,
                  float distance)
{
    vec2 ends = falloff * (position.y - height + vec2(0.0, view.y * max(depth - start, 0.0)));
    float span = abs(ends.x - ends.y);
    float densest = exp(min(-min(ends.x, ends.y), 40.0));
    float mean = densest * (span < 1e-2 ? 1.0 - 0.5 * span : (1.0 - exp(-span)) / span);
    return even_fog(depth, distance == 0.0 ? density : density * mean, start);
}

vec4 fade(vec4 color, vec4 tint, float factor)
{
    return vec4(mix(color.rgb, tint.rgb, factor * clamp(tint.a, 0.0, 1.0)), color.a);
}
