// From one weight of a Gaussian to the next is a ratio, which itself falls by a constant ratio.
// The loops test at their end: software runs the body of any other once more than it must.

// Each tap lies between two texels, so that it takes both at their weights. With an odd stride, the
// two sides share the middle texel.
vec4 blur_by_pairs(sampler2D picture, vec2 uv, vec2 one_texel, float stride, float reach, float fall)
{
    float away = 0.5 - fract(0.5 * stride), ratio = away > 0.0 ? fall : sqrt(fall);
    float inner = away + 0.5, outer = ratio, total_weight = 0.0;
    vec4 total = vec4(0.0);
    do {
        float weight = inner + outer;
        vec2 offset = one_texel * (away + outer / weight);
        total += weight * (textureLod(picture, uv + offset, 0.0) + textureLod(picture, uv - offset, 0.0));
        total_weight += weight;
        ratio *= fall;
        inner = outer * ratio;
        ratio *= fall;
        outer = inner * ratio;
    } while ((away += 2.0) - 1.0 < reach);
    return total * (0.5 / total_weight);
}

// In software, a filtered tap costs as much as three texels. So two neighbours share the work
// instead: each reads the texels on its own side, sums them for both, and gets the other's sum from
// a derivative. `weights` are the first for each, then the ratios to the next.
vec4 blur_with_neighbour(sampler2D texels, vec2 uv, vec2 one_texel, float stride, float reach, float fall,
                         vec4 weights, vec2 texel, vec2 way)
{
    float outwards = 4.0 * fract(0.5 * floor(dot(texel, way))) - 1.0, away = 0.5 - 0.5 * stride;
    vec4 own = vec4(0.0), other = vec4(0.0);
    do {
        for (int i = 0; i < 4; i++) {
            vec4 tap = textureLod(texels, uv + one_texel * (outwards * away++), 0.0);
            own += weights.x * tap;
            other += weights.y * tap;
            weights *= vec4(weights.zw, fall, fall);
        }
    } while (away - 1.0 < reach);
    return own + (other - outwards * (way.x > 0.0 ? dFdx(other) : dFdy(other)));
}

// `picture` and `texels` are one texture, filtered and not. `steps` are in its texels: the stride,
// where the result starts, how far the blur must reach, and the constant ratio.
vec4 blur_along(sampler2D picture, sampler2D texels, vec2 texel, vec2 way, vec4 steps, vec4 weights)
{
    vec2 to_uv = 1.0 / textureSize(picture, 0);
    vec2 uv = mix(texel, texel * steps.x + steps.y, way) * to_uv;
#ifdef SHEEN_SOFTWARE
    return blur_with_neighbour(texels, uv, way * to_uv, steps.x, steps.z, steps.w, weights, texel, way);
#else
    return blur_by_pairs(picture, uv, way * to_uv, steps.x, steps.z, steps.w);
#endif
}
