// Whether a block of the small picture is anything but 0. A block is wider than any disc.
float survey(sampler2D picture, vec2 texel, float block)
{
    vec2 to_uv = 1.0 / textureSize(picture, 0);
    vec4 total = vec4(0.0);
    for (float y = 1.0; y < block; y += 2.0)
        for (float x = 1.0; x < block; x += 2.0)
            total += abs(textureLod(picture, (floor(texel) * block + vec2(x, y)) * to_uv, 0.0));
    return float(total != vec4(0.0));
}

// Goes through a quarter of the disc, two by two texels to a tap, and mirrors each tap; the quarters
// share the texels on the axes. Most of what a depth of field blurs is empty, and skipped.
vec4 blur_disc(sampler2D picture, sampler2D blocks, float block, vec2 texel, float radius)
{
    bool is_empty = textureLod(blocks, texel / block / textureSize(blocks, 0), 0.0).r == 0.0;
    float edge = is_empty ? 1.0 : max(radius, 0.5) + 0.5, total_weight = 0.0;
    vec2 to_uv = 1.0 / textureSize(picture, 0), uv = texel * to_uv, at = vec2(0.0);
    vec4 total = vec4(0.0);
    do {
        vec4 x = at.x + vec4(0, 1, 0, 1), y = at.y + vec4(0, 0, 1, 1);
        vec4 weights = clamp(edge - sqrt(x * x + y * y), 1e-6, 1.0) * min(x + 0.5, 1.0) * min(y + 0.5, 1.0);
        float weight = dot(weights, vec4(1.0));
        vec2 reach = vec2(dot(weights, x), dot(weights, y)) * (1.0 / weight) * to_uv;
        vec2 mirrored = vec2(reach.x, -reach.y);
        total += weight * (textureLod(picture, uv + reach, 0.0) + textureLod(picture, uv - reach, 0.0) +
                           textureLod(picture, uv + mirrored, 0.0) + textureLod(picture, uv - mirrored, 0.0));
        total_weight += weight;
        at.x += 2.0;
        at = dot(at, at) < edge * edge ? at : vec2(0.0, at.y + 2.0);
    } while (at.y < edge);
    return total * (0.25 / total_weight);
}
