// `small` is the small picture's width and height, the factor that it is shrunk by, and its radius.

float border_of(vec4 small)
{
    return small.z > 1.0 ? 1.0 : 0.0;
}

// Each tap lies between two texels, so that it takes both at their weights.
vec4 blur_along(sampler2D picture, vec2 texel, vec4 small, vec2 way)
{
    float falloff = -0.5 / max(small.w * small.w, 0.01);
    vec4 total = textureLod(picture, texel / small.xy, 0.0);
    float total_weight = 1.0;
    for (float i = 1.0; i <= ceil(3.0 * small.w); i += 2.0) {
        vec2 weights = exp(falloff * vec2(i * i, (i + 1.0) * (i + 1.0)));
        float weight = weights.x + weights.y;
        vec2 reach = way * (i + weights.y / weight);
        total += weight * (textureLod(picture, (texel + reach) / small.xy, 0.0) +
                           textureLod(picture, (texel - reach) / small.xy, 0.0));
        total_weight += 2.0 * weight;
    }
    return total / total_weight;
}

vec4 blur_across(sampler2D picture, vec2 texel, vec4 small)
{
    return blur_along(picture, texel, small, vec2(1.0, 0.0));
}

vec4 blur_up(sampler2D picture, vec2 texel, vec4 small)
{
    return blur_along(picture, texel, small, vec2(0.0, 1.0));
}

// Whether a block of the small picture is anything but 0. A block is wider than any disc.
float survey(sampler2D picture, vec2 texel, vec4 small, float block)
{
    vec4 total = vec4(0.0);
    for (float y = 1.0; y < block; y += 2.0)
        for (float x = 1.0; x < block; x += 2.0)
            total += abs(textureLod(picture, (floor(texel) * block + vec2(x, y)) / small.xy, 0.0));
    return float(total != vec4(0.0));
}

// Most of what a depth of field blurs is empty, and skipped.
vec4 blur_disc(sampler2D picture, sampler2D blocks, float block, vec2 texel, vec4 small)
{
    bool is_empty = textureLod(blocks, texel / block / textureSize(blocks, 0), 0.0).r == 0.0;
    float edge = max(small.w, 0.5) + 0.5;
    vec4 total = vec4(0.0);
    float total_weight = 1e-9;
    for (float y = -floor(edge); y <= edge && !is_empty; y++) {
        float reach = floor(sqrt(max(edge * edge - y * y, 0.0)));
        for (float x = -reach; x <= reach; x += 2.0) {
            vec2 weights = clamp(edge - vec2(length(vec2(x, y)), length(vec2(x + 1.0, y))), 1e-6, 1.0);
            float weight = weights.x + weights.y;
            total += weight * textureLod(picture, (texel + vec2(x + weights.y / weight, y)) / small.xy, 0.0);
            total_weight += weight;
        }
    }
    return total / total_weight;
}

vec2 small_uv(vec2 uv, vec2 size, vec4 small)
{
    vec2 whole = round(size);
    return (clamp(uv * whole, vec2(0.5), whole - 0.5) / small.z + border_of(small)) / small.xy;
}
