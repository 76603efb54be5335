// The signed share of the full radius that a pixel is blurred by. An antialiased edge has the depth
// of only one of its sides, so it goes with the nearest of its neighbours.
float defocus(sampler2D depths, vec2 uv, float focus)
{
    vec3 texel = vec3(1.0 / textureSize(depths, 0), 0.0);
    float nearest = min(min(textureLod(depths, uv + texel.xz, 0.0).r, textureLod(depths, uv - texel.xz, 0.0).r),
                        min(textureLod(depths, uv + texel.zy, 0.0).r, textureLod(depths, uv - texel.zy, 0.0).r));
    nearest = min(nearest, textureLod(depths, uv, 0.0).r);
    return clamp(1.0 - max(focus, 0.0) / max(nearest, 1e-4), -1.0, 1.0);
}

// How far a pixel has gone from the last level to this one: behind the focus, and in front of it.
vec2 shares(vec4 amount, vec2 levels)
{
    return clamp((vec2(amount.r, -amount.r) - levels.x) / (levels.y - levels.x), 0.0, 1.0);
}

vec4 weighted_color(sampler2D picture, vec2 uv, float share)
{
    return vec4(sheen_finite(textureLod(picture, uv, 0.0), SHEEN_LARGEST_HALF).rgb, 1.0) * share;
}

// What is clear rather than what is opaque, so that an opaque picture stays exactly so.
vec4 weighted_clearness(sampler2D picture, vec2 uv, vec2 share)
{
    return vec4((1.0 - textureLod(picture, uv, 0.0).a) * share, 0.0, 0.0);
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
