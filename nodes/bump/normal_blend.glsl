// Turns `detail` by the shortest rotation that takes the surface's normal to `base`.
vec3 normal_blend(vec3 base, vec3 detail, float strength, vec3 normal)
{
    vec3 to = sheen_normalize(base);
    vec3 bent = sheen_normalize(mix(normal, sheen_normalize(detail), strength));
    vec3 halfway = sheen_normalize(normal + to);
    return reflect(reflect(bent, normal), halfway);
}
