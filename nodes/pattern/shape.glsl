// Exact for a circle, and close to the edge of an ellipse.
float ellipse(vec2 p, vec2 radii)
{
    float level = length(p / radii);
    return level < 1e-6 ? -min(radii.x, radii.y) : level * (level - 1.0) / length(p / (radii * radii));
}

float box(vec2 p, vec2 radii)
{
    vec2 beyond = abs(p) - radii;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// With a point upwards. `waist` is 1 for a polygon, and less draws the middles of its sides in.
float star(vec2 p, vec2 radii, float sides, float waist)
{
    float radius = min(radii.x, radii.y);
    float wedge = SHEEN_PI / max(round(sides), 3.0);
    p *= radius / radii;
    float angle = abs(mod(atan(p.x, p.y + 1e-12) + wedge, 2.0 * wedge) - wedge);
    vec2 from_tip = length(p) * vec2(cos(angle), sin(angle)) - vec2(radius, 0.0);
    vec2 side = radius * (waist * cos(wedge) * vec2(cos(wedge), sin(wedge)) - vec2(1.0, 0.0));
    float gap = length(from_tip - side * clamp(dot(from_tip, side) / dot(side, side), 0.0, 1.0));
    return from_tip.x * side.y > from_tip.y * side.x ? gap : -gap;
}

// `kind` is circle, box, polygon or star.
float edge_distance(int kind, vec2 uv, vec2 center, vec2 size, float rotation, float sides, float rounding,
                    float outline, float stretch)
{
    float c = cos(radians(rotation)), s = sin(radians(rotation));
    vec2 p = mat2(c, -s, s, c) * ((uv - center) * vec2(stretch, 1.0));
    float corner = kind == 0 ? 0.0 : clamp(rounding, 0.0, 0.5 * min(abs(size.x), abs(size.y)));
    vec2 radii = max(0.5 * abs(size) - corner, 1e-6);
    float edge = kind == 0 ? ellipse(p, radii) : kind == 1 ? box(p, radii) : star(p, radii, sides, kind == 2 ? 1.0 : 0.5);
    return outline > 0.0 ? abs(edge - corner) - 0.5 * outline : edge - corner;
}

float coverage(float edge, vec2 uv, float softness, float stretch)
{
#if SHEEN_VERTEX_STAGE
    float pixel = 0.0;
#else
    vec2 p = uv * vec2(stretch, 1.0);
    vec2 steps = vec2(length(dFdx(p)), length(dFdy(p)));
    // Where a repeating uv jumps back, one step is huge, and would draw a seam.
    float pixel = min(length(steps) / sqrt(2.0), 4.0 * min(steps.x, steps.y));
#endif
    // This easing is 1.5 times as steep as a straight line across the same width.
    return smoothstep(-0.5, 0.5, -edge / max(max(softness, 1.5 * pixel), 1e-9));
}

vec4 paint(vec4 color, vec4 background, float mask)
{
    return sheen_straighten(mix(sheen_premultiply(background), sheen_premultiply(color), mask));
}
