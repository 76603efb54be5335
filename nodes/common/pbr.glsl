// A light of 1 makes a white, matte surface that faces it 1, so the BRDF is scaled by pi.

vec3 ambient()
{
    return sheen_ambient_light();
}

// A rough surface's lobe leans from the mirror direction towards the normal.
vec3 lobe_axis(vec3 normal, vec3 view, float roughness)
{
    return mix(reflect(-view, normal), normal, pow(clamp(roughness, 0.0, 1.0), 4.0));
}

// The share of even surroundings that the GGX lobe reflects is f0 * x + y. This is Karis's fit.
vec2 lobe_total(float facing, float roughness)
{
    vec4 r = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float a = min(r.x * r.x, exp2(-9.28 * facing)) * r.x + r.y;
    return vec2(-1.04, 1.04) * a + r.zw;
}

vec3 reflectance(vec3 color, float metallic, float alpha, vec3 normal, vec3 view, vec3 to_light)
{
    vec3 halfway = sheen_normalize(view + to_light);
    float lit = max(dot(normal, to_light), 0.0);
    float facing = max(dot(normal, view), 1e-4);
    float aligned = dot(normal, halfway);
    float a2 = alpha * alpha;
    float spread = aligned * aligned * (a2 - 1.0) + 1.0;
    float visible = 0.5 / (lit * sqrt(facing * facing * (1.0 - a2) + a2) +
                           facing * sqrt(lit * lit * (1.0 - a2) + a2));
    float specular = a2 / (spread * spread) * visible;
    float rim = sheen_power(1.0 - clamp(dot(view, halfway), 0.0, 1.0), 5.0);
    vec3 dielectric = mix(color, vec3(specular), mix(0.04, 1.0, rim));
    return mix(dielectric, mix(color, vec3(1.0), rim) * specular, metallic) * lit;
}

vec4 shade(vec4 color, float metallic, float roughness, vec3 normal, vec3 emission, float occlusion,
           vec3 around, vec3 mirrored, vec3 unbent_normal, vec3 position, vec3 view)
{
    metallic = clamp(metallic, 0.0, 1.0);
    roughness = clamp(roughness, 0.0, 1.0);
    vec2 lobe = lobe_total(clamp(dot(normal, view), 0.0, 1.0), roughness);
    float coat = 0.04 * lobe.x + lobe.y;
    vec3 total = occlusion * mix(mix(color.rgb * around, mirrored, coat),
                                 (color.rgb * lobe.x + lobe.y) * mirrored, metallic);

    // A point of light on a perfect mirror would be infinitely small and bright.
    float alpha = max(roughness * roughness, 0.002);
    SHEEN_FOR_EACH_LIGHT(i, {
        sheen_light light = sheen_light_reaching(i, position, unbent_normal);
        total += light.color * reflectance(color.rgb, metallic, alpha, normal, view, light.direction);
    });
    return vec4(total + emission, color.a);
}
