// Both ways go through a quarter of the disc, two by two texels to a turn.

vec4 covered(vec4 x, vec4 y, float edge)
{
    return clamp(edge - sqrt(x * x + y * y), 0.0, 1.0);
}

vec2 next_corner(vec2 at, float edge)
{
    at.x += 2.0;
    return dot(at, at) < edge * edge ? at : vec2(0.0, at.y + 2.0);
}

// One tap for up to four texels, in each quarter.
vec4 mirrored_taps(sampler2D picture, vec2 uv, vec2 to_uv, vec4 x, vec4 y, vec4 weights)
{
    float weight = dot(weights, vec4(1.0));
    vec2 reach = vec2(dot(weights, x), dot(weights, y)) * (1.0 / weight) * to_uv;
    vec2 mirrored = vec2(reach.x, -reach.y);
    return weight * (textureLod(picture, uv + reach, 0.0) + textureLod(picture, uv - reach, 0.0) +
                     textureLod(picture, uv + mirrored, 0.0) + textureLod(picture, uv - mirrored, 0.0));
}

// The quarters share the texels on the axes. Where the rim cuts through four texels, their weights
// are none that one tap can give, so each row takes its own.
vec4 disc_by_fours(sampler2D picture, vec2 uv, vec2 to_uv, float edge)
{
    vec2 at = vec2(0.0);
    vec4 total = vec4(0.0);
    float total_weight = 0.0;
    do {
        vec4 x = at.x + vec4(0, 1, 0, 1), y = at.y + vec4(0, 0, 1, 1);
        vec4 weights = max(covered(x, y, edge), 1e-9) * min(x + 0.5, 1.0) * min(y + 0.5, 1.0);
        bool is_cut = abs(weights.x * weights.w - weights.y * weights.z) > 1e-5;
        total += mirrored_taps(picture, uv, to_uv, x, y, is_cut ? vec4(weights.xy, 0.0, 0.0) : weights);
        if (is_cut)
            total += mirrored_taps(picture, uv, to_uv, x, y, vec4(0.0, 0.0, weights.zw));
        total_weight += dot(weights, vec4(1.0));
        at = next_corner(at, edge);
    } while (at.y < edge);
    return total * (0.25 / total_weight);
}

// As in gaussian.glsl, but four neighbours share the work: each reads the quarter on its own side.
vec4 disc_with_neighbours(sampler2D texels, vec2 uv, vec2 to_uv, float edge, vec2 texel)
{
    vec2 outwards = 4.0 * fract(0.5 * floor(texel)) - 1.0, at = vec2(0.0);
    // For itself, and for the neighbours across, up, and both.
    mat4 totals = mat4(0.0);
    float total_weight = 0.0;
    do {
        for (int i = 0; i < 4; i++) {
            vec2 corner = vec2(i & 1, i >> 1);
            vec4 weights = covered(at.x + (corner.x + vec4(0, 1, 0, 1)), at.y + (corner.y + vec4(0, 0, 1, 1)), edge);
            totals += outerProduct(textureLod(texels, uv + (at + corner) * (outwards * to_uv), 0.0), weights);
            total_weight += dot(weights, vec4(1.0));
        }
        at = next_corner(at, edge);
    } while (at.y < edge);
    vec4 own_row = totals[0] + (totals[1] - outwards.x * dFdx(totals[1]));
    vec4 other_row = totals[2] + (totals[3] - outwards.x * dFdx(totals[3]));
    return (own_row + (other_row - outwards.y * dFdy(other_row))) * (1.0 / total_weight);
}

// `picture` and `texels` are one texture, filtered and not.
vec4 blur_disc(sampler2D picture, sampler2D texels, vec2 texel, float radius)
{
    vec2 to_uv = 1.0 / textureSize(picture, 0);
    float edge = max(radius, 0.5) + 0.5;
#ifdef SHEEN_SOFTWARE
    return disc_with_neighbours(texels, texel * to_uv, to_uv, edge, texel);
#else
    return disc_by_fours(picture, texel * to_uv, to_uv, edge);
#endif
}
