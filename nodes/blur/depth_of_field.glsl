float signed_share(float depth, float focus)
{
    return clamp(1.0 - max(focus, 0.0) / max(depth, 1e-4), -1.0, 1.0);
}

// Whether `own` has some of `ahead` in it, beside the colour on its other side.
bool is_mixed(vec4 behind, vec4 own, vec4 ahead)
{
    vec4 contrast = ahead - behind;
    return dot(own - behind, contrast) > 0.15 * dot(contrast, contrast);
}

// The signed share of the radius that a pixel spreads by, that which it is shown blurred by, how
// clear it is, and for the survey the first again, negated. An antialiased edge has the depth of only
// one of its sides, so it goes with its nearest neighbour.
vec4 defocus(sampler2D picture, sampler2D depths, vec2 screen_uv, float focus)
{
    vec2 to_uv = 1.0 / textureSize(picture, 0), way = vec2(0.0), side = vec2(1.0, 0.0);
    float own = textureLod(depths, screen_uv, 0.0).r, nearest = own;
    for (int i = 0; i < 4; i++, side = vec2(-side.y, side.x)) {
        float depth = textureLod(depths, screen_uv + side * to_uv, 0.0).r;
        way = depth < nearest ? side * to_uv : way;
        nearest = min(nearest, depth);
    }
    vec4 color = textureLod(picture, screen_uv, 0.0);
    bool is_edge = is_mixed(textureLod(picture, screen_uv - way, 0.0), color, textureLod(picture, screen_uv + way, 0.0));
    vec2 shares = vec2(signed_share(own, focus), signed_share(nearest, focus));
    float shown = is_edge ? shares.y : shares.x, spread = min(shown, max(shares.y, 0.0));
    return vec4(spread, shown, 1.0 - color.a, -spread);
}

// Whether a survey of that has found defocus on one side of the focus, and within a range.
float meets(vec4 greatest, vec2 range, bool in_front)
{
    vec2 ends = in_front ? greatest.wx : greatest.xw;
    return float(ends.x > range.x && -ends.y < range.y);
}

float share(float amount, vec2 line)
{
    return clamp(amount * line.x + line.y, 0.0, 1.0);
}

vec4 weighted_color(sampler2D picture, vec2 screen_uv, float weight)
{
    return vec4(sheen_finite(textureLod(picture, screen_uv, 0.0), SHEEN_LARGEST_HALF).rgb, 1.0) * weight;
}

// The blurred level was made only of pixels that belong to it, so nothing sharp leaks into it. One
// that `spreads` also covers its surroundings: half of the weight is left at its edge.
vec4 lay_over(vec4 sharper, vec3 blurred, float weight, float shown, float spreads)
{
    float cover = min(shown + 2.0 * spreads * max(weight - shown, 0.0), 1.0);
    cover *= smoothstep(1e-3, 4e-3, weight);
    // Full cover must come to exactly 1, or a bright spark would show through.
    return vec4(mix(sharper.rgb, blurred * (1.0 / max(weight, 1e-3)), cover), 1.0 - (1.0 - sharper.a) * (1.0 - cover));
}

vec4 stack(vec4 sharp, vec4 behind, vec4 in_front, vec2 clearness)
{
    vec4 below = sheen_premultiply(sharp);
    below = vec4(below.rgb, 1.0 - below.a) * (1.0 - behind.a) + vec4(behind.rgb, clearness.x);
    below = below * (1.0 - in_front.a) + vec4(in_front.rgb, clearness.y);
    return sheen_straighten(vec4(below.rgb, 1.0 - below.a));
}
