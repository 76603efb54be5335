// What the view held before this draw. Depths are as stored, with 0 outside a nested view.
layout(binding = SHEEN_UNIT_BACKDROP_COLORS) uniform sampler2D sheen_backdrop_colors;
layout(binding = SHEEN_UNIT_BACKDROP_DEPTHS) uniform sampler2D sheen_backdrop_depths;

// Ever more blurred copies, from half size down, times a weight that is 0 for what must not show.
// The weight takes the place of alpha, which is kept apart, beside whether it is below 1 at all.
layout(binding = SHEEN_UNIT_BLURRED_COLORS) uniform sampler2D sheen_blurred_colors;
layout(binding = SHEEN_UNIT_BLURRED_ALPHAS) uniform sampler2D sheen_blurred_alphas;

// The same four, of the view that is nested in the window being drawn.
layout(binding = SHEEN_UNIT_NESTED_COLORS) uniform sampler2D sheen_nested_colors;
layout(binding = SHEEN_UNIT_NESTED_DEPTHS) uniform sampler2D sheen_nested_depths;
layout(binding = SHEEN_UNIT_NESTED_BLURRED_COLORS) uniform sampler2D sheen_nested_blurred_colors;
layout(binding = SHEEN_UNIT_NESTED_BLURRED_ALPHAS) uniform sampler2D sheen_nested_blurred_alphas;

// The nearest of the four texels that a read at `uv` mixes.
float sheen_nearest_in(sampler2D depths, vec4 bounds, vec2 uv)
{
    vec4 four = textureGather(depths, clamp(uv, bounds.xy, bounds.zw));
    return min(min(four.x, four.y), min(four.z, four.w));
}

float sheen_backdrop_nearest(vec2 uv)
{
    return sheen_nearest_in(sheen_backdrop_depths, sheen_backdrop_bounds, uv);
}

// Metres along the view axis from this point to what is opaque at `uv`; 0 if that is nearer.
float sheen_backdrop_gap(vec2 uv)
{
    vec2 inside = clamp(uv, sheen_backdrop_bounds.xy, sheen_backdrop_bounds.zw);
    float stored = textureLod(sheen_backdrop_depths, inside, 0.0).r;
    if (stored < gl_FragCoord.z) {
        // It is the pixel's nearest sample, so this is on the outline of something in front.
        vec2 half_texel = 0.5 / vec2(textureSize(sheen_backdrop_depths, 0));
        for (int corner = 0; corner < 4; corner++) {
            vec2 beside = inside + mix(-half_texel, half_texel, bvec2(corner & 1, corner & 2));
            vec4 four = textureGather(
                sheen_backdrop_depths,
                clamp(beside, sheen_backdrop_bounds.xy, sheen_backdrop_bounds.zw));
            stored = max(stored, max(max(four.x, four.y), max(four.z, four.w)));
        }
    }
    return sheen_view_depth(max(stored, gl_FragCoord.z)) - sheen_view_depth(gl_FragCoord.z);
}

// Whether `uv` lies within the view. It does not if it leaves the mirror that this is seen in.
bool sheen_backdrop_covers(vec2 uv)
{
    return SHEEN_NESTED == 0 || sheen_backdrop_nearest(uv) > 0.0;
}

// Whether it does, and nothing opaque there is nearer than this point.
bool sheen_backdrop_is_behind(vec2 uv)
{
    return sheen_backdrop_nearest(uv) >= gl_FragCoord.z;
}

vec4 sheen_backdrop(vec2 uv)
{
    return sheen_straighten(textureLod(sheen_backdrop_colors, uv, 0.0));
}

// A level's part in a read: a cubic B-spline made of four bilinear taps.
struct sheen_spline {
    vec2 low, high, low_share;
    float level, share;
};

sheen_spline sheen_spline_at(vec2 uv, ivec2 first_size, int level, float share)
{
    vec2 size = vec2(max(first_size >> level, 1));
    vec2 place = uv * size - 0.5;
    vec2 f = fract(place);
    vec2 g = 1.0 - f;
    vec2 second = 4.0 / 6.0 + f * f * (0.5 * f - 1.0);
    vec2 low_share = g * g * g * (1.0 / 6.0) + second;
    return sheen_spline((floor(place) - 0.5 + second / low_share) / size,
                        (floor(place) + 1.5 + f * f * f * (1.0 / 6.0) / (1.0 - low_share)) / size,
                        low_share, level, share);
}

