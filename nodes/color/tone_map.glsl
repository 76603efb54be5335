// Troy Sobotka's AgX, with Benjamin Wrensch's polynomial for its contrast curve.
vec3 agx(vec3 light)
{
    const mat3 INSET = mat3(0.8424791, 0.0423282, 0.0423757, 0.0784336, 0.8784686, 0.0784336, 0.0792237, 0.0791661, 0.8791430);
    vec3 x = clamp((log2(max(INSET * light, 1e-10)) + 12.47393) / 16.5, 0.0, 1.0);
    vec3 shown = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return pow(max(inverse(INSET) * shown, 1e-10), vec3(2.2));
}

// Stephen Hill's fit of the ACES 1 rendering and sRGB output transforms.
vec3 aces(vec3 light)
{
    const mat3 INTO = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 BACK = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 x = INTO * light;
    return BACK * ((x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.4329510) + 0.238081));
}

// Khronos PBR Neutral.
vec3 neutral(vec3 light)
{
    const float KNEE = 0.76;
    float least = min(min(light.r, min(light.g, light.b)), 0.08);
    vec3 lowered = light - (least - 6.25 * least * least);
    float peak = max(max(lowered.r, max(lowered.g, lowered.b)), KNEE);
    float new_peak = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(new_peak), lowered * (new_peak / peak), 1.0 / (0.15 * (peak - new_peak) + 1.0));
}

vec4 tone_map(vec4 color, int curve, float exposure)
{
    vec3 light = max(sheen_finite(color * exp2(exposure), SHEEN_LARGEST_HALF).rgb, 0.0);
    return vec4(clamp(curve == 0 ? agx(light) : curve == 1 ? aces(light) : neutral(light), 0.0, 1.0), color.a);
}
