// A rectangle that faces the origin from one metre away, a little brighter in its middle.
float soft_box(vec3 ray, float azimuth, float elevation, vec2 radii, float softness)
{
    float a = radians(azimuth), e = radians(elevation);
    vec3 axis = vec3(sin(a) * cos(e), sin(e), -cos(a) * cos(e));
    vec3 across = vec3(cos(a), 0.0, sin(a));
    vec2 place = vec2(dot(ray, across), dot(ray, cross(across, axis))) / max(dot(ray, axis), 1e-4);
    float blur = 0.01 + 0.3 * clamp(softness, 0.0, 1.0);
    vec2 inside = smoothstep(-blur, blur, radii - abs(place));
    return inside.x * inside.y / (1.0 + 0.3 * dot(place / radii, place / radii));
}

vec3 studio(vec3 direction, vec3 key, vec3 fill, vec3 rim, vec3 top, vec3 background, float softness, float rotation,
            float exposure)
{
    vec3 light = background * (0.35 + 0.65 * exp(-5.0 * direction.y * direction.y));
    light += 8.0 * key * soft_box(direction, -130.0 - rotation, 30.0, vec2(0.45, 0.35), softness);
    light += 2.0 * fill * soft_box(direction, 115.0 - rotation, 10.0, vec2(0.35, 0.55), softness);
    light += 10.0 * rim * (soft_box(direction, 62.0 - rotation, 20.0, vec2(0.09, 0.6), softness) +
                           soft_box(direction, -66.0 - rotation, 20.0, vec2(0.09, 0.6), softness));
    light += 3.0 * top * soft_box(direction, -rotation, 90.0, vec2(0.5, 0.3), softness);
    return exp2(exposure) * light;
}
