// `kind` is linear, radial, angular or diamond.
float along(int kind, vec2 uv, vec2 start, vec2 end, float stretch)
{
    vec2 way = (end - start) * vec2(stretch, 1.0);
    vec2 from_start = (uv - start) * vec2(stretch, 1.0);
    vec2 p = vec2(dot(from_start, way), way.x * from_start.y - way.y * from_start.x) * sheen_divide(1.0, dot(way, way));
    float turn = p == vec2(0.0) ? 0.0 : fract(atan(p.y, p.x) / (2.0 * SHEEN_PI));
    return clamp(kind == 0 ? p.x : kind == 1 ? length(p) : kind == 2 ? turn : abs(p.x) + abs(p.y), 0.0, 1.0);
}
