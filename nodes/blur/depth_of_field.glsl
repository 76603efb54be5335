float signed_share(float depth, float focus)
{
    return clamp(1.0 - max(focus, 0.0) / max(depth, 1e-4), -1.0, 1.0);
}

vec4 pixel(sampler2D picture, ivec2 at)
{
    return texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0);
}

// Whether the colour at `at` has some of that at `at + way` in it, beside that on its other side.
bool is_mixed(sampler2D picture, ivec2 at, ivec2 way)
{
    vec4 behind = pixel(picture, at - way);
    vec4 contrast = pixel(picture, at + way) - behind;
    return dot(pixel(picture, at) - behind, contrast) > 0.15 * dot(contrast, contrast);
}

// The signed share of the radius that a pixel spreads by, and that it is shown blurred by. An
// antialiased edge has the depth of only one of its sides, so it goes with its nearest neighbour.
vec2 defocus(sampler2D picture, sampler2D depths, vec2 texel, float focus)
{
    ivec2 at = ivec2(texel), way = ivec2(0), side = ivec2(1, 0);
    float own = pixel(depths, at).r, nearest = own;
    for (int i = 0; i < 4; i++, side = ivec2(-side.y, side.x)) {
        float depth = pixel(depths, at + side).r;
        way = depth < nearest ? side : way;
        nearest = min(nearest, depth);
    }
    float shown = signed_share(is_mixed(picture, at, way) ? nearest : own, focus);
    return vec2(min(shown, max(signed_share(nearest, focus), 0.0)), shown);
}

// How far a pixel has gone from the last level to this one: behind the focus, and in front of it.
// `span` is where the last level lies, and 1 over the way from there.
vec2 shares(float amount, vec2 span)
{
    return clamp((vec2(amount, -amount) - span.x) * span.y, 0.0, 1.0);
}

vec4 weighted_color(sampler2D picture, sampler2D amounts, vec2 texel, vec2 span, vec2 side)
{
    float share = dot(shares(texelFetch(amounts, ivec2(texel), 0).x, span), side);
    return vec4(sheen_finite(texelFetch(picture, ivec2(texel), 0), SHEEN_LARGEST_HALF).rgb, 1.0) * share;
}

// What is clear rather than what is opaque, so that an opaque picture stays exactly so.
vec4 weighted_clearness(sampler2D picture, sampler2D amounts, vec2 texel, vec2 span)
{
    vec2 share = shares(texelFetch(amounts, ivec2(texel), 0).x, span);
    return vec4((1.0 - texelFetch(picture, ivec2(texel), 0).a) * share, 0.0, 0.0);
}

// The blurred level was made only of pixels that belong to it, so nothing sharp leaks into it.
vec4 lay_over(vec4 sharper, vec4 blurred, float clearness, float cover)
{
    vec4 level = vec4(blurred.rgb, blurred.a - clearness) / max(blurred.a, 1e-3);
    return mix(sharper, level, cover * smoothstep(1e-3, 4e-3, blurred.a));
}

vec4 add_behind(vec4 sharper, vec4 blurred, vec2 clearness, vec2 share)
{
    return lay_over(sharper, blurred, clearness.x, share.x);
}

// What is in front also spreads over its surroundings. Half of the weight is left at its edge.
vec4 add_in_front(vec4 sharper, vec4 blurred, vec2 clearness, vec2 share)
{
    return lay_over(sharper, blurred, clearness.y, min(share.y + 2.0 * max(blurred.a - share.y, 0.0), 1.0));
}

vec4 premultiplied(vec4 color)
{
    return sheen_premultiply(color);
}

vec4 straight(vec4 color)
{
    return sheen_straighten(color);
}