// A tap's uv, level and share.
vec4 sheen_spline_tap(sheen_spline spline, int corner)
{
    bvec2 is_high = bvec2(corner & 1, corner & 2);
    vec2 shares = mix(spline.low_share, 1.0 - spline.low_share, is_high);
    return vec4(mix(spline.low, spline.high, is_high), spline.level, spline.share * shares.x * shares.y);
}

// Two levels above the coarser one, a tap spans all the others. If all that it finds is opaque,
// they are skipped. The last few levels are too small to tell by.
float sheen_blurred_alpha(sampler2D alphas, vec2 uv, sheen_spline fine, sheen_spline coarse,
                          int last, float weight)
{
    vec4 tap = vec4(uv, coarse.level + 2.0, 0.0);
    float total = 0.0;
    int next = 0, count = tap.z > last - 2 ? 8 : 0;
    do {
        vec2 found = textureLod(alphas, tap.xy, tap.z).rg;
        total += found.x * tap.w;
        count = found.y > 0.0 ? 8 : count;
        tap = next < 4 ? sheen_spline_tap(fine, next) : sheen_spline_tap(coarse, next);
    } while (next++ < count);
    return count > 0 ? total : weight;
}

// `sigma` is in pixels of the graph's size.
vec4 sheen_blurred_from(sampler2D sharp_colors, sampler2D colors, sampler2D alphas, vec2 uv,
                        float sigma)
{
    // Level n, read as above, has a variance of 7/3 * 4^n - 3/4 pixels squared. Two neighbouring
    // levels, or the first and the sharp picture, are mixed to get the variance asked for.
    float pixels = max(sigma, 0.0) * sheen_pixel_scale;
    float variance = (pixels * pixels + 0.75) * (3.0 / 7.0);
    int last = textureQueryLevels(colors) - 1;
    int level = clamp(int(0.5 * log2(max(variance, 1.0))), 0, last);
    float upper = clamp((variance / exp2(2.0 * level) - 1.0) / 3.0, 0.0, 1.0);

    uv = clamp(uv, 0.0, 1.0);
    sheen_spline fine = sheen_spline_at(uv, textureSize(colors, 0), level, 1.0 - upper);
    sheen_spline coarse = sheen_spline_at(uv, textureSize(colors, 0), min(level + 1, last), upper);
    vec4 color = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec4 first = sheen_spline_tap(fine, corner), second = sheen_spline_tap(coarse, corner);
        color += first.w * textureLod(colors, first.xy, first.z) +
                 second.w * textureLod(colors, second.xy, second.z);
    }
    float weight = color.a;
    color.a = sheen_blurred_alpha(alphas, uv, fine, coarse, last, weight);
    float blurred_share = weight > 1e-3 ? min(pixels * pixels / (7.0 / 3.0 - 0.75), 1.0) : 0.0;
    vec4 sharp = textureLod(sharp_colors, uv, 0.0);
    return sheen_straighten(mix(sharp, color / max(weight, 1e-3), blurred_share));
}

vec4 sheen_backdrop_blurred(vec2 uv, float sigma)
{
    return sheen_blurred_from(sheen_backdrop_colors, sheen_blurred_colors, sheen_blurred_alphas, uv,
                              sigma);
}

// The same, without what is in front of this draw. The difference lies in the blurred copies, which
// leave that out for a draw whose code uses this name (see word_traits in core/compile/call.c).
vec4 sheen_backdrop_blurred_behind(vec2 uv, float sigma)
{
    return sheen_backdrop_blurred(uv, sigma);
}

// Whether the nested view shows at `uv`: not beyond the window, nor where something hides it.
bool sheen_nested_view_covers(vec2 uv)
{
    return sheen_nearest_in(sheen_nested_depths, sheen_nested_bounds, uv) > 0.0;
}

vec4 sheen_nested_view(vec2 uv)
{
    return sheen_straighten(textureLod(sheen_nested_colors, uv, 0.0));
}

vec4 sheen_nested_view_blurred(vec2 uv, float sigma)
{
    return sheen_blurred_from(sheen_nested_colors, sheen_nested_blurred_colors,
                              sheen_nested_blurred_alphas, uv, sigma);
}
