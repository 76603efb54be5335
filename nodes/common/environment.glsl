// Level n of a prefiltered cubemap has the roughness (n + 1) / ROUGH_LEVELS.
const float ROUGH_LEVELS = 6.0;

vec3 look_sharp(samplerCube cubemap, vec3 ray)
{
    return texture(cubemap, ray).rgb;
}

// The level that look_sharp() reads. llvmpipe's textureQueryLod() is wrong for a cubemap.
float own_mip(samplerCube cubemap, vec3 ray)
{
#if SHEEN_VERTEX_STAGE
    return 0.0;
#else
    vec3 size = abs(ray);
    vec3 texel = ray * (0.5 * textureSize(cubemap, 0).x / max(max(size.x, size.y), max(size.z, 1e-18)));
    vec3 across = dFdx(texel), up = dFdy(texel);
    return 0.5 * log2(max(max(dot(across, across), dot(up, up)), 1.0));
#endif
}

vec3 look_rough(samplerCube cubemap, samplerCube prefiltered, vec3 ray, float roughness)
{
    // Below the first prefiltered level the lobe is so narrow that a plain mip level will do.
    float level = clamp(roughness, 0.0, 1.0) * ROUGH_LEVELS;
    float lobe_texels = 1.5 * roughness * roughness * textureSize(cubemap, 0).x;
    float mip = mix(own_mip(cubemap, ray), log2(max(lobe_texels, 1.0)), clamp(lobe_texels - 1.0, 0.0, 1.0));
    // Where it has no share, the last level is the quickest to read.
    vec3 color = textureLod(cubemap, ray, level < 1.0 ? mip : 32.0).rgb;
    vec3 rough = textureLod(prefiltered, ray, max(level - 1.0, 0.0)).rgb;
    return mix(color, rough, smoothstep(0.5, 1.0, level));
}

// Averages the GGX lobe around `direction`, with the eye along it too. Each sample reads a mip
// level as wide as its share of the lobe, so that a few of them leave no speckles of a bright sun.
vec3 prefilter(samplerCube cubemap, vec3 direction, float level)
{
    float alpha = pow((level + 1.0) / ROUGH_LEVELS, 2.0);
    float count = min(16.0 * exp2(1.5 * level), 1024.0);
    float side = float(textureSize(cubemap, 0).x);
    vec3 across = normalize(cross(direction, abs(direction.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    mat3 frame = mat3(across, cross(direction, across), direction);

    vec4 total = vec4(0.0);
    for (float i = 0.5; i < count; i++) {
        float spread = i / count;
        float cosine2 = (1.0 - spread) / (1.0 + (alpha * alpha - 1.0) * spread);
        float turn = 2.39996323 * i;
        float height = 2.0 * cosine2 - 1.0;
        vec3 ray = vec3(sqrt(max(1.0 - height * height, 0.0)) * vec2(cos(turn), sin(turn)), height);
        float density = alpha * alpha / (4.0 * SHEEN_PI * pow(cosine2 * (alpha * alpha - 1.0) + 1.0, 2.0));
        float texels = 6.0 * side * side / (4.0 * SHEEN_PI * count * density);
        total += vec4(textureLod(cubemap, frame * ray, 0.5 * log2(texels) + 0.5).rgb, 1.0) * max(height, 0.0);
    }
    return total.rgb / total.a;
}

// The widest lobe weighs each direction by its cosine, which is what a matte surface does.
vec3 look_matte(samplerCube prefiltered, vec3 normal)
{
    return textureLod(prefiltered, normal, ROUGH_LEVELS - 1.0).rgb;
}
