float sheen_luma(vec3 color)
{
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 sheen_to_srgb(vec3 light)
{
    return mix(1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055, light * 12.92,
               lessThanEqual(light, vec3(0.0031308)));
}

vec3 sheen_from_srgb(vec3 stored)
{
    return mix(pow((max(stored, 0.0) + 0.055) / 1.055, vec3(2.4)), stored / 12.92,
               lessThanEqual(stored, vec3(0.04045)));
}

// A pixel of the frame: sRGB bytes and straight alpha, with NaN as 0. Two square roots cost a third
// of what pow() does in software, and this curve through them stays within 0.01 of a level.
uint sheen_encode(vec4 color)
{
    vec4 c = min(mix(vec4(0.0), color, greaterThan(color, vec4(0.0))), 1.0);
    vec3 root = sqrt(c.rgb);
    vec3 curve =
        sqrt(root) * (50.01408 - 85.55405 * root) + 286.28508 * root + 20.7395 * c.rgb - 15.97586;
    vec3 levels = mix(curve, c.rgb * 3294.6 + 0.5, lessThan(c.rgb, vec3(0.0031308)));
    ivec4 bytes = ivec4(levels, c.a * 255.0 + 0.5);
    return uint(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}

vec4 sheen_premultiply(vec4 color)
{
    float alpha = clamp(color.a, 0.0, 1.0);
    return vec4(alpha > 0.0 ? color.rgb * alpha : vec3(0.0), alpha);
}

vec4 sheen_straighten(vec4 color)
{
    return vec4(color.rgb * (color.a > 0.0 ? 1.0 / color.a : 0.0), color.a);
}

// All that is stored passes through here, so that no NaN or infinity reaches a neighbour.
vec4 sheen_finite(vec4 value, float largest)
{
    return mix(clamp(value, -largest, largest), vec4(0.0), isnan(value));
}

const float SHEEN_LARGEST_HALF = 65504.0;

// packHalf2x16() twice, for numbers that a half can hold, at a third of its cost in software.
uvec2 sheen_pack_halves(vec4 value)
{
    vec4 size = abs(value);
    // Half of the last place is added before the cut. Adding 0.5 lines a subnormal's bits up.
    ivec4 normal = floatBitsToInt(size) - (((127 - 15) << 23) - 0x1000) >> 13;
    ivec4 subnormal = floatBitsToInt(size + 0.5) - floatBitsToInt(0.5);
    uvec4 halves = uvec4(max(normal, min(subnormal, 0x400))) | floatBitsToUint(value) >> 16 & 0x8000u;
    return halves.xz | halves.yw << 16;
}
